"""Boards with their results, as `optimize` and `survey` give them."""

from dataclasses import dataclass

from fastboggle._api.board import Board
from fastboggle._api.solver import Solver


@dataclass(frozen=True)
class ScoredBoard:
    """A board with its results, from `optimize` or `survey`.

    Attributes:
        board: The board.
        score: The points of all its words.
        longest: Its longest word, or None if it has no word.
        count: Its number of words.

    >>> survey(1000, seed=1).best[0].score > 500
    True
    """

    board: Board
    score: int
    longest: str | None
    count: int


ScoredBoard.__module__ = "fastboggle"


def scored(solver: Solver, board: Board) -> ScoredBoard:
    solution = solver.solve(board)
    return ScoredBoard(board, solution.score, solution.longest, solution.count)
