"""The bytes of a path or an open file, a chunk at a time, unpacked if they are gzip."""

import gzip
import io
import os
import re
import select
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import IO, Any, TypeAlias

from fastboggle import _limits
from fastboggle._errors import InputError

Source: TypeAlias = str | os.PathLike[str] | IO[Any]
_CHUNK = 1 << 20
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_GRACE = 1 << 24  # a file may unpack to this much, whatever its ratio


def name_of(source: Source) -> str:
    if isinstance(source, (str, os.PathLike)):
        return os.fsdecode(source)
    if not hasattr(source, "read"):
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
    name = str(getattr(source, "name", None) or "the input")
    return "standard input" if name == "<stdin>" else name


def is_text_file(source: object) -> bool:
    """Whether it is open, and gives str. Every such file has this attribute, though not all share a base."""
    return hasattr(source, "encoding") and hasattr(source, "read")


def size_on_disk(stream: IO[Any]) -> int | None:
    """None for a pipe, a terminal or a socket, and for a stream in memory."""
    try:
        status = os.fstat(stream.fileno())
    except (OSError, AttributeError, ValueError):
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def read_chunks(source: Source, *, streaming: bool = False) -> Iterator[bytes]:
    """Chunks of one size, so that a pipe is read just as a file is.

    `streaming` is for a reader that answers as it goes and keeps nothing: it gets whatever has arrived, with no limit.
    """
    head, chunks = with_head(_arrivals(source), b"..")
    if head.startswith(_GZIP_MAGIC):
        chunks = _unpacked(_ChunkFile(chunks), name_of(source), streaming)
    if streaming:
        return chunks
    file = io.BufferedReader(_ChunkFile(chunks))
    return iter(lambda: file.read(_CHUNK), b"")


def with_head(chunks: Iterator[bytes], pattern: bytes) -> tuple[bytes, Iterator[bytes]]:
    """The first bytes, once they match the pattern or have ended, and the same chunks again from the start."""
    head = b""
    while not re.match(pattern, head, re.DOTALL) and (chunk := next(chunks, b"")):
        head += chunk
    return head, (chunk for part in ([head], chunks) for chunk in part if chunk)


def opened(source: Source) -> AbstractContextManager[IO[Any]]:
    """A file that is open already is left open."""
    return open(source, "rb") if isinstance(source, (str, os.PathLike)) else nullcontext(source)


def _arrivals(source: Source) -> Iterator[bytes]:
    with opened(source) as file:
        read = file.read if is_text_file(file) else getattr(file, "read1", file.read)  # read1 takes what a pipe has now
        try:
            while chunk := _read_more(file, read, _CHUNK):
                yield chunk.encode("utf-8", "surrogateescape") if isinstance(chunk, str) else chunk
        except UnicodeError as error:
            advice = "open the file in binary mode, or with its encoding"
            raise InputError(f"{name_of(source)}: {error}; {advice}") from None


def _read_more(stream: IO[Any], read: Callable[[int], Any], size: int) -> Any:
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


class _ChunkFile(io.RawIOBase):
    """Chunks as the file that the standard library's readers need."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._rest, self.bytes_read = chunks, memoryview(b""), 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._rest = self._rest or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        self.bytes_read += size
        return size


def _unpacked(packed: _ChunkFile, name: str, streaming: bool) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=packed, mode="rb") as file:
            while chunk := file.read1(_CHUNK):
                if not streaming and file.tell() > max(_GZIP_GRACE, _limits.GZIP_RATIO * packed.bytes_read):
                    raise InputError(
                        f"{name}: unpacks to over the limit of {_limits.GZIP_RATIO} times its size; "
                        "unpack it yourself if you trust it"
                    )
                yield chunk
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{name}: the gzip data is damaged or cut short ({error}); get a new copy") from None
