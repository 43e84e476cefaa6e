"""Gather entries from any source into folded lines for a WordTable, and account for what is left out."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from fastboggle import _limits
from fastboggle._errors import InputError, option, quote, warn, worded
from fastboggle._formats.native import count_lines, distinct_characters, is_plain, may_have_long_line
from fastboggle._formats.text.chunks import Source
from fastboggle._formats.text.decoding import ask_for_encoding, text_blocks
from fastboggle._formats.text.letters import Folding, as_text, is_letter, lower, tidy, with_final_sigma

_ENTRIES_AT_ONCE = 20_000  # few enough for Ctrl-C to be seen promptly


class WordCollector:
    """`unit` is what messages call a place in the input: a line or an entry."""

    def __init__(self, name: str, folding: Folding, drop_capitalized: bool = False, unit: str = "line") -> None:
        self.name, self.folding, self.drop_capitalized, self.unit = name, folding, drop_capitalized, unit
        self.must_be_mostly_words = False  # as in a file whose form the caller did not name
        self.encoding: str | None = None  # as the caller named it
        self.words: list[bytes] = []
        self.spellings: list[bytes] = []  # "folded spelling" lines, kept only if the folding respells
        self._entries = self._size = self._skipped = 0
        self.first_skipped = self.left_out = ""  # for the report

    def error(self, place: int, message: str) -> InputError:
        return InputError(f"{self.name}, {self.unit} {place}: {message}")

    def _check_size(self, next_place: int, size: int) -> None:
        if next_place - 1 > _limits.WORDS:
            raise self.error(_limits.WORDS + 1, f"the list passes the limit of {_limits.WORDS:,} entries")
        if size > _limits.WORD_LIST_BYTES:
            raise self.error(next_place, f"the list passes the limit of {_limits.WORD_LIST_BYTES:,} bytes")

    def read_blocks(self, chunks: Iterator[bytes], source: Source) -> list[tuple[int, bytes]]:
        """All of a file, as text_blocks gives it."""
        blocks, size = [], 0
        for first, block in text_blocks(chunks, source, self.encoding):
            blocks.append((first, block))
            self._check_size(first, size := size + len(block))
            self._check_decoded(first, block)
        return blocks

    def add_block(self, first: int, block: bytes, entry_of: Callable[[int, str], str] | None = None) -> None:
        """Add tidy UTF-8 with one entry a line. entry_of(number, line) reads each line that is not all letters."""
        self._entries += count_lines(block)
        self._size += len(block)
        self._check_size(self._entries + 1, self._size)
        if not self.folding.respells and is_plain(block, False):
            words = block
        elif self.folding == Folding() and not self.drop_capitalized and is_plain(block, True):
            words = block.lower()
        else:
            words = self._fold(self._keep_words(first, as_text(block), entry_of))
        for place, word in enumerate(words.decode().split("\n") if may_have_long_line(words) else [], first):
            if len(word) > _limits.WORD_LETTERS:
                raise self.error(place, f"{quote(word)} passes the limit of {_limits.WORD_LETTERS} letters; remove it")
        self.words.append(words)

    def add_entries(self, entries: Iterable[object]) -> None:
        remaining = iter(entries)
        while some := list(islice(remaining, _ENTRIES_AT_ONCE)):
            try:
                text = "\n".join(some)  # type: ignore[arg-type]
                is_one_a_line = text.count("\n") == len(some) - 1 and (text.isascii() or tidy(text) == text)
            except TypeError:
                is_one_a_line = False
            if not is_one_a_line or "\r" in text:
                text = "\n".join(self._entry_text(self._entries + i, entry) for i, entry in enumerate(some, 1))
            self.add_block(self._entries + 1, f"{text}\n".encode("utf-8", "replace"))

    def _entry_text(self, place: int, entry: object) -> str:
        if isinstance(entry, bytes):
            self._check_decoded(place, entry)
            entry = entry.decode()
        if not isinstance(entry, str):
            raise TypeError(f"{self.name}, {self.unit} {place}: a word must be a str, not {type(entry).__name__}")
        return tidy(entry).strip().replace("\n", " ")

    def _check_decoded(self, first: int, block: bytes) -> None:
        """Refuse text that is binary, or in an encoding that was not named."""
        if (at := block.find(b"\0")) >= 0:
            raise self.error(first + block.count(b"\n", 0, at), "found a zero byte, so this is not a plain word list")
        try:
            block.decode()
        except UnicodeDecodeError as error:
            advice = ask_for_encoding() + worded(library="", command=" (or --words-encoding, for --words alone)")
            place, byte = first + block.count(b"\n", 0, error.start), block[error.start]
            raise self.error(place, f"the byte 0x{byte:02x} is not valid here; {advice}") from None

    def _keep_words(self, first: int, text: str, entry_of: Callable[[int, str], str] | None) -> str:
        """Blank the lines that are not words, so that the others keep their numbers."""
        others = {character for character in distinct_characters(text) if not is_letter(character)} - {"\n"}
        if not others and not self.drop_capitalized:
            return text
        lines = text.split("\n")
        for index, line in enumerate(lines):
            if not line.isalpha() and not others.isdisjoint(line):
                line = lines[index] = entry_of(first + index, line) if entry_of else line.strip()
                if line and not self.folding.is_word(line):
                    self._skipped, lines[index] = self._skipped + 1, ""
                    self.first_skipped = self.first_skipped or f"{quote(line)} ({self.unit} {first + index})"
            if self.drop_capitalized and line[:1].istitle():
                lines[index] = ""
        return "\n".join(lines)

    def _fold(self, text: str) -> bytes:
        text = lower(text, turkish=self.folding.turkish)
        if self.folding.respells:
            spellings, text = with_final_sigma(text), with_final_sigma(self.folding.respelled(text))
            pairs = zip(text.split("\n"), spellings.split("\n"), strict=True)
            self.spellings.append("".join([f"{word} {spelling}\n" for word, spelling in pairs if word]).encode())
        return with_final_sigma(text).encode()

    def report(self) -> None:
        """Say what was left out."""
        kept = sum(len(block.split()) for block in self.words) if self._skipped else 0
        entries = "1 entry that is" if self._skipped == 1 else f"{self._skipped:,} entries that are"
        skipped = f"{entries} not all letters, such as {self.first_skipped}"
        if self.must_be_mostly_words and self._skipped > kept > 0:
            advice = f"give {option('list_format', 'lines')} to skip them, {option('list_format', 'all')} to split them"
            raise InputError(f"most of the list is {skipped}; {advice}, or {column_option()} if it has columns")
        if self.left_out:
            warn(f"{self.name}: left out {self.left_out}")
        if self._skipped:
            warn(f"{self.name}: skipped {skipped}")


def column_option(value: object = None) -> str:
    return option("column", value, flag="word-column")
