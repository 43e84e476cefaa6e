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


class ReadAhead:
    """A busy pipe is often empty for a moment. So it is waited for, in all for as long as its boards take to solve."""

    def __init__(self, stream: IO[Any]) -> None:
        self._stream, self._waited = stream, 0.0
        self._is_all_there = size_on_disk(stream) is not None or isinstance(stream, (io.BytesIO, io.StringIO))

    def is_ready(self, boards_held: int) -> bool:
        if self._is_all_there or boards_held < _FEWEST_FROM_A_PIPE:
            return self._is_all_there
        began, patience = monotonic(), min(boards_held * _SECONDS_A_BOARD - self._waited, _LONGEST_WAIT)
        try:
            return bool(select.select([self._stream], [], [], max(patience, 0))[0])
        except (OSError, TypeError, ValueError):  # it has no descriptor, or is a pipe on Windows
            return False
        finally:
            self._waited += monotonic() - began

    def start_again(self) -> None:
        self._waited = 0.0
