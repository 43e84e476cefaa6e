"""Batch files whose boards are one field of a record: CSV, TSV and JSON."""

import json
import re
from collections.abc import Callable, Iterator

from fastboggle._errors import InputError, located
from fastboggle._formats.text.literals import load_json

Column = str | int | None  # a name, or a number from 1
NO_DELIMITER = "\x1f"  # for a table of one column, whose boards may hold commas
_SPACES = re.compile(r"[ \t\n]*")
_BETWEEN_ITEMS = re.compile(r"[ \t\n,]*")


class Table:
    """The fields' names, and the index of the board's. JSON has no delimiter, and the names of its first record."""

    def __init__(
        self, names: list[str], index: int, delimiter: str = "", first_line: int = 1, *, has_header: bool = True
    ) -> None:
        self.names, self.index, self.delimiter = names, index, delimiter
        self.first_line, self.has_header = first_line, has_header
        self.others = names[:index] + names[index + 1 :]


def table_of_record(record: bytes, column: Column) -> Table | None:
    try:
        value = load_json(record.decode(errors="replace"))
    except InputError:
        return None
    names = list(value) if isinstance(value, dict) else []
    found = [index for index, key in enumerate(names) if column in (index + 1, key)]
    found += [index for index, key in enumerate(names) if key.lower() == str(column or "board").lower()]
    return Table(names, found[0]) if found else None


def json_values(text: str, name: str, check: Callable[[], None] | None) -> Iterator[tuple[int, object, int]]:
    """Each value's start, the value and its end. There may be several, as jq writes them. `check` may raise."""

    def checked(record: dict[str, object]) -> object:
        if check:
            check()
        return record

    decode, at = json.JSONDecoder(parse_int=float, object_hook=check and checked).raw_decode, 0
    while (at := _SPACES.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        try:
            value, end = decode(text, at)
        except (json.JSONDecodeError, RecursionError):
            try:
                load_json(text[at:])
            except InputError as error:
                raise located(error, name, 1 + text.count("\n", 0, at)) from None
            raise
        yield at, value, end
        at = end


def json_items(text: str, start: int, count: int) -> Iterator[tuple[int, int]]:
    """Where each item of the valid array at `start` starts and ends."""
    decode, end = json.JSONDecoder(parse_int=float).raw_decode, start + 1
    for _ in range(count):
        start = _BETWEEN_ITEMS.match(text, end).end()  # type: ignore[union-attr]
        end = decode(text, start)[1]
        yield start, end
