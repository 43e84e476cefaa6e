"""The reader for one board: any accepted form in, canonical text and a size out."""

from __future__ import annotations

from fastboggle import _limits
from fastboggle._arguments import Size, check_cells
from fastboggle._errors import InputError, on_line, option, quote, worded
from fastboggle._formats.decoding import as_text, detect_encoding
from fastboggle._formats.letters import tidy
from fastboggle._formats.tiles import PlainQ, are_tiles, is_one_tile, join_rows, one_tile, prepare, split_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    Row: TypeAlias = str | list[str]  # letters with no separators, or tiles that are already apart


def read_board(board: object, size: Size | None, qu: bool) -> tuple[str, Size]:
    """`qu` says whether the rules have Qu, and so whether it may be typed inline."""
    if isinstance(board, (bytes, bytearray)):
        encoding = detect_encoding(bytes(board))
        board = as_text(bytes(board)) if encoding.startswith("utf-8") else board.decode(encoding, "replace")
    if isinstance(board, str):
        return _read_canonical(board, size) or _read_text(board, size, qu)
    if hasattr(board, "tolist"):
        board = board.tolist()
    if not isinstance(board, (list, tuple)):
        raise TypeError(f"a board must be text, a list of rows, or a Board, not {type(board).__name__}")
    return _read_rows(board, size, qu)


def _read_canonical(text: str, size: Size | None) -> tuple[str, Size] | None:
    """A short cut for what programs write: small boards of a-z and [qu], with slashes or flat."""
    if len(text) > 1000 or not text.isascii() or not text.islower():
        return None
    side = int(len(text) ** 0.5)
    if text.isalpha() and side * side == len(text):
        text = "/".join([text[start : start + side] for start in range(0, len(text), side)])
    rows = text.replace("[qu]", "q").split("/")
    found = len(rows), len(rows[0])
    is_canonical = len(rows) > 1 and "".join(rows).isalpha() and len(set(map(len, rows))) == 1
    return (text, found) if is_canonical and size in (None, found) else None


def tokens_of(text: str) -> list[str]:
    """The pieces between spaces, tabs, commas and semicolons, without quotes."""
    return text.replace(",", " ").replace(";", " ").replace('"', " ").split()


def split_header(text: str) -> tuple[Size | None, str]:
    """Take a leading "rows columns" off. The rest keeps its place in the lines."""
    if not text.lstrip(' \t\n"')[:1].isdigit():
        return None, text
    import re

    found = re.match(r'[\s"]*([0-9]+)(?:[ \t,;x"]+([0-9]+))?(?=[\s,;"]|$)', text)
    if not found:
        return None, text
    rows, columns = (int(number.lstrip("0")[:12] or 0) for number in (found[1], found[2] or found[1]))
    if not rows or not columns:
        raise InputError(f"the first line gives the size {rows}x{columns}, which has no cells")
    check_cells(rows * columns)
    return (rows, columns), "\n" * found[0].count("\n") + text[found.end() :]


def _read_text(text: str, size: Size | None, qu: bool) -> tuple[str, Size]:
    if len(text) > _limits.BOARD_BYTES:
        raise InputError(f"the board's text passes the limit of {_limits.BOARD_BYTES:,} bytes")
    if _is_literal(text):
        return _read_literal(tidy(text), size, qu)
    header, text = split_header(prepare(text))
    if header and size and header != size:
        raise InputError(
            f"the first line gives the size {header[0]}x{header[1]}, but {size[0]}x{size[1]} was asked for"
        )
    size = header or size
    lines = {offset: line.strip(" ") for offset, line in enumerate(text.split("\n")) if tokens_of(line)}
    if len(lines) > 1:
        if several := next((offset + 1 for offset, line in lines.items() if "/" in line.rstrip("/\t")), 0):
            raise on_line(f"found '/' in a board of several lines; for one board a line, use {_batch()}", several - 1)
        board = _assemble(_split_rows([line.replace("/", "") for line in lines.values()], size), list(lines), size, qu)
        if not size:
            _refuse_blocks(list(lines), board[1][1])
        return board
    if not lines:
        raise InputError("the board is empty")
    ((offset, line),) = lines.items()
    rows, is_flat = _split_line(line.strip(), size)
    return _assemble(rows, [offset] * len(rows), size, qu, is_flat)


def _batch() -> str:
    return worded(library="read_boards", command="batch")


