"""The reader for dice: one die a line, or a JSON array of them. A file may hold sets of several sizes."""

from collections.abc import Iterable
from math import isqrt
from typing import Any

from fastboggle import _limits
from fastboggle._arguments import Size
from fastboggle._errors import InputError, located, option, warn
from fastboggle._formats.dice_guesses import TypedDie, find_dice
from fastboggle._formats.text.chunks import Source, name_of
from fastboggle._formats.text.decoding import read_whole
from fastboggle._formats.text.letters import as_text
from fastboggle._formats.text.literals import load_json

_FEWEST_IN_A_SET = 4  # smaller groups of lines are only spacing
_FEWEST_IN_A_GAME = 9  # and equal groups of fewer than this are the rows of one set


def read_dice(dice: Iterable[object], size: Size | None = None) -> list[list[str]]:
    """Each die's faces as canonical tiles."""
    return _faces(find_dice(dice, "die"), size)


def read_dice_file(source: Source, encoding: str | None = None, size: Size | None = None) -> list[list[str]]:
    name, text = name_of(source), as_text(read_whole(source, encoding, _limits.DICE_BYTES))
    if "".join(text.split())[:2] not in ('["', "[[", '{"', "[]"):
        return _faces(_from_lines(text.split("\n"), name, size), size)
    try:
        value = load_json(text)
    except InputError as error:
        raise located(error, name, 1) from None
    sets: list[Any] = list(value.values()) if isinstance(value, dict) else [value]
    if not sets or not all(isinstance(one, list) for one in sets):
        raise InputError(f'{name}: expected one set of dice, such as ["a a e e g n", "h i m n qu u"]')
    return _faces(_choose([find_dice(one, f"{name}, die") for one in sets], name, size), size)


def _from_lines(lines: list[str], name: str, size: Size | None) -> list[TypedDie]:
    """Blank lines part sets only if the dice could not all be on the board together."""
    dice = find_dice(lines, f"{name}, line")
    sets = [[dice[0]]]
    for die in dice[1:]:
        if die.number > sets[-1][-1].number + 1:
            sets.append([])
        sets[-1].append(die)
    counts = set(map(len, sets))
    are_rows = len(counts) == 1 and max(counts) < _FEWEST_IN_A_GAME and not (size and _fits(sets[0], size))
    if are_rows or min(counts) < _FEWEST_IN_A_SET:
        return dice
    if not _fits(dice, size):
        return _choose(sets, name, size)
    if not size and len(counts) > 1 and all(_fits(one, None) for one in sets):
        warn(f"{name}: read all {len(dice)} dice as one set, though blank lines part them; {option('size')} settles it")
    return dice


def _fits(dice: list[TypedDie], size: Size | None) -> bool:
    return len(dice) == (size[0] * size[1] if size else isqrt(len(dice)) ** 2)


def _choose(sets: list[list[TypedDie]], name: str, size: Size | None) -> list[TypedDie]:
    fitting = [one for one in sets if size and _fits(one, size)] if len(sets) > 1 else sets
    if len(fitting) == 1:
        return fitting[0]
    if not fitting and not all(_fits(one, None) for one in sets):
        _refuse_doubtful([die for one in sets for die in one])
    counts = [len(one) for one in sets]
    unique = [count for count in counts if counts.count(count) == 1] if len(counts) < 100 else []
    advice = "leave only one set of dice in the file"
    if unique and not fitting:
        side = isqrt(unique[0])
        advice = f"choose one, as in {option('size', (side, side) if side * side == unique[0] else (1, unique[0]))}"
    raise InputError(f"{name}: has {len(sets)} sets, of {', '.join(map(str, counts[:10]))} dice; {advice}")


def _refuse_doubtful(dice: list[TypedDie]) -> None:
    for die in dice:
        if die.doubt:
            raise InputError(die.doubt)


def _faces(dice: list[TypedDie], size: Size | None) -> list[list[str]]:
    """If the dice cannot fill the board, a doubtful one is the likely cause."""
    if not _fits(dice, size):
        _refuse_doubtful(dice)
    if doubt := next((die.doubt for die in dice if die.doubt), None):
        warn(doubt)
    return [die.faces for die in dice]
