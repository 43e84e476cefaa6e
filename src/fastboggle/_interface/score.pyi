from fastboggle._interface.board import BoardLike
from fastboggle._interface.solver import Solver

def score(self: Solver, board: BoardLike, *, size: tuple[int, int] | None = None) -> int: ...