def _refuse_blocks(offsets: list[int], columns: int) -> None:
    """Blank lines are ignored, unless they cut the rows into squares, as in a batch file."""
    starts = [row for row in range(1, len(offsets)) if offsets[row] > offsets[row - 1] + 1]
    if starts and columns > 1 and [*starts, len(offsets)] == list(range(columns, len(offsets) + 1, columns)):
        raise on_line(
            f"this could be {len(starts) + 1} boards or one; use {_batch()} for several, "
            f"or give the size of the one, as in {option('size', (len(offsets), columns))}",
            offsets[columns],
        )


def _is_literal(text: str) -> bool:
    start = "".join(text[:200].lstrip("\ufeff").split())[:2]
    return start[:1] in ("{", "(") or start in ("[[", "[(", '["', "['")


def _read_literal(text: str, size: Size | None, qu: bool) -> tuple[str, Size]:
    """JSON, or a Python list or tuple."""
    from fastboggle._formats.literals import load_literal

    value = load_literal(text)
    if isinstance(value, dict):
        value = next((item for key, item in value.items() if str(key).lower() == "board"), None)
        if value is None or (isinstance(value, str) and _is_literal(value) and "{" in value):
            raise InputError('the JSON object has no "board"')
    try:
        return read_board(value, size, qu)
    except TypeError as error:
        raise InputError(str(error)) from None


def _split_line(line: str, size: Size | None) -> tuple[list[Row], bool]:
    """The rows of a board on one line, and whether they are one flat run of tiles."""
    if "/" in line:
        return _split_rows(line.strip('"').removesuffix("/").split("/"), size), False
    tokens = tokens_of(line)
    if len(tokens) == 1:
        return [tokens if size == (1, 1) and is_one_tile(tokens[0]) else tokens[0]], True
    for separator in (";", ",", "\t", None):  # as in "a b c; d e f"
        parts = [part for part in line.split(separator) if tokens_of(part)]
        lengths = {len(tokens_of(part)) for part in parts}
        if len(parts) > 1 and min(lengths) > 1 and (len(lengths) == 1 or separator == ";"):
            return _split_rows(parts, size), False
    return ([tokens], True) if _fill(tokens, size) or are_tiles(tokens) else (list(tokens), False)


def _fill(tokens: list[str], size: Size | None) -> bool:
    """Whether there is one tile for each cell. Four rows of four letters are not the tiles of a 2x2 board."""
    return size is not None and len(tokens) == size[0] * size[1] and not _are_long(tokens)


def _split_rows(lines: list[str], size: Size | None) -> list[Row]:
    if cells := _spreadsheet_range(lines, ",") or _spreadsheet_range(lines, "\t"):
        return cells
    rows: list[Row] = []
    for line in lines:
        tokens = tokens_of(line)
        is_apart = len(tokens) != 1 or (size and size[1] == 1 and is_one_tile(tokens[0]))
        rows.append(tokens if is_apart else tokens[0])
    if len(rows) > 1 and all(len(row) > 1 and not isinstance(row, str) and _are_long(row) for row in rows):
        raise InputError(f"each row looks like a whole board; use {_batch()} for several, or brackets for long tiles")
    return rows


def _spreadsheet_range(lines: list[str], delimiter: str) -> list[Row]:
    """An empty cell is a hole, and empty columns at the sides are not part of the board. [] if it is no such range."""
    cells = [line.replace(";", ",").split(delimiter) for line in lines]
    if len(cells[0]) < 2 or any(len(row) != len(cells[0]) for row in cells):
        return []
    used = [column for column in range(len(cells[0])) if any(tokens_of(row[column]) for row in cells)]
    if len(used) < 2 or any(len(tokens_of(cell)) > 1 for row in cells for cell in row):
        return []
    columns = used if delimiter == "\t" else range(used[0], used[-1] + 1)  # tabs may be doubled just for looks
    return [["".join(tokens_of(row[column])) for column in columns] for row in cells]


def _are_long(tokens: list[str]) -> bool:
    return all(len(token) > 2 and token.isalpha() for token in tokens)


