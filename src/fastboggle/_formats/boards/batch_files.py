"""Split a batch file into the texts of its boards, in constant memory. Reading each text is board_reader's job."""

import csv
import re
from collections.abc import Callable, Iterator

from fastboggle import _limits
from fastboggle._arguments import Size
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.boards import batch_guesses as guess
from fastboggle._formats.boards.batch_tables import Column, Table, json_items, json_values, table_of_record
from fastboggle._formats.boards.faults import likely_size
from fastboggle._formats.boards.one_board import BadBoard, from_literal, is_board
from fastboggle._formats.boards.tiles import learn_characters
from fastboggle._formats.native import Chunk, LineSplitter, TableSplitter, TooManyRows
from fastboggle._formats.text.chunks import Source, name_of, read_chunks
from fastboggle._formats.text.decoding import text_blocks
from fastboggle._formats.text.letters import as_text, tidy

LAYOUTS = ("auto", "lines", "blocks")
_LINES_LISTED = 10


class BatchFile:
    """How to read one. The flags are the batch command's, whose input may come from a writer that awaits each answer.

    `is_prompt` lets a line that arrives alone be a board at once, if it is only just possible as the start of a block.
    `keep_going` does so for a bad first line too, which otherwise waits in case it is a table's title.
    """

    def __init__(self, source: Source, layout: str, column: Column, encoding: str | None) -> None:
        self.source, self.name, self.layout, self.column, self.encoding = (
            source,
            name_of(source),
            layout,
            column,
            encoding,
        )
        self.is_prompt = self.keep_going = self.keep_columns = False
        self.table: Table | None = None  # once it is known that the boards are in records
        self.check: Callable[[], None] | None = None  # called as the text comes; it may raise

    def chunks(self, size: Size | None) -> Iterator[Chunk]:
        """Boards that come before a fault of the file itself are yielded before the error is raised."""
        reading = _Reading(self, size)
        try:
            arrivals = read_chunks(self.source, streaming=True)
            for line, block in text_blocks(arrivals, self.name, self.encoding, streaming=True, raw=self.keep_columns):
                if self.check:
                    self.check()
                if reading.feed(line, block):
                    yield reading.take_chunk()
            reading.finish()
        except InputError:
            if len(reading.chunk.texts):
                yield reading.take_chunk()
            raise
        if len(reading.chunk.texts):
            yield reading.take_chunk()


