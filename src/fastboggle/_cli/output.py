"""Results go to standard output, as UTF-8 whatever the locale, and all else to standard error."""

import errno
import io
import os
import shutil
import sys
from importlib import import_module
from typing import TextIO

from fastboggle._formats.text.atomic import WaitingFile
from fastboggle._render.text import printable


class OutputError(Exception):
    """Standard output failed, as opposed to some file that was named."""

    def is_closed_pipe(self) -> bool:
        """Windows reports a pipe with no reader as an invalid argument."""
        number = getattr(self.__cause__, "errno", None)
        return isinstance(self.__cause__, BrokenPipeError) or (os.name == "nt" and number == errno.EINVAL)


def wait_when_full(stream: TextIO) -> TextIO:
    """The same stream, made safe for every writer if another process leaves it non-blocking."""
    if stream is None or os.name != "posix":
        return stream
    file = WaitingFile(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(file, stream.encoding, stream.errors, write_through=True)


def write(text: str | bytes) -> None:
    """Flushed at once, so that no failure is left for the exit, where it could not set the status."""
    rest = memoryview(text.encode("utf-8", "replace") if isinstance(text, str) else text)
    try:
        if sys.stdout is None:
            raise OSError(0, "standard output is closed")
        while rest:
            rest = rest[sys.stdout.buffer.write(rest) or 0 :]  # under python -u, a write may be short
        sys.stdout.buffer.flush()
    except OSError as error:
        raise OutputError(f"cannot write the results: {error.strerror}; the output is incomplete") from error


def note(message: str) -> None:
    try:
        if sys.stderr is not None:
            print(f"fastboggle: {printable(message)}", file=sys.stderr, flush=True)
    except OSError:
        pass  # there is nowhere left to say it, and the exit status still tells


def screen_size() -> tuple[int, int] | None:
    """The columns and lines of the terminal, if the results go to one."""
    if sys.stdout is None or not sys.stdout.isatty():
        return None
    return shutil.get_terminal_size()


def has_colour() -> bool:
    return (
        sys.stdout is not None
        and sys.stdout.isatty()
        and not os.environ.get("NO_COLOR")
        and os.environ.get("TERM") != "dumb"
        and (sys.platform != "win32" or _turn_on_escapes())
    )


def _turn_on_escapes() -> bool:
    """The classic Windows console shows escapes as text unless asked. Before Windows 10, it refuses."""
    ctypes = import_module("ctypes")  # here, since pipes never need it
    kernel, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
    console = ctypes.c_void_p(import_module("msvcrt").get_osfhandle(sys.stdout.fileno()))
    wanted = 1 | 4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
    is_console = kernel.GetConsoleMode(console, ctypes.byref(mode))
    return bool(is_console and kernel.SetConsoleMode(console, mode.value | wanted))


def paint(text: str, style: str) -> str:
    """`style` is an ANSI code such as "1" for bold."""
    return f"\x1b[{style}m{text}\x1b[0m" if has_colour() else text
