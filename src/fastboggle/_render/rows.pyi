from collections.abc import Callable
from typing import final

from typing_extensions import Buffer

from fastboggle._core.board.native import Rewriter, Texts
from fastboggle._core.trie.native import WordTable

@final
class RowWriter:
    def __new__(
        cls, style: str, words: WordTable, rewriter: Rewriter, size: tuple[int, int] | None, qu: bool, turkish: bool
    ) -> RowWriter: ...
    def rows(
        self, boards: Texts, columns: dict[str, memoryview], word_offsets: Buffer, label: Callable[[int], bytes]
    ) -> bytes: ...
