from typing import final

from fastboggle._core.texts import Texts

@final
class TileSet:
    def __new__(cls, tiles: list[str], weights: list[int]) -> TileSet: ...

@final
class BoardWriter:
    @property
    def texts(self) -> Texts: ...
    def lines(self) -> bytes: ...
