"""Tell what kind of source a caller has given, and cut it into pieces."""

import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from fastboggle._arguments import Size
from fastboggle._batch.arrays import CodedBoards, array_size, array_texts, buffer_of, with_masked_nulls
from fastboggle._batch.arrow import column_texts, is_column
from fastboggle._batch.files import BoardFile
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.pandas_columns import pandas_texts
from fastboggle._batch.piece import Piece, all_texts, numbered
from fastboggle._core.board.native import BoardText, Texts
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import quote

_AT_ONCE = 4096  # boards of a column between two looks at the clock


def pieces_of(boards: Any, options: BatchOptions, has_values: bool) -> Iterator[Piece]:
    """Exactly one piece if there is no batch size. Otherwise only those of a file are larger than that."""
    size, most, deadline = options.size, options.batch_size, options.deadline
    # First, since a small batch would feel the rest.
    if type(boards) is list and options.alphabet is None and not (boards and is_column(boards[0])):
        return numbered(_object_texts(boards, most, deadline), size)
    if isinstance(boards, (str, bytes, bytearray, BoardText, os.PathLike)):
        raise TypeError(
            f"expected many boards, not {quote(boards)}; use solve for one board, or read_boards for a file"
        )
    if isinstance(boards, BoardFile) and options.alphabet is None:
        boards._file.may_score_values, may_sieve = has_values, not (options.words or options.cells or has_values)
        return boards._pieces(size, most, may_sieve) if most else iter([boards._whole(size, deadline)])
    is_masked = "numpy.ma" in sys.modules and isinstance(boards, sys.modules["numpy.ma"].MaskedArray)
    parts, size = _texts_of(boards.data if is_masked else boards, options)
    return numbered(with_masked_nulls(parts, boards) if is_masked else parts, size)


def _texts_of(boards: Any, options: BatchOptions) -> tuple[Iterator[Texts], Size | None]:
    size, most, deadline = options.size, options.batch_size, options.deadline
    if options.alphabet is not None:
        codes = CodedBoards(boards, options.alphabet, size)
        return (codes.texts(part, deadline) for part in _cut(codes.view, most)), codes.size
    parts, at_once = None, _AT_ONCE if deadline.at else most
    if any(kind.__module__.partition(".")[0] == "pandas" for kind in type(boards).__mro__):
        parts = pandas_texts(sys.modules["pandas"], boards, at_once)
    if parts is None and is_column(boards):
        parts = column_texts(boards, at_once)
    if parts is not None:
        return iter([all_texts(parts, deadline)]) if deadline.at else parts, size
    if (view := buffer_of(boards)) is not None:
        return (array_texts(part, deadline) for part in _cut(view, most)), array_size(view, size)
    if isinstance(boards, tuple) and not (boards and is_column(boards[0])):
        return _object_texts(boards, most, deadline), size
    return _item_texts(iter(boards), options), size


def _item_texts(items: Iterator[object], options: BatchOptions) -> Iterator[Texts]:
    """The first item tells whether they are boards, or Arrow columns of boards."""
    first = list(islice(items, 1))
    if not first or not is_column(first[0]):
        yield from _object_texts(chain(first, items), options.batch_size, options.deadline)
        return
    items = chain([first.pop()], items)
    parts = (texts for column in items for texts in _column_parts(column, options))
    yield from parts if options.batch_size else [all_texts(parts, options.deadline)]


def _column_parts(column: object, options: BatchOptions) -> Iterator[Texts]:
    if not is_column(column):
        raise TypeError(f"expected another column of boards, not {quote(column)}")
    return _texts_of(column, options)[0]


def _cut(view: memoryview, most: int | None) -> Iterator[memoryview]:
    return (view[start : start + most] for start in range(0, len(view), most)) if most else iter([view])


def _object_texts(boards: Iterable[object], most: int | None, deadline: Deadline) -> Iterator[Texts]:
    """In a stream, the boards that come before an error are yielded before it is raised."""
    if isinstance(boards, (list, tuple)) and not most and not deadline.at:
        yield Texts(tuple(boards))
        return
    rest = iter(boards)
    while True:
        texts = Texts()
        try:
            texts.take(rest, most or 2**63 - 1, deadline.at)
        except Exception:
            yield from [texts] if most and len(texts) else []
            raise
        if len(texts) or not most:
            yield texts
        if not len(texts) or not most:
            return
