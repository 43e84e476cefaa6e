"""Lay given words on a board, with dice that can really show them, and leave the other cells to chance."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from fastboggle._api.lexicon import folding_of
from fastboggle._api.solver import Solver
from fastboggle._core.board.native import neighbours
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.letters import MIDDLE_DOT
from fastboggle._formats.tiles import one_tile
from fastboggle._tools.dice import Dice
from fastboggle._tools.native import Roller

LAYOUT_TRIES = 300
_STEPS_A_TRY = 2_000
_MOST_SPELLINGS = 64


class Planter:
    def __init__(self, words: list[str], dice: Dice, solver: Solver) -> None:
        folding = folding_of(solver.lexicon)
        if not all(isinstance(word, str) for word in words):
            raise TypeError(f"contains must be a word or some words, not {quote(words)}")
        words = [folding.word(word) for word in words]
        for word in words:
            if not folding.is_word(word) or len(word) > 255:
                raise InputError(f"{option('contains')} takes a word of up to 255 letters, not {quote(word)}")
            if word not in solver.lexicon or len(word) < solver.rules.min_length:
                warn(f"{quote(word)} is planted, but will not count: it is too short or not in the word list")
        if not dice.faces_per_die:  # any letter can be planted, even one that chance never gives
            letters = folding.letters(" ".join(words))
            letters = letters.replace("qu", "") if "[qu]" in dice.tiles else letters
            extra = tuple(one_tile(f"[{letter}]") for letter in sorted(set(letters) - {" ", MIDDLE_DOT}))
            dice = Dice(dice.size, (*dice.tiles, *extra), dice.weights + (0,) * len(extra))
        self.dice, self.tile_set, self.diagonals = dice, dice.tile_set(), solver.rules.diagonals

        self.shown_by: dict[str, dict[int, int]] = {}  # letters -> die -> the tile that shows them
        for die, (first, faces) in enumerate(dice.spans() or [(0, len(dice.tiles))]):
            for tile in range(first, first + faces):
                self.shown_by.setdefault(folding.letters(dice.tiles[tile].strip("[]")), {})[die] = tile
        self.spellings = [list(islice(self._spell(folding.letters(word), set()), _MOST_SPELLINGS)) for word in words]

    def _spell(self, word: str, dead_ends: set[str]) -> Iterator[list[str]]:
        """The ways to cut a word into faces."""
        if not word:
            yield []
        elif word not in dead_ends:
            dead_ends.add(word)
            for size in range(min(len(word), 8), 0, -1):
                if word[:size] in self.shown_by:
                    for rest in self._spell(word[size:], dead_ends):
                        dead_ends.discard(word)
                        yield [word[:size], *rest]

    def roller(self, chance: Random) -> Roller | None:
        """One random layout of all the words, or None if none was found."""
        for _ in range(LAYOUT_TRIES if all(self.spellings) else 0):
            layout: dict[int, str] = {}
            if all(self._lay(chance.choice(ways), layout, chance) for ways in self.spellings):
                if not self.dice.faces_per_die:
                    fixed = {cell: self.shown_by[letters][0] for cell, letters in layout.items()}
                    return Roller(self.tile_set, *self.dice.size, [], fixed)
                cell_of: dict[int, int] = {}
                if all(self._find_die(cell, layout, cell_of, set(), chance) for cell in layout):
                    fixed = {cell: self.shown_by[layout[cell]][die] for die, cell in cell_of.items()}
                    free = [span for die, span in enumerate(self.dice.spans()) if die not in cell_of]
                    return Roller(self.tile_set, *self.dice.size, free, fixed)
        return None

    def _lay(self, faces: list[str], layout: dict[int, str], chance: Random) -> bool:
        """Add a random path to the layout. It shares the cells of earlier words where it can, to leave room."""
        path: list[int] = []
        steps = iter(range(_STEPS_A_TRY))

        def extend(cells: list[int]) -> bool:
            if len(path) == len(faces):
                return True
            face = faces[len(path)]
            cells = [cell for cell in cells if cell not in path and layout.get(cell, face) == face]
            for cell in sorted(cells, key=lambda cell: chance.random() - 0.5 * (cell in layout)):
                if next(steps, None) is None:
                    return False
                path.append(cell)
                if extend(neighbours(cell, self.dice.size, self.diagonals)):
                    return True
                path.pop()
            return False

        starts = chance.sample(range(self.dice.cells), min(self.dice.cells, 36))
        is_laid = len(faces) <= self.dice.cells and extend(starts)
        layout.update(zip(path, faces, strict=False))
        return is_laid

    def _find_die(
        self, cell: int, layout: dict[int, str], cell_of: dict[int, int], tried: set[int], chance: Random
    ) -> bool:
        """Give the cell a die, moving other cells to other dice if need be (an augmenting path)."""
        dice = list(self.shown_by[layout[cell]])
        chance.shuffle(dice)
        for die in sorted(dice, key=cell_of.__contains__):
            if die not in tried:
                tried.add(die)
                if die not in cell_of or self._find_die(cell_of[die], layout, cell_of, tried, chance):
                    cell_of[die] = cell
                    return True
        return False
