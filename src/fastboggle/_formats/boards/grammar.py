"""The forms of one board: find its rows and their tiles, and write its canonical text. docs/input.md lists them.

rewriter.pxi reads the commonest forms faster, and a property test holds it to this.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from fastboggle._arguments import Size, check_cells
from fastboggle._errors import InputError, on_line, option, plural, quote, worded
from fastboggle._formats.boards.tiles import HOLES, MULTIPLIER, is_one_tile, join_rows, one_tile, split_tiles, tokens_of
from fastboggle._formats.text.tables import NO_TILE

Row = str | list[str]  # its text, or its tiles
_USUAL_AREAS = (9, 16, 25, 36)
_DASHED = r"\s*([^\W_]|qu)( ?- ?([^\W_]|qu)){2,}\s*"
_HEADER = r'[\s"]*([0-9]+)(?:[ \t,;x"]+([0-9]+))?(?=[\s",;]+[^\s",;0-9])'


class Layout(NamedTuple):
    rows: Sequence[Row]
    size: Size | None  # that was asked for, or that a first line gives
    lines: Sequence[int] = (0,)  # of the rows, from 0. The last serves for any further rows
    is_flat: bool = False  # then there is one row, which is to be cut up
    is_loose: bool = False  # whether only spaces or line ends part the rows


def parse(board: str | list[Row], size: Size | None, qu: bool) -> tuple[str, Size, bool]:
    """Of a prepared board: the canonical text, the size, and whether Qu is inline, which it is only if it must be."""
    layout, is_inline = _lay_out_text(board, size) if isinstance(board, str) else _lay_out_list(board, size), False
    if layout.rows and all(isinstance(row, str) and re.fullmatch(_DASHED, row) for row in layout.rows):
        raise InputError("found '-' between every two letters; remove the dashes, or write holes as '.'")
    try:
        rows = _tiles(layout, inline_qu=False)
    except InputError as error:
        with suppress(InputError):
            if qu and "qu" in str(board):
                rows, is_inline = _tiles(layout, inline_qu=True), True
        if not is_inline:
            raise error from None
    if layout.is_loose and not layout.size:
        _refuse_several(layout, len(rows), len(rows[0]))
    return join_rows(rows), (len(rows), len(rows[0])), is_inline


def _are_tiles(tokens: Sequence[str], size: Size | None) -> bool:
    """Whether they are single tiles, as in "e qu t t", and not rows, as in "snrt oiel"."""
    singles = sum(map(is_one_tile, tokens))
    fills_board = size and len(tokens) == size[0] * size[1] and not all(map(_is_word, tokens))
    return bool(fills_board) or 2 * singles + (max(map(len, tokens)) < 3) > len(tokens)


def _is_word(token: str) -> bool:
    return len(token) > 2 and token.isalpha()


def _lay_out_text(text: str, size: Size | None) -> Layout:
    start = 0
    if header := re.match(_HEADER, text):
        given = int(header[1][:12]), int((header[2] or header[1])[:12])
        check_cells(given[0] * given[1])
        if not all(given) or given != (size or given):
            fault = f"but {size[0]}x{size[1]} was asked for" if size and all(given) else "which has no cells"
            raise InputError(f"the first line gives the size {given[0]}x{given[1]}, {fault}")
        size, start, text = given, header[0].count("\n"), text[header.end() :]
    numbered = dict(enumerate(text.split("\n"), start))
    lines = {at: line for at, line in numbered.items() if re.search(r'[^\s",;/]', line)}
    if len(lines) == 1:
        return _lay_out_line(*lines.popitem(), size)
    inside = range(min(lines, default=0), max(lines, default=-1) + 1)
    sheet = {at: numbered[at] for at in inside if at in lines or re.search("[,;\t]", numbered[at])}
    cells = _cells(list(sheet.values()), size) if len(sheet) > len(lines) else None
    if cells and (len(sheet) == size[0] if size else len(lines) % len(cells[0])):
        lines = sheet  # rows of empty cells are holes, since the board is not complete without them
    rows = [re.sub(r"/[/ \t]*$", "", line) if "/" in line else line for line in lines.values()]
    if size and size[0] < len(rows) == size[0] * size[1] and _are_tiles(list(map(str.strip, rows)), None):
        return Layout([" ".join(rows)], size, is_flat=True)  # a tile a line
    return Layout(rows, size, list(lines), is_loose=True)


def _lay_out_line(number: int, line: str, size: Size | None) -> Layout:
    if "/" in line:
        return Layout(line.strip().strip('"').removesuffix("/").split("/"), size, [number])
    for separator in ";,\t ":  # as in "a b c; d e f"
        parts = [part for part in line.split(separator) if tokens_of(part)] if separator in line else []
        counts = {len(tokens_of(part)) for part in parts}
        if len(parts) > 1 and min(counts) > 1 and (separator == ";" or (len(counts) == 1 and parts[0][-1] != ",")):
            return Layout(parts, size, [number])
    is_flat = len(tokens := tokens_of(line)) == 1 or _are_tiles(tokens, size)
    return Layout([line] if is_flat else tokens, size, [number], is_flat, is_loose=not is_flat)


def _lay_out_list(rows: list[Row], size: Size | None) -> Layout:
    items = [row.strip() for row in rows if isinstance(row, str)]
    may_be_flat = len(rows) == size[0] * size[1] or len(rows) != size[0] if size else len(rows) > 1
    if rows and len(items) == len(rows) and may_be_flat and _are_tiles(items, size):
        return Layout([items], size, is_flat=True) if size else Layout([[item] for item in items], size, is_loose=True)
    return Layout([row.strip() if isinstance(row, str) else row for row in rows], size)


def _cells(rows: Sequence[Row], size: Size | None) -> list[Row] | None:
    """If the rows are a spreadsheet's, an empty cell is a hole. Empty columns at the sides are left out."""
    for delimiter in ("[,;]", "\t"):
        if all(isinstance(row, str) and re.search(delimiter, row) for row in rows):
            table = [[" ".join(tokens_of(cell)) for cell in re.split(delimiter, str(row))] for row in rows]
            used = [at for at, column in enumerate(zip(*table, strict=False)) if any(column)]
            if len(used) > 1 and len(set(map(len, table))) == 1 and not any(" " in "".join(row) for row in table):
                used = used if size and size[1] == len(used) else list(range(used[0], used[-1] + 1))
                return [[row[at] for at in used] for row in table]
    return None


