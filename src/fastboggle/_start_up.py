"""Let Ctrl-C end a command quietly while the package is still being imported. Other programs are left alone."""

import _signal  # type: ignore[import-not-found]  # `signal` itself would take a millisecond to import
import os
import sys


def _is_command() -> bool:
    """Whether this is `python -m fastboggle`, or the script that pip installs."""
    if sys.argv[:1] == ["-m"]:
        return sys.orig_argv[-len(sys.argv) :][:1] in (["fastboggle"], ["-mfastboggle"])
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__") != "__main__":
        frame = frame.f_back
    return "fastboggle._cli.main" in frame.f_code.co_names


def _exit_at_once(*_: object) -> None:
    os._exit(130)  # an import could swallow or wrap an exception, and there is nothing to clean up yet


def restore_ctrl_c() -> None:
    if _signal.getsignal(_signal.SIGINT) is _exit_at_once:
        _signal.signal(_signal.SIGINT, _signal.default_int_handler)


if _is_command() and _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
    _signal.signal(_signal.SIGINT, _exit_at_once)
