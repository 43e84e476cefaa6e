"""Batch files that are tables with a `board` column."""

import csv

from fastboggle._errors import InputError
from fastboggle._formats.board_chunk import Chunk
from fastboggle._formats.decoding import as_text


class TableSplitter:
    """For the `board` column of a CSV or TSV file."""

    def __init__(self, name: str, delimiter: str, column: int, first_line: int) -> None:
        self.name, self.delimiter, self.column, self.first_line = name, delimiter, column, first_line
        self.held, self.held_line = b"", 0  # lines that end inside a quoted field

    def feed(self, chunk: Chunk, line: int, block: bytes) -> None:
        self.held, self.held_line = self.held + block, self.held_line if self.held else line
        if self.held.count(b'"') % 2 == 0 or len(self.held) > len(block) + (1 << 17):
            self.finish(chunk)

    def finish(self, chunk: Chunk) -> None:
        lines = as_text(self.held).replace("\0", "\ufffd").split("\n")[:-1]
        skipped = max(0, self.first_line - self.held_line)
        first = line = self.held_line + skipped
        self.held = b""
        texts = (f"{text.rstrip(' ')}\n" for text in lines[skipped:])
        rows = csv.reader(texts, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        try:
            for row in rows:
                board = row[self.column].strip() if self.column < len(row) else ""
                if any(map(str.strip, row)) and board.lower() != "board":  # files joined end to end repeat the header
                    chunk.add(board.encode("utf-8", "surrogateescape"), line)
                line = first + rows.line_num
        except csv.Error as error:
            raise InputError(f"{self.name}, line {line}: not valid CSV ({error}); check its quotes") from None
