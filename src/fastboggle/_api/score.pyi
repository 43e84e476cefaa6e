from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.board import BoardLike

def score(self: BaseSolver, board: BoardLike, *, size: tuple[int, int] | None = None) -> int: ...
