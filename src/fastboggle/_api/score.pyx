# cython: binding=True
"""Solver.score, compiled: a Python frame would add a twentieth to the cost of a 4x4 board."""

from fastboggle._core.driver.native cimport Engine

from fastboggle._arguments import check_size
from fastboggle._batch.codes import rows_of_codes


def score(self, board, *, size=None, alphabet=None):
    """Score one board. This is quicker than `solve`, since it keeps no words.

    Args:
        board: Any form that `Board` takes.
        size: `(rows, columns)`, or 5 for 5x5. Flat text that is not square needs it.
        alphabet: A string or list of tiles. The board is then integers that index it.

    Returns:
        The points of all the words on the board.

    Raises:
        InputError: The board cannot be read, or the rules cannot score it.

    >>> Solver(["cat", "act"]).score("ca/tx")
    2
    """
    if alphabet is not None:
        board = rows_of_codes(board, alphabet, check_size(size))
    return (<Engine?>self._engine).score(board, None if size is None else check_size(size))
