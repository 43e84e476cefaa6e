"""Put a record's other fields before its results, from CSV, JSON or Parquet."""

import csv
import json
import os
import re
from itertools import count
from types import SimpleNamespace
from typing import Any

from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.batch_files import BatchFile
from fastboggle._formats.boards.batch_records import Number
from fastboggle._render.text import printable

# What a spreadsheet would run. A number with a sign is safe, and should stay a number.
_FORMULA = re.compile(r"\s*([=@]|[-+](?!([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?\Z))")
# json cannot write a number from its text. So it is written as a string between these, which then go with their quotes.
_MARK = os.urandom(8).hex()
_END = os.urandom(8).hex()  # stands where the results go


def _marked(number: Number) -> str | None:
    """JSON has no NaN or Infinity."""
    return f"{_MARK}{number}{_MARK}" if number.data[-1].isdigit() else None


_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=_marked).encode


def as_json(value: object) -> str:
    return _encode(value).replace(f'"{_MARK}', "").replace(f'{_MARK}"', "")


def as_field(value: object) -> str:
    if isinstance(value, Number):
        return value.data
    return value if isinstance(value, str) else "" if value is None else as_json(value)


def _plain_records(batch: Any) -> list[Any]:
    """Of a record batch, with JSON's types. A time is in ISO 8601, and bytes are in hexadecimal."""

    def plain(value: Any) -> str:
        return value.hex() if isinstance(value, bytes) else str(getattr(value, "isoformat", lambda: value)())

    rows = list(zip(*(column.to_pylist() for column in batch.columns), strict=True))
    return json.loads(json.dumps(rows, default=plain), parse_constant=Number)  # type: ignore[no-any-return]


def _records(kept: Any, count: int, file: BatchFile) -> tuple[list[Any], list[str]]:
    """So many, each a dict from JSON, or a list with a field for each of the file's other names, which come second."""
    names = file.table.others if file.table else []
    records = [*(_plain_records(kept) if hasattr(kept, "schema") else kept), *[None] * count][:count]
    for at, fields in enumerate(records):
        if isinstance(fields, list) and len(fields) != len(names):
            records[at] = (fields + [""] * len(names))[: len(names)]
    return [{} if fields is None else fields for fields in records], names


def _distinct(names: list[str]) -> list[str]:
    """A name that comes again is numbered, as in n and n_2."""
    keys: dict[str, None] = {}
    given, numbers = set(names), {name: count(2) for name in names}
    for name in names:
        key = name
        while key in keys or (key != name and key in given):
            key = f"{name}_{next(numbers[name])}"
        keys[key] = None
    return list(keys)


class KeptColumns:
    """The columns are the first file's other fields. For a terminal, what it would act on is escaped."""

    def __init__(self, file: BatchFile, result_names: list[str], style: str, is_for_terminal: bool) -> None:
        self.style, self.result_names, self.is_for_terminal = style, ["board", *result_names], is_for_terminal
        self._is_result_name = re.compile(rf"(input_)*(?i:{'|'.join(self.result_names)})").fullmatch
        self.names = file.table.others if file.table and file.keep_columns else []
        self.keys = _distinct(list(map(self._apart_from_results, self.names)))
        self._write_row = csv.writer(SimpleNamespace(write=str)).writerow  # which then returns the row

    def _apart_from_results(self, name: str) -> str:
        """Each such field gets one more prefix, so that all stay distinct."""
        return f"input_{name}" if self._is_result_name(name) else name

    def header(self) -> str:
        names = [*map(self._apart_from_results, self.names), *self.result_names]
        return self._csv(names).removesuffix(",") + "\n" if self.style == "csv" else ""

    def before(self, rows: str, kept: Any, file: BatchFile) -> str:
        """Each row of results, after the fields that were kept for it."""
        lines = rows.split("\n")[:-1]
        if self.style == "jsonl":
            starts, lines = self._json_starts(kept, len(lines), file), [line[1:] for line in lines]
        else:
            starts = [self._csv(list(map(as_field, fields))) for fields in self.fitted(kept, len(lines), file)]
        return "".join([f"{start}{line}\n" for start, line in zip(starts, lines, strict=False)])

    def fitted(self, kept: Any, count: int, file: BatchFile) -> list[list[Any]]:
        """For each board, a value for each of the columns."""
        records, names = _records(kept, count, file)
        rows = []
        for record in records:
            if isinstance(record, list) and names == self.names:
                rows.append(record)
                continue
            fields = dict(zip(names, record, strict=True)) if isinstance(record, list) else dict(record)
            rows.append([fields.pop(name, None) for name in self.names])
            if fields:
                advice = f"put the same fields in every record and file, or give {option('format', 'jsonl')}"
                raise InputError(f"{file.name}: the output has no column for {quote(next(iter(fields)))}; {advice}")
        return rows

    def _json_starts(self, kept: Any, count: int, file: BatchFile) -> list[str]:
        """Each object up to where its results go. One call for them all takes a third of the time."""
        records, names = _records(kept, count, file)
        if any(isinstance(fields, list) for fields in records):
            keys = _distinct(list(map(self._apart_from_results, names)))
            records = [dict(zip(keys, fields, strict=False)) for fields in records]
        elif any(map(self._is_result_name, set().union(*records))):
            records = [{self._apart_from_results(key): value for key, value in fields.items()} for fields in records]
        text = as_json([{**fields, "board": _END} for fields in records])
        if self.is_for_terminal:
            text = "".join([letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in text])
        return [start.lstrip("[, ") for start in text.split(f'"board": "{_END}"}}')]

    def _csv(self, fields: list[str]) -> str:
        """Each with a comma after it."""
        safe = [f"'{field}" if _FORMULA.match(field) else field for field in fields]
        row: str = self._write_row([*(map(printable, safe) if self.is_for_terminal else safe), ""])
        return row.removesuffix("\r\n") if fields else ""
