"""Word lists that are not just ASCII words, one a line: JSON, one long line, Hunspell, and columns."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from fastboggle import _limits
from fastboggle._errors import InputError, located, quote, warn
from fastboggle._formats.decoding import as_text
from fastboggle._formats.guessing.word_columns import (
    find_columns,
    is_comment,
    is_title,
    join_quoted_lines,
    lone_entry,
    unquote,
)
from fastboggle._formats.literals import load_json
from fastboggle._formats.word_collector import EntryOf, WordCollector

_SAMPLE_LINES = 500
Blocks = Iterator[tuple[int, bytes]]


def read_any_layout(head: bytes, rest: Blocks, collector: WordCollector) -> None:
    """`head` is the start of the file: all of it, or enough to judge by."""
    text = as_text(head)
    collector.check_decoded(1, text)
    lines = text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]
    content = [line for line in lines if line.strip() and not is_comment(line)]
    following = list(islice(rest, 1))
    blocks = chain([(1, head)], following, rest)
    if re.match(r'\s*(\{|\[\s*["\[\]{])', text):
        _read_json(blocks, collector)
    elif len(lines) < _SAMPLE_LINES and not following and _is_one_line(content):
        _read_one_line(content[-1].strip(), collector)
    else:
        _read_lines(blocks, lines, content, collector)


def _is_one_line(content: list[str]) -> bool:
    """Whether the words are all on the last line. "cat a small animal [n]" is one word and its definition."""
    if len(content) == 1:
        return "[" not in content[0].lstrip()[1:]
    is_titled = len(content) == 2 and is_title(content[0]) and not re.search(r"[,;]", content[0])
    return is_titled and re.fullmatch(r"([^\s,;]+[,;] *){2,}[^\s,;]*", content[1].strip()) is not None


def _read_one_line(line: str, collector: WordCollector) -> None:
    collector.unit = "entry"
    line = line[1:-1] if line[0] + line[-1] == "[]" else line
    collector.add_entries(unquote(entry[0]) for entry in re.finditer(r'"[^"]*"|[^\s,;|]+', line))


def _read_lines(blocks: Blocks, lines: list[str], content: list[str], collector: WordCollector) -> None:
    name = collector.name
    if content and content[0].strip().isdigit() and (".dic" in name.lower() or any("/" in line for line in content)):
        _read_entries(blocks, collector, lines.index(content[0]) + 2, _hunspell_stem)
        warn(f"{name}: a Hunspell dictionary holds only stems, so inflected forms are missing; expand it with unmunch")
    elif columns := find_columns([line[:1000] for line in lines]):
        rows = _whole_rows(blocks, columns.delimiter) if columns.delimiter else blocks
        _read_entries(rows, collector, columns.first_line, columns.entry)
    else:
        titles = next((number for number, line in enumerate(lines) if line in content and not is_title(line)), 0)
        for first, block in blocks:
            if first == 1:  # a title stays whole, and so is skipped and counted
                *top, block = block.split(b"\n", titles)
                collector.add_block(1, b"".join([b"\n" if is_comment(as_text(line)) else line + b"\n" for line in top]))
                first += titles
            collector.add_block(first, block, lone_entry)


def _whole_rows(blocks: Blocks, delimiter: str) -> Blocks:
    """So that the second line of a quoted definition is not taken for a row."""
    for first, block in blocks:
        while block.count(b'"') % 2 and len(block) < 1 << 22 and (following := next(blocks, None)):
            block += following[1]
        if b'"' in block:
            block = join_quoted_lines(as_text(block), delimiter).encode("utf-8", "surrogateescape")
        yield first, block


def _hunspell_stem(line: str) -> tuple[str, str]:
    """Flags follow a slash, and tags such as po:noun a space. An indented line is a comment."""
    if line[:1].isspace() or is_comment(line):
        return "", ""
    return re.split(r"/|\t| \w\w:", line, maxsplit=1)[0].strip(), ""


def _read_entries(blocks: Blocks, collector: WordCollector, first_line: int, entry_of: EntryOf) -> None:
    for first, block in blocks:
        text = as_text(block)
        collector.check_decoded(first, text)
        lines = enumerate(text.split("\n")[:-1], first)
        entries = [collector.take_entry(at, line, entry_of) if at >= first_line else "" for at, line in lines]
        collector.add_block(first, "\n".join([*entries, ""]).encode())


def _read_json(blocks: Blocks, collector: WordCollector) -> None:
    data = bytearray()
    for first, block in blocks:
        data += block
        if len(data) > _limits.LINE_BYTES:
            raise collector.error(
                first, f"passes the limit of {_limits.LINE_BYTES:,} bytes of JSON; list a word a line"
            )
    text = data.decode("utf-8", "surrogateescape")
    collector.check_decoded(1, text)
    if re.match(r"\s*\{[^\n]*\} *\n\s*\{", text):  # JSON Lines
        text = "[" + re.sub(r"\}(?= *\n\s*\{)", "},", text) + "]"
    try:
        value = load_json(text)
    except InputError as error:
        raise located(error, collector.name, 1) from None
    collector.unit = "entry"
    collector.add_entries(_json_entries(value, collector))


def _json_entries(value: object, collector: WordCollector) -> Iterator[str]:
    """An array of words or of records, an object around such an array, or an object whose keys are the words."""
    if isinstance(value, dict):
        arrays = {key.lower(): item for key, item in value.items() if isinstance(item, list)}
        if len(arrays) > 1 and "words" not in arrays:
            raise InputError(
                f"{collector.name}: the words could be the JSON object's keys, such as {quote(next(iter(arrays)))}, "
                'or be in its arrays; give one array of words, such as ["oath", "pea"]'
            )
        is_record = isinstance(value.get("word"), str) and len(value) < 3
        value = [value] if is_record else arrays.get("words", next(iter(arrays.values()), list(value)))
    assert isinstance(value, list)
    for place, item in enumerate(value, 1):
        word = item
        if isinstance(item, dict):
            word = next((field for key, field in item.items() if key.lower() == "word"), None)
        elif isinstance(item, list) and sum(isinstance(field, str) for field in item) == 1:
            word = next(field for field in item if isinstance(field, str))
        if not isinstance(word, str):
            raise collector.error(place, f'found {quote(item)}; give an array of words, such as ["oath", "pea"]')
        yield word
