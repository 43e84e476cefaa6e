from collections.abc import Iterator
from typing import final

from fastboggle._core.engine import Engine

@final
class PathFinder:
    def __new__(cls, engine: Engine, board: object, size: tuple[int, int] | None) -> PathFinder: ...
    def paths(self, word: bytes) -> Iterator[tuple[tuple[int, int], ...]]: ...
    def count_uses(self, words: tuple[str, ...]) -> list[int]: ...
