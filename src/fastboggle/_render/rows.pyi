from collections.abc import Callable

from typing_extensions import Buffer

from fastboggle._core.board.native import Texts
from fastboggle._core.trie.native import WordTable

def format_rows(
    style_name: str,
    boards: Texts,
    words: WordTable,
    all_scores: Buffer,
    all_longest: Buffer,
    all_counts: Buffer,
    label: Callable[[int], bytes],
) -> bytes: ...
