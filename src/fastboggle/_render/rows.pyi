from collections.abc import Callable
from typing import final

from typing_extensions import Buffer

from fastboggle._core.board.native import Rewriter, Texts
from fastboggle._core.trie.native import WordTable

def kept_name(name: bytes) -> bytes: ...
def csv_field(text: bytes) -> bytes: ...

@final
class KeptColumns:
    def __new__(
        cls,
        names: list[bytes],
        labels: list[bytes],
        index: int,
        delimiter: str,
        column: str | int | None,
        is_to_json: bool,
    ) -> KeptColumns: ...
    @property
    def has_left_out(self) -> bool: ...

@final
class RowWriter:
    def __new__(
        cls, style: str, words: WordTable, rewriter: Rewriter, size: tuple[int, int] | None, qu: bool, turkish: bool
    ) -> RowWriter: ...
    def rows(
        self,
        boards: Texts,
        all_scores: Buffer,
        all_longest: Buffer,
        all_counts: Buffer,
        label: Callable[[int], bytes],
        kept: KeptColumns | None,
        records: Texts | None,
    ) -> bytes: ...
