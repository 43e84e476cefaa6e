"""Split a batch file into the texts of its boards, in constant memory.

Its first lines tell its form. They are taken one at a time, so the form does not depend on how the bytes arrive. Then
one reader gets the whole text: of tables, of JSON, or of lines and blocks.
"""

import io
import re
import select
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from time import monotonic
from typing import IO, Any

from fastboggle import _limits
from fastboggle._arguments import Size, whole_number
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.boards.batch_lines import read_lines
from fastboggle._formats.boards.batch_reading import Reading
from fastboggle._formats.boards.batch_records import RecordReader
from fastboggle._formats.boards.batch_tables import find_table, read_table, refuse_unknown_table
from fastboggle._formats.boards.one_board import size_if_whole, size_of_board
from fastboggle._formats.native import Chunk
from fastboggle._formats.text.chunks import Source, name_of, opened, read_chunks, size_on_disk
from fastboggle._formats.text.decoding import Blocks, check_encoding, text_blocks
from fastboggle._formats.text.letters import as_bytes, as_text
from fastboggle._formats.text.tables import TOP_ROWS

LAYOUTS = ("auto", "lines", "blocks")
Reader = Callable[[Blocks], Iterator[None]]  # adds boards to `chunk`, and yields after each block
_BYTES_AHEAD = 1 << 24
_BYTES_A_BOARD = 32  # room for a larger batch that has been asked for
_FEWEST_FROM_A_PIPE = 256  # boards. Fewer come from a writer that is slow, or that awaits its answers
_SECONDS_A_BOARD = 2e-6  # about what solving one takes
_LONGEST_WAIT = 0.05
_MOST_TOP_LINES = 64  # with blank ones, and those inside a quoted heading
_LINE = re.compile(rb"[^\r\n]*(?:\r\n?|\n)")
_DOCUMENT = re.compile(r'\[\s*\{|\[\s*"[^"]*/|(\[|\{|(\{|\[\s*["\[]).*[\[{,:])$')


