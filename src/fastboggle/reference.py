"""The pure-Python twin of the solver: the oracle for tests, and the yardstick for benchmarks.

It reads and folds its input as the solver does, and shares no search, scoring or trie code with it.

>>> from fastboggle import reference
>>> reference.Solver(["cat", "act"]).solve("ca/tx")
Solution(score=2, longest='act', count=2, words=('act', 'cat'))
"""

import math
import os
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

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

Swaps = tuple[tuple[int, int, str], ...]


class Solution(NamedTuple):
    """The same four results as fastboggle.Solution."""

    score: int
    longest: str | None
    count: int  # type: ignore[assignment]
    words: tuple[str, ...]


class Solver:
    """Takes the same words and rules as fastboggle.Solver."""

    def __init__(self, words: Words = None, *, rules: Rules | str = "classic") -> None:
        self.rules = as_rules(rules)
        if words is None or isinstance(words, (str, os.PathLike)):
            words = as_lexicon(words)
        self._folding = folding_of(words) if isinstance(words, Lexicon) else Folding()
        folded = (self._folding.word(word).replace("ς", "σ") for word in words)
        self._words = {word for word in folded if self._folding.is_word(word) and len(word) >= self.rules.min_length}
        self._prefixes = {word[:end] for word in self._words for end in range(1, len(word))}

    @cached_property
    def _letters(self) -> list[str]:
        return sorted(set().union(*self._words))

    @cached_property
    def _values(self) -> dict[str, int]:
        return fold_values(self.rules.letter_values, self._folding)

    def solve(self, board: BoardLike, *, size: SizeLike | None = None) -> Solution:
        """Each word counts once, on its best path."""
        best: dict[str, int] = {}

        def note(move: Move) -> None:
            best[move.word] = max(move.points, best.get(move.word, 0))

        self._search(board, size, note)
        score, words = sum(best.values()), tuple(sorted(best))
        if score > _limits.SCORE:
            raise too_many_points()
        return Solution(score, max(words, key=len, default=None), len(words), words)

    def length_counts(self, board: BoardLike, *, size: SizeLike | None = None) -> dict[int, int]:
        """From each length to the board's words of it.

        >>> reference.Solver(["cat", "act", "tact"]).length_counts("ca/tt")
        {3: 2, 4: 1}
        """
        return dict(sorted(Counter(map(len, self.solve(board, size=size).words)).items()))

    def paths(self, board: BoardLike, *, size: SizeLike | None = None) -> dict[str, dict[Path, int]]:
        """Every path of every word, with the points that it earns.

        >>> reference.Solver(["at"], rules="ruzzle").paths("[a:tl]t/a.")
        {'at': {((0, 0), (0, 1)): 4, ((1, 0), (0, 1)): 2}}
        """
        found: dict[str, dict[Path, int]] = {}

        def note(move: Move) -> None:
            paths = found.setdefault(move.word, {})
            paths[move.path] = max(move.points, paths.get(move.path, 0))  # either/or tiles may spell it in two ways

        self._search(board, size, note)
        return dict(sorted(found.items()))

    def best_moves(
        self, board: BoardLike, *, swaps: int = 0, top: int = 10, size: SizeLike | None = None
    ) -> list[Move]:
        """It tries every letter at every step, so give it a small board or few words.

        >>> reference.Solver(["at"], rules="spellcast").best_moves("a[x:tl]/..", swaps=1)
        [Move(word='at', points=7, path=((0, 0), (0, 1)), swaps=((0, 1, 't'),))]
        """
        best: dict[str, Move] = {}

        def rank(move: Move) -> tuple[int, int, int, str]:
            return -move.points, len(move.swaps), -len(move.word), move.word

        def note(move: Move) -> None:
            best[move.word] = min(best.get(move.word, move), move, key=rank)

        self._search(board, size, note, whole_number("swaps", swaps, 0, _limits.SWAPS))
        return sorted(best.values(), key=rank)[: whole_number("top", top, 0)]

    def _search(self, board: BoardLike, size: SizeLike | None, note: Callable[[Move], None], swaps: int = 0) -> None:
        """Follow every path for as long as it spells the start of some word."""
        rows = tiles_of(as_board(board, check_size(size), self.rules.qu), self._folding, self.rules.qu)
        tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile.readings}
        for tile in tiles.values():
            check_scoring(tile, self._values)
        steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if (r or c) and (self.rules.diagonals or not (r and c))]
        readings = {cell: self._letters if WILDCARD in tile.readings else tile.readings for cell, tile in tiles.items()}
        enterable = {cell for cell, tile in tiles.items() if tile.only != "first"}
        neighbours = {(r, c): [(r + dr, c + dc) for dr, dc in steps if (r + dr, c + dc) in enterable] for r, c in tiles}

        def extend(path: Path, read: tuple[str, ...], letters: str, swapped: Swaps, cells: list[Cell]) -> None:
            for cell in cells:
                for reading in () if cell in path else readings[cell]:
                    if letters + reading in self._words or letters + reading in self._prefixes:
                        arrive((*path, cell), (*read, reading), letters + reading, swapped)
                for letter in self._letters if len(swapped) < swaps and cell not in path else ():
                    arrive((*path, cell), (*read, letter), letters + letter, (*swapped, (*cell, letter)))

        def arrive(path: Path, read: tuple[str, ...], word: str, swapped: Swaps) -> None:
            if word in self._words:
                note(Move(with_final_sigma(word), self._points(tiles, path, read, swapped), path, swapped))
            if word in self._prefixes and tiles[path[-1]].only != "last":
                extend(path, read, word, swapped, neighbours[path[-1]])

        extend((), (), "", (), list(tiles))

    def _points(self, tiles: dict[Cell, Tile], path: Path, read: tuple[str, ...], swapped: Swaps) -> int:
        length = len("".join(read))
        if not self._values:
            return self.rules.points_for(length)
        total, times = 0, 1
        for cell, reading in zip(path, read, strict=True):
            letter_times, word_times = times_of(tiles[cell].bonus)
            value = self._values.get(reading, 0) if (*cell, reading) in swapped else self._value(tiles[cell], reading)
            total += value * letter_times
            times *= word_times
        if total * times > _limits.SCORE:
            raise too_many_points()
        steps = [1.0, *(step for least, step in self.rules.length_multipliers.items() if least <= length)]
        return math.floor(total * times * Fraction(*as_ratio(steps[-1]))) + self.rules.points_for(length)

    def _value(self, tile: Tile, reading: str) -> int:
        if tile.value is not None:
            return tile.value
        if WILDCARD in tile.readings:
            return 0
        return self._values[reading] if reading in self._values else sum(self._values[letter] for letter in reading)
