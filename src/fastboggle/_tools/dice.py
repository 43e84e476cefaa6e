"""Where the tiles of rolled boards come from: a set of dice, or a word list's letters."""

import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias

from fastboggle._api.lexicon import folding_of, table_of
from fastboggle._api.solver import Solver
from fastboggle._arguments import check_size, whole_number
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.dice import read_dice, read_dice_file
from fastboggle._formats.letters import MIDDLE_DOT, merge_sigmas
from fastboggle._formats.tiles import one_tile, split_tiles
from fastboggle._tools.dice_sets import DICE_SETS
from fastboggle._tools.native import Roller, TileSet

FREQUENCY = "frequency"
DiceLike: TypeAlias = str | os.PathLike[str] | Iterable[str | Sequence[str]] | None
_CELLS_IN_A_BATCH = 1 << 18


@dataclass(frozen=True)
class Dice:
    """`tiles` are the faces, die by die; or with no `faces_per_die`, what each cell draws from by weight."""

    size: tuple[int, int]
    tiles: tuple[str, ...]
    weights: tuple[int, ...]
    faces_per_die: tuple[int, ...] = ()

    @property
    def cells(self) -> int:
        return self.size[0] * self.size[1]

    @property
    def batch_size(self) -> int:
        """As many boards as take some tens of milliseconds to solve."""
        return max(1, _CELLS_IN_A_BATCH // self.cells // (1 if self.cells <= 64 else 32))  # larger ones leave the lanes

    def spans(self) -> list[tuple[int, int]]:
        """Each die's first tile and number of faces."""
        return list(zip(accumulate(self.faces_per_die, initial=0), self.faces_per_die, strict=False))

    def tile_set(self) -> TileSet:
        return TileSet(list(self.tiles), list(self.weights))

    def roller(self) -> Roller:
        return Roller(self.tile_set(), *self.size, self.spans(), None)


def choose_dice(dice: DiceLike, size: tuple[int, int] | None, solver: Solver) -> Dice:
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
        raise InputError(f"{len(faces)} dice make no square; give the size, as in {option('size', (1, len(faces)))}")
    size = size or (side, side)
    if size[0] * size[1] != len(faces):
        raise InputError(
            f"{len(faces)} dice cannot fill a {size[0]}x{size[1]} board; "
            f"leave the size out, or use {option('dice', FREQUENCY)}"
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
            f"{option('dice', FREQUENCY)} rolls from the list's own, and {option('language')} chooses for you"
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
    return read_dice_file(dice, encoding, size) if isinstance(dice, (str, os.PathLike)) else read_dice(dice, size)


def letter_dice(size: tuple[int, int], solver: Solver) -> Dice:
    counts = table_of(solver.lexicon).letter_counts()
    merge_sigmas(counts)
    q = "[qu]" if solver.rules.qu and "u" in counts else "[q]"
    tiles = [{"q": q, MIDDLE_DOT: f"[l{MIDDLE_DOT}l]"}.get(letter) or one_tile(letter) for letter in counts]
    return Dice(size, tuple(tiles), tuple(counts.values()))


def choose_seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4), "little") if seed is None else whole_number("seed", seed, 0, 2**64 - 1)
