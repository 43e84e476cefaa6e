"""Word lists that are not tables: one entry a line, or every word of the text."""

import re
from collections.abc import Iterable

from fastboggle._errors import option, quote
from fastboggle._formats.words.collector import WordCollector, column_option

Blocks = list[tuple[int, bytes]]  # whole lines, after the number of the first
_EVERY_WORD = r'"[^"]*"|[^\s,;|:\[\]{}]+'
_BETWEEN_DELIMITERS = r'"[^"]*"|[^\s,;|\[\]][^\t,;|\[\]]*'
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}
_ANNOTATED = re.compile(r"[^\s,;|]+(?= *[\t,;|]| +(?:#|//|\[|\(|\d+$)| .*\]$)")
is_phrase = re.compile(r"[ \"]*[^\W\d][^\s,;|]*[,;]? +(?![\s,;]|\([^\W\d]+\)|.*\]\s*$).|[^\t,;|]*:\s*$").match


def is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//"))


def is_title(line: str) -> bool:
    """At the top, a phrase that starts with a capital. "Cat (noun)" and "AA lava [n]" are words with notes."""
    return bool((line.lstrip(' "')[:1].istitle() and is_phrase(line)) or re.fullmatch(r"\d+ .+ words\s*", line))


def unquote(field: str) -> str:
    field = field.strip()
    return field[1:-1].strip() if len(field) > 1 and _QUOTES.get(field[0]) == field[-1] else field


def read_lines(blocks: Blocks, collector: WordCollector, first_line: int | None) -> None:
    """From `first_line`, which is below any titles, a word may have a note, as in "cat (noun)". With None, not."""

    def entry_of(place: int, line: str) -> str:
        entry = unquote(line.strip(" \t,;|"))
        if entry.isalpha() or is_comment(line):
            return entry if entry.isalpha() else ""
        if not (annotated := _ANNOTATED.match(entry)):
            return entry
        if not is_comment(entry[annotated.end() :].strip(",;|")):
            is_subheading = entry.istitle() and re.fullmatch(r"\w+ \d+", entry)  # as in "Week 2" or "Formule 1"
            if not first_line or place < first_line or is_subheading:
                return entry
            if all(map(collector.folding.is_word, map(unquote, re.split("[\t,;|]+", entry)))):
                advice = f"{ask_for_format()}, or {option('list_format', 'lines')} to skip such lines"
                raise collector.error(place, f"{quote(line)} could be one word or several; {advice}")
            collector.left_out = collector.left_out or f"the text beside words, as in {quote(line)} (line {place})"
        return unquote(annotated[0])

    for first, block in blocks:
        collector.add_block(first, re.sub(rb" (?<!  ) *\n", b"\n", block) if b" " in block else block, entry_of)


def ask_for_format(column: object = 1) -> str:
    return f"give {option('list_format', 'all')} to read every word, or {column_option(column)} for one column"


def read_all(lines: Iterable[str], collector: WordCollector, pattern: str = _EVERY_WORD) -> None:
    find = re.compile(pattern).finditer
    collector.unit, collector.must_be_mostly_words = "entry", False
    collector.add_entries(unquote(entry[0]) for line in lines for entry in find(line))


def read_one_line(line: str, place: int, collector: WordCollector) -> None:
    if len(re.findall(r": | [-\u2013] ", line)) == 1:
        raise collector.error(place, f"{quote(line)} has a label or a definition; remove it, or {ask_for_format()}")
    read_all([line], collector, _BETWEEN_DELIMITERS if re.search(r"[,;|] *\S", line) else _EVERY_WORD)
