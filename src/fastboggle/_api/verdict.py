"""Judge one guess, with no walk of the trie."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.routes import is_legal, text_along, tiles_along
from fastboggle._api.solution import Solution
from fastboggle._arguments import Path, Size, check_path, deadline_after
from fastboggle._core.driver.native import PathFinder


@dataclass(frozen=True)
class Verdict:
    """The answer of `Solver.check`. It is true only when `ok` is.

    Attributes:
        ok: Whether the guess counts.
        word: The guess, folded as the lexicon's words are.
        points: What it scores, or 0 if it fails.
        path: The cells that earn those points, or None if it fails.
        reason: The first that applies of "too-short", "not-a-word" and "not-on-board", or None if it counts.
        spellings: The word's spellings in the list, if the lexicon folds more than case. Otherwise None.

    >>> Solver().check("te/ma", "Mat")
    Verdict(ok=True, word='mat', points=1, path=((1, 0), (1, 1), (0, 0)), reason=None)
    """

    __module__ = "fastboggle"
    ok: bool
    word: str
    points: int
    path: Path | None
    reason: Literal["too-short", "not-a-word", "not-on-board"] | None
    spellings: tuple[str, ...] | None = field(default=None, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as a dict that is ready for JSON, as `check --format jsonl` prints them.

        >>> Solver().check("te/ma", "at").to_dict()
        {'word': 'at', 'ok': False, 'points': 0, 'path': None, 'reason': 'too-short'}
        """
        path = self.path and list(map(list, self.path))
        fields = {"word": self.word, "ok": self.ok, "points": self.points, "path": path, "reason": self.reason}
        return fields if self.spellings is None else {**fields, "spellings": list(self.spellings)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Some stored pickles have `_spellings` for `spellings`."""
        vars(self).update({name.lstrip("_"): value for name, value in state.items()})


def judge(
    solver: BaseSolver, board: object, size: Size | None, guess: str | None, claimed: object, timeout: float | None
) -> Verdict:
    if not isinstance(guess, str) and (guess is not None or claimed is None):
        raise TypeError(f"a guess must be a str, not {type(guess).__name__}; give a word, a path, or both")
    deadline = deadline_after(timeout)
    finder = PathFinder(solver._engine, board, size)  # first, so that a bad board is an error whatever the guess
    path = None if claimed is None else check_path(claimed)
    if guess is None:
        assert path is not None
        tiles = solver._tiles(board, size)
        if not is_legal(path, tiles, solver.rules.diagonals):
            return Verdict(False, text_along(path, tiles), 0, None, "not-on-board")
        word = text_along(path, tiles)
        length = sum(max(map(len, tile.readings)) for tile in tiles_along(path, tiles))
        if "?" in word or "|" in word:  # then the path's own tiles, as a row, show which words it can spell
            row = "".join(map(str, tiles_along(path, tiles))) + "/"
            word = Solution(solver, row, None, timeout).follow([(0, column) for column in range(len(path))]).text
    else:
        word = solver.lexicon._folding.word(guess)
        length = len(word)
    is_word = solver.lexicon._has_folded(word)
    spellings = solver.lexicon.spellings(word) if is_word and solver.lexicon._folding.respells else None
    if length < solver.rules.min_length:
        return Verdict(False, word, 0, None, "too-short", spellings)
    if not is_word:
        return Verdict(False, word, 0, None, "not-a-word")
    rows, columns = finder.size
    is_inside = all(0 <= row < rows and 0 <= column < columns for row, column in path or ())
    best = finder.best(word.encode(), path, deadline) if is_inside else None
    if best is None:
        return Verdict(False, word, 0, None, "not-on-board", spellings)
    return Verdict(True, word, *best, None, spellings)