class _Reading:
    """Lines are split as they come, until the first few show that the file has another format."""

    def __init__(self, file: BatchFile, size: Size | None) -> None:
        self.file, self.size, self.doubts = file, size, _Doubts(file.name)
        self.splitter: LineSplitter | TableSplitter = self._line_splitter(file.layout)
        self.chunk, self.unused_bytes = Chunk(file.keep_columns), 0
        self.top: bytes | None = b""  # until the format is settled
        self.document: list[bytes] = []

    def _line_splitter(self, layout: str) -> LineSplitter:
        column = self.file.column
        return LineSplitter(self.size, layout, column, self.doubts.add, lambda record: _bad_record(record, column))

    def feed(self, line: int, block: bytes) -> bool:
        """Returns whether there are boards to give out."""
        if self.file.keep_columns and not block.isascii():
            block = re.sub(rb"(?m)^\xef\xbb\xbf", b"", block)  # fields that are passed through keep all but this mark
        if self.top is not None and (self.top or block.strip()):
            self.top = (self.top or b"\n" * min(line - 1, _limits.LINE_BYTES)) + block
            line, block = self._look_at_top(False) or (line, block)
        if self.document:
            self.document.append(block)
        else:
            self._split(line, block)
        self.unused_bytes = 0 if len(self.chunk.texts) else self.unused_bytes + len(block)
        if self.unused_bytes > _limits.BOARD_BYTES:
            raise InputError(
                f"{self.file.name}, line {line}: no board ends within the limit of {_limits.BOARD_BYTES:,} bytes"
            )
        if not len(self.chunk.texts):
            return False
        return self.top is None or self.file.keep_going or is_board(self.chunk.texts.item(0), self.size)

    def _split(self, line: int, block: bytes) -> None:
        splitter = self.splitter
        if isinstance(splitter, LineSplitter) and not block.isascii():
            block = _tidied(block) if self.file.keep_columns and not self.file.table else block
            learn_characters(as_text(block))
        try:
            splitter.feed(self.chunk, line, block)
        except TooManyRows as error:
            raise InputError(
                f"{self.file.name}, line {error}: the block passes the limit of {_limits.BLOCK_ROWS:,} rows; "
                f"if each line is a board, give {option('size')} or {option('layout', 'lines')}"
            ) from None
        if self.file.is_prompt and isinstance(splitter, LineSplitter) and block.find(b"\n") == len(block) - 1:
            splitter.hurry(self.chunk)

    def _look_at_top(self, is_all: bool) -> tuple[int, bytes] | None:
        """If another format is found, returns all the text so far, to be read again."""
        file, top, size = self.file, self.top or b"", self.size
        start = top.rfind(b"\n", 0, len(top) - len(top.lstrip())) + 1
        lines = guess.top_lines(_tidied(top[start : start + guess.TOP_BYTES]), 1 + top.count(b"\n", 0, start))
        is_all = is_all or len(lines) == guess.TOP_LINES or len(top) - start > guess.TOP_BYTES
        self.top = None if is_all else top
        if file.layout == "blocks" and file.column is None:
            self.top = None
        elif guess.is_document(top[start : start + guess.TOP_BYTES]):
            self.top, self.chunk, self.document = None, Chunk(file.keep_columns), [b""]
            return 1, top
        elif table := guess.find_table(lines, file.column, size, is_all):
            guess.check_titles(lines, table, file.name, size)
            title = table.names[table.index].encode(errors="surrogateescape") if table.has_header else b""
            self.splitter = TableSplitter(
                file.name, ord(table.delimiter), table.index, title, table.first_line, csv.field_size_limit()
            )
            self.top, self.chunk, self.file.table = None, Chunk(file.keep_columns), table
            return 1, top
        elif error := guess.unknown_table(lines, file.column, size, file.name):
            self.top = None
            if file.column is not None or not file.keep_going:
                self.chunk = Chunk()
                raise error
            warn(str(error))
        elif self.file.table is None:
            records = [text.encode(errors="surrogateescape") for text in as_text(top[start:]).split("\n", 8)[:8]]
            tables = (table_of_record(record, file.column) for record in records if record.lstrip()[:1] == b"{")
            self.file.table = next(filter(None, tables), None)
        return None

    def finish(self) -> None:
        if self.top and (again := self._look_at_top(True)):
            self.feed(*again)
        if self.document:
            self._split_document(as_text(b"".join(self.document)))
        self.splitter.finish(self.chunk)
        self.doubts.finish()

    def _split_document(self, text: str) -> None:
        """Each record is put on one line, and read as in JSON Lines."""
        self.splitter, line, counted = self._line_splitter("lines"), 1, 0
        for start, value, end in json_values(text, self.file.name, self.file.check):
            has_items = isinstance(value, list) and guess.holds_boards(value, self.size)
            for first, last in json_items(text, start, len(value)) if has_items else [(start, end)]:  # type: ignore[arg-type]
                if self.file.check:
                    self.file.check()
                line, counted = line + text.count("\n", counted, first), first
                record = re.sub(r"\n\s*", " ", text[first:last]).encode(errors="surrogateescape")
                record = record if record.startswith(b"{") else b'{"board": %s}' % record
                self.file.table = self.file.table or table_of_record(record, self.file.column)
                self._split(line, record)

    def take_chunk(self) -> Chunk:
        chunk, self.chunk = self.chunk, Chunk(self.file.keep_columns)
        return chunk


def _tidied(block: bytes) -> bytes:
    return tidy(as_text(block)).encode(errors="surrogateescape")


def _bad_record(record: bytes, column: Column) -> BadBoard:
    text = as_text(record)
    try:
        if not text.startswith("{"):
            raise InputError(f"{quote(text)} is neither a JSON object nor a header with {option('column', column)}")
        from_literal(text, column or "board")
    except InputError as error:
        return BadBoard(text, str(error))
    return BadBoard(text, "the JSON is nested past the limit of 200 levels, or has the board twice")


class _Doubts:
    """The notes on a reading that is not sure: one for the first doubt of each kind, and one for all later joins."""

    def __init__(self, name: str) -> None:
        self.name, self.has_split, self.joins = name, False, 0
        self.later_lines: list[int] = []

    def add(self, is_joined: bool, first: int, last: int, lines: int, width: int) -> None:
        blocks, apart = option("layout", "blocks"), option("layout", "lines")
        place = f"{self.name}, lines {first} to {last}" if first < last else f"{self.name}, line {first}"
        self.joins += is_joined
        if is_joined and self.joins > 1:
            self.later_lines += [first] * (len(self.later_lines) < _LINES_LISTED)
        elif is_joined:
            size = option("size", likely_size(width) if width > 7 else (max(width, 1),) * 2)
            warn(
                f"{place}: read {lines:,} lines as the rows of one board; if they are not, give {apart}, "
                f"or each board's size, as in {size}; if they are, {blocks} says so"
            )
        elif not self.has_split:
            self.has_split = True
            advice = f"{option('size', (2, 2))} or {option('size', (4, 4))}" if width == 4 else f"{apart} or {blocks}"
            warn(
                f"{place}: read each line of {width} tiles as a board, but they could be the rows of a larger one; "
                f"settle it with {advice}"
            )

    def finish(self) -> None:
        if self.later_lines:
            lines = ", ".join(map(str, self.later_lines)) + ", ..." * (self.joins - 1 > _LINES_LISTED)
            warn(f"{self.name}: joined lines in the same way {self.joins - 1:,} more times, from line {lines}")
