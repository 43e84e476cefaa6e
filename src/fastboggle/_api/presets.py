"""The named games. Each is the arguments of Rules in which it differs from the classic game."""

from __future__ import annotations

from types import MappingProxyType

from fastboggle import _limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LENGTHS = range(_limits.WORD_LETTERS + 1)
CLASSIC_POINTS = MappingProxyType({3: 1, 5: 2, 6: 3, 7: 5, 8: 11})
PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "big": {"min_length": 4},
    "super-big": {"min_length": 4, "points": {**CLASSIC_POINTS, **{length: 2 * length for length in _LENGTHS[9:]}}},
    "word-hunt": {
        "qu": False,
        "points": {3: 100, 4: 400, 5: 800, **{length: 400 * length - 1000 for length in _LENGTHS[6:]}},
    },
    "contest": {"min_length": 1, "qu": False},
}
