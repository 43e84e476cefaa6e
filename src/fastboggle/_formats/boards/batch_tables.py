"""Batch files whose boards are one column of a CSV or TSV table."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from fastboggle._arguments import Size
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.bonus import note_unused_multipliers
from fastboggle._formats.boards.one_board import board_with_bonus, index_of_field
from fastboggle._formats.native import Chunk
from fastboggle._formats.text.letters import as_text

Column = str | int | None  # a name, or a number from 1
NO_DELIMITER = "\x1f"  # for a table of one column, whose boards may hold commas


@dataclass
class Table:
    """The fields' names, and the index of the board's. JSON has no delimiter, and the names of its first record."""

    names: list[str]
    index: int
    delimiter: str = ""
    first_line: int = 1
    header: str = ""  # the text of the first row, unless that holds a board

    @property
    def others(self) -> list[str]:
        return self.names[: self.index] + self.names[self.index + 1 :]


@dataclass
class BonusField:
    """The field that holds each board's multipliers. If none is named, the first records are looked through for one."""

    name: str  # of the file
    column: Column
    size: Size | None
    records_to_check: int = 1_000

    def check(self, line: int, others: Mapping[str, object]) -> None:
        self.records_to_check -= 1
        if note_unused_multipliers(f"{self.name}, line {line}", others):
            self.records_to_check = 0

    def index_in(self, names: list[str]) -> int:
        if (index := index_of_field(names, self.column)) is not None:
            return index
        raise InputError(f"{option('bonus_column', self.column)} is none of the fields, which are {quote(names)}")


class OpenQuoteError(csv.Error):
    """The lines end inside a quoted field, which more lines could mend."""


def csv_rows(lines: list[str], delimiter: str, start: int = 0) -> Iterator[tuple[list[str], int]]:
    """Each row's fields, and the index of the line after it. Spaces around a quoted field are allowed, and dropped."""
    while start < len(lines):
        first, rest = start, map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for fields in reader:
                yield fields, (start := first + reader.line_num)
        except csv.Error as error:
            if "end of data" in str(error):
                raise OpenQuoteError("a quote is never closed") from None
            at = first + reader.line_num - 1
            lines[at], mended = re.subn(rf'((?<!")(?:"")*") +(?=[{delimiter}\r\n])', r"\1", lines[at])
            if not mended:
                raise


class TableReader:
    """Takes the text in blocks of whole lines. With `keeps_fields`, each board goes with the rest of its row."""

    def __init__(self, name: str, table: Table, keeps_fields: bool, bonus_field: BonusField) -> None:
        self.name, self.table, self.keeps_fields, self.bonus_field = name, table, keeps_fields, bonus_field
        self.bonus_index = None if bonus_field.column is None else bonus_field.index_in(table.names)
        self.heading = (table.header and table.names[table.index].lower()) or None
        self.first_row = table.first_line + table.header.count("\n") + bool(table.header)
        self.is_spaced = table.header.count(f"{table.delimiter} ") >= len(table.others)  # as in "id, board"
        self.unread: list[str] = []  # the lines of a row that ends inside quotes
        self.unread_line = 0

    def feed(self, chunk: Chunk, line: int, block: bytes) -> None:
        lines, line = self.unread + io.StringIO(as_text(block), newline="").readlines(), line - len(self.unread)
        index, start = self.table.index, max(0, self.first_row - line)
        try:
            for fields, end in csv_rows(lines, self.table.delimiter, start):
                board = fields[index].strip() if index < len(fields) else ""
                # Files that are joined end to end repeat the header.
                if board.lower() != self.heading and (board or self._is_row(fields, lines[start])):
                    needs_fields = self.bonus_index is not None or self.bonus_field.records_to_check
                    whole = self._whole(board, fields, line + start) if needs_fields else board
                    chunk.add(
                        whole, line + start, self._others(fields, lines[start:end]) if self.keeps_fields else None
                    )
                start = end
        except OpenQuoteError:
            pass
        except csv.Error as error:
            reason = "text follows a closing quote"
            if "limit" in str(error):
                reason = f"a field passes the limit of {csv.field_size_limit():,} characters"
            raise self._fault(line + start, str(error) if "NUL" in str(error) else reason) from None
        self.unread, self.unread_line = lines[start:], line + start

    def _whole(self, board: str, fields: list[str], line: int) -> object:
        """With its multipliers."""
        if self.bonus_index is not None:
            return board_with_bonus(board, self.bonus_field.size, "".join(fields[self.bonus_index :][:1]))
        others = fields[: self.table.index] + fields[self.table.index + 1 :]
        self.bonus_field.check(line, dict(zip(self.table.others, others, strict=False)))
        return board

    def finish(self, chunk: Chunk) -> None:
        if self.unread:
            raise self._fault(self.unread_line, "a quote is never closed")

    def _fault(self, line: int, reason: str) -> InputError:
        return InputError(f"{self.name}, line {line}: not valid CSV ({reason}); check its quotes")

    def _is_row(self, fields: list[str], line: str) -> bool:
        """Of one with no board. An empty row is only spacing, but "" is how a table of one column writes a null."""
        return any(map(str.strip, fields)) or (len(self.table.names) == 1 and '"' in line)

    def _others(self, fields: list[str], lines: list[str]) -> list[str]:
        """To find a quote after spaces, csv drops them from the start of every field. A second reading has them."""
        text, delimiter = "".join(lines), self.table.delimiter
        if (text.startswith(" ") or f"{delimiter} " in text) and not self.is_spaced:
            with suppress(csv.Error, ValueError):  # then only the first reading saw the quotes
                pairs = zip(fields, next(csv.reader(lines, delimiter=delimiter)), strict=True)
                fields = [whole if whole.lstrip(" ") == field else field for field, whole in pairs]
        del fields[self.table.index : self.table.index + 1]
        return fields
