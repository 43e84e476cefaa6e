from collections.abc import Callable

from typing_extensions import Buffer

from fastboggle._core.texts import Texts
from fastboggle._core.word_table import WordTable

def format_rows(
    style_name: str,
    boards: Texts,
    words: WordTable,
    scores: Buffer,
    longest: Buffer,
    counts: Buffer,
    label: Callable[[int], bytes],
) -> bytes: ...
