"""A solver in pure Python, against which the tests check answers and the benchmarks compare speed.

It reads and folds its input as the solver does, and shares no search, scoring or trie code with it.

>>> from fastboggle import reference
>>> reference.Solver(["cat", "act"]).solve("ca/tx")
Solution(score=2, longest='act', count=2, words=('act', 'cat'))
"""

import math
import os
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property, reduce
from typing import Any, NamedTuple

from fastboggle import _limits
from fastboggle._api.board import BoardLike, as_board, tiles_of
from fastboggle._api.letter_values import as_ratio, check_scoring, fold_values
from fastboggle._api.lexicon import Lexicon, Words, as_lexicon, folding_of
from fastboggle._api.play import Move
from fastboggle._api.rules import Rules, as_rules
from fastboggle._arguments import Cell, Path, SizeLike, check_size, whole_number
from fastboggle._errors import too_many_points
from fastboggle._formats.boards.special_tiles import WILDCARD, Tile, times_of
from fastboggle._formats.text.letters import Folding, with_final_sigma

__all__ = ["Solution", "Solver"]

Node = dict[str, Any]  # of the trie: a child for each next letter, and under END the word that ends here, if any
END = ""
DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)]


class Step:
    """One way to add a cell to a path: a reading of its tile, or a letter that is swapped for the tile."""

    __slots__ = ("bit", "cell", "first_letter", "is_swap", "later_letters", "letters", "next_steps", "tile")

    def __init__(self, cell: Cell, bit: int, tile: Tile, letters: str, is_swap: bool, next_steps: list["Step"]) -> None:
        self.cell, self.bit, self.tile, self.is_swap, self.next_steps = cell, bit, tile, is_swap, next_steps
        self.letters, self.first_letter, self.later_letters = letters, letters[0], letters[1:]


Steps = list[Step]


class Solution(NamedTuple):
    """The `score`, `longest`, `count` and `words` of a board, as in `fastboggle.Solution`."""

    score: int
    longest: str | None
    count: int  # type: ignore[assignment]
    words: tuple[str, ...]


