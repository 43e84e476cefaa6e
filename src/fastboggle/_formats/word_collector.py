"""Gather entries from any source into folded lines for a WordTable, and account for what is left out."""

from __future__ import annotations

from itertools import islice

from fastboggle import _limits
from fastboggle._errors import InputError, quote, warn
from fastboggle._formats.decoding import as_text, ask_for_encoding, undecoded_byte
from fastboggle._formats.letters import Folding, is_letter, lower, tidy, with_final_sigma
from fastboggle._formats.native import count_lines, distinct_characters, is_plain, may_have_long_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeAlias

EntryOf: TypeAlias = "Callable[[str], tuple[str, str]]"  # a line's entry or "", and the text that was dropped
_ENTRIES_AT_ONCE = 20_000  # few enough for Ctrl-C to be seen promptly


def _stripped(line: str) -> tuple[str, str]:
    return line.strip(), ""


class WordCollector:
    """`unit` is what messages call a place in the input: a line or an entry."""

    def __init__(self, name: str, folding: Folding, drop_capitalized: bool = False, unit: str = "line") -> None:
        self.name, self.folding, self.drop_capitalized, self.unit = name, folding, drop_capitalized, unit
        self.words: list[bytes] = []
        self.spellings: list[bytes] = []  # "folded spelling" lines, kept only if the folding respells
        self._entries = self._size = self._skipped = 0
        self._first_skipped = self._first_dropped = ""

    def error(self, place: int, message: str) -> InputError:
        return InputError(f"{self.name}, {self.unit} {place}: {message}")

    def add_block(self, first: int, block: bytes, rescue: EntryOf = _stripped) -> None:
        """Add tidy UTF-8 with one entry a line. `rescue` reads the lines that are not all letters."""
        self._entries += count_lines(block)
        self._size += len(block)
        if self._entries > _limits.WORDS:
            raise self.error(_limits.WORDS + 1, f"the list passes the limit of {_limits.WORDS:,} entries")
        if self._size > _limits.WORD_LIST_BYTES:
            raise self.error(first, f"the list passes the limit of {_limits.WORD_LIST_BYTES:,} bytes")
        if not self.folding.respells and is_plain(block, False):
            words = block
        elif self.folding == Folding() and not self.drop_capitalized and is_plain(block, True):
            words = block.lower()
        else:
            words = self._fold(self._keep_words(first, as_text(block), rescue))
        if may_have_long_line(words):
            self._check_lengths(first, words.decode())
        self.words.append(words)

    def take_entry(self, place: int, line: str, entry_of: EntryOf) -> str:
        entry, dropped = entry_of(line)
        if dropped and not self._first_dropped:
            self._first_dropped = f"{quote(dropped)} beside {quote(entry)} ({self.unit} {place})"
        return entry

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
            entry = as_text(entry)
            self.check_decoded(place, entry)
        if not isinstance(entry, str):
            raise TypeError(f"{self.name}, {self.unit} {place}: a word must be a str, not {type(entry).__name__}")
        return tidy(entry).strip().replace("\n", " ")

    def check_decoded(self, first: int, text: str) -> None:
        """Refuse text that is binary, or in an encoding that was not named."""
        faults = [c for c in distinct_characters(text) if c == "\0" or undecoded_byte(c) is not None]
        if faults:
            at = min(map(text.index, faults))
            place = first + text.count("\n", 0, at)
            if "\0" in faults:
                raise self.error(place, "found a zero byte, so this is not text; give a plain word list")
            raise self.error(
                place, f"the byte 0x{undecoded_byte(text[at]):02x} is not valid here; {ask_for_encoding()}"
            )

    def _keep_words(self, first: int, text: str, rescue: EntryOf) -> str:
        """Blank the lines that are not words, so that the others keep their numbers."""
        others = {character for character in distinct_characters(text) if not is_letter(character)} - {"\n"}
        if others and self.unit == "line":
            self.check_decoded(first, text)
        if not others and not self.drop_capitalized:
            return text
        lines = text.split("\n")
        for index, line in enumerate(lines):
            if not line.isalpha() and not others.isdisjoint(line):
                line = lines[index] = self.take_entry(first + index, line, rescue)
                if not others.isdisjoint(line) and not self.folding.is_word(line):
                    self._skipped += 1
                    self._first_skipped = self._first_skipped or f"{quote(line)} ({self.unit} {first + index})"
                    lines[index] = ""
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

    def _check_lengths(self, first: int, text: str) -> None:
        for place, word in enumerate(text.split("\n"), first):
            if len(word) > _limits.WORD_LETTERS:
                raise self.error(
                    place,
                    f"{quote(word)} has {len(word):,} letters, past the limit of {_limits.WORD_LETTERS}; remove it",
                )

    def report(self) -> None:
        if self._first_dropped:
            warn(f"{self.name}: took one column as the words and dropped the other text, such as {self._first_dropped}")
        if self._skipped:
            entries = "1 entry that is" if self._skipped == 1 else f"{self._skipped:,} entries that are"
            warn(f"{self.name}: skipped {entries} not all letters, such as {self._first_skipped}")
