"""Tiles, and the canonical text of a board.

Canonical text is rows joined by "/". A tile is one lower-case letter, "." for a hole, "?" for a wildcard, or anything
else in brackets. A capital I is kept, because only the lexicon knows whether it is i or the Turkish ı. A bare q is left
for the rules to read.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from fastboggle import _limits
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.special_tiles import Tile
from fastboggle._formats.native import distinct_characters
from fastboggle._formats.text.decoding import ask_for_encoding
from fastboggle._formats.text.letters import APOSTROPHES, Folding, can_join, is_letter, is_mark, lower, tidy

HOLES = "._#-"
MULTIPLIER = "(?:[dt][lw]|[2-9][lwx])"  # its name, as a pattern
tokens_of = re.compile(r'[^\s",;]+').findall


class PlainQ(str):
    """The "q" that Board.rows has for [q], so that those rows read back as the same board."""

    __slots__ = ()


def prepare(text: str) -> str:
    """Tidy text and fold its case, but for I."""
    text = tidy(text)
    return "I".join(map(lower, text.split("I"))) if "\0" in text else lower(text.replace("I", "\0")).replace("\0", "I")


def _typed_tiles(run: str, inline_qu: bool) -> list[str]:
    """What is in brackets, or else one character and its marks."""
    marks = "" if run.isascii() else "".join(filter(is_mark, sorted(distinct_characters(run))))
    return re.findall(rf"(?s)\[[^][]+\]|{'qu|' * inline_qu}.{marks and f'[{marks}]*'}", run)


def is_one_tile(token: str) -> bool:
    return len(token) < 2 or len(_typed_tiles(token[:99], inline_qu=True)) == 1


def split_tiles(run: str, inline_qu: bool = False) -> Sequence[str]:
    """The canonical tiles of prepared text with no separators. If each is one letter, that is the text itself."""
    is_plain = run.isalpha() and (run.isascii() or not any(map(can_join, distinct_characters(run))))
    return run if is_plain and not (inline_qu and "qu" in run) else list(map(one_tile, _typed_tiles(run, inline_qu)))


@lru_cache(1024)
def one_tile(text: str) -> str:
    """The canonical form of prepared text that stands for a single tile, with or without brackets."""
    inside = text[1:-1] if len(text) > 2 and text[0] + text[-1] == "[]" else text
    if inside in ("", *HOLES):
        return "."
    letters, *scoring = inside.split(":") if len(text) > 1 else [inside]
    suffix = canonical_scoring(scoring, text)
    last_only = "-" * (len(letters) > 1 and letters[0] == "-")
    first_only = "-" * (len(letters) > 1 and letters[-1] == "-" and not last_only)
    letters = letters.removeprefix(last_only).removesuffix(first_only)
    choices = [] if letters in ("?", "*") else letters.split("|") if len(text) > 1 else [letters]
    if len(choices) > _limits.TILE_CHOICES:
        raise InputError(f"the tile {quote(text)} passes the limit of {_limits.TILE_CHOICES} choices")
    for choice in choices:
        others = [character for character in choice[:99].replace("l·l", "ll") if not is_letter(character)]
        if not choice or (others and len(text) > 1 and re.search("[:|?*-]", inside)):
            forms = "[qu], [e:dl], [la:10], [i|s], [rea-], [-ing] and [?:dw]"
            raise InputError(f"the tile {quote(text)} is none of the forms {forms}")
        if others:
            raise InputError(_not_a_letter(others[0]))
        if len(choice) > _limits.TILE_LETTERS:
            raise InputError(f"the tile {quote(text)} passes the limit of {_limits.TILE_LETTERS} letters")
    inside = f"{last_only}{'|'.join(choices) or '?'}{first_only}{suffix}"
    # One letter stands bare, unless it is [q], or could join the letter before it.
    return inside if len(inside) == 1 and text != "[q]" and not can_join(inside) else f"[{inside}]"


def canonical_scoring(parts: list[str], tile: str) -> str:
    """From what follows each of a tile's colons: its value, its letter's multiplier and its word's, in that order."""
    found: dict[str, str] = {}
    for part in parts:
        is_value, name = part.isascii() and part.isdigit(), part.replace("2", "d").replace("3", "t").replace("x", "w")
        if not (is_value or re.fullmatch(MULTIPLIER, part)) or (kind := "" if is_value else name[1]) in found:
            rule = "a tile may have one whole-number value, one of dl, tl and 2l to 9l, and one of dw, tw and 2w to 9w"
            raise InputError(f"the tile {quote(tile)} has {quote(part)}; {rule}")
        if is_value and float(part) > _limits.LETTER_VALUE:
            raise InputError(f"the tile {quote(tile)} passes the limit of {_limits.LETTER_VALUE:,} points")
        found[kind] = str(int(float(part))) if is_value else name
    return "".join(f":{found[kind]}" for kind in sorted(found))


def _not_a_letter(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # as as_text gives a byte that is not valid
        return f"the byte 0x{ord(character) - 0xDC00:02x} is not valid here; {ask_for_encoding()}"
    if character in "[]":
        return f"found an unmatched {character!r}; write a tile of several letters as [qu]"
    message = f"{character!r} is not a letter; a tile is a letter, letters in square brackets, or '.' for a hole"
    if character in "23456789":
        message += f"; a multiplier is written as in [e:{character}w], or given with {option('bonus')}"
    return message + "; Ukrainian's apostrophe is ʼ (U+02BC)" * (character in APOSTROPHES)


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
