"""Read one board: unpack bytes, JSON and Python lists, and normalise Unicode, for grammar.py."""

import json
import re
from contextlib import suppress
from typing import Any

from fastboggle import _limits
from fastboggle._arguments import Size
from fastboggle._core.board.native import plain_copy
from fastboggle._errors import InputError, option, quote, worded
from fastboggle._formats.boards.bonus import unused_multipliers, with_bonus
from fastboggle._formats.boards.grammar import ask_to_part_boards, parse
from fastboggle._formats.boards.tiles import PlainQ, prepare, tokens_of
from fastboggle._formats.native import rewritten
from fastboggle._formats.text.letters import as_text, tidy, with_apostrophes
from fastboggle._formats.text.literals import load_literal
from fastboggle._formats.text.tables import MISSING, index_of

_THREE_TILES = r"(([^\W\d]|\.|\[\w+\]) ?){3}"


class BadBoard:
    """Stands in a batch for a board whose fault was seen before it came to be read."""

    def __init__(self, board: object, message: str) -> None:
        self.board, self.message = board, message


class LacksMultipliers(BadBoard):
    """Its record has multipliers that were not read. It is bad only under rules with letter values."""


def read_board(board: object, size: Size | None, qu: bool) -> tuple[str, Size, bool]:
    """The canonical text, the size, and whether Qu was typed inline, which needs `qu`."""
    board = board.board if isinstance(board, LacksMultipliers) else board
    if isinstance(board, (str, bytes)) and len(board) > _limits.BOARD_BYTES:
        raise InputError(f"the board's text passes the limit of {_limits.BOARD_BYTES:,} bytes")
    if hasattr(board, "dtype") and (letters := _letter_rows(board)):
        board, qu = letters, False  # each cell is a tile, so no Qu is inline
    clean, found, has_inline_qu = rewritten(board, size, qu)
    if clean and clean.replace(b"[qu]", b"q").translate(None, b"./").isalpha():  # then no tile needs checking
        return clean.decode(), found, has_inline_qu
    normal = _normalised(plain_copy(board), size)
    if isinstance(normal, list):
        return parse(json.loads(with_apostrophes(json.dumps(normal, ensure_ascii=False))), size, qu)  # as one text
    text, (rows, columns), has_inline_qu = parse(with_apostrophes(prepare(normal)), size, qu)
    if not size and rows == columns + 1 > 2:
        first, _, rest = tidy(normal).strip(' \t\n,;"').partition("\n")
        is_above_capitals = first.isalpha() and first.istitle() and rest.replace("Qu", "").isupper()
        if is_above_capitals or (first[:1].istitle() and rest.islower()):
            advice = f"remove it, since a board has no titles or comments, or give {option('size', (rows, columns))}"
            raise InputError(f"{quote(first)} could be a row, or a title above a square; {advice}")
    return text, (rows, columns), has_inline_qu


def _letter_rows(board: Any) -> str | None:
    """The text of an array with one ASCII letter or dot in each cell. Tile by tile, a large one takes seconds."""
    kind = str(board.dtype)
    if kind not in ("uint8", "int8", "|S1", "<U1") or board.ndim != 2 or min(board.shape) < 2 or hasattr(board, "mask"):
        return None
    rows = [row.tobytes().decode("utf-32-le" if kind == "<U1" else "ascii", "replace") for row in board]
    return "/".join(rows) if all(row.isascii() and row.replace(".", "a").isalpha() for row in rows) else None


def with_bonus_field(board: object, size: Size | None, bonus: Any) -> object:
    """From the two fields of a record. A fault gives a BadBoard."""
    if not bonus or (isinstance(bonus, str) and bonus.strip() in (*MISSING, "-")):
        return board
    try:
        return with_bonus(*read_board(board, size, qu=True)[:2], bonus, "the grid of multipliers")
    except (InputError, TypeError) as error:
        return BadBoard(board, str(error))


