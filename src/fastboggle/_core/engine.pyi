from collections.abc import Callable
from typing import final

from fastboggle._core.array import Array
from fastboggle._core.trie import Trie

__pyx_capi__: dict[str, object]

@final
class Lease: ...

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
        rewrite: Callable[[object, tuple[int, int] | None], str],
    ) -> Engine: ...
    def solve(self, board: object, size: tuple[int, int] | None) -> tuple[int, int, Array]: ...
