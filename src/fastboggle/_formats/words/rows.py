"""Read a word list whose layout is known: one entry a line, one column of several, or every word."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from fastboggle._formats.native import has_open_quote, is_plain
from fastboggle._formats.text.decoding import is_utf8
from fastboggle._formats.text.letters import as_text
from fastboggle._formats.words.collector import WordCollector

Blocks = Iterable[tuple[int, bytes]]  # whole lines, after the number of the first
EVERY_WORD = r'"[^"]*"|[^\s,;|\[\]]+'
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}
_ANNOTATED = re.compile(r"[^\s,;|]+(?= *[\t,;|]| +(?:#|//|\[|\(|\d+$)| .*\]$)")
_ROWS_JUDGED = 100
# What is not ASCII passes too, to be judged by the collector, except in the two ranges that have quotation marks.
_LETTER_BYTES = bytes([*range(65, 91), *range(97, 123), *range(128, 256)]).translate(None, b"\xc2\xe2")
LETTERS = b"[%s]+" % _LETTER_BYTES


def is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//"))


def unquote(field: str) -> str:
    field = field.strip()
    return field[1:-1].strip() if len(field) > 1 and _QUOTES.get(field[0]) == field[-1] else field


def split_fields(line: str, delimiter: str | None) -> list[str]:
    if delimiter and '"' in line and len(line) < csv.field_size_limit():
        return [unquote(field) for field in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    return [unquote(field) for field in line.split(delimiter)]


def lone_entry(line: str) -> tuple[str, str]:
    """The entry on a line of a one-column list, and the text dropped. "ice cream" comes back whole, to be skipped."""
    if is_comment(line):
        return "", ""
    entry = line.strip(" \t,;|")
    if "'" in entry or '"' in entry:  # the first and last lines of a printed Python list have its brackets
        entry = re.sub(r"""^\[(?=['"])|(?<=['"])\]$""", "", entry)
    entry = unquote(entry)
    if annotated := _ANNOTATED.match(entry):
        rest = entry[annotated.end() :].strip(" \t,;|")
        return unquote(annotated[0]), "" if is_comment(rest) else rest
    return entry, ""


def decoded(blocks: Blocks, collector: WordCollector) -> Blocks:
    """The same blocks, but one with a bad byte is refused, even if that lies in text that is to be dropped."""
    for first, block in blocks:
        if b"\0" in block or not is_utf8(block):
            collector.check_decoded(first, as_text(block))
        yield first, block


def from_line(blocks: Blocks, number: int) -> Blocks:
    """The same blocks, with the lines before that one blank."""
    for first, block in blocks:
        if first < number:
            *top, block = block.split(b"\n", number - first)
            block = b"\n" * len(top) + block
        yield first, block


def cut_words(first: int, block: bytes, before: bytes, after: bytes, read_line: Callable[[int, str], str]) -> bytes:
    """Each line's word, on a line of its own. read_line(number, line) judges the lines that are not plain.

    In a plain line, the word has the patterns `before` and `after` beside it. It is quoted as the second line is.
    """
    quote = re.match(rb"(?:.*\n)?%s([\"']?)|" % before, block)[1] or b""  # type: ignore[index]
    words = re.findall(rb"(?:%s%s(%s)%s(?=%s)|).*\n" % (before, quote, LETTERS, quote, after), block)
    if not all(words):
        for index, line in enumerate(block.split(b"\n")):
            if line.strip(b" ") and not words[index]:
                words[index] = read_line(first + index, line.decode()).encode()
    return b"\n".join([*words, b""])


def read_lines(blocks: Blocks, collector: WordCollector, first_line: int = 1) -> None:
    """A guess lets a word have other text after it, as in "cat (noun)". Lines before `first_line` are titles."""

    def read_line(place: int, line: str) -> str:
        entry, dropped = lone_entry(line)
        if dropped and (place < first_line or not collector.is_guess):
            entry, dropped = line.strip(), ""
        collector.drop(place, entry, dropped)
        return collector.word_or_blank(place, entry.strip())

    for first, block in blocks:
        if not is_plain(block, True) and block.translate(None, _LETTER_BYTES + b"\n"):
            ((_, block),) = decoded([(first, block)], collector)
            block = cut_words(first, block, b" *", rb"[ \t,;|]*\n", read_line)
        collector.add_block(first, block)


def read_all(blocks: Blocks, collector: WordCollector, pattern: str = EVERY_WORD) -> None:
    texts = (as_text(block) for _, block in decoded(blocks, collector))
    lines = (line.partition(" #")[0] for text in texts for line in text.split("\n") if not is_comment(line))
    collector.unit = "entry"
    collector.add_entries(unquote(entry[0]) for entry in chain.from_iterable(map(re.compile(pattern).finditer, lines)))


@dataclass
class Columns:
    """Which field of which lines holds the word. Lines before `first_line` are titles and the header."""

    delimiter: str | None
    column: int
    first_line: int

    def read(self, blocks: Blocks, collector: WordCollector, is_chosen: bool) -> None:
        """If the column `is_chosen`, dropping the others needs no note."""

        def entry_of(place: int, line: str) -> str:
            fields = [] if is_comment(line) else split_fields(line, self.delimiter)
            if len(fields) <= self.column:
                if is_chosen and any(fields):
                    collector.skip(place, line)
                return line.strip() if fields and not is_chosen else ""
            entry = fields.pop(self.column)
            collector.drop(place, entry, "" if is_chosen else " ".join(filter(None, fields)))
            return entry

        def read_line(place: int, line: str) -> str:
            return collector.word_or_blank(place, entry_of(place, line))

        blocks = decoded(blocks, collector)
        if self.delimiter:
            blocks = _whole_rows(iter(blocks), self.delimiter, collector)
        for first, block in from_line(blocks, self.first_line):
            if not is_chosen:  # a plain line is cut with no look at what it drops, so show the collector a sample
                for place, line in islice(_filled_lines(first, block), _ROWS_JUDGED):
                    entry_of(place, line)
            collector.add_block(first, cut_words(first, block, *self._around_word(), read_line))

    def _around_word(self) -> tuple[bytes, bytes]:
        edge = re.escape(self.delimiter or " ").encode()
        field = rb""" *(?:"[^"\n]*"|(?![ "])[^%s\n]*)""" % edge if self.delimiter else rb" *[^\0- ]+"
        before = rb"""(?![ \t"]*[#/])""" + (field + edge) * self.column if self.column else b""  # not a comment
        return before + b" *", rb" *[%s\n]" % edge


def _filled_lines(first: int, block: bytes) -> Iterator[tuple[int, str]]:
    start = 0
    for line in re.finditer(rb"[^\n]+", block):
        first, start = first + block.count(b"\n", start, line.start()), line.start()
        yield first, line[0].decode()


def _whole_rows(blocks: Iterator[tuple[int, bytes]], delimiter: str, collector: WordCollector) -> Blocks:
    """So that the second line of a quoted definition is not taken for a row."""
    for first, block in blocks:
        if b'"' in block and has_open_quote(block):
            while block.count(b'"') % 2 and len(block) < 1 << 22 and (following := next(blocks, None)):
                block += following[1]
            block = _join_quoted_lines(block.decode(), first, delimiter, collector.doubt).encode()
        yield first, block


def _join_quoted_lines(text: str, first: int, delimiter: str, doubt: Callable[[str, str], None]) -> str:
    """Put a row whose quoted field has line breaks on one line. Blank lines after it keep the later lines' numbers."""
    edge, counted = re.escape(delimiter), 0

    def join(field: re.Match[str]) -> str:
        nonlocal first, counted
        start, *inside = field[0].split("\n")
        rows = [line for line in inside if delimiter in line]
        if 2 * len(rows) > len(inside) and (len(rows) > 1 or f"{delimiter} " not in rows[0]):
            are_stray = delimiter == "\t" or start == '"' or len(rows) > 2
            first, counted = first + text.count("\n", counted, field.start()), field.start()
            doubt(
                "quotes",
                f"the quotes on lines {first} and {first + len(inside)} are around lines that look like rows, which "
                f"were read as {'rows' if are_stray else 'one field'}; check those quotes",
            )
            if are_stray:
                return field[0]
        return "\r".join([start, *inside])  # tidy text has no returns of its own

    joined = re.sub(rf'(?<![^{edge}\n])"[^"]*(?:""[^"]*){{0,99}}"(?={edge}| *\n)', join, text)
    return "\n".join([row.replace("\r", " ") + "\n" * row.count("\r") for row in joined.split("\n")])