def _tiles(layout: Layout, inline_qu: bool) -> list[Sequence[str]]:
    size, cells = layout.size, None if layout.is_flat else _cells(layout.rows, layout.size)
    rows: list[Sequence[str]] = []
    has_run = any(_is_run(row) for row in layout.rows if isinstance(row, str))
    for number, typed in enumerate(layout.rows):
        try:
            row = cells[number] if cells else typed if isinstance(typed, list) else tokens_of(typed)
            if isinstance(typed, str):
                _check_row(typed, row, layout, has_run, is_first=not number)
            is_run = isinstance(typed, str) and len(row) == 1 and not (size and size[1] == 1 and is_one_tile(row[0]))
            rows.append(split_tiles(row[0], inline_qu) if is_run else [one_tile(tile.strip()) for tile in row])
        except InputError as error:
            place = "" if layout.is_flat else f"row {number + 1}: "
            raise on_line(f"{place}{error}", layout.lines[min(number, len(layout.lines) - 1)]) from None
        check_cells(len(rows) * len(rows[0]))
        if len(rows[-1]) != len(rows[0]):
            raise _ragged(rows, layout)
    if not rows or not rows[0]:
        raise InputError("the board is empty")
    if layout.is_flat:
        return _cut(rows[0], size, layout.lines[0])
    if size and size != (len(rows), len(rows[0])):
        raise InputError(f"the board is {len(rows)}x{len(rows[0])}, but its size is given as {size[0]}x{size[1]}")
    return rows


def _is_run(row: str) -> bool:
    return len(tokens := tokens_of(row)) == 1 and not is_one_tile(tokens[0])


