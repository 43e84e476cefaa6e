from collections.abc import Callable, Iterator
from typing import Any, final

from typing_extensions import disjoint_base

from fastboggle._core.trie.native import Alphabet

__pyx_capi__: dict[str, object]

def neighbours(cell: int, size: tuple[int, int], diagonals: bool) -> list[int]: ...
def canonical_text(board: BoardText) -> str: ...
def plain_copy(board: object, depth: int = 0) -> object: ...

@disjoint_base
class BoardText:
    def __init__(self, text: str, needs_python: bool = False) -> None: ...

@disjoint_base
class Rewriter: ...

@final
class BoardReader:
    def __new__(
        cls,
        alphabet: Alphabet,
        qu: bool,
        rewriter: Rewriter,
        rewrite: Callable[[object, tuple[int, int] | None], str],
        is_plain_letter: Callable[[str], bool],
        has_value: Callable[[str], bool] | None,
    ) -> BoardReader: ...

@final
class Texts:
    def __new__(cls, boards: tuple[object, ...] = ()) -> Texts: ...
    def __len__(self) -> int: ...
    def item(self, index: int) -> Any: ...
    def extend(self, other: Texts, start: int, stop: int) -> None: ...
    def part(self, start: int, stop: int) -> Texts: ...
    def take(self, boards: Iterator[object], most: int, deadline: float = 0) -> None: ...
