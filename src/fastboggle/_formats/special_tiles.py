"""What a tile may have besides its letters: choices, a wildcard, a place in the word, a value and a multiplier."""

from __future__ import annotations

from fastboggle import _limits
from fastboggle._errors import InputError, quote
from fastboggle._formats.letters import MIDDLE_DOT, is_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SIGNS = frozenset(":|-?*")  # any of which makes a tile special
WILDCARD = "?"
BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}  # how many times the tile counts, and the word


class Tile:
    """`readings` are the ways to read it: none for a hole, WILDCARD alone, or up to four runs of letters.

    `only` is "first", "last" or "". `is_bare_q` marks a q that the rules may read as Qu.
    """

    __slots__ = ("bonus", "is_bare_q", "only", "readings", "value")

    def __init__(self, text: str) -> None:
        """From one tile in lower case, with or without its brackets."""
        inside = text[1:-1] if text[0] + text[-1] == "[]" else text
        letters, *scoring = inside.split(":")
        self.only = "last" if letters.startswith("-") else "first" if letters.endswith("-") else ""
        letters = letters[1:] if self.only == "last" else letters.removesuffix("-")
        self.readings = () if text == "." else (WILDCARD,) if letters in ("?", "*") else tuple(letters.split("|"))
        self.is_bare_q = text == "q" or inside.startswith("q:")
        self.value: int | None = None
        self.bonus = ""
        if fault := self._check_readings() or self._take_scoring(scoring):
            raise InputError(f"the tile {quote(f'[{inside}]')} {fault}")

    def _check_readings(self) -> str:
        letters = [reading.replace(f"l{MIDDLE_DOT}l", "ll") for reading in self.readings]
        if self.readings != (WILDCARD,) and not all(reading and is_word(reading) for reading in letters):
            return "is none of the forms [qu], [e:dl], [la:10], [i|s], [rea-], [-ing] and [?:dw]"
        if max(map(len, self.readings), default=0) > _limits.TILE_LETTERS:
            return f"passes the limit of {_limits.TILE_LETTERS} letters"
        return f"passes the limit of {_limits.TILE_CHOICES} choices" if self.readings[_limits.TILE_CHOICES :] else ""

    def _take_scoring(self, parts: list[str]) -> str:
        for part in parts:
            if part in BONUSES and not self.bonus:
                self.bonus = part
            elif part.isascii() and part.isdigit() and self.value is None:
                self.value = int(part.lstrip("0")[:9] or 0)
            else:
                return f"has {quote(part)}; a tile may have one whole-number value, and one of {', '.join(BONUSES)}"
        return (
            f"passes the limit of {_limits.LETTER_VALUE:,} points" if (self.value or 0) > _limits.LETTER_VALUE else ""
        )

    def fold(self, fold: Callable[[str], str], qu: bool = False) -> Tile:
        """Fold its letters, and with `qu` read a bare q as Qu. A reading that folds to nothing is lost."""
        if qu and self.is_bare_q:
            self.readings, self.is_bare_q = ("qu",), False
        self.readings = tuple(dict.fromkeys(filter(None, map(fold, self.readings))))
        return self

    def __str__(self) -> str:
        """The canonical form."""
        if not self.readings:
            return "."
        letters = "|".join(self.readings)
        scoring = ("" if self.value is None else f":{self.value}") + (f":{self.bonus}" if self.bonus else "")
        if letters == "q" and scoring and not (self.is_bare_q or self.only):
            letters = "q|q"  # a plain Q under any rules, since [q:dl] is a bare one
        text = f"{'-' * (self.only == 'last')}{letters}{'-' * (self.only == 'first')}{scoring}"
        return text if text == WILDCARD or (text == "q" and self.is_bare_q) else f"[{text}]"
