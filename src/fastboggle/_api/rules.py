"""The rules of a game."""

from __future__ import annotations

from types import MappingProxyType

from fastboggle import _limits
from fastboggle._api.frozen import Frozen
from fastboggle._api.presets import CLASSIC_POINTS, PRESETS
from fastboggle._arguments import check_flag, whole_number
from fastboggle._errors import InputError, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

_LENGTHS = range(_limits.WORD_LETTERS + 1)


class Rules(Frozen):
    """Which paths are legal, which words count, and what they score.

    `points` maps a length to the points from that length upwards; shorter words score 0. With `qu`, a bare q on a
    board reads qu.

    >>> Rules(min_length=4, points={4: 1, 6: 3}).points_for(7)
    3
    """

    __module__ = "fastboggle"
    __slots__ = ("_points_by_length", "diagonals", "min_length", "points", "qu")
    min_length: int
    points: Mapping[int, int]
    qu: bool
    diagonals: bool
    _points_by_length: tuple[int, ...]

    def __init__(
        self,
        *,
        min_length: int = 3,
        points: Mapping[int, int] = CLASSIC_POINTS,
        qu: bool = True,
        diagonals: bool = True,
    ) -> None:
        if not hasattr(points, "items"):
            raise TypeError(f"points must map lengths to points, as in {{3: 1, 5: 2}}, not {type(points).__name__}")
        steps = {
            whole_number("a length in points", length, 0): whole_number("points", value, 0, _limits.SCORE)
            for length, value in points.items()
        }
        by_length, value = [], 0
        for length in _LENGTHS:
            value = steps.get(length, value)
            by_length.append(value if length else 0)
        self._set(
            min_length=whole_number("min_length", min_length, 1, _limits.WORD_LETTERS),
            points=MappingProxyType(dict(sorted(steps.items()))),
            qu=check_flag("qu", qu),
            diagonals=check_flag("diagonals", diagonals),
            _points_by_length=tuple(by_length),
        )

    @classmethod
    def preset(
        cls,
        name: str,
        *,
        min_length: int | None = None,
        points: Mapping[int, int] | None = None,
        qu: bool | None = None,
        diagonals: bool | None = None,
    ) -> Rules:
        """classic, big, super-big, word-hunt or contest, with any options changed.

        >>> Rules.preset("word-hunt", min_length=4).points_for(5)
        800
        """
        if not isinstance(name, str):
            raise TypeError(f"rules must be a preset's name or Rules, not {type(name).__name__}")
        if name not in PRESETS:
            raise InputError(f"unknown rules {quote(name)}; the presets are {', '.join(PRESETS)}")
        changes = {"min_length": min_length, "points": points, "qu": qu, "diagonals": diagonals}
        return cls(**{**PRESETS[name], **{option: value for option, value in changes.items() if value is not None}})

    def points_for(self, length: int) -> int:
        """What a word of this many letters scores: 0 if it is too short to count.

        >>> Rules().points_for(8)
        11
        """
        return self._points_by_length[min(length, _limits.WORD_LETTERS)] if length >= self.min_length else 0

    def _options(self) -> dict[str, Any]:
        return {"min_length": self.min_length, "points": dict(self.points), "qu": self.qu, "diagonals": self.diagonals}

    def _identity(self) -> tuple[object, ...]:
        return self.min_length, self._points_by_length, self.qu, self.diagonals

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __getstate__(self) -> dict[str, Any]:
        return self._options()

    def __setstate__(self, state: dict[str, Any]) -> None:
        Rules.__init__(self, **state)

    def __repr__(self) -> str:
        options = self._options()
        for name in PRESETS:
            if self == Rules.preset(name):
                return f"Rules.preset({name!r})"
        for name in ("super-big", "word-hunt"):  # their tables are too long to print
            if options["points"] == PRESETS[name]["points"]:
                return f"Rules.preset({name!r}, min_length={self.min_length}, qu={self.qu}, diagonals={self.diagonals})"
        return f"Rules({', '.join(f'{option}={value}' for option, value in options.items())})"


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.preset(rules)
