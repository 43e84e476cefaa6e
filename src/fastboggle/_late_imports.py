"""Much of the package is imported on first use, to keep `import fastboggle` quick.

If one thread forks while another is in such an import, the child has that module's lock and no thread to release it.
So before a fork among threads, all those imports are finished.
"""

import os
import sys

# None may import logging or concurrent.futures. Their fork hooks, added this late, would release locks never taken.
_LATE = """
    fastboggle._api.batch fastboggle._api.letter_values fastboggle._api.pictures fastboggle._api.play
    fastboggle._api.read_boards fastboggle._api.verdict fastboggle._batch.arrow fastboggle._batch.pandas_columns
    fastboggle._formats.atomic fastboggle._formats.bonus fastboggle._formats.compiled fastboggle._formats.languages
    fastboggle._formats.word_lists fastboggle._formats.guessing.word_layouts fastboggle._render.svg
    fastboggle._tools.optimize fastboggle._tools.roll fastboggle._tools.survey
    ast contextlib fractions gzip json threading
"""


class LateModule:
    """Stands for a module until it is used. An import statement in a function would cost a microsecond at each call."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getattr__(self, name: str) -> object:
        value = vars(self)[name] = getattr(__import__(self.__name__, fromlist=[name]), name)
        return value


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
