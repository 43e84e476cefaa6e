"""What a board's tiles are worth, and whether the rules can score them."""

from __future__ import annotations

from fastboggle._errors import InputError, option
from fastboggle._formats.special_tiles import WILDCARD, Tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping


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
