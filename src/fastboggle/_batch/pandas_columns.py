"""Boards from a pandas column. Not every pandas can export one to Arrow, and none can without pyarrow."""

from collections.abc import Iterator
from importlib.util import find_spec
from typing import Any

from fastboggle._batch.arrow import column_texts
from fastboggle._batch.native import mark_nulls
from fastboggle._core.board.native import Texts


def pandas_texts(pandas: Any, boards: Any, most: int | None) -> Iterator[Texts] | None:
    """The boards, at most `most` at a time or all at once. None if `boards` is not one of pandas' columns."""
    if isinstance(boards, pandas.DataFrame):
        raise TypeError('boards must be one column, not a table; pick the column, as in frame["board"]')
    if isinstance(boards, (pandas.Series, pandas.Index)) and not isinstance(boards, pandas.MultiIndex):
        boards = boards.array
    if not isinstance(boards, pandas.api.extensions.ExtensionArray):
        return None
    in_arrow: Any = getattr(pandas.arrays, "ArrowExtensionArray", ())
    stored = boards.__arrow_array__() if isinstance(boards, in_arrow) else None
    if hasattr(stored, "__arrow_c_stream__") and find_spec("nanoarrow"):  # spares a Python object for each board
        return column_texts(stored, most)
    parts = (boards[start : start + most] for start in range(0, len(boards), most)) if most else [boards]
    return (_object_texts(pandas, part.to_numpy(dtype=object)) for part in parts)


def _object_texts(pandas: Any, objects: Any) -> Texts:
    texts = Texts(tuple(objects.tolist()))
    mark_nulls(texts, pandas.isna(objects).tobytes())
    return texts
