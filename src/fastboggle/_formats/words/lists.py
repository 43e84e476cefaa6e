"""The reader for word lists: tell the file's form, and hand its entries to a collector."""

import io
import re
from collections.abc import Iterator
from itertools import dropwhile, islice

from fastboggle import _limits
from fastboggle._arguments import whole_number
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.native import is_plain
from fastboggle._formats.words.collector import WordCollector, column_option
from fastboggle._formats.words.columns import read_columns, table_with_header, table_with_no_header
from fastboggle._formats.words.entries import Blocks, is_comment, is_title, read_all, read_lines, read_one_line
from fastboggle._formats.words.hunspell import is_hunspell, read_hunspell
from fastboggle._formats.words.records import read_json

LIST_FORMATS = ("lines", "columns", "all", "json", "hunspell")
_TOP_LINES = 64  # with blank ones, comments, and those inside quoted fields
_JSON_START = r"""\s*(\{(?!\s*')|\[\s*["\[\]{])"""
_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|[ \t](?:#|//).*")
_LIST_START = r"""\s*(?!\s)([^"'\n]{0,99}(?:=|<-|default)[^"'\n]{0,99})?[\[({]\s*(?=["'])"""


def check_layout(list_format: str | None, column: str | int | None) -> str | int | None:
    """Returns the column as a name, or as a number from 1."""
    if list_format is not None and list_format not in LIST_FORMATS:
        formats = ", ".join(LIST_FORMATS)
        raise InputError(f"{option('list_format')} must be one of {formats}, not {quote(list_format)}")
    if column is None:
        return None
    if list_format not in (None, "columns", "json"):
        raise InputError(f"{option('list_format', list_format)} has no columns; leave out {column_option()}")
    if isinstance(column, str) and not (column.isascii() and column.isdigit() and len(column) < 10):
        return column
    return whole_number(column_option(), int(column) if isinstance(column, str) else column, 1)


def read_word_list(
    blocks: Blocks, collector: WordCollector, list_format: str | None, column: str | int | None, is_side_list: bool
) -> None:
    """A side list, such as words to exclude, shares the main list's options, unless it has one word a line."""
    if is_side_list and not any(re.search(r"[\t,;:|/\[{]|\S \S", line) for line in _content(blocks)):
        list_format = column = None
    collector.must_be_mostly_words = list_format is None and column is None
    if collector.must_be_mostly_words and all(is_plain(block, True) for _, block in blocks):
        read_lines(blocks, collector, None)
    else:
        _read_any_form(blocks, collector, list_format, column)


def _lines(blocks: Blocks) -> Iterator[tuple[int, str]]:
    return ((at, line.decode()) for first, block in blocks for at, line in enumerate(io.BytesIO(block), first))


def _is_content(line: str) -> bool:
    return bool(line.strip(" \t\n,;")) and not is_comment(line)


def _content(blocks: Blocks) -> Iterator[str]:
    return (_STRING_OR_COMMENT.sub(r"\1", line) for _, line in _lines(blocks) if _is_content(line))


def _read_any_form(blocks: Blocks, collector: WordCollector, form: str | None, column: str | int | None) -> None:
    top = dict(islice(dropwhile(lambda pair: not _is_content(pair[1]), _lines(blocks)), _TOP_LINES))
    lines = ["\n" if is_comment(line) and '"' not in line else line for line in top.values()]
    content, is_free = list(islice(_content(blocks), 3)), form is None and column is None
    first = min(top, default=1)
    title = f"the title {quote(''.join(content[:1]).strip())} (line {first})"
    if form == "json" or (form is None and re.match(_JSON_START, "".join(content))):
        if sum(len(block) for _, block in blocks) > _limits.LINE_BYTES:
            raise collector.error(first, f"the JSON passes the limit of {_limits.LINE_BYTES:,} bytes")
        text = "".join(line if _is_content(line) else "\n" for _, line in _lines(blocks))
        return read_json(text, collector, column)
    table = table_with_header(lines, first, column, collector) if form in (None, "columns") else None
    if form == "hunspell" or (is_free and is_hunspell(blocks, content, collector)):
        read_hunspell(blocks, collector)
    elif form == "all":
        read_all(_content(blocks), collector)
    elif is_free and (start := re.match(_LIST_START, "".join(content))):
        if re.sub(_STRING, "", "".join(_content(blocks))[start.end() :]).strip(" \t\n,;])}"):
            raise collector.error(first, "this is source code with more than a list of strings; keep only the list")
        read_all(_content(blocks), collector, _STRING)
    elif is_free and not table and _is_one_line(content):
        collector.left_out = title if len(content) > 1 else ""
        read_one_line(content[-1].rstrip(". \n"), first, collector)
    else:
        if not table and form != "lines" and not isinstance(column, str):
            table = table_with_no_header(lines, first, collector, is_asked=not is_free)
        if table and isinstance(column, int):
            table = table._replace(column=column - 1)
        if content and column not in (None, 1) and (not table or table.column >= len(table.names)):
            raise collector.error(first, f"found no {column_option(column)}; the list starts {quote(content[0][:-1])}")
        if table and table.first_line > first + (len(table.names) == 1):
            collector.left_out = f"{title}, and any other columns"
        elif table and column is None:
            collector.left_out = f"the other columns; {column_option()} chooses the column"
        if table:
            return read_columns(blocks, table, collector, is_asked=not is_free)
        first_entry = next((at for at, line in top.items() if _is_content(line) and not is_title(line)), 1)
        read_lines(blocks, collector, None if form == "lines" else first_entry)


def _is_one_line(content: list[str]) -> bool:
    """Whether the words are all on one line, perhaps under a title. "cat a small animal [n]" is a definition."""
    is_titled = len(content) == 2 and is_title(content[0]) and "," not in content[0] and content[1].count(",") > 1
    return (len(content) == 1 or is_titled) and "[" not in content[-1].lstrip()[1:]
