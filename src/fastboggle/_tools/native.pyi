from collections.abc import Callable, Iterable
from typing import final

from typing_extensions import Buffer

from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import Deadline, Engine

@final
class TileSet:
    def __new__(
        cls, size: tuple[int, int], forms: list[list[str]], weights: list[int], form_of: dict[int, int]
    ) -> TileSet: ...

@final
class BoardWriter:
    @property
    def texts(self) -> Texts: ...
    def lines(self) -> bytes: ...

@final
class Roller:
    def __new__(cls, tile_set: TileSet, hands: list[list[tuple[int, int]]], fixed: dict[int, int]) -> Roller: ...
    def roll(self, seed: int, first: int, count: int, deadline: Deadline | None = None) -> BoardWriter: ...

@final
class Annealer:
    def __new__(
        cls,
        engine: Engine,
        space: object,
        by_count: bool,
        seed: int,
        run: int,
        chains: int,
        deadline: Deadline,
        solve: Callable[[Texts], Iterable[tuple[int, int]]] | None,
    ) -> Annealer: ...
    @property
    def most_words(self) -> int: ...
    def restart(self) -> None: ...
    def advance(self, steps: int, temperature: float, floor: int) -> list[tuple[int, bytes]]: ...

def indexes_between(numbers: Buffer, least: int, most: int) -> list[int]: ...
def count_values(numbers: Buffer) -> dict[int, int]: ...
def add_counts(more: Buffer, counts: Buffer) -> None: ...
