"""The rules of a game."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from fastboggle import _limits
from fastboggle._api.frozen import Frozen
from fastboggle._api.letter_values import as_ratio, check_multipliers, check_values
from fastboggle._api.presets import CLASSIC_POINTS, PRESETS
from fastboggle._arguments import check_flag, whole_number
from fastboggle._errors import InputError, option, quote

_LENGTHS = range(_limits.WORD_LETTERS + 1)
_OPTIONS = ("min_length", "points", "qu", "diagonals", "letter_values", "length_multipliers")


class Rules(Frozen):
    """Which paths are legal, which words count, and what they score. Each argument is also a read-only attribute.

    Args:
        min_length: The fewest letters that a word may have.
        points: A mapping from a length to the points for that length and upwards. Shorter words score 0.
        qu: Read a bare q on a board as qu.
        diagonals: Allow diagonal steps.
        letter_values: A mapping from a tile to its value. A word then also earns the values on its best path, times
            the board's multipliers.
        length_multipliers: A mapping from a length to a factor on those values, for that length and upwards.

    Raises:
        InputError: A value is out of range, or `length_multipliers` is given without `letter_values`.

    >>> Rules(min_length=4, points={4: 1, 6: 3}).points_for(7)
    3
    >>> rules = Rules(points={}, letter_values={"a": 1, "t": 2, "e": 1}, length_multipliers={3: 1.5})
    >>> Solver(["tea"], rules=rules).score("t[e:tl]/a.")
    9
    """

    __module__ = "fastboggle"
    __slots__ = ("_points_by_length", "diagonals", "length_multipliers", "letter_values", "min_length", "points", "qu")
    min_length: int
    points: Mapping[int, int]
    qu: bool
    diagonals: bool
    letter_values: Mapping[str, int]
    length_multipliers: Mapping[int, float]
    _points_by_length: tuple[int, ...]

    def __init__(
        self,
        *,
        min_length: int = 3,
        points: Mapping[int, int] = CLASSIC_POINTS,
        qu: bool = True,
        diagonals: bool = True,
        letter_values: Mapping[str, int] | None = None,
        length_multipliers: Mapping[int, float] | None = None,
    ) -> None:
        if not hasattr(points, "items"):
            raise TypeError(f"points must map lengths to points, as in {{3: 1, 5: 2}}, not {type(points).__name__}")
        steps = {
            whole_number("a length in points", length, 0): whole_number("points", value, 0, _limits.SCORE)
            for length, value in points.items()
        }
        values = {} if letter_values is None else check_values(letter_values)
        multipliers = {} if length_multipliers is None else check_multipliers(length_multipliers)
        if multipliers and not values:
            raise InputError(f"{option('length_multipliers')} multiplies letter values; give {option('letter_values')}")
        self._set(
            min_length=whole_number("min_length", min_length, 1, _limits.WORD_LETTERS),
            points=MappingProxyType(dict(sorted(steps.items()))),
            qu=check_flag("qu", qu),
            diagonals=check_flag("diagonals", diagonals),
            letter_values=MappingProxyType(values),
            length_multipliers=MappingProxyType(multipliers),
            _points_by_length=_by_length(steps, 0, 0),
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
        letter_values: Mapping[str, int] | None = None,
        length_multipliers: Mapping[int, float] | None = None,
    ) -> Rules:
        """Get the rules of a known game.

        `min_length`, `points`, `qu`, `diagonals`, `letter_values` and `length_multipliers` are as in `Rules`.

        Args:
            name: "classic", "big", "super-big", "word-hunt", "contest", "ruzzle", "boggle-with-friends", "wordament"
                or "spellcast".

        Returns:
            The game's rules. Each other argument that is given replaces the game's own value.

        Raises:
            InputError: The name is unknown, or `Rules` refuses a value.

        >>> Rules.preset("word-hunt", min_length=4).points_for(5)
        800
        """
        if not isinstance(name, str):
            raise TypeError(f"rules must be a preset's name or Rules, not {type(name).__name__}")
        if name not in PRESETS:
            raise InputError(f"unknown rules {quote(name)}; the presets are {', '.join(PRESETS)}")
        changes: dict[str, Any] = {"min_length": min_length, "points": points, "qu": qu, "diagonals": diagonals}
        changes |= {"letter_values": letter_values, "length_multipliers": length_multipliers}
        return cls(**{**PRESETS[name], **{key: value for key, value in changes.items() if value is not None}})

    def points_for(self, length: int) -> int:
        """Look up the points for a word's length.

        Args:
            length: The number of letters.

        Returns:
            The points, without any letter values. A word that is too short gets 0.

        >>> Rules().points_for(8)
        11
        """
        return self._points_by_length[min(length, _limits.WORD_LETTERS)] if length >= self.min_length else 0

    def _ratios(self) -> tuple[tuple[int, int], ...]:
        """Each length's multiplier, as a numerator and a denominator."""
        return _by_length(
            {length: as_ratio(times) for length, times in self.length_multipliers.items()}, (1, 1), (0, 1)
        )

    def _options(self) -> dict[str, Any]:
        options = {name: getattr(self, name) for name in _OPTIONS}
        return {name: dict(value) if isinstance(value, Mapping) else value for name, value in options.items()}

    def _identity(self) -> tuple[object, ...]:
        scoring = self._points_by_length, tuple(self.letter_values.items()), self._ratios()
        return self.min_length, self.qu, self.diagonals, scoring

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __getstate__(self) -> dict[str, Any]:
        return self._options()

    def __setstate__(self, state: dict[str, Any]) -> None:
        Rules.__init__(self, **state)

    def __repr__(self) -> str:
        options = {name: value for name, value in self._options().items() if value != {} or name == "points"}
        for name in PRESETS:
            if self == Rules.preset(name):
                return f"Rules.preset({name!r})"
        for name, preset in PRESETS.items():
            if len(self.points) > 100 and options["points"] == preset.get("points"):  # too long to print
                del options["points"]
                if "letter_values" in preset and options.setdefault("letter_values", {}) == preset["letter_values"]:
                    del options["letter_values"]
                return f"Rules.preset({name!r}, {_as_arguments(options)})"
        return f"Rules({_as_arguments(options)})"


def _as_arguments(options: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value}" for name, value in options.items())


def _by_length(steps: Mapping[int, Any], before_any: Any, for_nothing: Any) -> tuple[Any, ...]:
    """A table of steps, spelled out for each length. The length 0 stands for a word that does not count."""
    table, value = [], before_any
    for length in _LENGTHS:
        value = steps.get(length, value)
        table.append(value if length else for_nothing)
    return tuple(table)


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.preset(rules)
