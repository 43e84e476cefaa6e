from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.board import BoardLike
from fastboggle._arguments import SizeLike

def score(self: BaseSolver, board: BoardLike, *, size: SizeLike | None = None) -> int: ...
