from collections.abc import Callable
from typing import final

from fastboggle._core.board.native import BoardReader, Texts
from fastboggle._core.trie.native import Trie

SEARCHES: tuple[str, ...]

def runnable_kernels() -> tuple[str, ...]: ...

@final
class Workspace: ...

@final
class Engine:
    def __new__(
        cls,
        trie: Trie,
        points: list[int],
        min_length: int,
        qu: bool,
        diagonals: bool,
        kernel: object,
        search: str | None,
        rewrite: Callable[[object, tuple[int, int] | None], str],
    ) -> Engine: ...
    @property
    def reader(self) -> BoardReader: ...
    def solve(self, board: object, size: tuple[int, int] | None) -> tuple[int, int, bytes]: ...
    def boards_by_search(self) -> dict[str, int]: ...

@final
class Cancellation:
    @property
    def is_set(self) -> bool: ...
    def set(self) -> None: ...

@final
class BatchRun:
    def __new__(
        cls,
        engine: Engine,
        texts: Texts,
        size: tuple[int, int] | None,
        with_words: bool,
        keep_going: bool,
        cancellation: Cancellation,
    ) -> BatchRun: ...
    @property
    def scores(self) -> memoryview: ...
    @property
    def counts(self) -> memoryview: ...
    @property
    def longest(self) -> memoryview: ...
    @property
    def errors(self) -> dict[int, Exception]: ...
    def solve(self, start: int, stop: int) -> None: ...
    def take_words(self) -> tuple[memoryview, memoryview]: ...
