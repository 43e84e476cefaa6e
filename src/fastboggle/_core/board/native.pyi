from collections.abc import Callable
from typing import Any, final

from typing_extensions import disjoint_base

from fastboggle._core.trie.native import Alphabet

__pyx_capi__: dict[str, object]

def neighbours(cell: int, size: tuple[int, int], diagonals: bool) -> list[int]: ...
def canonical_text(board: BoardText) -> str: ...

@disjoint_base
class BoardText:
    def __init__(self, text: str) -> None: ...

@final
class BoardReader:
    def __new__(
        cls,
        alphabet: Alphabet,
        qu: bool,
        rewrite: Callable[[object, tuple[int, int] | None], str],
        has_value: Callable[[str], bool] | None,
    ) -> BoardReader: ...

@final
class Texts:
    def __new__(cls, boards: tuple[object, ...] = ()) -> Texts: ...
    def __len__(self) -> int: ...
    def item(self, index: int) -> Any: ...
    def extend(self, other: Texts, start: int, stop: int) -> None: ...
    def add(self, text: bytes) -> None: ...
