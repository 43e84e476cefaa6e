"""Lay given words on a board, with dice that can really show them, and leave the other cells to chance."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from fastboggle._api.lexicon import folding_of
from fastboggle._api.solver import Solver
from fastboggle._core.board.native import neighbours
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.boards.tiles import one_tile
from fastboggle._formats.text.letters import MIDDLE_DOT
from fastboggle._tools.filler import Filler
from fastboggle._tools.matching import match_dice
from fastboggle._tools.native import Roller

LAYOUT_TRIES = 300
_STEPS_A_TRY = 2_000
_MOST_SPELLINGS = 64


class Planter:
    def __init__(self, words: list[str], filler: Filler, solver: Solver) -> None:
        folding, dice, template = folding_of(solver.lexicon), filler.dice, filler.template
        if not all(isinstance(word, str) for word in words):
            raise TypeError(f"contains must be a word or some words, not {quote(words)}")
        words = [folding.word(word) for word in words]
        for word in words:
            if not folding.is_word(word) or len(word) > 255:
                raise InputError(f"{option('contains')} takes a word of up to 255 letters, not {quote(word)}")
            if word not in solver.lexicon or len(word) < solver.rules.min_length:
                warn(f"{quote(word)} is planted, but will not count: it is too short or not in the word list")
        if not dice.faces_per_die:  # any letter can be planted, even one that is never rolled
            letters = folding.letters(" ".join(words))
            letters = letters.replace("qu", "") if "[qu]" in dice.tiles else letters
            extra = tuple(one_tile(f"[{letter}]") for letter in sorted(set(letters) - {" ", MIDDLE_DOT}))
            dice = replace(dice, tiles=(*dice.tiles, *extra), weights=dice.weights + (0,) * len(extra))
        self.words, self.filler, self.diagonals = words, Filler(dice, template), solver.rules.diagonals
        self.tile_set, self.fixed = template.tile_set(dice.tiles, dice.weights)
        self.dice_for_fixed = filler.dice_for_fixed_tiles()
        # A word may pass through the template's own letters. Its holes and special tiles match no face.
        self.given = {cell: folding.letters(template.faces.get(cell, "").strip("[]")) for cell in template.fixed}
        self.given_faces = set(self.given.values())
        cells = range(template.cells)
        self.open_cells = [cell for cell in cells if self.given.get(cell) != ""] if self.given else cells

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
                if word[:size] in self.shown_by or word[:size] in self.given_faces:
                    for rest in self._spell(word[size:], dead_ends):
                        dead_ends.discard(word)
                        yield [word[:size], *rest]

    def roller(self, rng: Random) -> Roller | None:
        """One random layout of all the words, or None if none was found."""
        spans = self.filler.dice.spans()
        for _ in range(LAYOUT_TRIES if all(self.spellings) else 0):
            layout = dict(self.given)
            if not all(self._lay(rng.choice(ways), layout, rng) for ways in self.spellings):
                continue
            planted = {cell: self.shown_by[face] for cell, face in layout.items() if cell not in self.given}
            if not spans:
                return Roller(self.tile_set, [], self.fixed | {cell: tiles[0] for cell, tiles in planted.items()})
            cell_of = match_dice({**self.dice_for_fixed, **planted}, rng, needed=planted)
            fixed = {cell: planted[cell][die] for die, cell in cell_of.items() if cell in planted}
            if len(fixed) == len(planted):
                hand = [span for die, span in enumerate(spans) if die not in cell_of]
                return Roller(self.tile_set, [hand], self.fixed | fixed)
        return None

    def _lay(self, faces: list[str], layout: dict[int, str], rng: Random) -> bool:
        """Add a random path to the layout. It shares the cells of earlier words where it can, to leave room."""
        path: list[int] = []
        steps = iter(range(_STEPS_A_TRY))

        def extend(cells: list[int]) -> bool:
            if len(path) == len(faces):
                return True
            face = faces[len(path)]
            in_free_cell = face if face in self.shown_by else None
            cells = [cell for cell in cells if cell not in path and layout.get(cell, in_free_cell) == face]
            for cell in sorted(cells, key=lambda cell: rng.random() - 0.5 * (cell in layout)):
                if next(steps, None) is None:
                    return False
                path.append(cell)
                if extend(neighbours(cell, self.filler.template.size, self.diagonals)):
                    return True
                path.pop()
            return False

        starts = rng.sample(self.open_cells, min(len(self.open_cells), 36))
        is_laid = len(faces) <= len(self.open_cells) and extend(starts)
        layout.update(zip(path, faces, strict=False))
        return is_laid
