"""The pure-Python twin of the solver: the oracle for tests, and the yardstick for benchmarks.

It reads and folds its input as the solver does, and shares no search or trie code with it.

>>> from fastboggle import reference
>>> reference.Solver(["cat", "act"]).solve("ca/tx")
Solution(score=2, longest='act', count=2, words=('act', 'cat'))
"""

from __future__ import annotations

import os
from typing import NamedTuple

from fastboggle._api.board import BoardLike, as_board, tiles_of
from fastboggle._api.lexicon import Lexicon, Words, as_lexicon, folding_of
from fastboggle._api.rules import Rules, as_rules
from fastboggle._arguments import check_size
from fastboggle._formats.letters import Folding, with_final_sigma

__all__ = ["Solution", "Solver"]

_Cell = tuple[int, int]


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

    def solve(self, board: BoardLike, *, size: tuple[int, int] | None = None) -> Solution:
        """Follow every path for as long as it spells the start of some word."""
        rows = tiles_of(as_board(board, check_size(size), self.rules.qu), self._folding, self.rules.qu)
        tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile}
        steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if (r or c) and (self.rules.diagonals or not (r and c))]
        neighbours = {(r, c): [(r + dr, c + dc) for dr, dc in steps if (r + dr, c + dc) in tiles] for r, c in tiles}
        found = set()

        def extend(path: list[_Cell], letters: str) -> None:
            if letters in self._words:
                found.add(letters)
            if letters in self._prefixes:
                for cell in neighbours[path[-1]]:
                    if cell not in path:
                        extend([*path, cell], letters + tiles[cell])

        for cell, tile in tiles.items():
            extend([cell], tile)
        words = tuple(sorted(map(with_final_sigma, found)))
        score = sum(self.rules.points_for(len(word)) for word in words)
        return Solution(score, max(words, key=len, default=None), len(words), words)
