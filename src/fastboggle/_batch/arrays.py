"""Boards in a buffer, such as a NumPy array. NumPy itself is never imported."""

from __future__ import annotations

import sys

from fastboggle._arguments import check_size
from fastboggle._batch.native import add_fixed, add_fixed_wide
from fastboggle._core.board.native import Texts
from fastboggle._errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from fastboggle._arguments import Size

_BYTES_AT_ONCE = 1 << 22  # copying a strided array is slow, and Ctrl-C is seen only between copies
_NATIVE_ORDER = "@=|" + ("<" if sys.byteorder == "little" else ">")


def buffer_of(boards: Any) -> memoryview | None:
    """None if the boards should be taken one at a time: no buffer, or one of objects or of rows of text."""
    try:
        view = memoryview(boards)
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
            f"board 0: an array of boards must hold ASCII bytes or strings, not items of type {view.format!r}"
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


def array_texts(view: memoryview) -> Texts:
    """The texts are a copy, so the array may be reused while its batch lives."""
    texts = Texts()
    item_size = view.nbytes // max(1, len(view))
    step = max(1, _BYTES_AT_ONCE // max(1, item_size))
    for start in range(0, len(view), step):
        part = view[start : start + step]
        if view.format.endswith("w"):
            add_fixed_wide(texts, part.tobytes(), len(part), item_size // 4)
        else:
            add_fixed(texts, part.tobytes(), len(part), item_size, view.ndim == 1)
    return texts