def _read_rows(items: Sequence[object], size: Size | None, qu: bool) -> tuple[str, Size]:
    def text_of(item: object, what: str) -> str:
        if not isinstance(item, (str, bytes)):
            raise TypeError(f"{what}, not {type(item).__name__}")
        if isinstance(item, PlainQ):
            return "[q]"
        return prepare(item if isinstance(item, str) else as_text(item)).strip()

    if not items:
        raise InputError("the board is empty")
    offsets = [0] * len(items)
    items = [item.tolist() if hasattr(item, "tolist") else item for item in items]
    if any(isinstance(item, (list, tuple)) for item in items):
        rows: list[Row] = []
        for item in items:
            if isinstance(item, (list, tuple)):
                rows.append([text_of(tile, "a tile must be a str") for tile in item])
            else:
                rows += _split_rows([text_of(item, "a row must be a str or a list of tiles")], size)
        return _assemble(rows, offsets, size, qu)

    texts = [text_of(item, "a row must be a str or a list of tiles") for item in items]
    if _fill(texts, size) or (size and len(texts) != size[0] and are_tiles(texts)):
        return _assemble([texts], offsets, size, qu, is_flat=True)
    if not size and len(texts) > 1 and are_tiles(texts):
        raise InputError(
            f"a flat list of {len(texts)} tiles could be one column or several; "
            f"give the size, as in {option('size', (1, len(texts)))}, or a list of rows"
        )
    return _assemble(_split_rows(texts, size), offsets, size, qu)


def _assemble(
    rows: list[Row], offsets: list[int], size: Size | None, qu: bool, is_flat: bool = False
) -> tuple[str, Size]:
    """Read the rows as typed. Only if that gives no rectangle, try them with each "qu" as one tile."""
    try:
        return _rectangle(rows, offsets, size, is_flat, inline_qu=False)
    except InputError as as_typed:
        if qu and any(isinstance(row, str) and "qu" in row for row in rows):
            try:
                return _rectangle(rows, offsets, size, is_flat, inline_qu=True)
            except InputError:
                pass
        raise as_typed from None


def _rectangle(
    rows: list[Row], offsets: list[int], size: Size | None, is_flat: bool, inline_qu: bool
) -> tuple[str, Size]:
    grid: list[Sequence[str]] = []
    cells = 0
    for index, row in enumerate(rows):
        try:
            if isinstance(row, str):
                grid.append(split_tiles(row, inline_qu=inline_qu))
            else:
                forms = {tile: one_tile(tile) for tile in dict.fromkeys(row)}
                grid.append([forms[tile] for tile in row])
        except InputError as error:
            raise on_line(f"{error}" if is_flat else f"row {index + 1}: {error}", offsets[index]) from None
        cells += len(grid[-1])
        check_cells(cells)
    if is_flat:
        grid = _fold_flat(grid[0], size, offsets[0])
    else:
        _check_shape(grid, offsets, size)
    return join_rows(grid), (len(grid), len(grid[0]))


def _fold_flat(tiles: Sequence[str], size: Size | None, offset: int) -> list[Sequence[str]]:
    count, shown = len(tiles), quote("".join(tiles[:41]))
    rows = max(rows for rows in range(1, int(count**0.5) + 1) if count % rows == 0)
    if size and size[0] * size[1] != count:
        raise on_line(f"{shown} has {count} tiles, but a {size[0]}x{size[1]} board has {size[0] * size[1]}", offset)
    if not size and rows * rows != count:
        raise on_line(
            f"{shown} has {count} tiles, which is no square; put '/' between the rows, "
            f"or give the size, as in {option('size', (rows, count // rows))}",
            offset,
        )
    columns = size[1] if size else rows
    return [tiles[start : start + columns] for start in range(0, count, columns)]


def _check_shape(grid: list[Sequence[str]], offsets: list[int], size: Size | None) -> None:
    lengths = [len(row) for row in grid]
    if len(set(lengths)) > 1:
        usual = max(dict.fromkeys(lengths[:100]), key=lengths[:100].count)
        usual = size[1] if size and size[1] in lengths else usual
        odd = next(index for index, length in enumerate(lengths) if length != usual)
        raise on_line(
            f"row {odd + 1} ({quote(''.join(grid[odd][:41]))}) has {lengths[odd]} tiles, "
            f"but row {lengths.index(usual) + 1} has {usual}; rows must be equally long, with '.' for a hole",
            offsets[odd],
        )
    if not lengths[0]:
        raise InputError("the board is empty")
    if size and size != (len(grid), lengths[0]):
        raise InputError(f"the board is {len(grid)}x{lengths[0]}, but its size is given as {size[0]}x{size[1]}")
