"""Tell a batch file's format from its first lines: a table, JSON that spans lines, or else lines and blocks."""

import csv
import re
from dataclasses import replace
from itertools import pairwise

from fastboggle._arguments import Size
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.boards.batch_tables import NO_DELIMITER, Column, OpenQuoteError, Table, csv_rows
from fastboggle._formats.boards.one_board import is_board
from fastboggle._formats.native import looks_whole
from fastboggle._formats.text.letters import as_text

TOP_LINES = 8  # in which a table's header is looked for
TOP_BYTES = 1 << 14
_DELIMITERS = ",;\t"

Lines = list[tuple[int, str]]


def top_lines(top: bytes, first: int, is_all: bool = True) -> Lines:
    """The first lines that are not blank, with their numbers. A row with a line break in quotes counts as one."""
    lines = [f"{line}\n" for line in as_text(top).replace("\0", "\ufffd").split("\n")[:-1]]
    found: Lines = []
    start = 0
    while start < len(lines) and len(found) < TOP_LINES:
        ends = [start + 1]
        for delimiter in _DELIMITERS if '"' in lines[start] else "":
            try:
                ends.append(next(csv_rows(lines[:], delimiter, start))[1])
            except csv.Error as error:
                if isinstance(error, OpenQuoteError) and not is_all:
                    return found
        if lines[start].strip():
            found.append((first + start, "".join(lines[start : max(ends)]).rstrip(" \n")))
        start = max(ends)
    return found


def is_document(top: bytes) -> bool:
    """Whether JSON is indented, or is an array of objects."""
    return bool(re.match(rb"""\s*(\[\s*\{|[\[{] *\n|(\{|\[ *["\[]).*[\[{,:] *\n[ \t])""", top))


def holds_boards(items: list[object], size: Size | None) -> bool:
    """Whether the items of a JSON array are boards, and not the rows of one."""
    first = items[0] if items else {}
    if isinstance(first, list):
        return bool(first) and all(isinstance(row, list) or len(str(row)) > 2 for row in first)
    return not isinstance(first, str) or (
        looks_whole(first.encode(errors="replace"), size) and len(first) != len(items)
    )


def _fields(line: str, delimiter: str) -> list[str]:
    try:
        return [
            field.strip('" \t') for field in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        ]
    except csv.Error:
        return []


def _is_whole_board(text: str, size: Size | None) -> bool:
    return is_board(text, size) and looks_whole(text.encode(), size)


def find_table(lines: Lines, column: Column, size: Size | None, is_all: bool) -> Table | None:
    """The table is sure when a line has the column's name, or when the caller has given the column's number."""
    name = "board" if column is None else str(column).lower()
    for index, (number, line) in enumerate(lines):
        if line.lstrip().startswith("{"):
            break
        if not index and line.strip(' "').lower() == name:
            # Alone on its line, "board" may also be the first row of a 5x5 block.
            following = [row.strip() for _, row in lines[1:2]]
            if column or (is_all and not following) or any(not re.fullmatch(r"[\w.#-]{5}", row) for row in following):
                return Table([line.strip(' "')], 0, NO_DELIMITER, number, line)
        for delimiter in _DELIMITERS:
            fields = _fields(line, delimiter)
            if len(fields) > 1 and isinstance(column, int) and column <= len(fields):
                return _numbered(Table(fields, column - 1, delimiter, number, line), size)
            if len(fields) > 1 and name in (folded := [field.lower() for field in fields]):
                place = fields.index(column) if column in fields else folded.index(name)
                return Table(fields, place, delimiter, number, line)
    if column == 1 and lines and not lines[0][1].lstrip().startswith("{") and (is_all or len(lines) > 1):
        return _numbered(Table([lines[0][1].strip(' "')], 0, NO_DELIMITER, *lines[0]), size)
    return None


def _numbered(table: Table, size: Size | None) -> Table:
    """The first row is a header only if it has no board, and no number in another column."""
    field = table.names[table.index]
    is_name = not looks_whole(field.encode(errors="replace"), size) or re.search("(?i)board|grid", field)
    if is_name and not any(map(str.isdigit, table.others)):
        return table
    return replace(table, names=[f"column_{number + 1}" for number in range(len(table.names))], header="")


def check_titles(lines: Lines, table: Table, name: str, size: Size | None) -> None:
    """What lies above a table is thrown away, so it should hold no board."""
    for number, line in lines:
        if number < table.first_line and " " not in line and _is_whole_board(line, size):
            warn(f"{name}, line {number}: left out {quote(line)}, since it is above the table; move or remove it")


def unknown_table(lines: Lines, column: Column, size: Size | None, name: str) -> InputError | None:
    """The error for lines that are a table's, if no column is known to hold its boards."""
    for (above_number, above), (number, line) in pairwise([(0, ""), *lines]):
        for delimiter in _DELIMITERS if line.lstrip()[0] not in "{[(" and not is_board(line, size) else "":
            names, fields = _fields(above, delimiter), _fields(line, delimiter)
            found = [index for index, field in enumerate(fields) if _is_whole_board(field, size)]
            has_header = len(names) == len(fields) and not re.search("[/,;\t]", "".join(names))
            if len(fields) > 1 and found and (has_header or not above_number):
                best = max(found, key=lambda index: "/" in fields[index])
                advice = option("column", (has_header and names[best]) or best + 1)
                missing = "" if column is None else f" with no column {quote(column)}"
                where = f"{name}, line {above_number if has_header else number}"
                return InputError(f"{where}: this looks like a table{missing}; to read its boards, give {advice}")
    return None
