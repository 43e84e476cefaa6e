"""Boards from a file, read as they are needed."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator
from threading import RLock

from fastboggle._arguments import Size
from fastboggle._batch.piece import Piece, all_texts
from fastboggle._core.board.native import BoardText
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, located
from fastboggle._formats.boards.batch_files import BatchFile
from fastboggle._formats.boards.one_board import text_as_given
from fastboggle._formats.native import Chunk

_LIKE_A_TITLE = r"\s*(#+ \w\w|//|[A-Z][a-z][a-z ][^/\n]*(\n|$))"
_FOR_THE_SIEVE = 600_000  # boards. It gains from more, but two such pieces with their results take 100 MB


class BoardFile:
    """An iterator of boards. A solver takes whatever is left of it in whole chunks, and makes no object for a board."""

    def __init__(self, file: BatchFile, size: Size | None, parse: Callable[[object, Size | None], BoardText]) -> None:
        self._file, self._size, self._parse = file, size, parse
        self._chunks: Iterator[Chunk] | None = None
        self._unused: list[tuple[Chunk, int]] = []  # a stack of chunks, each with its first board that is not taken
        self._lock = RLock()  # so that threads which share it get each board once

    def _take(self, size: Size | None, wanted: int, most: int) -> Piece | None:
        """The size decides where boards end, so the file is not split until a solver has had its say."""
        size, name = size or self._size, self._file.name
        with self._lock:
            self._chunks, self._file.boards_wanted = self._chunks or self._file.chunks(size), wanted
            chunk, start = self._unused.pop() if self._unused else (next(self._chunks, Chunk()), 0)
            stop = min(start + most, len(chunk))
            if stop < len(chunk):
                self._unused.append((chunk, stop))
        if not chunk:
            return None

        def locate(index: int, error: Exception) -> Exception:
            text = "" if self._file.table or "title" in str(error) else text_as_given(chunk.texts.item(start + index))
            if re.match(_LIKE_A_TITLE, text):
                error.args = (f"{error}; if this is a title or a comment, remove it",)
            return located(error, name, chunk.line_of(start + index), self._file.unit)

        def give_back(used: int) -> None:
            with self._lock:
                if self._unused and self._unused[-1] == (chunk, stop):
                    self._unused[-1] = chunk, start + used
                elif stop == len(chunk) > start + used:
                    self._unused.append((chunk, start + used))

        return Piece(chunk.texts.part(start, stop), size, locate, chunk.kept[start:stop], give_back)

    def _pieces(self, size: Size | None, batch_size: int, may_sieve: bool) -> Iterator[Piece]:
        """The first is one batch, so that it comes soon. For the sieve, the others are as large as it needs."""
        wanted = max(batch_size, _FOR_THE_SIEVE) if may_sieve else batch_size
        most = sys.maxsize if may_sieve else batch_size
        yield from filter(None, [self._take(size, batch_size, batch_size)])
        yield from iter(lambda: self._take(size, wanted, most), None)

    def _whole(self, size: Size | None, deadline: Deadline) -> Piece:
        self._file.deadline = deadline
        try:
            pieces = list(iter(lambda: self._take(size, sys.maxsize, sys.maxsize), None))
        finally:
            self._file.deadline = Deadline()

        def locate(index: int, error: Exception) -> Exception:
            for piece in pieces:
                if index < len(piece.texts):
                    return piece.locate(index, error)
                index -= len(piece.texts)
            return error

        if len(pieces) == 1:
            return pieces[0]
        return Piece(all_texts([piece.texts for piece in pieces], deadline), size or self._size, locate)

    def __iter__(self) -> BoardFile:
        return self

    def __next__(self) -> BoardText:
        if (piece := self._take(None, 1, 1)) is None:
            raise StopIteration
        try:
            return self._parse(piece.texts.item(0), self._size)
        except (InputError, TypeError) as error:
            raise piece.locate(0, error) from None

    def __repr__(self) -> str:
        return f"<boards of {self._file.name}>"
