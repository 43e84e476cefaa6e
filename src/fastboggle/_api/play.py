"""The small results of a solver's and a solution's methods."""

from typing import NamedTuple

from fastboggle._arguments import Cell, Path


class Play(NamedTuple):
    """One found word, from `Solution.ranked`.

    Attributes:
        word: The word, in lower case.
        points: What it scores.
        path: Cells that earn those points, each as `(row, column)` from 0.

    >>> Solver(["tea"]).solve("te/ma").ranked()
    [Play(word='tea', points=1, path=((0, 0), (0, 1), (1, 1)))]
    """

    word: str
    points: int
    path: Path


class Move(NamedTuple):
    """One word from `Solver.best_moves`. `word`, `points` and `path` are as in `Play`.

    Attributes:
        swaps: The tiles to change, each as `(row, column, new letter)`.

    >>> Solver(["team"]).best_moves("te/mx", swaps=1)
    [Move(word='team', points=1, path=((0, 0), (0, 1), (1, 1), (1, 0)), swaps=((1, 1, 'a'),))]
    """

    word: str
    points: int
    path: Path
    swaps: tuple[tuple[int, int, str], ...]


class Drag(NamedTuple):
    """What `Solution.follow` says of a path.

    Attributes:
        text: What the path spells. With a wildcard or an either/or tile, this is its best word, if it has one.
        legal: Whether the rules allow the path.
        is_word: Whether it spells a word that counts.
        next_cells: The cells through which it can go on to some word.

    >>> Solver(["tea"]).solve("te/ma").follow([(0, 0)])
    Drag(text='t', legal=True, is_word=False, next_cells=((0, 1),))
    """

    text: str
    legal: bool
    is_word: bool
    next_cells: tuple[Cell, ...]


Play.__module__ = Move.__module__ = Drag.__module__ = "fastboggle"
