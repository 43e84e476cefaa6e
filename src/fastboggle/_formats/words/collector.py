"""Gather entries from any source into folded lines for a WordTable, and account for what is left out."""

from collections.abc import Iterable
from itertools import islice

from fastboggle import _limits
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.native import count_lines, distinct_characters, is_plain, may_have_long_line
from fastboggle._formats.text.decoding import ask_for_encoding, undecoded_byte
from fastboggle._formats.text.letters import Folding, as_text, is_letter, lower, tidy, with_final_sigma

_ENTRIES_AT_ONCE = 20_000  # few enough for Ctrl-C to be seen promptly
_DROPS_JUDGED = 200


class WordCollector:
    """`unit` is what messages call a place in the input: a line or an entry."""

    def __init__(self, name: str, folding: Folding, drop_capitalized: bool = False, unit: str = "line") -> None:
        self.name, self.folding, self.drop_capitalized, self.unit = name, folding, drop_capitalized, unit
        self.is_guess = False  # whether the layout was guessed, so that an option could change the reading
        self.encoding: str | None = None  # as the caller named it
        self.words: list[bytes] = []
        self.spellings: list[bytes] = []  # "folded spelling" lines, kept only if the folding respells
        self._entries = self._size = self._skipped = 0
        self._first_skipped = self._first_dropped = ""
        self._dropped: list[str] = []  # the text beside some of the words
        self._doubts: dict[str, str] = {}

    def error(self, place: int, message: str) -> InputError:
        return InputError(f"{self.name}, {self.unit} {place}: {message}")

    def add_block(self, first: int, block: bytes) -> None:
        """Add tidy UTF-8 with one entry a line."""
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
            words = self._fold(self._keep_words(first, as_text(block)))
        if may_have_long_line(words):
            self._check_lengths(first, words.decode())
        self.words.append(words)

    def word_or_blank(self, place: int, entry: str) -> str:
        if not entry or self.folding.is_word(entry):
            return entry
        self.skip(place, entry)
        return ""

    def skip(self, place: int, entry: str) -> None:
        self._skipped += 1
        self._first_skipped = self._first_skipped or f"{quote(entry)} ({self.unit} {place})"

    def drop(self, place: int, entry: str, text: str) -> None:
        """Record text that stood beside an entry, and that a guess took to be no word."""
        if text and len(self._dropped) < _DROPS_JUDGED:
            self._first_dropped = self._first_dropped or f"{quote(text)} beside {quote(entry)} ({self.unit} {place})"
            self._dropped.append(text[:200])

    def doubt(self, kind: str, message: str) -> None:
        """Keep a note for the report, but only the first of each kind."""
        self._doubts.setdefault(kind, message)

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

    def _keep_words(self, first: int, text: str) -> str:
        """Blank the lines that are not words, so that the others keep their numbers."""
        others = {character for character in distinct_characters(text) if not is_letter(character)} - {"\n"}
        if others and self.unit == "line":
            self.check_decoded(first, text)
        if not others and not self.drop_capitalized:
            return text
        lines = text.split("\n")
        for index, line in enumerate(lines):
            if not line.isalpha() and not others.isdisjoint(line):
                line = lines[index] = self.word_or_blank(first + index, line.strip())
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

    def report(self, kept: int) -> None:
        """The one check on every reading: say what it threw away, and say more if that could be much of the list."""
        notes = list(self._doubts.values())
        if self._dropped:
            more_words = {
                word
                for words in (text.replace(",", " ").replace(";", " ").split() for text in self._dropped)
                if all(map(self.folding.is_word, words))
                for word in words
            }
            note = f"took one column as the words and dropped the other text, such as {self._first_dropped}"
            if 2 * len(more_words) > len(self._dropped):  # labels such as "noun" would repeat
                note += (
                    f". That looks like more words, so many may be missing: give {option('list_format', 'all')} to "
                    f"read them all, {option('list_format', 'lines')} to skip phrases, or {column_option()} to choose"
                )
            else:
                note += f"; {column_option()} chooses the column"
            notes.append(note)
        if self._skipped:
            entries = "1 entry that is" if self._skipped == 1 else f"{self._skipped:,} entries that are"
            note = f"skipped {entries} not all letters, such as {self._first_skipped}"
            if self.is_guess and self._skipped > kept:
                note += (
                    f". That is most of the list, which leaves {kept:,}; "
                    f"if its layout was misjudged, give {option('list_format')} or {column_option()}"
                )
            notes.append(note)
        for note in notes:
            warn(f"{self.name}: {note}")


def column_option(value: object = None) -> str:
    return option("column", value, flag="word-column")
