"""Boards of integers, each of which stands for the tile at that place in an alphabet."""

from math import isqrt
from typing import Any

from fastboggle._arguments import Size
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.tiles import one_tile, prepare, split_tiles


def tiles_in(alphabet: Any) -> list[str]:
    alphabet = alphabet.tolist() if hasattr(alphabet, "tolist") else alphabet
    if not isinstance(alphabet, (str, list, tuple)) or not all(isinstance(tile, str) for tile in alphabet):
        raise TypeError(f"alphabet must be a str or a list of tiles, not {quote(alphabet)}")
    try:
        if isinstance(alphabet, str):
            tiles = list(split_tiles(prepare(alphabet)))
        else:
            tiles = [one_tile(prepare(tile).strip()) for tile in alphabet]
    except InputError as error:
        raise InputError(f"alphabet: {error}") from None
    if not tiles:
        raise InputError("the alphabet is empty")
    return tiles


def unknown_code(code: int, alphabet_size: int) -> str:
    return f"the code {code} is not in the alphabet, whose codes run from 0 to {alphabet_size - 1}"


def rows_of_codes(board: Any, alphabet: object, size: Size | None) -> list[list[str]]:
    """One board's tiles, from rows of codes or from flat ones."""
    tiles, rows = tiles_in(alphabet), board.tolist() if hasattr(board, "tolist") else board
    if isinstance(rows, (list, tuple)) and rows and not isinstance(rows[0], (list, tuple)):
        columns = size[1] if size else isqrt(len(rows))
        if not size and columns * columns != len(rows):
            raise InputError(f"{len(rows)} codes make no square; give rows of them, or {option('size')}")
        rows = [rows[start : start + columns] for start in range(0, len(rows), columns)]
    if not isinstance(rows, (list, tuple)) or not all(isinstance(row, (list, tuple)) for row in rows):
        raise TypeError(f"with an alphabet, a board must be an array of integers, not {type(board).__name__}")
    for code in (code for row in rows for code in row):
        if isinstance(code, bool) or not hasattr(code, "__index__"):
            raise TypeError(f"with an alphabet, a board must hold integers, not {type(code).__name__}")
        if not 0 <= code < len(tiles):
            raise InputError(unknown_code(code, len(tiles)))
    return [[tiles[code] for code in row] for row in rows]
