"""Tiles, and the canonical text of a board.

Canonical text is rows joined by "/". A tile is one lower-case letter, "." for a hole, "?" for a wildcard, or anything
else in brackets. A capital I is kept, because only the lexicon knows whether it is i or the Turkish ı. A bare q is left
for the rules to read.
"""

import re
from collections.abc import Sequence

from fastboggle._formats.boards.faults import explain
from fastboggle._formats.boards.special_tiles import Tile
from fastboggle._formats.native import canonical_tiles, describe_character, distinct_characters, look_like_tiles
from fastboggle._formats.text.letters import (
    APOSTROPHES,
    ASCII_LETTERS,
    UKRAINIAN_APOSTROPHE,
    Folding,
    can_join,
    is_letter,
    is_mark,
    lower,
    tidy,
)

HOLES = "._#-"
USUAL_CELLS = (9, 16, 25, 36)  # a line with this many tiles looks like a whole board


class PlainQ(str):
    """The "q" that Board.rows has for [q], so that those rows read back as the same board."""

    __slots__ = ()


_described: set[str] = set()


def _lowered(text: str) -> str:
    return "I".join(map(lower, text.split("I"))) if "\0" in text else lower(text.replace("I", "\0")).replace("\0", "I")


def learn_characters(text: str) -> None:
    """Tell the native reader what it needs to know of each one."""
    for character in distinct_characters(text) - _described:
        form, joins = _lowered(tidy(character)), can_join(character)
        is_steady = len(form) == 1 and is_letter(form) and not joins
        describe_character(character, form if is_steady else "", is_letter(character), is_mark(character), joins)
        if is_steady and form != character:
            learn_characters(form)
        _described.add(character)


learn_characters(ASCII_LETTERS + UKRAINIAN_APOSTROPHE)


def prepare(text: str) -> str:
    """Tidy text and fold its case, but for I."""
    if text.isascii():
        return _lowered(tidy(text))
    learn_characters(text)
    try:
        text.encode()
    except UnicodeEncodeError as error:  # which the native reader could not be given
        raise explain("character", text[error.start], text.count("\n", 0, error.start)) from None
    learn_characters(text := _lowered(tidy(text)))
    return text


def with_apostrophes(text: str) -> str:
    """Among Cyrillic letters, one is Ukrainian's tile however it is typed, unless a pair of them may be quotes."""
    sign = f"[{APOSTROPHES}]"
    is_tile = re.search("[\u0410-\u044f]", text) and not re.search(rf"(?<!\w){sign}\w[\w ]*{sign}(?!\w)", text)
    return re.sub(sign, UKRAINIAN_APOSTROPHE, text) if is_tile else text


def _tiles(text: str, is_one: bool, inline_qu: bool = False) -> list[str]:
    if not text.isascii():
        learn_characters(text)
    tiles = canonical_tiles(text.encode(), is_one, inline_qu)
    if isinstance(tiles, tuple):
        raise explain(*tiles)
    return tiles


def one_tile(text: str) -> str:
    """The canonical form of prepared text that stands for a single tile, with or without brackets."""
    return _tiles(text, True)[0]


def split_tiles(text: str, *, inline_qu: bool = False) -> list[str]:
    """The canonical tiles of prepared text with no separators."""
    return _tiles(text, False, inline_qu)


def tokens_of(text: str) -> list[str]:
    """The pieces between spaces, tabs, commas and semicolons, without quotes."""
    return text.replace(",", " ").replace(";", " ").replace('"', " ").split()


def are_tiles(tokens: Sequence[str]) -> bool:
    """Whether pieces of prepared text are single tiles, as in "e qu t t", rather than rows, as in "snrt oiel"."""
    return look_like_tiles(" ".join(tokens).encode())


def join_rows(rows: Sequence[Sequence[str]]) -> str:
    text = "/".join([row if isinstance(row, str) else "".join(row) for row in rows])
    return f"{text}/" if len(rows) == 1 < len(rows[0]) else text  # "abcd" would read back as 2x2


def canonical_rows(text: str) -> list[Sequence[str]]:
    """Split canonical text again. A row whose tiles are each one character stays a str."""
    return [split_tiles(row) if "[" in row else row for row in text.rstrip("/").split("/")]


def respelled(text: str, folding: Folding) -> str:
    """Canonical text with all but ASCII folded, which can change a tile's length but never the grid's shape."""
    if text.isascii() or not folding.respells:
        return text
    letters = {ord(letter): folding.respelled(letter) for letter in distinct_characters(text) if letter > "\x7f"}
    tiles = re.compile(r"\[[^]]+\]|[^\0-\x7f]")
    forms = {
        tile: str(Tile(tile).fold(lambda reading: reading.translate(letters))) for tile in set(tiles.findall(text))
    }
    return tiles.sub(lambda tile: forms[tile[0]], text)
