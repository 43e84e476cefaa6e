"""Write a file whole or not at all."""

import contextlib
import os
import stat


def write_atomically(path: "str | os.PathLike[str]", data: bytes) -> None:
    """A reader sees the old file or the new one, and a failure leaves the old one as it was."""
    existing = os.stat(path) if os.path.exists(path) else None
    if existing and not stat.S_ISREG(existing.st_mode):
        with open(path, "wb") as device:  # renaming over /dev/stdout or a pipe would destroy it
            device.write(data)
        return

    target = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(target), f".fastboggle-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if existing:
            os.chmod(temporary, stat.S_IMODE(existing.st_mode))
        os.replace(temporary, target)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with contextlib.suppress(OSError):
            os.unlink(temporary)
