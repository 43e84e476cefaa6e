"""Tell what kind of source a caller has given, and cut it into pieces."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator

from fastboggle._arguments import Size
from fastboggle._batch.arrays import array_size, array_texts, buffer_of
from fastboggle._batch.files import BoardFile
from fastboggle._batch.iterables import iterable_texts
from fastboggle._batch.piece import Piece, numbered
from fastboggle._core.board.native import BoardText
from fastboggle._errors import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def pieces_of(boards: Any, size: Size | None, most: int | None) -> Iterator[Piece]:
    """Pieces of at most `most` boards, or if that is None, exactly one piece."""
    if isinstance(boards, (str, bytes, bytearray, BoardText, os.PathLike)):
        raise TypeError(
            f"expected many boards, not {quote(boards)}; use solve for one board, or read_boards for a file"
        )
    if isinstance(boards, BoardFile):
        return boards._pieces(size, most) if most else iter([boards._whole(size)])
    if any(kind.__module__.partition(".")[0] == "pandas" for kind in type(boards).__mro__):
        from fastboggle._batch.pandas_columns import pandas_texts

        if (texts := pandas_texts(sys.modules["pandas"], boards, most)) is not None:
            return numbered(texts, size)
    if hasattr(boards, "__arrow_c_stream__") or hasattr(boards, "__arrow_c_array__"):
        from fastboggle._batch.arrow import column_texts

        return numbered(column_texts(boards, most), size)
    if (view := buffer_of(boards)) is not None:
        parts = (view[start : start + most] for start in range(0, len(view), most)) if most else [view]
        return numbered(map(array_texts, parts), array_size(view, size))
    return numbered(iterable_texts(boards, most), size)
