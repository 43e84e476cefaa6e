# cython: binding=True
"""Solver.score, compiled: a Python frame would add a twentieth to the cost of a 4x4 board."""

from fastboggle._core.driver.native cimport Engine

from fastboggle._arguments import check_size
from fastboggle._batch.codes import rows_of_codes


def score(self, board, *, size=None, alphabet=None):
    """The score alone, at the lowest cost that a call can have.

    >>> Solver(["cat", "act"]).score("ca/tx")
    2
    """
    if alphabet is not None:
        board = rows_of_codes(board, alphabet, check_size(size))
    return (<Engine?>self._engine).score(board, None if size is None else check_size(size))
