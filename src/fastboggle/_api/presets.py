"""The named games. Each is the arguments of Rules in which it differs from the classic game."""

from types import MappingProxyType
from typing import Any

from fastboggle import _limits

CLASSIC_POINTS = MappingProxyType({3: 1, 5: 2, 6: 3, 7: 5, 8: 11})


def _rising(length: int, points: int, step: int) -> dict[int, int]:
    """`points` for this length, and `step` more for each further letter."""
    return dict(zip(range(length, _limits.WORD_LETTERS + 1), range(points, 1 << 30, step), strict=False))


def _from_a_to_z(values: str) -> dict[str, int]:
    return dict(zip("abcdefghijklmnopqrstuvwxyz", map(int, values.split()), strict=True))


PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "big": {"min_length": 4},
    "super-big": {"min_length": 4, "points": {**CLASSIC_POINTS, **_rising(9, 18, 2)}},
    "word-hunt": {"qu": False, "points": {3: 100, 4: 400, 5: 800, **_rising(6, 1400, 400)}},
    "contest": {"min_length": 1, "qu": False},
    # The rest follow public solvers. The games' makers have published no rules.
    "ruzzle": {
        "min_length": 2,
        "qu": False,
        "letter_values": _from_a_to_z("1 4 4 2 1 4 3 4 1 10 5 1 3 1 1 4 10 1 1 1 2 4 4 8 4 8"),
        "points": _rising(5, 5, 5),
    },
    "boggle-with-friends": {
        "min_length": 2,
        "letter_values": {**_from_a_to_z("1 4 4 2 1 4 3 3 1 10 5 2 4 2 1 4 10 1 1 1 2 5 4 8 3 10"), "qu": 10},
        "points": {5: 3, 6: 6, **_rising(7, 10, 5)},
    },
    "wordament": {
        "qu": False,
        "letter_values": _from_a_to_z("2 5 3 3 1 5 4 4 2 10 6 3 4 2 2 4 8 2 2 2 4 6 6 9 5 8"),
        "length_multipliers": {5: 1.5, 6: 2, 8: 2.5},
        "points": {},
    },
    "spellcast": {
        "min_length": 2,
        "qu": False,
        "letter_values": _from_a_to_z("1 4 5 3 1 5 3 4 1 7 6 3 4 2 1 4 8 2 2 2 4 5 5 7 4 8"),
        "points": {6: 10},
    },
}
