"""The one reader of tables, for boards, words and letter values. The csv module splits the rows."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any, NamedTuple

from fastboggle._errors import InputError
from fastboggle._formats.text.letters import as_text, tidy

TOP_ROWS = 8  # that are not blank, in which a header is looked for
DELIMITERS = "\t,;|"
NO_DELIMITER = "\x1f"  # for a table of one column, whose fields may hold commas
# What pandas takes for a missing value.
MISSING = {"", "#N/A", "#N/A N/A", "#NA", "<NA>", "N/A", "NA", "NULL", "NaN", "None", "n/a", "nan", "null"}
MISSING |= {"-NaN", "-nan", "1.#IND", "-1.#IND", "1.#QNAN", "-1.#QNAN"}
NO_TILE = {*map(str.lower, MISSING), "blank"}  # what programs and people put in an empty cell of a grid

Row = list[str]


class Table(NamedTuple):
    """`column` is the index of the one that is wanted. Boards in JSON have a table too, with no delimiter."""

    names: Row  # the fields of the first row
    column: int
    delimiter: str = ""
    first_line: int = 1  # of that row
    has_header: bool = True

    @property
    def others(self) -> Row:
        return self.names[: self.column] + self.names[self.column + 1 :]

    def rows(
        self, blocks: Iterable[tuple[int, bytes]], name: str, is_value: Callable[[str], bool]
    ) -> Iterator[tuple[int, list[Row]]]:
        """As they come, a line's number and a row for each line from there. A line that starts no data has [].

        is_value(field) says whether a field could be in the wanted column, for `_check_quotes`.
        """
        unread: list[str] = []  # the lines of a row that ends inside quotes
        first, header, is_spaced = 1, None, False
        for line, some in _slices(blocks):
            lines, first = unread + some, line - len(unread)
            lines, first = lines[max(self.first_line - first, 0) :], max(first, self.first_line)
            if first == self.first_line and lines:  # as in "id, board"
                is_spaced = self.delimiter in " :" or lines[0].count(f"{self.delimiter} ") >= len(self.others)
            rows: list[Row] = []
            fault = None
            try:
                for start, end in split_rows(lines, self.delimiter, is_spaced, rows):
                    self._check_quotes(lines[start:end], is_spaced, is_value)
            except csv.Error as error:
                fault = InputError(f"{name}, line {first + len(rows)}: not valid CSV ({error})")
            header = header or (rows[0] if rows and self.has_header else None)
            yield first, [[] if row == header else row for row in rows] if header in rows else rows
            if fault:
                raise fault
            unread, first = lines[len(rows) :], first + len(rows)
        if unread:
            raise InputError(f"{name}, line {first}: not valid CSV (a quote is never closed); check its quotes")

    def _check_quotes(self, lines: list[str], is_spaced: bool, is_value: Callable[[str], bool]) -> None:
        """A row that spans lines may be several, of which two have a stray quote. Prose has a space after a comma."""
        is_prose = not (is_spaced or self.delimiter == "\t" or f"{self.delimiter} " in lines[0].partition('"')[0])
        delimiter = re.escape(self.delimiter) + ("(?! )" if is_prose else "")
        rows = [[field.strip() for field in re.split(delimiter, line)] for line in lines]
        widths = len(self.names), len(next(csv.reader(lines, delimiter=self.delimiter, skipinitialspace=is_spaced)))
        later = [row for row in rows[1:] if len(row) in widths and len(row) > max(1, self.column)]
        if len(rows[0]) in widths and any('"' in row or is_value(row[self.column].strip(' "')) for row in later):
            raise csv.Error('a quoted field holds whole rows; remove its line breaks, or write a lone quote as """"')
        lines = [re.sub('" +', '"', line) for line in lines]  # or strict would refuse a space after a closing quote
        list(csv.reader(lines, delimiter=self.delimiter, skipinitialspace=is_spaced, strict=True))


def _slices(blocks: Iterable[tuple[int, bytes]]) -> Iterator[tuple[int, list[str]]]:
    """Of lines, few enough that their rows stay in the cache, and are gone before the garbage collector runs."""
    for line, block in blocks:
        lines, start = io.StringIO(as_text(block), newline=""), line
        while some := list(islice(lines, 500)):
            yield start, some
            start += len(some)


def split_rows(lines: list[str], delimiter: str, is_spaced: bool, rows: list[Row]) -> Iterator[tuple[int, int]]:
    """Fill `rows`, up to any that ends inside quotes. Before adding one that spans lines, yield its range of them."""
    quoting: Any = csv.QUOTE_NONE if delimiter in " :" else csv.QUOTE_MINIMAL  # prose is never quoted
    reader = csv.reader([*lines, "\n"], delimiter=delimiter, skipinitialspace=is_spaced, quoting=quoting)
    if '"' not in "".join(lines):
        return rows.extend(islice(reader, len(lines)))
    for row in takewhile(lambda _: reader.line_num <= len(lines), reader):  # an open quote takes in the added line
        if reader.line_num > len(rows) + 1:
            yield len(rows), reader.line_num
        rows += [row] + [[]] * (reader.line_num - len(rows) - 1)


def top_rows(lines: list[str], delimiter: str, first: int = 1) -> dict[int, Row]:
    """The first rows that are not blank, by their lines' numbers, with their fields tidied."""
    rows: list[Row] = []
    with suppress(csv.Error):
        list(split_rows(lines, delimiter, True, rows))
    tidied = ((line, [tidy(field).strip() for field in row]) for line, row in enumerate(rows, first))
    return dict(islice((pair for pair in tidied if any(pair[1])), TOP_ROWS))


def index_of(names: Row, column: str | int | None) -> int | None:
    """By its name, in another case if need be, or by its number from 1."""
    if isinstance(column, int):
        return column - 1 if column <= len(names) else None
    found = [(name != column, at) for at, name in enumerate(names) if column and name.lower() == column.lower()]
    return min(found)[1] if found else None


def table_headed(lines: list[str], column: str, delimiters: str = DELIMITERS, first: int = 1) -> Table | None:
    """The first of several columns whose header has that name."""
    tables = [
        Table(row, index, delimiter, line)
        for delimiter in delimiters
        for line, row in top_rows(lines, delimiter, first).items()
        if (len(row) > 1 or delimiter == NO_DELIMITER) and (index := index_of(row, column)) is not None
    ]
    return min(tables, key=lambda table: table.first_line, default=None)
