"""Whether more of a stream can be read without keeping the writer waiting for an answer."""

import io
import os
import select
import stat
from collections.abc import Callable
from time import monotonic
from typing import IO, Any

_FEWEST_FROM_A_PIPE = 256  # boards. Fewer come from a writer that is slow, or that awaits its answers
_SECONDS_A_BOARD = 2e-6  # about what solving one takes
_LONGEST_WAIT = 0.05


def size_on_disk(stream: IO[Any]) -> int | None:
    """None for a pipe, a terminal or a socket, and for a stream in memory."""
    try:
        status = os.fstat(stream.fileno())
    except (OSError, AttributeError, ValueError):
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def read_more(stream: IO[Any], read: Callable[[int], Any], size: int) -> Any:
    """Empty only at the end, though a non-blocking stream reads as empty in a pause too."""
    if isinstance(stream, io.BufferedReader) and stream.isatty() and _has_waited(stream):
        return read(size)  # a terminal reports its end only once, so the wait comes first
    return read(size) or (_has_waited(stream) and read(size))


def _has_waited(stream: IO[Any]) -> bool:
    """If the stream is non-blocking, wait until it has more or has ended."""
    try:
        return not os.get_blocking(stream.fileno()) and bool(select.select([stream], [], [])[0])
    except (OSError, AttributeError, ValueError):
        return False


def is_ready(stream: IO[Any], boards_held: int, held_since: float) -> bool:
    """A busy pipe is often empty for a moment. So its boards may wait for more as long as they would take to solve."""
    if size_on_disk(stream) is not None or isinstance(stream, (io.BytesIO, io.StringIO)):
        return True
    patience = min(held_since + boards_held * _SECONDS_A_BOARD - monotonic(), _LONGEST_WAIT)
    try:
        return boards_held >= _FEWEST_FROM_A_PIPE and bool(select.select([stream], [], [], max(patience, 0))[0])
    except (OSError, TypeError, ValueError):  # it has no descriptor, or is a pipe on Windows
        return False
