"""Put a record's other fields before its results, from CSV or JSON to either."""

import csv
import json
import os
import re
from collections.abc import Sequence
from itertools import count
from types import SimpleNamespace
from typing import Any

from fastboggle._formats.boards.batch_records import Number
from fastboggle._render.text import printable

_RESULT_NAME = re.compile(r"(input_)*(?i:board|score|longest|count)")
# What a spreadsheet would run. A negative number is safe, and should stay a number.
_FORMULA = re.compile(r"\s*([=+@]|-(?![0-9]+([.,][0-9]+)?([eE][-+]?[0-9]+)?\Z))")
# json cannot write a number from its text. So it is written as a string between these, which then go with their quotes.
_MARK = os.urandom(8).hex()
_END = os.urandom(8).hex()  # stands where the results go


def _marked(number: Number) -> str | None:
    """JSON has no NaN or Infinity."""
    return f"{_MARK}{number.text}{_MARK}" if number.text[-1].isdigit() else None


_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=_marked).encode


def _as_json(value: object) -> str:
    return _encode(value).replace(f'"{_MARK}', "").replace(f'{_MARK}"', "")


def _as_field(value: object) -> str:
    if isinstance(value, Number):
        return value.text
    return value if isinstance(value, str) else "" if value is None else _as_json(value)


def _apart_from_results(name: str) -> str:
    """Each such field gets one more prefix, so that all stay distinct."""
    return f"input_{name}" if _RESULT_NAME.fullmatch(name) else name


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
    """`names` are those of the input's other fields. For a terminal, what it would act on is escaped."""

    def __init__(self, names: list[str], style: str, is_for_terminal: bool) -> None:
        self.names, self.is_json, self.is_for_terminal = names, style == "jsonl", is_for_terminal
        self.keys = _distinct(list(map(_apart_from_results, names)))
        self.has_left_out = False  # a field for which the output has no column
        self._write_row = csv.writer(SimpleNamespace(write=str)).writerow  # which then returns the row

    def headings(self) -> str:
        return "" if self.is_json else self._csv(list(map(_apart_from_results, self.names)))

    def before(self, rows: str, kept: Sequence[Any]) -> str:
        """Each row with the fields that were kept for it: a table's as a list, and JSON's as a dict."""
        lines = rows.split("\n")[:-1]
        records = [fields or {} for fields in (*kept, *[None] * len(lines))[: len(lines)]]
        starts = self._json_starts(records) if self.is_json else map(self._csv, map(self._as_row, records))
        brace = int(self.is_json)  # with which a row of JSON starts too
        return "".join([f"{start}{line[brace:]}\n" for start, line in zip(starts, lines, strict=False)])

    def _as_row(self, fields: list[str] | dict[str, object]) -> list[str]:
        if isinstance(fields, list):
            return self._fitted(fields)
        values = [_as_field(fields.pop(name, None)) for name in self.names]
        self.has_left_out |= bool(fields)
        return values

    def _json_starts(self, records: list[Any]) -> list[str]:
        """Each object up to where its results go. One call for them all takes a third of the time."""
        if any(isinstance(fields, list) for fields in records):
            records = [dict(zip(self.keys, self._fitted(fields or []), strict=True)) for fields in records]
        elif any(map(_RESULT_NAME.fullmatch, set().union(*records))):
            records = [{_apart_from_results(key): value for key, value in fields.items()} for fields in records]
        text = _as_json([{**fields, "board": _END} for fields in records])
        if self.is_for_terminal:
            text = "".join([letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in text])
        return [start.lstrip("[, ") for start in text.split(f'"board": "{_END}"}}')]

    def _fitted(self, fields: list[str]) -> list[str]:
        if len(fields) == len(self.names):
            return fields
        self.has_left_out |= any(map(str.strip, fields[len(self.names) :]))
        return (fields + [""] * len(self.names))[: len(self.names)]

    def _csv(self, fields: list[str]) -> str:
        """Each with a comma after it."""
        safe = [f"'{field}" if _FORMULA.match(field) else field for field in fields]
        row: str = self._write_row([*(map(printable, safe) if self.is_for_terminal else safe), ""])
        return row.removesuffix("\r\n") if fields else ""
