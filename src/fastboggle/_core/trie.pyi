from typing import final

from fastboggle._core.alphabet import Alphabet
from fastboggle._core.word_table import WordTable

@final
class Trie:
    def __new__(cls, words: WordTable, alphabet: Alphabet) -> Trie: ...
    def length_counts(self) -> list[int]: ...