class Solver:
    """A slow, plain solver. It takes `words` and `rules` as `fastboggle.Solver` does.

    Its methods take `board` and `size` as `fastboggle.Solver.solve` does, and raise `InputError` for a bad board.
    """

    def __init__(self, words: Words = None, *, rules: Rules | str = "classic") -> None:
        self.rules = as_rules(rules)
        if words is None or isinstance(words, (str, os.PathLike, Mapping)):
            words = as_lexicon(words)
        self._folding = folding_of(words) if isinstance(words, Lexicon) else Folding()
        folded = (self._folding.word(word).replace("ς", "σ") for word in words)
        self._words = {word for word in folded if self._folding.is_word(word) and len(word) >= self.rules.min_length}
        self._build()

    def __getstate__(self) -> dict[str, Any]:
        return {"rules": self.rules, "_folding": self._folding, "_words": self._words}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.rules, self._folding, self._words = state["rules"], state["_folding"], state["_words"]
        self._build()

    def _build(self) -> None:
        self._points_by_length = {length: self.rules.points_for(length) for length in set(map(len, self._words))}
        self._trie: Node = {}
        for word in self._words:
            node = self._trie
            for letter in word:
                node = node.setdefault(letter, {})
            node[END] = with_final_sigma(word)

    @cached_property
    def _letters(self) -> list[str]:
        return sorted(set().union(*self._words))

    @cached_property
    def _values(self) -> dict[str, int]:
        return fold_values(self.rules.letter_values, self._folding)

    def solve(self, board: BoardLike, *, size: SizeLike | None = None) -> Solution:
        """Return the score and the words of `board`, read with `size`. Each word counts once, on its best path."""
        best: dict[str, int] = {}

        def note(word: str, steps: Steps) -> None:
            if self._values:
                best[word] = max(self._points(word, steps), best.get(word, 0))
            else:
                best[word] = self._points_by_length[len(word)]

        self._search(board, size, note)
        score, words = sum(best.values()), tuple(sorted(best))
        if score > _limits.SCORE:
            raise too_many_points()
        return Solution(score, max(words, key=len, default=None), len(words), words)

    def length_counts(self, board: BoardLike, *, size: SizeLike | None = None) -> dict[int, int]:
        """Return a dict from each word length to the number of such words on `board`, read with `size`.

        >>> reference.Solver(["cat", "act", "tact"]).length_counts("ca/tt")
        {3: 2, 4: 1}
        """
        return dict(sorted(Counter(map(len, self.solve(board, size=size).words)).items()))

    def paths(self, board: BoardLike, *, size: SizeLike | None = None) -> dict[str, dict[Path, int]]:
        """Return a dict from each word on `board`, read with `size`, to a dict from each of its paths to its points.

        >>> reference.Solver(["at"], rules="ruzzle").paths("[a:tl]t/a.")
        {'at': {((0, 0), (0, 1)): 4, ((1, 0), (0, 1)): 2}}
        """
        found: dict[str, dict[Path, int]] = {}

        def note(word: str, steps: Steps) -> None:
            paths, move = found.setdefault(word, {}), self._move(word, steps)
            paths[move.path] = max(move.points, paths.get(move.path, 0))  # either/or tiles may spell it in two ways

        self._search(board, size, note)
        return dict(sorted(found.items()))

    def best_moves(
        self, board: BoardLike, *, swaps: int = 0, top: int = 10, size: SizeLike | None = None
    ) -> list[Move]:
        """Return what `fastboggle.Solver.best_moves` does for the same `board`, `swaps`, `top` and `size`.

        It tries every letter at every step, so give it a small board or few words.

        >>> reference.Solver(["at"], rules="spellcast").best_moves("a[x:tl]/..", swaps=1)
        [Move(word='at', points=7, path=((0, 0), (0, 1)), swaps=((0, 1, 't'),))]
        """
        best: dict[str, Move] = {}

        def rank(move: Move) -> tuple[int, int, int, str]:
            return -move.points, len(move.swaps), -len(move.word), move.word

        def note(word: str, steps: Steps) -> None:
            move = self._move(word, steps)
            best[word] = min(best.get(word, move), move, key=rank)

        self._search(board, size, note, whole_number("swaps", swaps, 0, _limits.SWAPS))
        return sorted(best.values(), key=rank)[: whole_number("top", top, 0)]

    def _first_steps(self, board: BoardLike, size: SizeLike | None, swaps: int) -> Steps:
        """All the board's steps, each joined to those that may follow it."""
        rows = tiles_of(as_board(board, check_size(size), self.rules.qu), self._folding, self.rules.qu)
        tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile.readings}
        steps_to: dict[Cell, Steps] = {}
        steps_from: dict[Cell, Steps] = {cell: [] for cell in tiles}
        for number, (cell, tile) in enumerate(tiles.items()):
            check_scoring(tile, self._values)
            choices = [(letters, False) for letters in (self._letters if WILDCARD in tile.readings else tile.readings)]
            if swaps:
                choices += [(letter, True) for letter in self._letters]
            steps_to[cell] = [Step(cell, 1 << number, tile, *choice, steps_from[cell]) for choice in choices]
        for (r, c), tile in tiles.items():
            for down, across in DIRECTIONS[: 8 if self.rules.diagonals else 4]:
                neighbour = r + down, c + across
                if neighbour in tiles and tile.only != "last" and tiles[neighbour].only != "first":
                    steps_from[r, c] += steps_to[neighbour]
        return [step for steps in steps_to.values() for step in steps]

    def _search(
        self, board: BoardLike, size: SizeLike | None, note: Callable[[str, Steps], None], swaps: int = 0
    ) -> None:
        """Follow every path for as long as it spells the start of some word."""
        path: Steps = []

        def extend(node: Node, steps: Steps, visited: int, swaps_left: int) -> None:
            for step in steps:
                if step.first_letter in node and not visited & step.bit and (swaps_left or not step.is_swap):
                    child = node[step.first_letter]
                    if step.later_letters:
                        child = reduce(lambda parent, letter: parent.get(letter, {}), step.later_letters, child)
                    path.append(step)
                    if END in child:
                        note(child[END], path)
                    extend(child, step.next_steps, visited | step.bit, swaps_left - 1 if step.is_swap else swaps_left)
                    path.pop()

        extend(self._trie, self._first_steps(board, size, swaps), 0, swaps)

    def _move(self, word: str, steps: Steps) -> Move:
        swaps = tuple((*step.cell, step.letters) for step in steps if step.is_swap)
        return Move(word, self._points(word, steps), tuple(step.cell for step in steps), swaps)

    def _points(self, word: str, steps: Steps) -> int:
        length = len(word)
        if not self._values:
            return self.rules.points_for(length)
        total, times = 0, 1
        for step in steps:
            letter_times, word_times = times_of(step.tile.bonus)
            value = self._values.get(step.letters, 0) if step.is_swap else self._value(step.tile, step.letters)
            total += value * letter_times
            times *= word_times
        if total * times > _limits.SCORE:
            raise too_many_points()
        factors = [1.0, *(factor for least, factor in self.rules.length_multipliers.items() if least <= length)]
        return math.floor(total * times * Fraction(*as_ratio(factors[-1]))) + self.rules.points_for(length)

    def _value(self, tile: Tile, reading: str) -> int:
        if tile.value is not None:
            return tile.value
        if WILDCARD in tile.readings:
            return 0
        return self._values[reading] if reading in self._values else sum(self._values[letter] for letter in reading)
