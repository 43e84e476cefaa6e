"""Boards from a file, read as they are needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from threading import RLock

from fastboggle._arguments import Size
from fastboggle._batch.piece import Piece, joined
from fastboggle._core.board.native import BoardText, Texts
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, located
from fastboggle._formats.boards.batch_files import BatchFile
from fastboggle._formats.native import Chunk


def piece_of(chunk: Chunk, name: str, size: Size | None, start: int = 0, stop: int | None = None) -> Piece:
    texts = Texts()
    texts.extend(chunk.texts, start, len(chunk.texts) if stop is None else stop)
    return Piece(texts, size, lambda index, error: located(error, name, chunk.line_of(start + index)), chunk.kept)


class BoardFile:
    """An iterator of boards. A solver takes whatever is left of it in whole chunks, and makes no object for a board."""

    def __init__(self, file: BatchFile, size: Size | None, parse: Callable[[object, Size | None], BoardText]) -> None:
        self._file, self._size, self._parse = file, size, parse
        self._chunks: Iterator[Chunk] | None = None
        self._chunk, self._taken = Chunk(), 0
        self._lock = RLock()  # so that threads which share it get each board once

    def _pieces(self, size: Size | None, most: int) -> Iterator[Piece]:
        """The size decides where boards end, so the file is not split until a solver has had its say."""
        size = size or self._size
        while True:
            with self._lock:
                self._chunks = self._chunks or self._file.chunks(size)
                if self._taken == len(self._chunk.texts):
                    self._chunk, self._taken = next(self._chunks, Chunk()), 0
                start, self._taken = self._taken, min(self._taken + most, len(self._chunk.texts))
                if start == self._taken:
                    return
                piece = piece_of(self._chunk, self._file.name, size, start, self._taken)
            yield piece

    def _whole(self, size: Size | None, deadline: Deadline) -> Piece:
        self._file.deadline = deadline
        try:
            return joined(list(self._pieces(size, 2**62)), size or self._size)
        finally:
            self._file.deadline = Deadline()

    def __iter__(self) -> BoardFile:
        return self

    def __next__(self) -> BoardText:
        piece = next(self._pieces(None, 1))
        try:
            return self._parse(piece.texts.item(0), self._size)
        except (InputError, TypeError) as error:
            raise piece.locate(0, error) from None

    def __repr__(self) -> str:
        return f"<boards of {self._file.name}>"