def _check_row(text: str, tokens: Sequence[str], layout: Layout, has_run: bool, is_first: bool) -> None:
    """A long tile with no brackets could be a letter with a multiplier, an empty cell, a title, or a row."""
    long_tiles = [token for token in tokens if len(token) > 1 and not is_one_tile(token)] if len(tokens) > 1 else []
    for token in long_tiles or [token for token in tokens if "/" in token]:
        if found := re.fullmatch(rf"([^:]*?)({MULTIPLIER})([^:]*)", token):
            letters = re.sub(r"\W", "", found[1] + found[3]) or "e"
            raise InputError(
                f"{quote(token)} has a multiplier's name; write a multiplier as in [{letters}:{found[2]}], "
                f"or give it with {option('bonus')}, and put a tile of those letters in brackets"
            )
    if "/" in text:
        raise InputError(f"found '/' in a board of several rows; put a board on one line, and {ask_to_part_boards()}")
    is_prose = any(map(_is_word, long_tiles)) and (is_first or not any(map(is_one_tile, {*tokens} - {*HOLES})))
    if long_tiles and not layout.is_flat and (has_run or is_prose or NO_TILE.intersection(long_tiles)):
        raise InputError(
            f"{quote(text)} could hold a row, an empty cell or a title, and a board has no titles or comments; "
            f"write a long tile as [qu] and a hole as '.', or {ask_to_part_boards()}"
        )


def _ragged(rows: list[Sequence[str]], layout: Layout) -> InputError:
    """The last row differs from those above."""
    odd, other = (0, len(rows) - 1) if layout.size and len(rows[-1]) == layout.size[1] else (len(rows) - 1, 0)
    message = f"row {odd + 1} ({quote(''.join(rows[odd]))}) has {plural(len(rows[odd]), 'tile')}, "
    message += f"but row {other + 1} has {len(rows[other])}; rows must be equally long, with '.' for a hole"
    if "*" in (typed := str(layout.rows[:64])) or re.search(rf"\b(\w|qu)?{MULTIPLIER}\b", typed):
        message += "; * is a wildcard, and a tile of its own" * ("*" in typed)
        message += f"; a multiplier is written as in [e:dw], or given with {option('bonus')}"
    return on_line(message, layout.lines[min(odd, len(layout.lines) - 1)])


def _cut(tiles: Sequence[str], size: Size | None, line: int) -> list[Sequence[str]]:
    rows, columns = size or (isqrt(len(tiles)),) * 2
    if rows * columns == len(tiles):
        return [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
    advice = f"put '/' between the rows, or give the size, as in {option('size', likely_size(len(tiles)))}"
    fault = f"but a {rows}x{columns} board has {rows * columns}" if size else f"which is no square; {advice}"
    raise on_line(f"{quote(''.join(tiles[:99]))} has {plural(len(tiles), 'tile')}, {fault}", line)


def _refuse_several(layout: Layout, rows: int, columns: int) -> None:
    """Rows could be single tiles, flat boards, or the rows of squares with or without blank lines between them."""
    if columns == 1 and rows > 3:
        advice = f"give the size, as in {option('size', likely_size(rows))}"
        raise InputError(f"{rows} tiles, each by itself, could be one column or several; {advice}")
    gaps = [at for at, (above, line) in enumerate(pairwise(layout.lines), 1) if line > above + 1]
    are_squares = columns > 1 and not rows % columns and gaps and gaps == list(range(columns, rows, columns))
    is_odd_shape = (columns in _USUAL_AREAS and rows != columns) or rows >= 3 * columns >= 12
    if are_squares or (is_odd_shape and _is_run(str(layout.rows[0]))):
        advice = f"{ask_to_part_boards()}, or give the size of the one, as in {option('size', (rows, columns))}"
        raise on_line(f"this could be one board or several; {advice}", layout.lines[gaps[0]] if are_squares else 0)


def ask_to_part_boards() -> str:
    return f"give several to {worded(library='read_boards', command='batch')}, each on its own line"


def likely_size(cells: int) -> Size:
    """The one that is nearest to a square."""
    rows = max(rows for rows in range(1, isqrt(cells) + 1) if cells % rows == 0)
    return rows, cells // rows
