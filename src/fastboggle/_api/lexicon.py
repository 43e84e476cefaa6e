"""A set of words, with the trie that the searches walk."""

from __future__ import annotations

import os

from fastboggle._api.alphabet import alphabet_for
from fastboggle._api.frozen import Frozen
from fastboggle._arguments import check_flag
from fastboggle._core.trie.native import Trie, WordTable
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.letters import Folding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import TypeAlias

    from fastboggle._formats.chunks import Source
    from fastboggle._formats.word_collector import WordCollector

Words: TypeAlias = "Lexicon | str | os.PathLike[str] | Iterable[str] | None"
_ENGLISH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "_data", "english.txt")


class NoWordsError(InputError):
    """Lets the options for which an empty list is harmless tell it from other faults."""


class Lexicon(Frozen):
    """Distinct words in lower case and in code-point order. It does not depend on the rules.

    Its folding applies to boards and guesses too. Entries that are not all letters are skipped, with an InputWarning.

    >>> lexicon = Lexicon(["Cat", "act", "cat"]) | Lexicon(["tact"])
    >>> list(lexicon), "CAT" in lexicon, lexicon[0]
    (['act', 'cat', 'tact'], True, 'act')
    """

    __module__ = "fastboggle"
    __slots__ = ("_folding", "_spellings", "_trie", "_words")
    _folding: Folding
    _words: WordTable
    _spellings: WordTable  # "folded spelling" lines; empty without accent folding
    _trie: Trie
    _english: Lexicon | None = None

    def __init__(
        self, words: Iterable[str], *, fold_accents: bool = False, turkish: bool = False, drop_capitalized: bool = False
    ) -> None:
        from fastboggle._formats.word_collector import WordCollector

        if isinstance(words, (str, bytes, os.PathLike)):
            raise TypeError(f"Lexicon takes an iterable of words, not {quote(words)}; read a file with Lexicon.load")
        if isinstance(words, Lexicon):
            fold_accents, turkish = fold_accents or words.fold_accents, turkish or words.turkish
            words = words._own_spellings()
        collector = WordCollector("the word list", _folding(fold_accents, turkish), drop_capitalized, unit="entry")
        collector.add_entries(words)
        self._collect(collector)

    @classmethod
    def load(
        cls,
        path: Source,
        *,
        encoding: str | None = None,
        fold_accents: bool = False,
        turkish: bool = False,
        drop_capitalized: bool = False,
    ) -> Lexicon:
        """Read a word list or a compiled lexicon, from a path or an open file.

        `encoding` is for text that is not Unicode. A compiled lexicon keeps its folding, and gains any asked for here.

        >>> Lexicon(["été"], fold_accents=True).save("words.lex")
        >>> Lexicon.load("words.lex")
        <Lexicon of 1 word, fold_accents=True>
        """
        from fastboggle._formats import compiled
        from fastboggle._formats.chunks import name_of, read_chunks, with_head
        from fastboggle._formats.word_collector import WordCollector
        from fastboggle._formats.word_lists import read_word_list

        name, folding, lexicon = name_of(path), _folding(fold_accents, turkish), object.__new__(cls)
        head, chunks = with_head(read_chunks(path), 64)
        if not compiled.is_compiled(head):
            collector = WordCollector(name, folding, drop_capitalized)
            read_word_list(chunks, encoding, collector)
            return lexicon._collect(collector)
        lexicon._unpack(chunks, name)
        if fold_accents > lexicon.fold_accents or turkish > lexicon.turkish:
            return cls(lexicon, fold_accents=fold_accents, turkish=turkish)
        return lexicon

    @classmethod
    def english(cls) -> Lexicon:
        """The built-in list: SCOWL's ordinary American and British words, up to size 70. It never changes.

        >>> len(Lexicon.english())
        115459
        """
        if Lexicon._english is None:
            with open(_ENGLISH, "rb") as file:
                Lexicon._english = object.__new__(Lexicon)._build(Folding(), WordTable([file.read()]), WordTable([]))
        return Lexicon._english

    def _collect(self, collector: WordCollector) -> Lexicon:
        collector.report()
        try:
            return self._build(collector.folding, WordTable(collector.words), WordTable(collector.spellings))
        except InputError as error:
            raise type(error)(f"{collector.name}: {error}") from None

    def _unpack(self, chunks: Iterator[bytes], name: str) -> None:
        from fastboggle._formats.compiled import from_chunks

        folding, words, spellings = from_chunks(next(chunks), chunks, name)
        try:
            spellings_table = WordTable(spellings)
            if len(spellings_table):
                spellings_table.letter_counts()  # which refuses text that is not UTF-8
            self._build(folding, WordTable(words), spellings_table)
        except InputError as error:
            raise InputError(f"{name}: the compiled lexicon is damaged: {error}") from None

    def _build(self, folding: Folding, words: WordTable, spellings: WordTable) -> Lexicon:
        if not len(words):
            raise NoWordsError("there is no usable word; a word is an entry made only of letters")
        self._set(_folding=folding, _words=words, _spellings=spellings, _trie=Trie(words, alphabet_for(words, folding)))
        return self

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a compiled lexicon, atomically. Every later release will read it. See `load` for an example."""
        from fastboggle._formats.atomic import write_atomically

        write_atomically(os.fspath(path), self.__getstate__())

    @property
    def fold_accents(self) -> bool:
        """Whether é and e are one letter."""
        return self._folding.accents

    @property
    def turkish(self) -> bool:
        """Whether I is the capital of ı, and İ of i."""
        return self._folding.turkish

    def spellings(self, word: str) -> tuple[str, ...]:
        """The list's own spellings of a word, in lower case. Raises KeyError if the lexicon lacks it.

        >>> Lexicon(["côte", "côté", "cote"], fold_accents=True).spellings("COTE")
        ('cote', 'côte', 'côté')
        """
        if word not in self:
            raise KeyError(word)
        folded = self._folding.word(word)
        first, end = (self._spellings.place(f"{folded}{after}".encode()) for after in " !")
        return tuple(self._spellings.word(line).partition(" ")[2] for line in range(first, end)) or (folded,)

    def _own_spellings(self) -> Iterator[str]:
        if not self.fold_accents:
            return iter(self)
        return (self._spellings.word(line).partition(" ")[2] for line in range(len(self._spellings)))

    def _has_folded(self, word: str) -> bool:
        place = self._words.place(word.encode("utf-8", "replace"))
        return place < len(self._words) and self._words.word(place) == word

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._has_folded(self._folding.word(word))

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return map(self._words.word, range(len(self._words)))

    def __getitem__(self, word_id: int) -> str:
        """The word with an id from Batch.word_ids, which is its place in the lexicon's order."""
        return self._words.word(range(len(self._words))[word_id])

    def _check_folding(self, other: Lexicon) -> None:
        if self._folding != other._folding:
            raise InputError(
                f"{self!r} and {other!r} fold letters differently; "
                f"give both the same {option('fold_accents')} and {option('turkish')}"
            )

    def __or__(self, other: Lexicon) -> Lexicon:
        if not isinstance(other, Lexicon):
            return NotImplemented
        self._check_folding(other)
        words = WordTable([self._words.to_bytes(), other._words.to_bytes()])
        spellings = WordTable([self._spellings.to_bytes(), other._spellings.to_bytes()])
        return object.__new__(Lexicon)._build(self._folding, words, spellings)

    def __sub__(self, other: Lexicon) -> Lexicon:
        if not isinstance(other, Lexicon):
            return NotImplemented
        removed = folded_like(other, self)._words
        words = self._words.without(removed)
        if not len(words):
            raise InputError("no word is left after the exclusion; a lexicon needs at least one")
        return object.__new__(Lexicon)._build(self._folding, words, self._spellings.without(removed))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self is other or (len(self) == len(other) and self.__getstate__() == other.__getstate__())

    def __hash__(self) -> int:
        return hash((len(self), self[0], self[len(self) // 2], self[-1]))

    def __getstate__(self) -> bytes:
        from fastboggle._formats.compiled import to_bytes

        return to_bytes(self._folding, self._words.to_bytes(), self._spellings.to_bytes())

    def __setstate__(self, state: bytes) -> None:
        self._unpack(iter([state]), "the pickle")

    def __repr__(self) -> str:
        options = ", fold_accents=True" * self.fold_accents + ", turkish=True" * self.turkish
        return f"<Lexicon of {len(self):,} word{'s' * (len(self) != 1)}{options}>"


def _folding(fold_accents: bool, turkish: bool) -> Folding:
    return Folding(accents=check_flag("fold_accents", fold_accents), turkish=check_flag("turkish", turkish))


def folding_of(lexicon: Lexicon) -> Folding:
    return lexicon._folding


def table_of(lexicon: Lexicon) -> WordTable:
    return lexicon._words


def as_lexicon(words: Words) -> Lexicon:
    if words is None:
        return Lexicon.english()
    if isinstance(words, Lexicon):
        return words
    return Lexicon.load(words) if isinstance(words, (str, os.PathLike)) else Lexicon(words)


def folded_like(words: Lexicon | str | os.PathLike[str] | Iterable[str], model: Lexicon) -> Lexicon:
    """`words` with exactly the model's folding."""
    if isinstance(words, (str, os.PathLike)):
        words = Lexicon.load(words, fold_accents=model.fold_accents, turkish=model.turkish)
    if isinstance(words, Lexicon):
        if words._folding == model._folding:
            return words
        words = words._own_spellings()
    return Lexicon(words, fold_accents=model.fold_accents, turkish=model.turkish)


def from_collector(collector: WordCollector) -> Lexicon:
    return object.__new__(Lexicon)._collect(collector)
