"""Batch files whose boards are one column of a CSV or TSV table."""

import re
from collections.abc import Iterator
from functools import partial

from fastboggle._errors import option, quote
from fastboggle._formats.boards.batch_reading import Reading
from fastboggle._formats.boards.one_board import BadBoard, size_if_whole, size_of_board
from fastboggle._formats.text.decoding import Blocks
from fastboggle._formats.text.tables import MISSING, NO_DELIMITER, Row, Table, table_headed, top_rows

_DELIMITERS = "\t,;"  # not |, which either/or tiles have


def find_table(reading: Reading, first: int, top: list[str], is_all: bool) -> Table | None:
    column = "board" if reading.column is None else reading.column
    alone = list(top_rows(top, NO_DELIMITER, first).items())
    if isinstance(column, str):
        if table := table_headed(top, column, _DELIMITERS, first):
            return table
        # Alone on its line, "board" may also be the first row of a 5x5 block.
        table = table_headed(top, column, NO_DELIMITER, first)
        below = [row[0] for line, row in alone if table and line > table.first_line]
        is_row = re.fullmatch(r"[\w.#-]{5}", below[0]) if below else not is_all
        return None if reading.column is None and (is_row or (not below and len(alone) > 1)) else table
    rows = [(*pair, delimiter) for delimiter in _DELIMITERS for pair in top_rows(top, delimiter, first).items()]
    rows = [found for found in rows if len(found[1]) >= max(column, 2)]
    if not rows and column == 1 and (is_all or len(alone) > 1):
        rows = [(line, row, NO_DELIMITER) for line, row in alone]
    if not rows:
        return None
    line, row, delimiter = min(rows, key=lambda found: found[0])
    has_header = _is_header(reading, line, row, row[column - 1])
    names = row if has_header else [f"column_{number + 1}" for number in range(len(row))]
    return Table(names, column - 1, delimiter, line, has_header)


def _is_header(reading: Reading, line: int, row: Row, field: str) -> bool:
    """Of the first row, whose `field` is in the column that was chosen by number."""
    if field.isdigit():  # pandas numbers the columns that have no names
        return list(filter(None, row)) == [str(number) for number in range(len(row) - (not row[0]))]
    is_board, has_number = size_if_whole(field, reading.size), any(re.fullmatch(r"\W*\d[\d\W]*", name) for name in row)
    is_labelled = not is_board and (re.search("(?i)board|grid", field) or {"id", "name"} & {*map(str.lower, row)})
    if has_number or "/" in field or "[" in field or (is_board and len(field) > 15):
        return False
    if is_labelled or field in MISSING:
        return bool(is_labelled)
    advice = f"give {option('column', field)} if it is a heading, or else add a header with the column board"
    raise reading.error(line, f"{quote(field)} could be a heading or a board; {advice}")


def refuse_unknown_table(reading: Reading, first: int, top: list[str]) -> None:
    """For a file in which no header was found. A row is no board, and has one as a field."""
    missing = "" if reading.column is None else f" with no column {quote(reading.column)}"
    for delimiter in _DELIMITERS if reading.layout == "auto" else "":
        names: list[str] = []
        for line, row in top_rows(top, delimiter, first).items():
            found = [at for at, field in enumerate(row) if len(row) > 1 and size_if_whole(field, reading.size)]
            text = top[line - first]
            if found and not re.match(r"""\s*\[\s*["']""", text) and not size_of_board(text, reading.size):
                if len(found) == len(row) and not names:
                    raise reading.error(line, "found several boards on a line; put each on its own line")
                best = max(found, key=lambda at: "/" in row[at])
                name = names[best] if len(names) == len(row) else ""
                advice = option("column", name if name and not name.isdigit() else best + 1)
                raise reading.error(line, f"this is a row of a table{missing}; to read its boards, give {advice}")
            names = row
    if top and (reading.column is not None or reading.bonus_column is not None):
        wanted = option("column", "board" if reading.column is None else reading.column)
        raise reading.error(first, f"the file starts with neither a JSON object nor a header with {wanted}")


def _may_be_board(reading: Reading, field: str) -> bool:
    """Valid or not."""
    return (len(field) > 3 and " " not in field) or bool(size_if_whole(field, reading.size))


def read_table(reading: Reading, table: Table, blocks: Blocks) -> Iterator[None]:
    reading.table, index, width, keeps_fields = table, table.column, len(table.names), reading.keep_columns
    needs_other_fields = reading.needs_other_fields
    reading.with_multipliers("", table.names, [])  # which checks the bonus column
    for first, rows in table.rows(blocks, reading.name, partial(_may_be_board, reading)):
        add = reading.chunk.add
        for line, row in enumerate(rows, first):
            text = row[index].strip() if index < len(row) else ""
            board: object = "" if text in MISSING else text
            if not text and not "".join(row).strip() and (width > 1 or row != [""]):
                continue  # an empty row is only spacing, but "" is how a table of one column writes a missing value
            has_more = len(row) > width and "".join(row[width:]).strip()
            if has_more and (keeps_fields or not size_if_whole(text, reading.size)):
                board = BadBoard(text, f"the row has {len(row)} fields, not {width}; quote those with a delimiter")
            if needs_other_fields:
                board = reading.with_multipliers(board, table.names, row)
            add(board, line, row[:index] + row[index + 1 :] if keeps_fields else None)
        yield
