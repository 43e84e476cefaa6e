"""Word lists that are not tables: one entry a line, or every word of the text."""

import re
from collections.abc import Callable, Iterable

from fastboggle._errors import option, quote
from fastboggle._formats.native import is_plain
from fastboggle._formats.words.collector import WordCollector, column_option

Blocks = Iterable[tuple[int, bytes]]  # whole lines, after the number of the first
EVERY_WORD = r'"[^"]*"|[^\s,;|\[\]]+'
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}
_ANNOTATED = re.compile(r"[^\s,;|]+(?= *[\t,;|]| +(?:#|//|\[|\(|\d+$)| .*\]$)")
# What is not ASCII passes too, to be judged by the collector, except in the two ranges that have quotation marks.
_LETTER_BYTES = bytes([*range(65, 91), *range(97, 123), *range(128, 256)]).translate(None, b"\xc2\xe2")
LETTERS = b"[%s]+" % _LETTER_BYTES


def is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//"))


def is_title(line: str) -> bool:
    """Of a line at the top: "Words, 2nd edition" is not a word with a note, as "AA rough lava [n]" is."""
    return line.lstrip(' "')[:1].istitle() and " " in line.strip(" \t\n,;") and not line.rstrip().endswith("]")


def unquote(field: str) -> str:
    field = field.strip()
    return field[1:-1].strip() if len(field) > 1 and _QUOTES.get(field[0]) == field[-1] else field


def cut_words(first: int, block: bytes, word: bytes, read_line: Callable[[int, str], str]) -> bytes:
    """Each line's word, on a line of its own. read_line(number, line) judges the lines that the pattern does not."""
    words = re.findall(rb"(?:%s|).*\n" % word, block)
    if not all(words):
        for index, line in enumerate(block.split(b"\n")):
            if line.strip(b" ") and not words[index]:
                words[index] = read_line(first + index, line.decode()).encode()
    return b"\n".join([*words, b""])


def read_lines(blocks: Blocks, collector: WordCollector, first_line: int | None) -> None:
    """From `first_line`, which is below any titles, a word may have a note, as in "cat (noun)". With None, not."""

    def read_line(place: int, line: str) -> str:
        entry = "" if is_comment(line) else unquote(line.strip(" \t,;|"))
        if (annotated := _ANNOTATED.match(entry)) and is_comment(entry[annotated.end() :].strip(",;|")):
            entry = annotated[0]
        elif annotated and first_line and place >= first_line:
            if all(map(collector.folding.is_word, map(unquote, re.split("[\t,;|]+", entry)))):
                advice = f"{ask_for_format()}, or {option('list_format', 'lines')} to skip such lines"
                raise collector.error(place, f"{quote(line)} could be one word or several; {advice}")
            collector.leave_out(f"the text beside words, as in {quote(line)} (line {place})")
            entry = annotated[0]
        return collector.word_or_blank(place, unquote(entry))

    for first, block in blocks:
        if not is_plain(block, True) and block.translate(None, _LETTER_BYTES + b"\n"):
            mark = re.match(rb"(?:.*\n)? *([\"']?)", block)[1]  # type: ignore[index]
            block = cut_words(first, block, rb" *%s(%s)%s(?=[ \t,;|]*\n)" % (mark, LETTERS, mark), read_line)
        collector.add_block(first, block)


def ask_for_format(column: object = 1) -> str:
    return f"give {option('list_format', 'all')} to read every word, or {column_option(column)} for one column"


def read_all(lines: Iterable[str], collector: WordCollector, pattern: str = EVERY_WORD) -> None:
    find = re.compile(pattern).finditer
    collector.unit, collector.must_be_mostly_words = "entry", False
    collector.add_entries(unquote(entry[0]) for line in lines for entry in find(line.partition(" #")[0]))
