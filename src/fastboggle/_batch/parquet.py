"""Batch files in Parquet, read a record batch at a time. pyarrow reads the format."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fastboggle._arguments import Size
from fastboggle._batch.arrow import column_texts, optional_library
from fastboggle._core.board.native import Texts
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.batch_files import BatchFile
from fastboggle._formats.text.chunks import Source, opened
from fastboggle._formats.text.tables import Table, index_of

_MOST_ROWS, _MOST_BYTES = 1 << 18, 1 << 25  # at a time: enough for the sieve, unless the rows are very wide


def batch_file(source: Source, **options: Any) -> BatchFile:
    """Parquet is read from its end, so only a file that can seek may be that."""
    if not isinstance(source, (str, os.PathLike)) or os.path.isfile(source):
        with suppress(OSError, AttributeError, ValueError), opened(source) as file:
            if isinstance(file.read(0) if file.seekable() else None, bytes):
                start, head = file.tell(), file.read(4)
                file.seek(start)
                if head == b"PAR1":
                    return ParquetFile(source=source, unit="row", **options)
    return BatchFile(source=source, **options)


@dataclass
class Rows:
    """What a Chunk is for text. `kept` is a record batch of the other columns."""

    texts: Texts
    kept: Any
    first_row: int

    def __len__(self) -> int:
        return len(self.texts)

    def line_of(self, index: int) -> int:
        return self.first_row + index


class ParquetFile(BatchFile):
    other_columns: Any = None  # their schema, once the file is open

    def chunks(self, size: Size | None) -> Iterator[Any]:
        self.size = size
        try:
            pyarrow, parquet = optional_library("pyarrow"), optional_library("pyarrow.parquet")
            with opened(self.source) as stream:
                yield from self._rows(parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False))
        except (InputError, ImportError) as error:
            raise type(error)(f"{self.name}: {error}") from None
        except (pyarrow.ArrowException, OSError, UnicodeError) as error:
            if isinstance(error, (MemoryError, PermissionError)):
                raise
            raise InputError(f"{self.name}: the Parquet file is cut short or damaged ({error})") from None

    def _rows(self, file: Any) -> Iterator[Rows]:
        schema, wanted = file.schema_arrow, "board" if self.column is None else self.column
        if (index := index_of(schema.names, wanted)) is None:
            raise InputError(f"there is no column {quote(wanted)}, but {quote(schema.names)}; give {option('column')}")
        self.table, self.other_columns = Table(schema.names, index, ","), schema.remove(index)
        self.with_multipliers("", schema.names, [])  # which checks the bonus column
        is_whole = self.keep_columns or self.needs_other_fields or len(set(schema.names)) < len(schema)
        groups = map(file.metadata.row_group, range(file.num_row_groups if is_whole else 0))
        row_bytes = max((group.total_byte_size // max(group.num_rows, 1) for group in groups), default=0)
        count = max(1, min(_MOST_ROWS, _MOST_BYTES // max(row_bytes, 1)))
        others = [at for at in range(len(schema)) if at != index]
        for batch in file.iter_batches(count, columns=None if is_whole else [schema.names[index]], use_threads=False):
            self.deadline.check()
            column = batch.column(index if is_whole else 0)
            try:
                (texts,) = column_texts(column, None)
            except TypeError:
                kind = schema.field(index).type
                raise InputError(f"the column {quote(schema.names[index])} holds {kind}, not text") from None
            if column.null_count or (self.needs_other_fields and len(schema) > 1):
                texts = Texts(tuple(self._boards(texts, batch)))
            rows = Rows(texts, batch.select(others) if self.keep_columns and others else (), self.boards_taken + 1)
            self.boards_taken += len(rows)
            yield from [rows] if rows else []

    def _boards(self, texts: Texts, batch: Any) -> Iterator[object]:
        """With their multipliers. A null is a missing board, as an empty field of CSV is."""
        columns = [column.to_pylist() for column in batch.columns] if self.needs_other_fields else []
        for at in range(len(texts)):
            board = texts.item(at) or ""
            yield self.with_multipliers(board, batch.schema.names, [one[at] for one in columns]) if columns else board
