from collections.abc import Iterator
from typing import final

from fastboggle._core.board.native import BoardReader

__pyx_capi__: dict[str, object]

@final
class PathFinder:
    def __new__(
        cls, reader: BoardReader, board: object, size: tuple[int, int] | None, diagonals: bool
    ) -> PathFinder: ...
    def paths(self, word: bytes) -> Iterator[tuple[tuple[int, int], ...]]: ...
    def count_uses(self, words: tuple[str, ...]) -> list[int]: ...
