"""Tiles, and the canonical text of a board.

Canonical text is rows joined by "/". A tile is one lower-case letter, "." for a hole, "?" for a wildcard, or anything
else in brackets. A capital I is kept, because only the lexicon knows whether it is i or the Turkish ı. A bare q is left
for the rules to read.
"""

from __future__ import annotations

from fastboggle import _limits
from fastboggle._arguments import check_cells
from fastboggle._errors import InputError, quote
from fastboggle._formats.decoding import ask_for_encoding, undecoded_byte
from fastboggle._formats.letters import MIDDLE_DOT, Folding, can_join, is_letter, is_mark, lower, tidy
from fastboggle._formats.native import distinct_characters
from fastboggle._formats.special_tiles import SIGNS, Tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

HOLES = "._#-"
USUAL_CELLS = (9, 16, 25, 36)  # a line with this many tiles looks like a whole board


class PlainQ(str):
    """The "q" that Board.rows has for [q], so that those rows read back as the same board."""

    __slots__ = ()


def prepare(text: str) -> str:
    """Tidy text and fold its case, but for I."""
    text = tidy(text)
    if "I" not in text:
        return lower(text)
    if "\0" in text:
        raise refusal("\0")
    return lower(text.replace("I", "\0")).replace("\0", "I")


def refusal(character: str) -> InputError:
    if (byte := undecoded_byte(character)) is not None:
        return InputError(f"the byte 0x{byte:02x} is not valid UTF-8; {ask_for_encoding()}")
    if character in "[]":
        return InputError(f"found an unmatched {character!r}; write a tile of several letters as [qu]")
    return InputError(f"{character!r} is not a letter; a tile is a letter, letters in brackets, or '.' for a hole")


def one_tile(text: str) -> str:
    """The canonical form of prepared text that stands for a single tile, with or without brackets."""
    bracketed = len(text) > 2 and text[0] + text[-1] == "[]"
    letters = text[1:-1] if bracketed else text
    if len(letters) < 2 and letters in HOLES:
        return "."
    if not letters.isalpha():
        if not SIGNS.isdisjoint(letters) and (bracketed or letters not in (":", "|")):
            return str(Tile(text))
        for character in letters.replace(f"l{MIDDLE_DOT}l", "ll"):
            if not is_letter(character):
                raise refusal(character)
    if len(letters) > _limits.TILE_LETTERS:
        raise InputError(f"the tile {quote(letters)} passes the limit of {_limits.TILE_LETTERS} letters")
    return f"[{letters}]" if len(letters) > 1 or (bracketed and letters == "q") or can_join(letters) else letters


def split_tiles(text: str, *, inline_qu: bool = False) -> Sequence[str]:
    """The canonical tiles of prepared text with no separators. When each is one character, the result is a str."""
    characters = distinct_characters(text)
    others = [character for character in characters if not character.isalpha() or can_join(character)]
    if all(character in HOLES or character == "?" for character in others) and not (inline_qu and "qu" in text):
        for hole in HOLES:
            text = text.replace(hole, ".")
        return text

    import re

    marks = "".join(filter(is_mark, sorted(others)))
    pattern = r"\[[^][]+\]|" + ("qu|" if inline_qu else "") + (f".[{marks}]*" if marks else ".")
    forms: dict[str, str] = {}
    tiles = []
    for found in re.finditer(pattern, text, re.DOTALL):
        tiles.append(forms.get(found[0]) or forms.setdefault(found[0], one_tile(found[0])))
        check_cells(len(tiles))
    return tiles


def is_one_tile(token: str) -> bool:
    if len(token) < 2 or token == "qu":
        return True
    if token[0] == "[":
        return token.find("]") == len(token) - 1
    return all(map(is_mark, token[1:]))


def are_tiles(tokens: Sequence[str]) -> bool:
    """Whether separated pieces of text are single tiles, as in "e qu t t", rather than rows, as in "snrt oiel"."""
    singles = sum(map(is_one_tile, tokens))
    return 2 * singles > len(tokens) or (2 * singles == len(tokens) and max(map(len, tokens), default=0) <= 2)


def join_rows(rows: Sequence[Sequence[str]]) -> str:
    text = "/".join([row if isinstance(row, str) else "".join(row) for row in rows])
    return f"{text}/" if len(rows) == 1 < len(rows[0]) else text  # "abcd" would read back as 2x2


def canonical_rows(text: str) -> list[Sequence[str]]:
    """Split canonical text again."""
    return [split_tiles(row) for row in text.rstrip("/").split("/")]


def respelled(text: str, folding: Folding) -> str:
    """Canonical text with all but ASCII folded, which can change a tile's length but never the grid's shape."""
    if text.isascii() or not folding.respells:
        return text
    import re

    letters = {ord(letter): folding.respelled(letter) for letter in distinct_characters(text) if letter > "\x7f"}
    tiles = re.compile(r"\[[^]]+\]|[^\0-\x7f]")
    forms = {
        tile: str(Tile(tile).fold(lambda reading: reading.translate(letters))) for tile in set(tiles.findall(text))
    }
    return tiles.sub(lambda tile: forms[tile[0]], text)
