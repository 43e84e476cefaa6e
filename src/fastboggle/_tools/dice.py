"""Where the tiles of rolled boards come from: a set of dice, or a word list's letters."""

import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, compress
from typing import TypeAlias

from fastboggle._api.lexicon import folding_of, table_of
from fastboggle._api.solver import Solver
from fastboggle._arguments import check_size, whole_number
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.boards.tiles import one_tile, split_tiles
from fastboggle._formats.dice import read_dice, read_dice_file
from fastboggle._formats.text.letters import MIDDLE_DOT, merge_sigmas
from fastboggle._tools.dice_sets import DICE_SETS

FREQUENCY = "frequency"
DiceLike: TypeAlias = str | os.PathLike[str] | Iterable[str | Sequence[str]] | None


@dataclass(frozen=True)
class Dice:
    """`tiles` are the faces, die by die; or with no `faces_per_die`, what each cell draws from by weight."""

    size: tuple[int, int]
    tiles: tuple[str, ...]
    weights: tuple[int, ...]
    faces_per_die: tuple[int, ...] = ()

    def spans(self) -> list[tuple[int, int]]:
        """Each die's first tile and number of faces."""
        return list(zip(accumulate(self.faces_per_die, initial=0), self.faces_per_die, strict=False))

    def faces(self) -> list[tuple[str, ...]]:
        return [self.tiles[first : first + count] for first, count in self.spans()]


def choose_dice(dice: DiceLike, size: tuple[int, int] | None, solver: Solver, free_cells: int | None = None) -> Dice:
    """By default the `new` set. A language that has no set, or a size that the set cannot fill, takes frequencies."""
    size = check_size(size)
    if dice is None:
        usual = {None: "new", "fr": "french"}.get(solver.lexicon.language, FREQUENCY)
        dice = usual if size is None or size[0] * size[1] == 16 else FREQUENCY
    if isinstance(dice, str) and dice == FREQUENCY:
        return letter_dice(size or (4, 4), solver)
    faces = _faces(dice, size)
    side = math.isqrt(len(faces))
    if size is None and side * side != len(faces):
        advice = f"give one die for each cell, or the size, as in {option('size', (1, len(faces)))}"
        raise InputError(f"{len(faces)} dice make no square; {advice}")
    size = size or (side, side)
    if free_cells is not None and free_cells > len(faces):  # a template may leave some dice over
        raise InputError(f"{len(faces)} dice cannot fill {free_cells} cells; use {option('dice', FREQUENCY)}")
    if free_cells is None and size[0] * size[1] != len(faces):
        raise InputError(
            f"{len(faces)} dice cannot fill a {size[0]}x{size[1]} board; "
            f"there must be one die for each cell, or else use {option('dice', FREQUENCY)}"
        )
    tiles = [tile for die in faces for tile in die]
    bare_q = "[qu]" if solver.rules.qu and "[qu]" not in tiles else "[q]"
    capital_i = "ı" if solver.lexicon.turkish else "i"
    tiles = [bare_q if tile == "q" else tile.replace("I", capital_i) for tile in tiles]
    _warn_of_other_script(tiles, solver)
    return Dice(size, tuple(tiles), (1,) * len(tiles), tuple(map(len, faces)))


def _warn_of_other_script(tiles: list[str], solver: Solver) -> None:
    lexicon = solver.lexicon
    words = [lexicon[index] for index in range(0, len(lexicon), len(lexicon) // 500 + 1)]
    shown = set(folding_of(lexicon).letters("".join(tiles)))
    missing = [
        [letter for letter in word.replace("ς", "σ") if letter > "\x7f" and letter not in shown] for word in words
    ]
    if 10 * sum(map(bool, missing)) > len(words):
        warn(
            f"these dice lack letters that many of the list's words need, such as {quote(max(missing, key=len)[0])}; "
            f"{option('dice', FREQUENCY)} rolls from the list's own"
            + ("" if lexicon.language else f", and {option('language')} chooses for you")
        )


@dataclass(frozen=True)
class _DiceFile(os.PathLike[str]):
    path: str
    encoding: str

    def __fspath__(self) -> str:
        return self.path


def with_encoding(dice: DiceLike, encoding: str | None) -> DiceLike:
    """If `dice` names a file, the same file, to be read in that encoding."""
    if encoding is None or not isinstance(dice, (str, os.PathLike)) or dice in (*DICE_SETS, FREQUENCY):
        return dice
    return _DiceFile(os.fspath(dice), encoding) if os.path.exists(dice) else dice


def _faces(dice: str | os.PathLike[str] | Iterable[object], size: tuple[int, int] | None) -> list[list[str]]:
    if isinstance(dice, str) and dice in DICE_SETS:
        return [list(split_tiles(die)) for die in DICE_SETS[dice].split()]
    if isinstance(dice, str) and dice.replace("-", "").isalnum() and not os.path.exists(dice):
        raise InputError(f"unknown dice {quote(dice)}; give a file, or one of {', '.join(DICE_SETS)}, {FREQUENCY}")
    encoding = dice.encoding if isinstance(dice, _DiceFile) else None
    return read_dice_file(dice, encoding, size) if isinstance(dice, (str, os.PathLike)) else read_dice(dice)


def letter_dice(size: tuple[int, int], solver: Solver) -> Dice:
    if not (counts := table_of(solver.lexicon).letter_counts()):
        raise InputError(f"the word list is empty, so it has no letters to draw; give {option('dice')}")
    merge_sigmas(counts)
    q = "[qu]" if solver.rules.qu and "u" in counts else "[q]"
    tiles = [{"q": q, MIDDLE_DOT: f"[l{MIDDLE_DOT}l]"}.get(letter) or one_tile(letter) for letter in counts]
    weights = [count * _has_value(tile, solver) for tile, count in zip(tiles, counts.values(), strict=True)]
    if not any(weights):
        raise InputError(f"no letter of the word list has a value under these rules; give {option('letter_values')}")
    return Dice(size, tuple(compress(tiles, weights)), tuple(filter(None, weights)))


def _has_value(tile: str, solver: Solver) -> bool:
    """Under rules with letter values, a board with any other letter is an error."""
    try:
        return not solver.rules.letter_values or solver.score([[tile]]) >= 0
    except InputError:
        return False


def choose_seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4), "little") if seed is None else whole_number("seed", seed, 0, 2**64 - 1)
