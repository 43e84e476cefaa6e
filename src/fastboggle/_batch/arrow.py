"""Columns of boards, through the Arrow PyCapsule interface. nanoarrow speaks the protocol."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from fastboggle._batch.native import add_nulls, add_offsets, add_views, dictionary_rows
from fastboggle._core.board.native import Texts

_WITH_OFFSETS = ("u", "z", "U", "Z")  # Arrow's names for strings and bytes; the capitals have 64-bit offsets
_INDEX_BYTES = {"c": 1, "s": 2, "i": 4, "l": 8}  # and for integers; the capitals are unsigned


def optional_library(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError as error:
        advice = "which the extra fastboggle[arrow] installs" if "arrow" in name else "which is not installed"
        raise ImportError(f"this needs {name.partition('.')[0]}, {advice}") from error


def is_column(boards: object) -> bool:
    return hasattr(boards, "__arrow_c_stream__") or hasattr(boards, "__arrow_c_array__")


def column_texts(column: object, most: int | None) -> Iterator[Texts]:
    """The column's boards, at most `most` at a time, or all at once."""
    if "Object" in map(str, getattr(column, "dtypes", [getattr(column, "dtype", "")])):  # which polars cannot export
        raise TypeError("a polars column of the type Object cannot be read; cast it to String, or pass to_list()")
    texts, nanoarrow = Texts(), optional_library("nanoarrow")
    # Not c_array_stream for a lone array: nanoarrow 0.9 crashes when it wraps one of string views in a stream.
    is_stream = hasattr(column, "__arrow_c_stream__")
    for chunk in nanoarrow.c_array_stream(column) if is_stream else [nanoarrow.c_array(column)]:
        done, end = 0, chunk.length
        if chunk.schema.format == "+s" and chunk.n_children == 1 and not chunk.view().null_count:  # a lone column
            chunk, done, end = chunk.child(0), chunk.offset, chunk.offset + end
        is_all_null = chunk.schema.format == "n" or (
            chunk.schema.format != "+s" and 0 < len(chunk) == chunk.view().null_count
        )
        if not is_all_null:
            _check_type(chunk.schema)
        while done < end:
            count = end - done if most is None else min(end - done, most - len(texts))
            if is_all_null:
                add_nulls(texts, count)
            else:
                _add_rows(texts, chunk, done, count)
            done += count
            if len(texts) == most:
                yield texts
                texts = Texts()
    if len(texts) or most is None:
        yield texts


def _check_type(schema: Any) -> None:
    if schema.format == "+s":
        raise TypeError('boards must be one column, not a table; pick the column, as in frame["board"]')
    values = schema if schema.dictionary is None else schema.dictionary
    if values.format not in (*_WITH_OFFSETS, "vu", "vz", "n"):
        kind = optional_library("nanoarrow").Schema(values).type.name.lower()
        raise TypeError(f"board 0: a column of boards must hold strings, not {kind}; cast it first")


def _add_rows(texts: Texts, chunk: Any, start: int, count: int) -> None:
    first, picks = chunk.offset + start, memoryview(b"")
    if chunk.schema.dictionary is not None:  # categories: each row is an index into an array of strings
        kind, (validity, indices) = chunk.schema.format, _buffers(chunk)
        chunk = chunk.dictionary
        picks = dictionary_rows(indices, _INDEX_BYTES[kind.lower()], kind.islower(), validity, first, count, len(chunk))
        first = chunk.offset
    layout = chunk.schema.format
    if layout == "n":
        add_nulls(texts, count)
        return
    validity, index, *data = _buffers(chunk)
    if layout in _WITH_OFFSETS:
        add_offsets(texts, data[0], index, layout.isupper(), validity, first, count, picks)
    else:
        add_views(texts, index, data[:-1], validity, first, count, picks)  # the last buffer lists the others' sizes


def _buffers(chunk: Any) -> list[memoryview]:
    """Each buffer holds on to the chunk."""
    return [memoryview(buffer) for buffer in chunk.view().buffers]
