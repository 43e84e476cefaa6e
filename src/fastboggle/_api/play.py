"""The small results of a solution's methods."""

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


class Drag(NamedTuple):
    """What `Solution.follow` says of a path.

    `text` is what it spells: with a wildcard or an either/or tile, its best word, or else the tiles as they are.
    `next_cells` are those through which it can go on to end some word.
    """

    text: str
    legal: bool
    is_word: bool
    next_cells: tuple[Cell, ...]


Play.__module__ = "fastboggle"
