"""The output of `batch` as Parquet, written a row group at a time."""

import json
from collections.abc import Sequence
from typing import IO, Any

from fastboggle._api.batch import Batch, results_of
from fastboggle._batch.arrow import optional_library
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.batch_files import BatchFile
from fastboggle._formats.boards.one_board import text_as_given
from fastboggle._render.kept_columns import KeptColumns, as_field, as_json

_WORDS_IN_A_GROUP = 1 << 22  # about. They are spelled out in memory, and the offsets have 32 bits


class ParquetOutput:
    """The first file's columns, and the types of its first rows, are those of the output."""

    def __init__(self, stream: IO[bytes], name: str, result_names: list[str]) -> None:
        try:
            self.pyarrow, self.parquet, _ = map(optional_library, ("pyarrow", "pyarrow.parquet", "nanoarrow"))
        except ImportError as error:
            raise ImportError(f"{name}: {error}") from None
        self.stream, self.result_names = stream, result_names
        self.kept: KeptColumns | None = None
        self.writer: Any = None

    def add(self, batch: Batch, file: BatchFile) -> None:
        pyarrow, results, table = self.pyarrow, results_of(batch), batch.to_arrow(boards=True)
        columns = dict(zip(table.column_names, table.columns, strict=True))
        if errors := batch.errors:  # a bad board keeps its text, as it does in CSV
            boards = columns["board"].to_pylist()
            for index in errors:
                boards[index] = text_as_given(results.texts.item(index)).encode(errors="replace").decode() or None
            columns["board"] = pyarrow.array(boards, pyarrow.large_string())
        try:
            kept = self._kept_columns(results.kept, len(batch), file) if file.keep_columns else {}
            table = pyarrow.Table.from_arrays([*kept.values(), *columns.values()], [*kept, *columns])
            self.writer = self.writer or self._writer(table.schema)
            step = max(1, len(table) * _WORDS_IN_A_GROUP // max(len(results.word_ids or ()), _WORDS_IN_A_GROUP))
            for start in range(0, len(table), step):
                rows = table if step >= len(table) else table.take([*range(len(table))[start : start + step]])
                self.writer.write_table(rows if rows.schema == self.writer.schema else rows.cast(self.writer.schema))
        except (pyarrow.ArrowException, OverflowError, UnicodeError) as error:
            advice = f"write CSV or JSON Lines, or leave out {option('keep_columns')}"
            raise InputError(f"{file.name}: a kept field does not fit its column ({error}); {advice}") from None

    def _writer(self, schema: Any) -> Any:
        pyarrow = self.pyarrow
        # Boards seldom repeat, so a dictionary of them would be built and then given up.
        repeating = [name for name in schema.names if name != "board"]
        # Parquet has its own dictionaries, and pyarrow cannot read back all lists of dictionaries or of a fixed size.
        for name, item in (("words", pyarrow.string()), ("length_counts", pyarrow.int32())):
            if name in self.result_names:
                schema = schema.set(schema.get_field_index(name), pyarrow.field(name, pyarrow.list_(item)))
                repeating.append(f"{name}.list.element")
        return self.parquet.ParquetWriter(self.stream, schema, use_dictionary=repeating)

    def _kept_columns(self, rows: Any, count: int, file: BatchFile) -> dict[str, Any]:
        kept = self.kept = self.kept or KeptColumns(file, self.result_names, "parquet", False)
        if (schema := getattr(file, "other_columns", None)) is None:
            values = zip(*kept.fitted(rows, count, file), strict=True) if count else [()] * len(kept.keys)
            return {key: self._array(key, column) for key, column in zip(kept.keys, values, strict=True)}
        if sorted(schema.names) != sorted(kept.names):
            raise InputError(f"{file.name}: its other columns, {quote(schema.names)}, are not those of the first file")
        table = self.pyarrow.Table.from_batches([rows] if len(rows) else [], schema)
        columns = table.columns if schema.names == kept.names else table.select(kept.names).columns
        return dict(zip(kept.keys, columns, strict=True))

    def _array(self, key: str, values: Sequence[object]) -> Any:
        """Fields of CSV are text. Those of JSON keep their type, if they have one in common."""
        pyarrow, kind = self.pyarrow, self.writer and self.writer.schema.field(key).type
        if kind != pyarrow.string():
            try:
                if (array := pyarrow.array(json.loads(as_json(values)))).null_count < len(array) or kind:
                    return array
            except (pyarrow.ArrowException, OverflowError):
                pass
        return pyarrow.array([None if value is None else as_field(value) for value in values], pyarrow.string())

    def close(self) -> None:
        if self.writer:
            self.writer.close()
