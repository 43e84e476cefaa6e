"""Judge one guess, with no walk of the trie."""

from __future__ import annotations

from fastboggle._api.board import tiles_of
from fastboggle._api.frozen import Frozen
from fastboggle._core.board.native import neighbours
from fastboggle._errors import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from fastboggle._api.game import Game
    from fastboggle._api.solution import Path


class Verdict(Frozen):
    """The answer of `Solver.check`. It is true only when `ok`.

    `word` is the guess as the lexicon spells it. A failure has 0 points, no path, and the first reason that applies:
    "too-short", "not-a-word" or "not-on-board".

    >>> Solver().check("te/ma", "Mat")
    Verdict(ok=True, word='mat', points=1, path=((1, 0), (1, 1), (0, 0)), reason=None)
    """

    __module__ = "fastboggle"
    __slots__ = ("ok", "path", "points", "reason", "word")
    ok: bool
    word: str
    points: int
    path: Path | None
    reason: str | None

    def __init__(self, ok: bool, word: str, points: int, path: Path | None, reason: str | None) -> None:
        self._set(ok=ok, word=word, points=points, path=path, reason=reason)

    def _fields(self) -> tuple[object, ...]:
        return self.ok, self.word, self.points, self.path, self.reason

    def __bool__(self) -> bool:
        return self.ok

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if isinstance(other, Verdict) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._fields())

    def __reduce__(self) -> tuple[object, ...]:
        return Verdict, self._fields()

    def __repr__(self) -> str:
        return "Verdict(ok={!r}, word={!r}, points={!r}, path={!r}, reason={!r})".format(*self._fields())


def judge(
    solver: Game, board: object, size: tuple[int, int] | None, guess: str, claimed: Iterable[Sequence[int]] | None
) -> Verdict:
    if not isinstance(guess, str):
        raise TypeError(f"a guess must be a str, not {type(guess).__name__}")
    finder = solver._path_finder(board, size)  # first, so that a bad board is an error whatever the guess
    path = None if claimed is None else _as_path(claimed)
    word = solver.lexicon._folding.word(guess)
    if len(word) < solver.rules.min_length:
        return Verdict(False, word, 0, None, "too-short")
    if not solver.lexicon._has_folded(word):
        return Verdict(False, word, 0, None, "not-a-word")
    if path is None:
        path = next(finder.paths(word.encode()), None)
    elif _spelled_by(path, solver, board, size) != word.replace("ς", "σ"):
        path = None
    if path is None:
        return Verdict(False, word, 0, None, "not-on-board")
    return Verdict(True, word, solver.rules.points_for(len(word)), path, None)


def _as_path(cells: Iterable[Sequence[int]]) -> Path:
    try:
        return tuple((row.__index__(), column.__index__()) for row, column in cells)
    except (TypeError, ValueError, AttributeError):
        raise TypeError(f"a path must be (row, column) pairs of whole numbers, not {quote(cells)}") from None


def _spelled_by(path: Path, solver: Game, board: object, size: tuple[int, int] | None) -> str | None:
    """None if the path breaks a rule."""
    tiles = tiles_of(solver._board(board, size), solver.lexicon._folding, solver.rules.qu)
    if len(set(path)) < len(path):
        return None
    if not all(0 <= row < len(tiles) and 0 <= column < len(tiles[0]) and tiles[row][column] for row, column in path):
        return None
    size = len(tiles), len(tiles[0])
    cells = [row * size[1] + column for row, column in path]
    if any(cells[at] not in neighbours(cells[at - 1], size, solver.rules.diagonals) for at in range(1, len(cells))):
        return None
    return "".join(tiles[row][column] for row, column in path)
