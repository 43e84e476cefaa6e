"""One board's words."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from time import monotonic
from typing import Any

from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.board import Board
from fastboggle._api.faces import Face, fill_wildcards, tile_faces
from fastboggle._api.play import Drag, Play
from fastboggle._api.routes import is_legal, text_along
from fastboggle._api.svg import MOST_CELLS, answers_svg, check_drawable, draw_svg
from fastboggle._arguments import Path, Size, check_flag, check_path, deadline_after, whole_number
from fastboggle._core.board.native import canonical_text
from fastboggle._core.driver.native import PathFinder
from fastboggle._formats.boards.special_tiles import Tile

Counts = tuple[tuple[int, ...], ...]

# The tracer looks through the whole board for each word. Past these, one search for all the words is quicker.
_MOST_CELLS_TO_TRACE = 400
_MOST_WORDS_TO_TRACE = 1_000


class Solution:
    """What `Solver.solve` found on one board. `word in solution` says whether a word was found.

    Paths and cell counts are worked out when they are asked for. If `solve` had a timeout, they can raise
    `TimeoutError`.

    >>> solution = Solver(["tea", "team", "mate"]).solve("te/ma")
    >>> solution.score, solution.longest, solution.count, solution.words
    (3, 'mate', 3, ('mate', 'tea', 'team'))
    """

    __module__ = "fastboggle"
    __slots__ = ("_board", "_ids", "_known", "_longest", "_score", "_size", "_solver", "_timeout", "_words")

    def __init__(self, solver: BaseSolver, board: object, size: Size | None, timeout: float | None = None) -> None:
        deadline = 0.0 if timeout is None else deadline_after(timeout)
        if not isinstance(board, (str, bytes)):  # a list could change before the paths are asked for
            board = solver._board(board, size)
        self._solver, self._board, self._size, self._timeout = solver, board, size, timeout
        self._score, self._longest, self._ids = solver._engine.solve(board, size, deadline)
        self._words: tuple[str, ...] | None = None
        self._known: _Known | None = None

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

    @property
    def tiles(self) -> tuple[tuple[str, ...], ...]:
        """The tiles' letters as the rules read them: "" for a hole, "?" for a wildcard, "i|s" for an either/or tile.

        >>> Solver().solve("Qa/.[th]").tiles
        (('qu', 'a'), ('', 'th'))
        """
        return tuple(tuple(["|".join(tile.readings) for tile in row]) for row in self._tiles())

    @property
    def cell_counts(self) -> Counts:
        """For each cell, how many words have some path through it.

        >>> solution = Solver(["tea", "team", "mate"]).solve("te/ma")
        >>> solution.cell_counts, solution.start_counts
        (((3, 3), (2, 3)), ((2, 0), (1, 0)))
        """
        return self._counts(deadline_after(self._timeout))[0]

    @property
    def start_counts(self) -> Counts:
        """For each cell, how many words have some path that starts there."""
        return self._counts(deadline_after(self._timeout))[1]

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        folded = self._solver.lexicon._folding.word(word)
        place = bisect_left(self.words, folded)
        return self.words[place : place + 1] == (folded,)

    def points(self, word: str) -> int:
        """Score one word.

        Args:
            word: A word on the board, in any case.

        Returns:
            What it earns on its best path.

        Raises:
            KeyError: The word was not found.

        >>> Solver(rules="ruzzle").solve("t[e:dw]/ma").points("team")
        12
        """
        return self._best(word)[0] if self._solver._values else self._solver.rules.points_for(len(self._found(word)))

    def path(self, word: str) -> Path:
        """Find a path that earns a word's points.

        Args:
            word: A word on the board, in any case.

        Returns:
            The cells, each as `(row, column)` from 0.

        Raises:
            KeyError: The word was not found.

        >>> Solver().solve("te/ma").path("team")
        ((0, 0), (0, 1), (1, 1), (1, 0))
        """
        return self._best(word)[1]

    def paths(self, word: str) -> Iterator[Path]:
        """Find every path that spells a word.

        Args:
            word: A word on the board, in any case.

        Returns:
            An iterator that makes the paths one at a time.

        Raises:
            KeyError: The word was not found.

        >>> len(list(Solver().solve("te/ea").paths("tea")))
        2
        """
        return self._details().finder.paths(self._found(word).encode(), deadline_after(self._timeout))

    def ranked(self, n: int | None = None) -> list[Play]:
        """List the best words, with their points and paths.

        Args:
            n: The most words to return. The default is all of them.

        Returns:
            The words: by most points, then most letters, then in code-point order.

        >>> [(play.word, play.points) for play in Solver(rules="ruzzle").solve("te/m[a:tl]").ranked(2)]
        [('mate', 8), ('meat', 8)]
        """
        return self._ranked(self.count if n is None else whole_number("n", n, 0), deadline_after(self._timeout))

    def follow(self, path: Iterable[Sequence[int]]) -> Drag:
        """Describe a path that a player is still dragging.

        Args:
            path: The cells so far, each as `(row, column)` from 0. It may be empty.

        Returns:
            What the path spells, and where it can go next. An illegal path is reported here, and is not an error.

        >>> Solver(["tea", "team"]).solve("te/ma").follow([(0, 0), (0, 1), (1, 1)])
        Drag(text='tea', legal=True, is_word=True, next_cells=((1, 0),))
        """
        path, tiles, deadline = check_path(path), self._tiles(), deadline_after(self._timeout)
        if not is_legal(path, tiles, self._solver.rules.diagonals):
            return Drag(text_along(path, tiles), False, False, ())
        if not path:
            counts = enumerate(self.start_counts)
            starts = tuple((r, c) for r, row in counts for c, count in enumerate(row) if count)
            return Drag("", True, False, starts)
        finder = self._details().finder
        ids, next_cells = finder.follow(self._ids, path, deadline)
        words = [self._solver.lexicon[word] for word in sorted(ids)]
        best = max(words, key=lambda word: (finder.best(word.encode(), path, deadline), len(word)), default=None)
        return Drag(best or text_along(path, tiles), True, bool(words), next_cells)

    def to_dict(self) -> dict[str, Any]:
        """Return all the results as a dict that is ready for JSON, as `solve --format json` prints them.

        >>> Solver(["tea"]).solve("te/ma").to_dict()["words"]
        [{'word': 'tea', 'points': 1, 'path': [[0, 0], [0, 1], [1, 1]]}]
        """
        lexicon, deadline = self._solver.lexicon, deadline_after(self._timeout)
        cell_counts, start_counts = self._counts(deadline)
        words = []
        for word, points, path in sorted(self._ranked(self.count, deadline)):
            if deadline and monotonic() >= deadline:
                raise TimeoutError("listing the words passed the timeout")
            words.append({"word": word, "points": points, "path": list(map(list, path))})
            if lexicon._folding.respells:
                words[-1]["spellings"] = list(lexicon.spellings(word))
        return {
            "score": self.score,
            "longest": self.longest,
            "count": self.count,
            "words": words,
            "board": str(self.board),
            "cell_counts": list(map(list, cell_counts)),
            "start_counts": list(map(list, start_counts)),
        }

    def _details(self) -> _Known:
        if self._known is None:
            self._known = _Known(PathFinder(self._solver._engine, self._board, self._size))
        return self._known

    def _tiles(self) -> list[list[Tile]]:
        known = self._details()
        known.tiles = known.tiles or self._solver._tiles(self._board, self._size)
        return known.tiles

    def _found(self, word: str) -> str:
        if not isinstance(word, str):
            raise TypeError(f"a word must be a str, not {type(word).__name__}")
        if word not in self:
            raise KeyError(word)
        return self._solver.lexicon._folding.word(word)

    def _best(self, word: str) -> tuple[int, Path]:
        best = self._details().finder.best(self._found(word).encode(), None, deadline_after(self._timeout))
        assert best is not None
        return best

    def _counts(self, deadline: float) -> tuple[Counts, Counts]:
        known = self._details()
        if known.counts is None:
            size, engine = known.finder.size, self._solver._engine
            ids, hints, uses, starts = engine.examine(self._board, size, True, known.is_large, deadline)
            known.hinted = (ids, hints) if known.is_large else None
            known.counts = _as_rows(uses, size[1]), _as_rows(starts, size[1])
        return known.counts

    def _ranked(self, most: int, deadline: float, kind: type = Play) -> list[Any]:
        known = self._details()
        to_trace = self.count if self._solver._values else min(most, self.count)
        if known.hinted is None and known.is_large and to_trace > _MOST_WORDS_TO_TRACE:
            known.hinted = self._solver._engine.examine(self._board, known.finder.size, False, True, deadline)[:2]
        ids, hints = known.hinted or (self._ids, b"")
        return known.finder.ranked(ids, hints, most, kind, deadline)

    def svg(self, word: str | None = None, *, answers: bool = True) -> str:
        """Draw the board, with how many words use each cell, and the path of one word.

        Args:
            word: The word whose path is drawn. The default is the longest.
            answers: False draws the board alone.

        Returns:
            The text of an SVG image.

        Raises:
            KeyError: The word was not found.
            InputError: The board has over 10,000 cells.

        >>> Solver().solve("te/ma").svg("team")[:4]
        '<svg'
        """
        check_drawable(*self.board.size)
        if not check_flag("answers", answers):
            return draw_svg(faces_of(self))
        word = self.longest if word is None else self._found(word)
        points, path = (0, ()) if word is None else self._best(word)
        shown = f"{word} ({points:,})" if self._solver._values else word or ""
        return answers_svg(faces_of(self, word or "", path), self.cell_counts, self.count, self.score, shown, path)

    def _repr_svg_(self) -> str | None:
        rows, columns = self.board.size
        return self.svg() if rows * columns <= MOST_CELLS else None

    def __repr__(self) -> str:
        return f"<Solution score={self.score} longest={self.longest!r} count={self.count}>"

    def __reduce__(self) -> tuple[object, ...]:
        timeout = () if self._timeout is None else (self._timeout,)
        return Solution, (self._solver, self.board, None, *timeout)


class _Known:
    """What has been worked out about a solution's paths and cells. A solution that is asked for none pays nothing."""

    tiles: list[list[Tile]] | None = None
    counts: tuple[Counts, Counts] | None = None
    hinted: tuple[bytes, bytes] | None = None  # the words' ids, and where the tracer should look for each

    def __init__(self, finder: PathFinder) -> None:
        self.finder = finder

    @property
    def is_large(self) -> bool:
        return self.finder.size[0] * self.finder.size[1] > _MOST_CELLS_TO_TRACE


def _as_rows(counts: memoryview, columns: int) -> Counts:
    return tuple([tuple(counts[start : start + columns].tolist()) for start in range(0, len(counts), columns)])


def faces_of(solution: Solution, word: str = "", path: Path = ()) -> list[list[Face]]:
    """A wildcard on the word's path shows the letter that it became."""
    text, folding = canonical_text(solution.board), solution._solver.lexicon._folding
    faces = tile_faces(text, solution._solver.rules, folding)
    if path and "?" in text:
        fill_wildcards(faces, solution._tiles(), word, path, folding.turkish)
    return faces
