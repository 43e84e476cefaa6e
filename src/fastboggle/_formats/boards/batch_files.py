"""Split a batch file into the texts of its boards, in constant memory.

The text goes to the splitter of lines (batch_lines.pxi), which passes lines of JSON on to batch_records.py. Meanwhile
batch_guesses.py looks at the first few lines. If they show a table (batch_tables.py) or JSON that spans lines, the text
is read again as that.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from fastboggle import _limits
from fastboggle._arguments import Size, whole_number
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.boards import batch_guesses as guess
from fastboggle._formats.boards.batch_records import RecordReader
from fastboggle._formats.boards.batch_tables import BonusField, Column, Table, TableReader
from fastboggle._formats.boards.faults import likely_size
from fastboggle._formats.boards.one_board import is_board
from fastboggle._formats.boards.tiles import learn_characters, with_apostrophes
from fastboggle._formats.native import Chunk, LineSplitter, TooManyRows
from fastboggle._formats.text.chunks import Source, name_of, opened, read_chunks
from fastboggle._formats.text.decoding import check_encoding, count_line_ends, text_blocks
from fastboggle._formats.text.letters import APOSTROPHES, as_text, tidy
from fastboggle._formats.text.read_ahead import ReadAhead

LAYOUTS = ("auto", "lines", "blocks")
_LINES_LISTED = 10
_BYTES_AHEAD = 1 << 24
_BYTES_A_BOARD = 32  # room for a larger batch that has been asked for


@dataclass
class BatchFile:
    """How to read one. The flags are the batch command's, whose input may come from a writer that awaits each answer.

    `is_prompt` lets a line that arrives alone be a board at once, if it is only just possible as the start of a block.
    `keep_going` does so for a bad first line too, which otherwise waits in case it is a table's title.
    """

    source: Source
    layout: str = "auto"
    column: Column = None
    encoding: str | None = None
    bonus_column: Column = None
    is_prompt: bool = False
    keep_going: bool = False
    keep_columns: bool = False
    boards_wanted: int = 1  # in a chunk, if they are ready and are not too many bytes
    boards_read: int = 0
    table: Table | None = None  # once it is known that the boards are in records
    deadline: Deadline = field(default_factory=Deadline)

    def __post_init__(self) -> None:
        self.name = name_of(self.source)
        if self.layout not in LAYOUTS:
            raise InputError(f"unknown layout {quote(self.layout)}; the layouts are {', '.join(LAYOUTS)}")
        for name in ("column", "bonus_column"):
            if not isinstance(getattr(self, name), (str, type(None))):
                setattr(self, name, whole_number(option(name), getattr(self, name), 1, 2**31 - 1))
        if self.column is None and self.bonus_column is not None:  # so that only records are taken
            self.column = "board"
        self.encoding = check_encoding(self.encoding)

    def chunks(self, size: Size | None) -> Iterator[Chunk]:
        """None is empty. Boards that come before a fault of the file itself are yielded before the error is raised."""
        reading = _Reading(self, size)
        try:
            with opened(self.source) as stream:
                arrivals, ahead = read_chunks(stream, streaming=True), ReadAhead(stream)
                for line, block in text_blocks(
                    arrivals, self.name, self.encoding, streaming=True, raw=self.keep_columns
                ):
                    self.deadline.check()
                    if reading.feed(line, block) and (reading.has_enough() or not ahead.is_ready(len(reading.chunk))):
                        yield reading.take_chunk()
                        ahead.start_again()
            reading.finish()
        except (InputError, OSError):
            yield from [reading.take_chunk()] if reading.chunk else []
            raise
        yield from [reading.take_chunk()] if reading.chunk else []


class _Reading:
    """With keep_columns the text is raw, so that the other fields stay as they are."""

    def __init__(self, file: BatchFile, size: Size | None) -> None:
        self.file, self.size, self.doubts = file, size, _Doubts(file.name)
        self.bonus_field = BonusField(file.name, file.bonus_column, size)
        self.records = RecordReader(file.column, file.keep_columns, self.bonus_field)
        self.lines = LineSplitter(size, file.layout, file.column is not None, self.doubts.add, self.records.add_line)
        self.rows: TableReader | None = None
        self.document: list[bytes] | None = None
        self.chunk, self.chunk_bytes, self.unused_bytes = Chunk(), 0, 0
        self.is_settled = file.layout == "blocks" and file.column is None
        self.top, self.top_line = b"", 1  # until the format is settled, the text from the first line that is not blank

    def feed(self, line: int, block: bytes) -> bool:
        """Returns whether there are boards to give out."""
        if self.file.keep_columns and not block.isascii():
            block = re.sub(rb"(?m)^\xef\xbb\xbf", b"", block)  # byte-order marks
        if not self.is_settled and block and (self.top or block.strip()):
            blank = b"" if self.top else block[: len(block) - len(block.lstrip())].rstrip(b" \t")
            self.top_line = self.top_line if self.top else line + count_line_ends(blank)
            self.top += block[len(blank) :]
            if self._finds_other_format(is_all=False):
                line, block = self.top_line, self.top
        before = len(self.chunk)
        if block:
            self._split(line, block)
        self.chunk_bytes += len(block)
        self.unused_bytes = 0 if len(self.chunk) > before else self.unused_bytes + len(block)
        if self.unused_bytes > _limits.BOARD_BYTES:
            raise InputError(
                f"{self.file.name}, line {line}: no board ends within the limit of {_limits.BOARD_BYTES:,} bytes"
            )
        if not self.chunk:
            return False
        if self.is_settled or self.file.keep_going:
            return True
        return self.top.count(b'"') % 2 == 0 and is_board(self.chunk.texts.item(0), self.size)  # else maybe a heading

    def _split(self, line: int, block: bytes) -> None:
        if self.rows:
            return self.rows.feed(self.chunk, line, block)
        if self.file.keep_columns:
            is_json = self.document is not None or b"{" in block
            block = re.sub(rb"\r\n?", b"\n", block) if is_json else _tidied(block)
        if self.document is not None:
            return self.document.append(block)
        if not block.isascii():
            text = as_text(block)
            if any(sign in text for sign in APOSTROPHES):  # or a row that has one would be taken for a whole bad board
                text = re.sub(r"""(?m)^(?![ \t]*(\{|[\[(] *['"\[(])).+""", lambda row: with_apostrophes(row[0]), text)
                block = text.encode(errors="surrogateescape")
            learn_characters(text)
        try:
            self.lines.feed(self.chunk, line, block)
        except TooManyRows as error:
            raise InputError(
                f"{self.file.name}, line {error}: the block passes the limit of {_limits.BLOCK_ROWS:,} rows; "
                f"if each line is a board, give {option('size')} or {option('layout', 'lines')}"
            ) from None
        if self.file.is_prompt and block.find(b"\n") == len(block) - 1:
            self.lines.hurry(self.chunk)

    def _finds_other_format(self, is_all: bool) -> bool:
        """If it does, the top must be read again."""
        file, top, is_all = self.file, _tidied(self.top[: guess.TOP_BYTES]), is_all or len(self.top) > guess.TOP_BYTES
        lines = guess.top_lines(top, self.top_line, is_all)
        self.is_settled = is_all or len(lines) == guess.TOP_LINES
        if guess.is_document(top):
            self.is_settled, self.chunk, self.document = True, Chunk(), []
        elif table := guess.find_table(lines, file.column, self.size, self.is_settled):
            guess.check_titles(lines, table, file.name, self.size)
            self.is_settled, self.chunk, file.table = True, Chunk(), table
            self.rows = TableReader(file.name, table, file.keep_columns, self.bonus_field)
        elif error := guess.unknown_table(lines, file.column, self.size, file.name):
            self.is_settled = True
            if file.column is not None or not file.keep_going:
                self.chunk = Chunk()
                raise error
            warn(str(error))
        return self.rows is not None or self.document is not None

    def finish(self) -> None:
        if not self.is_settled and self._finds_other_format(is_all=True):
            self._split(self.top_line, self.top)
        if self.document is None:
            (self.rows or self.lines).finish(self.chunk)
        else:
            text = as_text(b"".join(self.document))
            self.records.add_document(self.chunk, self.file.name, self.top_line, text, self.size, self.file.deadline)
        self.doubts.finish()

    def has_enough(self) -> bool:
        """Kept fields take far more memory than their boards."""
        wanted = self.file.boards_wanted
        most_bytes = max(_BYTES_AHEAD, wanted * _BYTES_A_BOARD) if not self.chunk.kept else 1 << 18
        return len(self.chunk) >= wanted or self.chunk_bytes >= most_bytes

    def take_chunk(self) -> Chunk:
        self.file.table = self.file.table or self.records.table
        self.file.boards_read += len(self.chunk)
        chunk, self.chunk, self.chunk_bytes = self.chunk, Chunk(), 0
        return chunk


def _tidied(block: bytes) -> bytes:
    return tidy(as_text(block)).encode(errors="surrogateescape")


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
