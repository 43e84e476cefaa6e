"""Batch files of lines or blocks. line_splitter.pxi finds where each board ends."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from fastboggle._errors import option, plural, quote
from fastboggle._formats.boards.batch_reading import Reading
from fastboggle._formats.boards.grammar import likely_size
from fastboggle._formats.boards.one_board import BadBoard, size_of_board
from fastboggle._formats.native import LineSplitter, add_mark, distinct_characters
from fastboggle._formats.text.decoding import Blocks
from fastboggle._formats.text.letters import APOSTROPHES, as_bytes, as_text, is_mark, tidy, with_apostrophes

_COUNT = re.compile(rb"\s*([0-9]{1,18})[ \t,;]*(?:\r\n?|\n)")


def read_lines(reading: Reading, blocks: Blocks) -> Iterator[None]:
    splitter, (first, start) = LineSplitter(reading.size, reading.layout, partial(_refuse, reading)), next(blocks)
    count, first_board = _COUNT.match(start), None
    for line, block in chain([(first + 1, start[count.end() :]) if count else (first, start)], blocks):
        splitter.feed(reading.chunk, line, _prepared(block, reading.keep_columns))
        first_board = first_board or (reading.chunk.texts.item(0) if reading.chunk else None)
        yield
    splitter.close_block(reading.chunk)
    if count and (promised := int(count[1])) != reading.boards_read:
        board = first_board or (reading.chunk.texts.item(0) if reading.chunk else "")
        if size_of_board(board, reading.size) != (promised, promised):
            found = f"neither the first board's side nor the number of boards, {reading.boards_read:,}"
            raise reading.error(first, f"{promised} is {found}; correct it or remove it")


def _prepared(block: bytes, is_raw: bool) -> bytes:
    if block.isascii() and not is_raw:
        return block
    text = tidy(as_text(block)) if is_raw else as_text(block)
    for mark in filter(is_mark, distinct_characters(text)):
        add_mark(mark)
    if any(sign in text for sign in APOSTROPHES):  # or a row that has one would be taken for a whole bad board
        text = re.sub(r"""(?m)^(?![ \t]*(\{|[\[(] *['"\[(])).+""", lambda row: with_apostrophes(row[0]), text)
    return as_bytes(text)


def _refuse(reading: Reading, kind: str, line: int, lines: bytes, rows: int, width: int) -> None:
    """A fault that leaves it unknown where boards end stops the reading. Any other is one bad board."""
    text, blocks, apart = as_text(lines), option("layout", "blocks"), option("layout", "lines")
    size = option("size", likely_size(rows) if width == 1 else likely_size(width) if width > 7 else (width, width))
    if kind == "oblong" and reading.layout == "blocks":  # as a list, these are rows whatever their shape
        return reading.chunk.add(text.strip("\n").split("\n"), line)
    if kind == "mixed":
        message = f"{quote(text)} is not laid out as the first board is; write all one a line, or all as blocks"
        return reading.chunk.add(BadBoard(text, f"{message}, or give {blocks}"), line)
    if kind == "title":
        message = f"{quote(text)} could be a title, a row or a board; remove it, lay out all the boards alike"
        return reading.chunk.add(BadBoard(text, f"{message}, or give {apart} or {option('size')}"), line)
    if kind == "oblong":
        message = f"{plural(rows, 'line')} of {plural(width, 'tile')} could be one board or several; "
        message += (
            f"remove any title or drawn line, and give {size} for each, or {option('size', (rows, width))} for one"
        )
    else:
        message = f"each line of {width} tiles could be a board or a row; give {apart} or {option('size', width)}"
    raise reading.error(line, message)
