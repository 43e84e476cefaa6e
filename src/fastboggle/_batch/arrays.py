"""Boards in a buffer, such as a NumPy array. NumPy is imported only for an array that has no buffer of its own."""

import sys
from collections.abc import Iterator
from typing import Any

from fastboggle._arguments import Size, check_size
from fastboggle._batch.codes import tiles_in, unknown_code
from fastboggle._batch.native import add_coded, add_fixed, add_fixed_wide, mark_nulls
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError
from fastboggle._formats.boards.one_board import BadBoard

_BYTES_AT_ONCE = 1 << 22  # copying a strided array is slow, and Ctrl-C is seen only between copies
_NATIVE_ORDER = "@=|" + ("<" if sys.byteorder == "little" else ">")


def _view_of(array: Any) -> memoryview:
    """Tensors and the like are reached through NumPy, which shares their memory."""
    try:
        return memoryview(array)
    except TypeError:
        if not hasattr(array, "__array__") and not hasattr(array, "__dlpack__"):
            raise
    import numpy

    return memoryview(numpy.asarray(array) if hasattr(array, "__array__") else numpy.from_dlpack(array))  # type: ignore[arg-type]


def buffer_of(boards: Any) -> memoryview | None:
    """None if the boards should be taken one at a time: no buffer, or one of objects or of rows of text."""
    try:
        view = _view_of(boards)
    except (TypeError, ValueError, BufferError):
        return None
    kind = view.format.lstrip(_NATIVE_ORDER)
    is_text, is_letter = kind[-1:] in ("s", "w"), kind in ("B", "b", "c", "1s", "s", "1w", "w")
    if not view.ndim or (view.ndim == 1 and is_letter and not is_text):
        raise TypeError(
            "expected many boards, but this buffer is at most one; give it the shape (boards, rows, columns)"
        )
    if not (is_text or is_letter or kind == "O"):
        if not view.nbytes:
            return None
        raise TypeError(
            f"board 0: an array of boards must hold ASCII bytes or strings, not items of type {view.format!r}; "
            "for integer codes, give alphabet"
        )
    if view.ndim > 3:
        raise InputError(f"an array of boards has the shape (boards, rows, columns), not {view.shape}")
    is_native = kind[:1] not in "<>!" and (is_letter or (is_text and view.ndim == 1))
    return view if is_native else None


def array_size(view: memoryview, size: Size | None) -> Size | None:
    """The size of the array's boards, if its shape says it."""
    shape = view.shape or ()
    if view.ndim == 2 and not size and shape[0]:
        raise InputError(
            f"an array of letters shaped {shape} could be one board or {shape[0]} flat ones; "
            "give it the shape (boards, rows, columns), or give size=(rows, columns)"
        )
    if view.ndim < 3 or not shape[0]:
        return size
    if size and size != shape[1:]:
        raise InputError(
            f"the array's boards are {shape[1]}x{shape[2]}, but their size is given as {size[0]}x{size[1]}"
        )
    return check_size(shape[1:])


def _parts_of(view: memoryview, deadline: Deadline) -> Iterator[memoryview]:
    step = max(1, _BYTES_AT_ONCE * len(view) // max(1, view.nbytes))
    for start in range(0, len(view), step):
        deadline.check()
        yield view[start : start + step]


def array_texts(view: memoryview, deadline: Deadline) -> Texts:
    """The texts are a copy, so the array may be reused while its batch lives. An empty string is a hole."""
    texts, item_size, are_strings = Texts(), view.nbytes // max(1, len(view)), view.ndim == 1
    for part in _parts_of(view, deadline):
        if view.format.endswith("w"):
            add_fixed_wide(texts, part.tobytes(), len(part), item_size // 4, are_strings)
        else:
            data = (
                part.tobytes() if are_strings or not view.format.endswith("s") else part.tobytes().replace(b"\0", b".")
            )
            add_fixed(texts, data, len(part), item_size, are_strings)
    return texts


class CodedBoards:
    """Boards of integers, each of which stands for the tile at that place in an alphabet."""

    def __init__(self, boards: Any, alphabet: object, size: Size | None) -> None:
        self.tiles = tuple(map(str.encode, tiles_in(alphabet)))
        try:
            if isinstance(boards, (list, tuple)):
                import numpy

                boards = numpy.asarray(boards)
            self.view = view = _view_of(boards)
        except (TypeError, ValueError, BufferError) as error:
            raise TypeError(f"with an alphabet, the boards must be an array of integers ({error})") from None
        if view.nbytes and view.format.lstrip("@=<>!|") not in tuple("bBhHiIlLqQnN"):
            raise TypeError(f"with an alphabet, the boards must be integers, not items of type {view.format!r}")
        if view.ndim not in (2, 3) and (view.nbytes or not view.ndim):
            raise InputError(f"an array of boards has the shape (boards, rows, columns), not {view.shape}")
        self.size = array_size(view, size)
        self.cells = self.size[0] * self.size[1] if self.size else 1
        if self.size and view.nbytes != len(view) * self.cells * view.itemsize:
            raise InputError(f"an array shaped {view.shape} does not hold {self.size[0]}x{self.size[1]} boards")

    def texts(self, view: memoryview, deadline: Deadline) -> Texts:
        texts, kind = Texts(), view.format
        is_big_endian = kind[0] in ">!" or (kind[0] != "<" and sys.byteorder == "big")
        for part in _parts_of(view, deadline):
            add_coded(
                texts,
                part.tobytes(),
                self.cells,
                view.itemsize,
                kind.islower(),
                is_big_endian,
                self.tiles,
                self._refuse,
            )
        return texts

    def _refuse(self, code: int) -> BadBoard:
        return BadBoard("", unknown_code(code, len(self.tiles)))


def with_masked_nulls(parts: Iterator[Texts], array: Any) -> Iterator[Texts]:
    """A board with any masked item is a null."""
    mask = sys.modules["numpy"].ma.getmaskarray(array)
    flags, first = mask.any(axis=tuple(range(1, mask.ndim))).tobytes(), 0
    for texts in parts:
        mark_nulls(texts, flags[first : first + len(texts)])
        first += len(texts)
        yield texts
