from fastboggle._api.board import BoardLike
from fastboggle._api.solver import Solver

def score(self: Solver, board: BoardLike, *, size: tuple[int, int] | None = None) -> int: ...
