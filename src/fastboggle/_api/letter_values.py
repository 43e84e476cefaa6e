"""The tables of a game that scores by letter values, and what a tile is worth under them."""

from collections.abc import Mapping
from fractions import Fraction

from fastboggle import _limits
from fastboggle._arguments import whole_number
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.special_tiles import WILDCARD, Tile
from fastboggle._formats.text.letters import MIDDLE_DOT, Folding, is_word, lower, tidy

_MOST_DENOMINATOR = 1_000_000  # with the limit on a multiplier, its numerator then fits in 32 bits


def check_values(values: Mapping[str, int]) -> dict[str, int]:
    """With the tiles in lower case, and sorted."""
    if not hasattr(values, "items") or not all(isinstance(tile, str) for tile, _ in values.items()):
        raise TypeError(f'letter_values must map tiles to points, as in {{"a": 1, "qu": 10}}, not {quote(values)}')
    checked: dict[str, int] = {}
    is_turkish = "İ" in values
    for given, value in values.items():
        tile = lower(tidy(given[:100]).strip(), turkish=is_turkish)
        if not (0 < len(tile) <= _limits.TILE_LETTERS and is_word(tile.replace(MIDDLE_DOT, "") or "a")):
            raise InputError(f"{option('letter_values')} has {quote(given)}, which is not a letter or a tile's letters")
        number = whole_number(f"the value of {tile!r}", value, 0, _limits.LETTER_VALUE)
        if checked.setdefault(tile, number) != number:
            raise InputError(f"{option('letter_values')} gives {tile!r} two values, {checked[tile]} and {number}")
    return dict(sorted(checked.items()))


def check_multipliers(multipliers: Mapping[int, float]) -> dict[int, float]:
    if not hasattr(multipliers, "items"):
        raise TypeError(f"length_multipliers must map lengths to numbers, as in {{5: 1.5}}, not {quote(multipliers)}")
    for times in multipliers.values():
        if isinstance(times, bool) or not hasattr(times, "__float__"):
            raise TypeError(f"a length multiplier must be a number, not {type(times).__name__}")
        if not 0 <= times <= _limits.LENGTH_MULTIPLIER:
            raise InputError(f"a length multiplier must be from 0 to {_limits.LENGTH_MULTIPLIER:,}, not {times}")
    steps = {whole_number("a multiplier's length", length, 0): float(times) for length, times in multipliers.items()}
    return dict(sorted(steps.items()))


def as_ratio(times: float) -> tuple[int, int]:
    """The fraction that a person means: 1.1 is 11/10, so that 10 points become 11 and not a hair less."""
    return Fraction(times).limit_denominator(_MOST_DENOMINATOR).as_integer_ratio()


def fold_values(values: Mapping[str, int], folding: Folding) -> dict[str, int]:
    """Where é is read as e, it has the value of e, if that has one."""
    folded = {folding.letters(tile): value for tile, value in values.items()}
    return {tile: values.get(tile, value) for tile, value in folded.items() if tile}


def value_of(tile: Tile, reading: str, values: Mapping[str, int]) -> int:
    """Before its multiplier."""
    if tile.value is not None or reading == WILDCARD:
        return tile.value or 0
    if reading in values:
        return values[reading]
    for letter in reading:
        if letter not in values:
            raise InputError(
                f"the letter {letter!r} has no value; add it to {option('letter_values')}, "
                f"or give its tile one, as in [{reading}:5]"
            )
    return sum(values[letter] for letter in reading)


def check_scoring(tile: Tile, values: Mapping[str, int]) -> None:
    if not values and (tile.bonus or tile.value is not None):
        raise InputError(
            f"the tile {tile} has a {'multiplier' if tile.bonus else 'value'}, but the rules have no letter values; "
            f"give {option('letter_values')}, or a preset such as {option('rules', 'ruzzle')}"
        )
    for reading in tile.readings if values else ():
        value_of(tile, reading, values)
