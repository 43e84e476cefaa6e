"""What a tile may have besides its letters: choices, a wildcard, a place in the word, a value and a multiplier.

tiles.py checks the syntax, and _core/board/brackets.pxd reads it too.
"""

from collections.abc import Callable

SIGNS = frozenset(":|-?*")  # any of which makes a tile special
WILDCARD = "?"
_TIMES = {"d": 2, "t": 3, **{str(times): times for times in range(2, 10)}}


def times_of(bonus: str) -> tuple[int, int]:
    """How many times a tile counts, and the word, under canonical multipliers such as "", "dw" or "4l:dw"."""
    times = {name[1]: _TIMES[name[0]] for name in bonus.split(":") if name}
    return times.get("l", 1), times.get("w", 1)


class Tile:
    """`readings` are the ways to read it: none for a hole, WILDCARD alone, or up to four runs of letters.

    `only` is "first", "last" or "". `is_bare_q` marks a q that the rules may read as Qu.
    """

    def __init__(self, text: str) -> None:
        """From canonical text, which the board reader has checked."""
        inside = text[1:-1] if text[0] + text[-1] == "[]" else text
        letters, *scoring = inside.split(":")
        self.only = "last" if letters.startswith("-") else "first" if letters.endswith("-") else ""
        letters = letters[1:] if self.only == "last" else letters.removesuffix("-")
        self.readings = () if text == "." else tuple(letters.split("|"))
        self.is_bare_q = text == "q" or inside.startswith("q:")
        self.value = int(scoring[0]) if scoring and scoring[0].isdigit() else None
        self.bonus = ":".join(scoring[self.value is not None :])

    def fold(self, fold: Callable[[str], str], qu: bool = False) -> "Tile":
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
