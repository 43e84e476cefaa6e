"""One board's words."""

from __future__ import annotations

from fastboggle._api.board import Board, tiles_of
from fastboggle._formats.letters import Folding, upper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from fastboggle._api.game import Game
    from fastboggle._core.search.native import PathFinder

    Path: TypeAlias = tuple[tuple[int, int], ...]


class Solution:
    """What `Solver.solve` found. Words and paths are made when they are asked for.

    >>> solution = Solver(["tea", "team", "mate"]).solve("te/ma")
    >>> solution.score, solution.longest, solution.count, solution.words
    (3, 'mate', 3, ('mate', 'tea', 'team'))
    """

    __module__ = "fastboggle"
    __slots__ = ("_board", "_finder", "_ids", "_longest", "_score", "_size", "_solver", "_words")

    def __init__(self, solver: Game, board: object, size: tuple[int, int] | None) -> None:
        self._solver, self._board, self._size = solver, board, size
        self._score, self._longest, self._ids = solver._engine.solve(board, size)
        self._words: tuple[str, ...] | None = None
        self._finder: PathFinder | None = None

    @property
    def score(self) -> int:
        """The points of all the words."""
        return self._score

    @property
    def longest(self) -> str | None:
        """The word with the most letters, the first in code-point order on a tie, or None if there is no word."""
        return None if self._longest < 0 else self._solver.lexicon._words.word(self._longest)

    @property
    def count(self) -> int:
        """How many distinct words there are."""
        return len(self._ids) // 4

    @property
    def words(self) -> tuple[str, ...]:
        """The words, sorted."""
        if self._words is None:
            self._words = self._solver.lexicon._words.words(self._ids)
        return self._words

    @property
    def board(self) -> Board:
        """The board that was solved."""
        return self._solver._board(self._board, self._size)

    def path(self, word: str) -> Path:
        """One path that spells the word, as (row, column) from 0. Raises KeyError if the word was not found.

        >>> Solver().solve("te/ma").path("team")
        ((0, 0), (0, 1), (1, 1), (1, 0))
        """
        return next(self.paths(word))

    def paths(self, word: str) -> Iterator[Path]:
        """Every path that spells the word, made one at a time. Raises KeyError if the word was not found.

        >>> len(list(Solver().solve("te/ea").paths("tea")))
        2
        """
        from bisect import bisect_left

        if not isinstance(word, str):
            raise TypeError(f"a word must be a str, not {type(word).__name__}")
        folded = self._solver.lexicon._folding.word(word)
        place = bisect_left(self.words, folded)
        if self.words[place : place + 1] != (folded,):
            raise KeyError(word)
        return self._path_finder().paths(folded.encode())

    def _path_finder(self) -> PathFinder:
        if self._finder is None:
            self._finder = self._solver._path_finder(self._board, self._size)
        return self._finder

    def svg(self, word: str | None = None) -> str:
        """A picture of the board, of how many words use each cell, and of the path of `word`, or of the longest.

        >>> Solver().solve("te/ma").svg("team")[:4]
        '<svg'
        """
        from fastboggle._render.svg import check_drawable, draw_svg

        rows, columns = self.board.size
        check_drawable(rows, columns)
        captions = [f"{self.count:,} words, {self.score:,} points", "Numbers: words that use the cell"]
        word = self.longest if word is None else word
        path = () if word is None else self.path(word)
        if word is not None:
            captions.insert(1, f"Path: {self._solver.lexicon._folding.word(word)}")
        return draw_svg(labels_of(self), cell_uses(self), path, captions)

    def _repr_svg_(self) -> str | None:
        from fastboggle._render.svg import MOST_CELLS

        rows, columns = self.board.size
        return self.svg() if rows * columns <= MOST_CELLS else None

    def __repr__(self) -> str:
        return f"<Solution score={self.score} longest={self.longest!r} count={self.count}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Solution, (self._solver, self.board, None)


def cell_uses(solution: Solution) -> list[int]:
    """For each cell, row by row, how many words can use it."""
    return solution._path_finder().count_uses(solution.words)


def labels_of(solution: Solution) -> list[list[str]]:
    """The tiles as a person expects to see them: Qu, A, ß."""
    turkish = solution._solver.lexicon.turkish
    tiles = tiles_of(solution.board, Folding(turkish=turkish), solution._solver.rules.qu)
    forms = {tile: upper(tile[:1], turkish=turkish) + tile[1:] for tile in set().union(*tiles)}
    return [[forms[tile] for tile in row] for row in tiles]
