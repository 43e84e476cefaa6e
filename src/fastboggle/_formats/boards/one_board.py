"""Read one board. reader.pxi has the grammar; this unpacks JSON and Python lists, and normalises Unicode, for it."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fastboggle import _limits
from fastboggle._arguments import Size
from fastboggle._core.board.native import plain_copy
from fastboggle._errors import InputError, option, quote, with_advice, worded
from fastboggle._formats.boards.bonus import NAME, note_unused_multipliers, with_bonus
from fastboggle._formats.boards.faults import explain
from fastboggle._formats.boards.tiles import PlainQ, prepare, with_apostrophes
from fastboggle._formats.native import canonical_board, looks_literal
from fastboggle._formats.text.decoding import detect_encoding
from fastboggle._formats.text.letters import APOSTROPHES, as_text, tidy
from fastboggle._formats.text.literals import load_literal


@dataclass
class BadBoard:
    """Stands in a batch for a board whose fault was seen before it came to be read."""

    text: str
    message: str


def read_board(board: object, size: Size | None, qu: bool) -> tuple[str, Size, bool]:
    """The canonical text, the size, and whether Qu was typed inline, which needs `qu`."""
    if isinstance(board, (str, bytes)) and len(board) > _limits.BOARD_BYTES:
        raise explain("bytes")
    if hasattr(board, "dtype") and (rows := _letter_rows(board)):
        board, qu = rows, False  # each cell is a tile, so no Qu is inline
    reading = canonical_board(board, size, qu, False)
    if len(reading) != 3:
        reading = canonical_board(normal := _normalised(plain_copy(board)), size, qu, True)
        if reading[0] == "character" and reading[1] in APOSTROPHES:
            reading = canonical_board(_with_apostrophes(normal), size, qu, True)
    if len(reading) != 3:
        raise with_advice(explain(*reading), _advice(reading[0], board))
    return reading[0], reading[1], reading[2]


def _with_apostrophes(board: str | list[Any]) -> Any:
    """A list's tiles are judged all together."""
    if isinstance(board, str):
        return with_apostrophes(board)
    return json.loads(with_apostrophes(json.dumps(board, ensure_ascii=False)))


def _advice(fault: str, board: object) -> str:
    """For a board whose shape is wrong because it is written as another solver would have it."""
    text = text_as_given(board)[:1000] if isinstance(board, (str, bytes)) else ""
    if fault in ("ragged", "squares", "whole boards") and re.search(rf"(?i)(^|\s)(\w|qu)?{NAME}(\s|$)", text):
        return f"; a multiplier is written as in [e:dw], or given apart from the board, with {option('bonus')}"
    if fault == "ragged" and (spaced := _row_with_a_space(board)):
        return f"; a space is no tile, so if that in {quote(spaced)} is a hole, write '.'"
    return ""


def _row_with_a_space(board: object) -> str | None:
    """As it was written, if the rows would be equally long with their spaces."""
    rows = board
    if isinstance(board, (str, bytes)):
        rows = re.split(r"\r?\n|/", text := text_as_given(board).strip("\r\n"))
        with suppress(InputError):
            rows = load_literal(text) if text.startswith("[") else rows
    if isinstance(rows, (list, tuple)) and all(isinstance(row, str) and len(row) == len(rows[0]) for row in rows):
        return next((row for row in rows if " " in row), None)
    return None


def _letter_rows(board: Any) -> str | None:
    """The text of an array with one ASCII letter or dot in each cell. Tile by tile, a large one takes seconds."""
    if getattr(board, "ndim", 0) != 2 or hasattr(board, "mask") or not hasattr(board, "tobytes"):
        return None
    kind, (rows, columns) = str(board.dtype), board.shape
    if kind not in ("uint8", "int8", "|S1", "<U1") or min(rows, columns) < 2:
        return None
    text = board.tobytes().decode("utf-32-le" if kind == "<U1" else "ascii", "replace")
    if not text.isascii() or not text.replace(".", "").isalpha():
        return None
    return "/".join([text[start : start + columns] for start in range(0, len(text), columns)])


def board_with_bonus(board: object, size: Size | None, bonus: Any) -> object:
    """From the two fields of a record. A fault gives a BadBoard."""
    if not bonus or isinstance(board, BadBoard) or (isinstance(bonus, str) and bonus.strip() in ("", "-")):
        return board
    try:
        return with_bonus(*read_board(board, size, qu=True)[:2], bonus, "the grid of multipliers")
    except (InputError, TypeError) as error:
        return BadBoard(text_as_given(board), str(error))


def text_as_given(board: object) -> str:
    """Of a bad board from a file."""
    return board.text if isinstance(board, BadBoard) else as_text(board) if isinstance(board, bytes) else str(board)


def is_board(board: object, size: Size | None = None) -> bool:
    try:
        return bool(read_board(board, size, qu=True))
    except (InputError, TypeError):
        return False


def _normalised(board: object) -> str | list[Any]:
    if isinstance(board, BadBoard):
        raise InputError(board.message)
    if isinstance(board, bytes):
        encoding = detect_encoding(board)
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
    if looks_literal(tidy(board[:200]).encode(errors="replace")):
        return _from_literal(tidy(board))
    return prepare(board)


def _item(item: object, rule: str) -> str:
    if not isinstance(item, (str, bytes)):
        raise TypeError(f"{rule}, not {type(item).__name__}")
    return "[q]" if isinstance(item, PlainQ) else prepare(item if isinstance(item, str) else as_text(item))


def check_rows(board: object) -> None:
    """Raises TypeError unless it is a list of strings, or of lists of them."""
    with suppress(TypeError):
        if isinstance(board, list) and "".join(map("".join, board)):
            return
    _normalised(board)


def _from_literal(text: str) -> str | list[Any]:
    """The board in JSON, or in a Python list or tuple."""
    if re.match(r"\s*\(\w+\)", text):
        raise InputError(f"{quote(text)} has round brackets; a tile of several letters goes in square ones, as in [qu]")
    value = load_literal(text)
    if isinstance(value, dict):
        record, value = value, value.pop(key_of_board(value, "board"))
        note_unused_multipliers("the board's JSON", record)
    try:
        return _normalised(plain_copy(value))
    except TypeError as error:
        raise InputError(str(error)) from None


def index_of_field(names: list[str], column: str | int | None) -> int | None:
    for number, name in enumerate(names, 1):
        if str(column).lower() == (name.lower() if isinstance(column, str) else str(number)):
            return number - 1
    return None


def key_of_board(record: dict[str, Any], column: str | int) -> str:
    """By its name in either case, or by its number from 1."""
    if isinstance(column, str) and column in record:
        return column
    if (index := index_of_field(list(record), column)) is not None:
        return list(record)[index]
    likely = [key for key, value in record.items() if isinstance(value, list) or "/" in str(value)]
    likely += sorted(record, key=lambda key: -len(record[key]) if isinstance(record[key], str) else 0)
    message = "the JSON object has no " + (f'"{column}"' if isinstance(column, str) else f"member {column}")
    if likely:
        where = worded(library=" to read_boards", command="")
        message += f", but {quote(list(record))}; give {option('column', likely[0])}{where}"
    raise InputError(message)
