"""The small results of a solver's and a solution's methods."""

from typing import NamedTuple

from fastboggle._arguments import Cell, Path


class Play(NamedTuple):
    """A word, its points, and a path that earns them.

    >>> Solver(["tea"]).solve("te/ma").ranked()
    [Play(word='tea', points=1, path=((0, 0), (0, 1), (1, 1)))]
    """

    word: str
    points: int
    path: Path


class Move(NamedTuple):
    """A play that may need swaps. Each is the row and the column of a tile, and the letter that it must become.

    >>> Solver(["team"]).best_moves("te/mx", swaps=1)
    [Move(word='team', points=1, path=((0, 0), (0, 1), (1, 1), (1, 0)), swaps=((1, 1, 'a'),))]
    """

    word: str
    points: int
    path: Path
    swaps: tuple[tuple[int, int, str], ...]


class Drag(NamedTuple):
    """What `Solution.follow` says of a path.

    `text` is what it spells: with a wildcard or an either/or tile, its best word, or else the tiles as they are.
    `next_cells` are those through which it can go on to end some word.

    >>> Solver(["tea"]).solve("te/ma").follow([(0, 0)])
    Drag(text='t', legal=True, is_word=False, next_cells=((0, 1),))
    """

    text: str
    legal: bool
    is_word: bool
    next_cells: tuple[Cell, ...]


Play.__module__ = Move.__module__ = Drag.__module__ = "fastboggle"
