from typing import final

from fastboggle._tools.tile_set import BoardWriter, TileSet

@final
class Roller:
    def __new__(
        cls, tile_set: TileSet, rows: int, columns: int, dice: list[tuple[int, int]], fixed: dict[int, int] | None
    ) -> Roller: ...
    def roll(self, seed: int, first: int, count: int) -> BoardWriter: ...
