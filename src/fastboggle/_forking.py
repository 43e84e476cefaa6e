"""Make a fork safe at any moment.

Much of the package is imported on first use. If one thread forks while another is in such an import, the child has that
module's lock and no thread to release it. So before a fork among threads, all those imports are finished.
"""

import os
import sys

# None may import logging or concurrent.futures. Their fork hooks, added this late, would release locks never taken.
_LATE = """
    fastboggle._api.batch fastboggle._api.play fastboggle._api.read_boards fastboggle._batch.arrow
    fastboggle._formats.atomic fastboggle._formats.bonus fastboggle._formats.compiled fastboggle._formats.word_lists
    fastboggle._formats.guessing.word_layouts fastboggle._render.svg fastboggle._tools.optimize fastboggle._tools.survey
    fastboggle._api.pictures fastboggle._batch.pandas_columns fastboggle._tools.roll
    contextlib threading fractions gzip json
"""


def finish_imports() -> None:
    if len(sys._current_frames()) > 1:
        for name in _LATE.split():
            try:  # noqa: SIM105
                __import__(name)
            except ImportError:  # an optional library
                pass


def guard_forks() -> None:
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=finish_imports)
