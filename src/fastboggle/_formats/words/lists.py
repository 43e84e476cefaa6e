"""The reader for word lists: find out how the file is laid out, and hand its entries to a collector."""

from collections.abc import Iterator
from itertools import chain

from fastboggle._errors import InputError, option, quote
from fastboggle._formats.native import count_lines, is_plain
from fastboggle._formats.text.decoding import text_blocks
from fastboggle._formats.words.collector import WordCollector, column_option
from fastboggle._formats.words.layout_guesses import read_any_layout
from fastboggle._formats.words.rows import read_lines

LIST_FORMATS = ("lines", "columns", "all", "json", "hunspell")
_SAMPLE_BYTES = 1 << 16


def check_layout(list_format: str | None, column: str | int | None) -> str | int | None:
    """Returns the column as a name, or as a number from 1."""
    if list_format is not None and list_format not in LIST_FORMATS:
        formats = ", ".join(LIST_FORMATS)
        raise InputError(f"{option('list_format')} must be one of {formats}, not {quote(list_format)}")
    if column is None:
        return None
    if list_format not in (None, "columns", "json"):
        raise InputError(f"{option('list_format', list_format)} has no columns; leave out {column_option()}")
    if isinstance(column, str):
        if not (column.isascii() and column.isdigit() and len(column) < 10):
            return column
        column = int(column)
    if isinstance(column, bool) or not hasattr(column, "__index__"):
        raise TypeError(f"column must be a name or a number, not {type(column).__name__}")
    if column < 1:
        raise InputError(f"{column_option()} counts from 1")
    return column.__index__()


def read_word_list(
    chunks: Iterator[bytes],
    encoding: str | None,
    collector: WordCollector,
    list_format: str | None = None,
    column: str | int | None = None,
    is_side_list: bool = False,
) -> None:
    """A side list, such as words to exclude, shares the main list's options, which it may well not need."""
    blocks = text_blocks(chunks, collector.name, encoding)
    head = b""
    for _, block in blocks:
        head += block
        if len(head) > _SAMPLE_BYTES and count_lines(head) > 1:
            break
    if is_side_list and _is_one_word_a_line(head):
        list_format = column = None
    collector.is_guess, collector.encoding = list_format is None, encoding
    if list_format or column is not None or not is_plain(head, True):
        read_any_layout(head, blocks, collector, list_format, column)
    else:
        read_lines(chain([(1, head)], blocks), collector)


def _is_one_word_a_line(head: bytes) -> bool:
    lines = [line.strip() for line in head[:_SAMPLE_BYTES].splitlines()]
    entries = [line for line in lines if line and not line.startswith((b"#", b"//"))]
    return 2 * sum(set(b"\t ,;:|/[{").isdisjoint(entry) for entry in entries) >= len(entries)