@dataclass(kw_only=True)
class BatchFile(Reading):
    source: Source
    encoding: str | None = None
    boards_wanted: int = 1  # in a chunk, if they are ready and are not too many bytes

    def __post_init__(self) -> None:
        self.name, self.encoding = name_of(self.source), check_encoding(self.encoding)
        if self.layout not in LAYOUTS:
            raise InputError(f"unknown layout {quote(self.layout)}; the layouts are {', '.join(LAYOUTS)}")
        for name in ("column", "bonus_column"):
            if not isinstance(getattr(self, name), (str, type(None))):
                setattr(self, name, whole_number(option(name), getattr(self, name), 1, 2**31 - 1))

    def chunks(self, size: Size | None) -> Iterator[Chunk]:
        """None is empty. Boards that come before a fault of the file itself are yielded before the error is raised."""
        self.size, self._chunk_bytes = size, 0
        try:
            with opened(self.source) as stream:
                arrivals, since = read_chunks(stream, streaming=True), monotonic()
                for _ in self._read(self._watched(text_blocks(arrivals, stream, self.encoding, raw=self.keep_columns))):
                    if self.chunk and (self._has_enough() or not _is_ready(stream, len(self.chunk), since)):
                        yield self._take_chunk()
                        since = monotonic()
        except (InputError, OSError):
            yield from [self._take_chunk()] if self.chunk else []
            raise
        yield from [self._take_chunk()] if self.chunk else []

    def _watched(self, blocks: Blocks) -> Blocks:
        unused_bytes = 0
        for line, block in blocks:
            self.deadline.check()
            boards, self._chunk_bytes = self.boards_read, self._chunk_bytes + len(block)
            yield line, re.sub(b"(?m)^" + BOM_UTF8, b"", block) if self.keep_columns and BOM_UTF8 in block else block
            unused_bytes = 0 if self.boards_read > boards else unused_bytes + len(block)
            if unused_bytes > _limits.BOARD_BYTES:
                raise self.error(line, f"no board ends within the limit of {_limits.BOARD_BYTES:,} bytes")

    def _has_enough(self) -> bool:
        """Kept fields take far more memory than their boards."""
        most_bytes = 1 << 18 if self.chunk.kept else max(_BYTES_AHEAD, self.boards_wanted * _BYTES_A_BOARD)
        return len(self.chunk) >= self.boards_wanted or self._chunk_bytes >= most_bytes

    def _take_chunk(self) -> Chunk:
        self.boards_taken += len(self.chunk)
        chunk, self.chunk, self._chunk_bytes = self.chunk, Chunk(), 0
        return chunk

    def _read(self, blocks: Blocks) -> Iterator[None]:
        top: list[str] = []  # from the first line that is not blank
        first = 1
        for line, block in blocks:
            for found in _LINE.finditer(block if top or block.strip() else b""):
                first, line = first if top else line, line + 1
                top += [as_text(found[0])] if top or found[0].strip() else []
                if top and (found_reader := self._reader(first, top, is_all=False)):
                    read, start = found_reader
                    return read(chain([(first + start, as_bytes("".join(top[start:])) + block[found.end() :])], blocks))
        read, start = self._reader(first, top, is_all=True) or (partial(read_lines, self), 0)
        if len(list(filter(str.strip, top))) == 1:  # the only line is no title and no row
            self.layout = "lines"
        return read(iter([(first + start, as_bytes("".join(top[start:])))]))

    def _reader(self, first: int, top: list[str], is_all: bool) -> tuple[Reader, int] | None:
        """With the first line of `top` that it should read. None if the form is not yet known."""
        filled, is_quoted = [line.strip() for line in top if line.strip()], _ends_in_quotes(top)
        if top and (_DOCUMENT.match(filled[-1]) or filled[-1][0] == "{") and not _ends_in_quotes(top[:-1]):
            self._note_title(first, top[:-1])
            records = RecordReader(self)
            return records.read_document if _DOCUMENT.match(filled[-1]) else records.read_lines, len(top) - 1
        is_all = is_all or len(top) >= _MOST_TOP_LINES
        is_all = is_all or (not is_quoted and (len(filled) >= TOP_ROWS or _ends_in_a_board(filled, self.size)))
        if table := find_table(self, first, top, is_all):
            self._note_title(first, top[: table.first_line - first])
            return partial(read_table, self, table), 0
        if is_all or (self.layout != "auto" and self.column is None and filled[:1] != ["board"]):
            refuse_unknown_table(self, first, top)
            return partial(read_lines, self), 0
        return None

    def _note_title(self, first: int, lines: list[str]) -> None:
        if titles := [(number, line.strip()) for number, line in enumerate(lines, first) if line.strip(" \t\r\n,;")]:
            warn(f"{self.name}, line {titles[0][0]}: left out the title {quote(titles[0][1])}")


def _ends_in_a_board(lines: list[str], size: Size | None) -> bool:
    """Valid or mistyped, as opposed to a title, which may be a short capitalised phrase, and may be underlined."""
    *above, last = [line for line in lines if line.strip('-#_ \t,;"0123456789')] or [""]
    if "/" in last:
        return (all(map(str.isalpha, last.split("/"))) and not last.istitle()) or bool(size_of_board(last, size))
    found, is_phrase = size_if_whole(last, size), len(last) < 16 and re.search(r"\b(?!Qu)[A-Z][a-z]{2}", last)
    is_nearly_full = size and last.isalpha() and abs(len(last) - size[0] * size[1]) < 2
    is_line = (is_nearly_full or (found and (size or found[0] == found[1]))) and not is_phrase
    return bool(is_line or (above and last.lower() != "board" and size_of_board("\n".join([*above, last]), None)))


def _is_ready(stream: IO[Any], boards_held: int, held_since: float) -> bool:
    """A busy pipe is often empty for a moment. So its boards may wait for more as long as they would take to solve."""
    if size_on_disk(stream) is not None or isinstance(stream, (io.BytesIO, io.StringIO)):
        return True
    patience = min(held_since + boards_held * _SECONDS_A_BOARD - monotonic(), _LONGEST_WAIT)
    try:
        return boards_held >= _FEWEST_FROM_A_PIPE and bool(select.select([stream], [], [], max(patience, 0))[0])
    except (OSError, TypeError, ValueError):  # it has no descriptor, or is a pipe on Windows
        return False


def _ends_in_quotes(lines: list[str]) -> bool:
    """As a heading does that a spreadsheet has wrapped."""
    return (text := "".join(lines)).count('"') % 2 == 1 and bool(re.search(r'(?m)(^|[\t,;])"', text))
