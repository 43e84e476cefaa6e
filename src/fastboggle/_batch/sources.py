"""Tell what kind of source a caller has given, and cut it into pieces."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any

from fastboggle._arguments import Size
from fastboggle._batch.arrays import Codes, array_size, array_texts, buffer_of, with_masked_nulls
from fastboggle._batch.arrow import column_texts
from fastboggle._batch.files import BoardFile
from fastboggle._batch.iterables import iterable_texts
from fastboggle._batch.pandas_columns import pandas_texts
from fastboggle._batch.piece import Piece, all_texts, numbered
from fastboggle._core.board.native import BoardText, Texts
from fastboggle._errors import quote

_AT_ONCE = 1024  # boards between two looks at the clock
_BYTES_AT_ONCE = 1 << 22  # of an array, likewise


def pieces_of(
    boards: Any, size: Size | None, most: int | None, alphabet: object = None, check: Callable[[], None] | None = None
) -> Iterator[Piece]:
    """Pieces of at most `most` boards, or if that is None, exactly one piece, during which `check` is called often."""
    if type(boards) is list and alphabet is None and check is None:  # first, since a small batch would feel the rest
        return numbered(iterable_texts(boards, most), size)
    if isinstance(boards, (str, bytes, bytearray, BoardText, os.PathLike)):
        raise TypeError(
            f"expected many boards, not {quote(boards)}; use solve for one board, or read_boards for a file"
        )
    if isinstance(boards, BoardFile) and alphabet is None:
        return boards._pieces(size, most) if most else iter([boards._whole(size, check)])
    is_masked = "numpy.ma" in sys.modules and isinstance(boards, sys.modules["numpy.ma"].MaskedArray)
    if check and not hasattr(boards, "__len__") and isinstance(boards, Iterable):  # each board may be slow to come
        boards = _checked(iter(boards), check)
    parts, size = _texts_of(boards.data if is_masked else boards, size, _AT_ONCE if check else most, alphabet, check)
    if is_masked:
        parts = with_masked_nulls(parts, boards)
    return numbered(iter([all_texts(_checked(parts, check))]) if check else parts, size)


def _checked(items: Iterator[Any], check: Callable[[], None]) -> Iterator[Any]:
    for item in items:
        check()
        yield item


def _texts_of(
    boards: Any, size: Size | None, most: int | None, alphabet: object, check: Callable[[], None] | None
) -> tuple[Iterator[Texts], Size | None]:
    if alphabet is not None:
        codes = Codes(boards, alphabet, size)
        return map(codes.texts, _cut(codes.view, most, bool(check))), codes.size
    is_pandas = any(kind.__module__.partition(".")[0] == "pandas" for kind in type(boards).__mro__)
    if is_pandas and (texts := pandas_texts(sys.modules["pandas"], boards, most)) is not None:
        return texts, size
    if hasattr(boards, "__arrow_c_stream__") or hasattr(boards, "__arrow_c_array__"):
        return column_texts(boards, most), size
    if (view := buffer_of(boards)) is not None:
        return map(array_texts, _cut(view, most, bool(check))), array_size(view, size)
    return iterable_texts(_checked_if_rows(iter(boards), check) if check else boards, most), size


def _checked_if_rows(boards: Iterator[Any], check: Callable[[], None]) -> Iterator[Any]:
    """Text is taken as it is, but rows are copied, which takes long if the boards are large."""
    first = list(islice(boards, 1))
    boards = chain(first, boards)
    return boards if first and isinstance(first[0], (str, bytes, BoardText)) else _checked(boards, check)


def _cut(view: memoryview, most: int | None, is_timed: bool) -> Iterator[memoryview]:
    if most and is_timed:
        most = max(1, min(most, _BYTES_AT_ONCE * len(view) // max(1, view.nbytes)))
    return (view[start : start + most] for start in range(0, len(view), most)) if most else iter([view])
