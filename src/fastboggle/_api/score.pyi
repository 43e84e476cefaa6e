from fastboggle._api.board import BoardLike
from fastboggle._api.game import Game

def score(self: Game, board: BoardLike, *, size: tuple[int, int] | None = None) -> int: ...
