"""Write a file whole or not at all."""

import contextlib
import io
import os
import select
import stat
import sys
from collections.abc import Iterator
from typing import IO, Any

if sys.platform == "win32":
    import _winapi
    import msvcrt


class WaitingFile(io.FileIO):
    """Writes all that it is given, even to a non-blocking pipe or terminal that is full for now."""

    def write(self, data: Any) -> int:
        rest = whole = memoryview(data).cast("B")
        while rest:
            if (count := super().write(rest)) is None:
                select.select([], [self], [])
            rest = rest[count or 0 :]
        return len(whole)


def replaceable(path: str, flags: int) -> int:
    """An opener for reading. Windows lets an open file be renamed only if it was opened to allow that."""
    if sys.platform == "win32":
        share_all = 1 | 2 | 4  # FILE_SHARE_READ, FILE_SHARE_WRITE and FILE_SHARE_DELETE
        with contextlib.suppress(OSError):  # its errors lack the file's name, which os.open gives
            handle = _winapi.CreateFile(path, _winapi.GENERIC_READ, share_all, 0, _winapi.OPEN_EXISTING, 0, 0)
            return msvcrt.open_osfhandle(handle, flags)
    return os.open(path, flags)


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    with atomic_file(path) as file:
        file.write(data)


@contextlib.contextmanager
def atomic_file(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A reader sees the old file or the new one, and a failure leaves the old one as it was. An error names `path`."""
    target, existing = os.path.realpath(path), os.stat(path) if os.path.exists(path) else None
    temporary = os.path.join(os.path.dirname(target), f".fastboggle-{os.urandom(8).hex()}.tmp")
    stream = _stream_to(os.fsdecode(path), existing) if existing else None
    try:
        if existing and (stream is not None or not stat.S_ISREG(existing.st_mode)):
            # Renaming would destroy a device or a pipe, and opening a stream's file again would empty it.
            with open(path, "wb") if stream is None else WaitingFile(os.dup(stream), "w") as file:
                yield file
            return
        with open(temporary, "xb") as file:
            if existing:
                os.chmod(temporary, stat.S_IMODE(existing.st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, target)
    except OSError as error:
        is_ours = error.errno and error.filename in (None, temporary)
        raise (type(error)(error.errno, error.strerror, os.fspath(path)) if is_ours else error) from None
    finally:
        with contextlib.suppress(OSError):
            os.unlink(temporary)


def _replace(new: str, target: str) -> None:
    try:
        os.replace(new, target)
    except PermissionError:
        if sys.platform != "win32" or not os.access(target, os.W_OK):
            raise
        os.rename(target, old := f"{new}.old")  # Windows cannot replace a mapped file, but can move it aside
        try:
            os.rename(new, target)
        except BaseException:
            os.rename(old, target)
            raise
        with contextlib.suppress(OSError):
            os.unlink(old)


def _stream_to(path: str, file: os.stat_result) -> int | None:
    """The open descriptor that a name such as /dev/stdout or /dev/fd/3 stands for."""
    folder, name = os.path.split(path)
    is_numbered = name.isdecimal() and os.path.realpath(folder) == os.path.realpath("/dev/fd")
    for descriptor in [int(name)] if is_numbered else [1, 2] if stat.S_ISREG(file.st_mode) else []:
        with contextlib.suppress(OSError):  # it is closed
            if os.path.samestat(os.fstat(descriptor), file):
                return descriptor
    return None
