from typing import final

from typing_extensions import Buffer

from fastboggle._core.texts import Texts
from fastboggle._tools.tile_set import TileSet

@final
class Annealer:
    def __new__(cls, tile_set: TileSet, rows: int, columns: int, seed: int, first: int, count: int) -> Annealer: ...
    def propose(self) -> Texts: ...
    def settle(self, values: Buffer, temperature: float) -> None: ...