def text_as_given(board: object) -> str:
    """Of a bad board from a file."""
    if isinstance(board, BadBoard):
        return text_as_given(board.board)
    return as_text(board) if isinstance(board, bytes) else str(board)


def size_of_board(board: object, size: Size | None) -> Size | None:
    """None if it is no board."""
    with suppress(InputError, TypeError):
        return read_board(board, size, qu=True)[1]
    return None


def size_if_whole(text: str, size: Size | None) -> Size | None:
    """None unless it is a board that could be nothing else, as a short word could."""
    found, has_rows = size_of_board(text, size), re.search(r"""/|['"]]""", text) or len(tokens_of(text)) == 2
    return found if found and (size or has_rows or found[0] * found[1] > 4) else None


def _normalised(board: object, size: Size | None) -> str | list[Any]:
    if isinstance(board, BadBoard):
        raise InputError(board.message)
    if isinstance(board, bytes):
        encoding = json.detect_encoding(board[:4])
        board = as_text(board) if encoding.startswith("utf-8") else board.decode(encoding, "replace")
    if isinstance(board, list):
        return [
            [_item(tile, "a tile must be a str") for tile in row]
            if isinstance(row, list)
            else _item(row, "a row must be a str or a list of tiles")
            for row in board
        ]
    if not isinstance(board, str):
        raise TypeError(f"a board must be text, a list of rows, or a Board, not {type(board).__name__}")
    if re.match(r"""\s*(\{|[\[(]\s*[\[("'])""", tidy(board[:200])):
        return _from_literal(tidy(board), size)
    return board


def _item(item: object, rule: str) -> str:
    if not isinstance(item, (str, bytes)):
        raise TypeError(f"{rule}, not {type(item).__name__}")
    return "[q]" if isinstance(item, PlainQ) else prepare(item if isinstance(item, str) else as_text(item))


def _from_literal(text: str, size: Size | None) -> str | list[Any]:
    """The board in JSON, or in a Python list or tuple."""
    value = load_literal(text)
    if isinstance(value, dict):
        if advice := unused_multipliers(list(value), list(value.values())):
            raise InputError(advice + worded(library=", in read_boards", command=""))
        value = value[key_of_board(value, "board")]
        value = "" if isinstance(value, str) and value in MISSING else value
    if value and holds_boards(value, size):
        advice = "or give the size of the one, with any long tiles in brackets"
        raise InputError(f"this list could be one board or several; {ask_to_part_boards()}, {advice}")
    try:
        return _normalised(plain_copy(value), size)
    except TypeError as error:
        raise InputError(str(error)) from None


def holds_boards(value: object, size: Size | None) -> bool:
    """Whether it is a list that starts with a whole board, and not with a row of one."""
    if not isinstance(value, (list, tuple)):
        return False
    if isinstance(first := value[0] if value else {}, (list, tuple)):
        return len(first) > 1 and all(isinstance(row, list) or re.match(_THREE_TILES, str(row)) for row in first)
    if not isinstance(first, str) or "/" in first:
        return isinstance(first, (str, dict))
    rows, columns = size_if_whole(first, size) or (0, 0)
    return rows > 1 and rows * columns != len(value)


def key_of_board(record: dict[str, Any], column: str | int) -> str:
    """By its name in either case, or by its number from 1."""
    if isinstance(column, str) and column in record:
        return column
    if (index := index_of(list(record), column)) is not None:
        return list(record)[index]
    likely = [key for key, value in record.items() if isinstance(value, list) or "/" in str(value)]
    likely += sorted(record, key=lambda key: -len(record[key]) if isinstance(record[key], str) else 0)
    message = "the JSON object has no " + (f'"{column}"' if isinstance(column, str) else f"member {column}")
    if likely and record[likely[0]] and holds_boards(record[likely[0]], None):
        message += f", and {quote(likely[0])} holds several; make that array the whole file, with an item on each line"
    elif likely:
        where = worded(library=" to read_boards", command="")
        message += f", but {quote(list(record))}; give {option('column', likely[0])}{where}"
    raise InputError(message)
