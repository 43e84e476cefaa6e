"""A set of words, with the trie that the searches walk."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import SupportsIndex, TypeAlias

from fastboggle._api.alphabet import alphabet_for, letters_of
from fastboggle._api.frozen import Frozen
from fastboggle._arguments import check_flag
from fastboggle._batch.workers import run_tasks, worker_count
from fastboggle._core.driver.native import Deadline
from fastboggle._core.trie.native import Trie, WordTable, mapped_trie, trie_arrays
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.text.atomic import write_atomically
from fastboggle._formats.text.chunks import Source, name_of, read_chunks, with_head
from fastboggle._formats.text.letters import Folding, tidy, with_final_sigma
from fastboggle._formats.words.collector import WordCollector, column_option
from fastboggle._formats.words.compiled import as_damage, damaged, is_compiled, read_sections, to_bytes
from fastboggle._formats.words.hunspell import declared_encoding
from fastboggle._formats.words.languages import HEBREW_FINALS, LANGUAGES, choose_folding, combined, for_joining
from fastboggle._formats.words.lists import check_layout, read_word_list
from fastboggle._formats.words.stored_trie import map_file, read_trie_section, trie_section

_ENGLISH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "_data", "english.txt")
_BYTES_A_WORKER = 1 << 23  # of a mapped file: some milliseconds of checking


class NoWordsError(InputError):
    """A file that should be a word list has no word. Stored pickles name this class."""


class Lexicon(Frozen):
    """A set of words, in lower case and in code-point order. It does not depend on the rules.

    It supports `len`, `in`, iteration and `lexicon[word_id]`. Combine two lexicons with `|`, `&` or `-`.
    To fold a letter is to read it as another, such as é as e. A lexicon's folding applies to boards and guesses too.

    Args:
        words: Any iterable of words. An entry that is not all letters is skipped, with an `InputWarning`.
        fold_accents: Drop accents.
        turkish: Read I as the capital of ı, and İ as the capital of i.
        drop_capitalized: Leave out capitalised entries, such as names.
        language: A code such as "es", for that language's usual folding.
        fold: A mapping from a letter to the letters that it is read as, such as `{"ß": "ss"}`.
        keep: Letters that keep their accents. All other accents are dropped.

    Raises:
        InputError: The language is unknown, the folding is invalid, or the words pass a limit.
        TypeError: `words` is a string or a path. Use `load` for a file.

    >>> lexicon = Lexicon(["Cat", "act", "cat"]) | Lexicon(["tact"])
    >>> list(lexicon), "CAT" in lexicon, lexicon[0]
    (['act', 'cat', 'tact'], True, 'act')
    >>> list(Lexicon(["año", "más"], language="es"))
    ['año', 'mas']
    """

    __module__ = "fastboggle"
    __slots__ = ("_folding", "_letters", "_spellings", "_trie", "_words")
    _folding: Folding
    _letters: dict[str, int]  # from which the trie got its symbols
    _words: WordTable
    _spellings: WordTable  # "folded spelling" lines, for the words that have another spelling
    _trie: Trie
    _english: Lexicon | None = None

    def __init__(
        self,
        words: Iterable[str],
        *,
        fold_accents: bool = False,
        turkish: bool = False,
        drop_capitalized: bool = False,
        language: str | None = None,
        fold: Mapping[str, str] | None = None,
        keep: str | None = None,
    ) -> None:
        if isinstance(words, (str, bytes, os.PathLike)):
            raise TypeError(f"Lexicon takes an iterable of words, not {quote(words)}; read a file with Lexicon.load")
        folding = choose_folding(fold_accents, turkish, language, fold, keep)
        if isinstance(words, Lexicon):
            folding = combined(words._folding, folding)
        note_final_forms(self._gather(words, folding, drop_capitalized))

    @classmethod
    def load(
        cls,
        path: Source,
        *,
        encoding: str | None = None,
        fold_accents: bool = False,
        turkish: bool = False,
        drop_capitalized: bool = False,
        language: str | None = None,
        fold: Mapping[str, str] | None = None,
        keep: str | None = None,
        list_format: str | None = None,
        column: str | int | None = None,
        mmap: bool = False,
    ) -> Lexicon:
        """Read a word list or a compiled lexicon.

        `fold_accents`, `turkish`, `drop_capitalized`, `language`, `fold` and `keep` are as in `Lexicon`. A compiled
        lexicon keeps its own folding, and gains any that is asked for here.

        Args:
            path: A path or an open file.
            encoding: The encoding, for text that is not Unicode.
            list_format: "lines", "columns", "all", "json" or "hunspell". The default is to tell from the file.
            column: The column or JSON key that holds the words, by name or by number from 1.
            mmap: Map a file that was saved with `trie=True`, so that processes share one copy. Nothing may write into
                the file while it is in use, but `save` may replace it.

        Returns:
            The lexicon.

        Raises:
            OSError: The file cannot be read.
            InputError: The file is malformed or damaged, or has no usable word, or has no trie for `mmap`.

        >>> Lexicon(["été"], fold_accents=True).save("words.lex")
        >>> Lexicon.load("words.lex")
        <Lexicon of 1 word, fold_accents=True>
        """
        folding = choose_folding(fold_accents, turkish, language, fold, keep)
        if check_flag("mmap", mmap):
            lexicon = mapped_lexicon(path, cls)
        else:
            lexicon = read_lexicon(path, folding, encoding, drop_capitalized, list_format, column, cls=cls)
        if (folding := combined(lexicon._folding, folding)) != lexicon._folding:
            lexicon = object.__new__(cls)._gather(lexicon, folding)
        note_final_forms(lexicon)
        return lexicon

    @classmethod
    def english(cls) -> Lexicon:
        """The built-in list: SCOWL's ordinary American and British words, up to size 70. It never changes.

        >>> len(Lexicon.english())
        115459
        """
        if Lexicon._english is None:
            with open(_ENGLISH, "rb") as file:
                lines = file.read().replace(b"\r", b"")  # a copy kept in another repository may get Windows' line ends
            Lexicon._english = object.__new__(Lexicon)._build(Folding(), WordTable([lines]), WordTable([]))
        return Lexicon._english

    def _gather(self, words: Iterable[str], folding: Folding, drop_capitalized: bool = False) -> Lexicon:
        collector = WordCollector("the word list", folding, drop_capitalized, unit="entry")
        collector.add_entries(words._own_spellings() if isinstance(words, Lexicon) else words)
        return self._collect(collector)

    def _collect(self, collector: WordCollector) -> Lexicon:
        try:
            words = WordTable(collector.words)
            collector.report()
            return self._build(collector.folding, words, WordTable(collector.spellings))
        except InputError as error:
            raise type(error)(f"{collector.name}: {error}") from None

    def _unpack(self, head: bytes | memoryview, rest: Iterator[bytes], name: str) -> Lexicon:
        sections = read_sections(head, rest, name)
        sections.check_sum()
        with as_damage(name):
            return self._build(sections.folding, WordTable([sections.words]), _stored_spellings(sections.spellings))

    def _build(self, folding: Folding, words: WordTable, spellings: WordTable) -> Lexicon:
        letters, spellings = letters_of(words), spellings.without_sole_copies()
        trie = Trie(words, alphabet_for(letters, folding))
        self._set(_folding=folding, _letters=letters, _words=words, _spellings=spellings, _trie=trie)
        return self

    def save(self, path: str | os.PathLike[str], *, trie: bool = False) -> None:
        """Write a compiled lexicon, atomically. Every later release will read it. See `load` for an example.

        Args:
            path: The file to write or replace.
            trie: Store the trie too, so that `load` can map the file. This makes it about three times as large.

        Raises:
            OSError: The file cannot be written.
        """
        write_atomically(os.fspath(path), compiled_bytes(self, check_flag("trie", trie)))

    @property
    def fold_accents(self) -> bool:
        """Whether accents are dropped, so that é and e are one letter. A language or `keep` may spare some."""
        return self._folding.accents

    @property
    def turkish(self) -> bool:
        """Whether I is the capital of ı, and İ of i."""
        return self._folding.turkish

    @property
    def language(self) -> str | None:
        """The code of the language whose folding it has, if one was given."""
        return self._folding.language

    def has_prefix(self, prefix: str) -> bool:
        """Look up the start of a word.

        Args:
            prefix: In any case. It is folded as the lexicon's words are.

        Returns:
            Whether some word starts with the prefix, or equals it.

        >>> lexicon = Lexicon(["plate"])
        >>> lexicon.has_prefix("PLA"), lexicon.has_prefix("late")
        (True, False)
        """
        if not isinstance(prefix, str):
            raise TypeError(f"a prefix must be a str, not {type(prefix).__name__}")
        letters = self._folding.letters(tidy(prefix).strip())
        place = self._words.place(letters.encode("utf-8", "replace"))
        if place < len(self._words) and self._words.word(place).startswith(letters):
            return True
        return self._has_folded(with_final_sigma(letters))

    def index(self, word: str) -> int:
        """A word's id, as `Batch.word_ids` has it.

        Args:
            word: In any case. It is folded as the lexicon's words are.

        Returns:
            Its place in the lexicon's order, from 0.

        Raises:
            ValueError: The lexicon lacks the word.

        >>> Lexicon(["cat", "act"]).index("Cat")
        1
        """
        if word not in self:
            raise ValueError(f"{quote(word)} is not in the lexicon")
        return self._words.place(self._folding.word(word).encode())

    def spellings(self, word: str) -> tuple[str, ...]:
        """Get the spellings that a word had in the list, before it was folded.

        Args:
            word: In any case. It is folded as the lexicon's words are.

        Returns:
            The spellings, in lower case.

        Raises:
            KeyError: The lexicon lacks the word.

        >>> Lexicon(["côte", "côté", "cote"], fold_accents=True).spellings("COTE")
        ('cote', 'côte', 'côté')
        """
        if word not in self:
            raise KeyError(word)
        folded = self._folding.word(word)
        first, end = (self._spellings.place(f"{folded}{after}".encode()) for after in " !")
        return tuple(self._spellings.word(line).partition(" ")[2] for line in range(first, end)) or (folded,)

    def _own_spellings(self) -> Iterator[str]:
        plain = self._words.without(self._respelled()) if len(self._spellings) else self._words
        yield from map(plain.word, range(len(plain)))
        yield from (self._spellings.word(line).partition(" ")[2] for line in range(len(self._spellings)))

    def _respelled(self) -> WordTable:
        """The words that have another spelling."""
        return WordTable([re.sub(rb" .*", b"", self._spellings.to_bytes())])

    def _spellings_beside(self, other: Lexicon) -> list[bytes]:
        """Its lines, and one for each word that it spells only as itself and `other` does not."""
        theirs = other._respelled().without(self._respelled())
        copies = theirs.without(theirs.without(self._words)).to_bytes()
        return [self._spellings.to_bytes(), re.sub(rb".+", rb"\g<0> \g<0>", copies)]

    def _has_folded(self, word: str) -> bool:
        place = self._words.place(word.encode("utf-8", "replace"))
        return place < len(self._words) and self._words.word(place) == word

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._has_folded(self._folding.word(word))

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return map(self._words.word, range(len(self._words)))

    def __getitem__(self, word_id: SupportsIndex) -> str:
        """The word with an id from Batch.word_ids, which is its place in the lexicon's order."""
        return self._words.word(range(len(self._words))[word_id])

    def __or__(self, other: Lexicon) -> Lexicon:
        if not isinstance(other, Lexicon):
            return NotImplemented
        if self._folding != other._folding:
            folding = for_joining(self._folding, [other._folding])
            if folding != for_joining(other._folding, [self._folding]):
                raise InputError(f"{self!r} and {other!r} fold letters differently; make both with the same options")
            return refolded(self, folding) | refolded(other, folding)
        words = WordTable([self._words.to_bytes(), other._words.to_bytes()])
        spellings = WordTable(self._spellings_beside(other) + other._spellings_beside(self))
        return object.__new__(Lexicon)._build(self._folding, words, spellings)

    def __sub__(self, other: Lexicon) -> Lexicon:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self._without(folded_like(other, self)._words)

    def __and__(self, other: Lexicon) -> Lexicon:
        """The words that `other` has too. As with `-`, the folding and the spellings are this lexicon's."""
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self._without(self._words.without(folded_like(other, self)._words))

    def _without(self, removed: WordTable) -> Lexicon:
        return object.__new__(Lexicon)._build(
            self._folding, self._words.without(removed), self._spellings.without(removed)
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self is other or (len(self) == len(other) and self.__getstate__() == other.__getstate__())

    def __hash__(self) -> int:
        return hash((len(self), self[0], self[len(self) // 2], self[-1])) if len(self) else 0

    def __getstate__(self) -> bytes:
        return compiled_bytes(self, with_trie=False)

    def __setstate__(self, state: bytes) -> None:
        self._unpack(state, iter(()), "the pickle")

    def __repr__(self) -> str:
        folding = self._folding
        own = choose_folding(language=folding.language) if folding.language in LANGUAGES else Folding()
        shown = {
            "language": folding.language,
            "fold_accents": folding.accents > own.accents,
            "turkish": folding.turkish > own.turkish,
            "fold": folding.fold != own.fold and folding.fold,
            "keep": folding.keep != own.keep and folding.keep,
        }
        options = "".join(f", {name}={quote(value)}" for name, value in shown.items() if value)
        return f"<Lexicon of {len(self):,} word{'s' * (len(self) != 1)}{options}>"


Words: TypeAlias = Lexicon | str | os.PathLike[str] | Iterable[str] | None


def longest_length(lexicon: Lexicon) -> int:
    return max((length for length, count in enumerate(lexicon._trie.length_counts()) if count), default=0)


def folding_of(lexicon: Lexicon) -> Folding:
    return lexicon._folding


def table_of(lexicon: Lexicon) -> WordTable:
    return lexicon._words


def as_lexicon(words: Words) -> Lexicon:
    if words is None:
        return Lexicon.english()
    if isinstance(words, Lexicon):
        return words
    if isinstance(getattr(words, "lexicon", None), Lexicon):
        raise TypeError("expected words, not a solver; pass solver.lexicon")
    if isinstance(words, Mapping):
        warn("took the mapping's keys as the words; points come from the rules, and not from its values")
    return Lexicon.load(words) if isinstance(words, (str, os.PathLike)) else Lexicon(words)


def read_lexicon(
    source: Source,
    folding: Folding,
    encoding: str | None,
    drop_capitalized: bool = False,
    list_format: str | None = None,
    column: str | int | None = None,
    *,
    is_side_list: bool = False,
    cls: type[Lexicon] = Lexicon,
) -> Lexicon:
    """The options are for text. A compiled lexicon comes back with its own folding."""
    name, column = name_of(source), check_layout(list_format, column)
    head, chunks = with_head(read_chunks(source), b".{64}")
    if is_compiled(head):
        return object.__new__(cls)._unpack(next(chunks), chunks, name)
    collector = WordCollector(name, folding, drop_capitalized)
    collector.encoding = encoding or declared_encoding(name)
    read_word_list(collector.read_blocks(chunks, source), collector, list_format, column, is_side_list)
    if not (lexicon := object.__new__(cls)._collect(collector)) and not is_side_list:
        advice = f"{option('list_format')} and {column_option()} say where the words are"
        raise NoWordsError(f"{name}: there is no usable word, which is an entry made only of letters; {advice}")
    return lexicon


def mapped_lexicon(source: Source, cls: type[Lexicon] = Lexicon) -> Lexicon:
    lexicon, whole, name = object.__new__(cls), map_file(source), name_of(source)
    folding, text, spellings, section, check_sum = read_sections(whole, iter(()), name)
    if (stored := read_trie_section(section, len(whole) - len(section), name)) is None:
        return lexicon._unpack(whole, iter(()), name)

    def share(task: Callable[[int], bool], count: int) -> None:
        """The checksum goes first, as one more task."""
        workers = min(worker_count(-1), 1 + len(whole) // _BYTES_A_WORKER)
        run_tasks(lambda number: task(number - 1) if number else check_sum(), count + 1, workers, Deadline())

    letters, arrays, nodes = stored
    with as_damage(name):
        alphabet, spelled = alphabet_for(letters, folding), _stored_spellings(spellings)
    if (mapped := mapped_trie(text, arrays, nodes, alphabet, "".join(letters), share)) is None:
        raise damaged(name, "for its trie is not that of its words")
    lexicon._set(_folding=folding, _letters=letters, _words=mapped[0], _spellings=spelled, _trie=mapped[1])
    return lexicon


def _stored_spellings(section: memoryview) -> WordTable:
    spellings = WordTable([section]).without_sole_copies()
    if len(spellings):
        spellings.letter_counts()  # which refuses text that is not UTF-8
    return spellings


def compiled_bytes(lexicon: Lexicon, with_trie: bool) -> bytes:
    words = lexicon._words
    trie_at = partial(trie_section, lexicon._letters, trie_arrays(lexicon._trie), len(words)) if with_trie else None
    return to_bytes(lexicon._folding, words.to_bytes(), lexicon._spellings.to_bytes(), trie_at)


def refolded(words: Iterable[str], folding: Folding) -> Lexicon:
    """`words` with exactly this folding."""
    if isinstance(words, Lexicon) and words._folding == folding:
        return words
    return object.__new__(Lexicon)._gather(words, folding)


def folded_like(words: Lexicon | str | os.PathLike[str] | Iterable[str], model: Lexicon) -> Lexicon:
    if isinstance(words, (str, os.PathLike)):
        words = read_lexicon(words, model._folding, None, is_side_list=True)
    return refolded(words, model._folding)


def note_final_forms(lexicon: Lexicon) -> None:
    """Hebrew dice have no final forms, so a word that is spelled with one could never be found."""
    words, folding = lexicon._words, lexicon._folding
    has_hebrew = words.place("\u05d0".encode()) < words.place("\u05eb".encode())
    if has_hebrew and set(HEBREW_FINALS).difference(folding.keep).intersection(words.letter_counts()):
        warn(
            "the word list has Hebrew final forms, which are read as letters of their own; "
            f"to find those words on dice that lack them, give {option('language', 'he')}"
        )


def from_collector(collector: WordCollector) -> Lexicon:
    return object.__new__(Lexicon)._collect(collector)
