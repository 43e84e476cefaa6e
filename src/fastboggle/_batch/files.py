"""Boards from a file, read as they are needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from fastboggle._arguments import Size
from fastboggle._batch.piece import Piece, joined
from fastboggle._core.board.native import BoardText, Texts
from fastboggle._errors import InputError, located
from fastboggle._formats.board_chunk import Chunk


class BoardFile:
    """An iterator of boards. A solver takes whatever is left of it in whole chunks, and makes no object for a board."""

    def __init__(
        self, name: str, chunks: Iterator[Chunk], size: Size | None, parse: Callable[[object, Size | None], BoardText]
    ) -> None:
        self._name, self._chunks, self._size, self._parse = name, chunks, size, parse
        self._chunk, self._taken = Chunk(), 0

    def _pieces(self, size: Size | None, most: int) -> Iterator[Piece]:
        while self._taken < len(self._chunk.texts) or self._read_chunk():
            start, texts = self._taken, Texts()
            self._taken = min(start + most, len(self._chunk.texts))
            texts.extend(self._chunk.texts, start, self._taken)

            def locate(index: int, error: Exception, chunk: Chunk = self._chunk, start: int = start) -> Exception:
                return located(error, self._name, chunk.line_of(start + index))

            yield Piece(texts, size or self._size, locate)

    def _read_chunk(self) -> bool:
        self._chunk, self._taken = next(self._chunks, Chunk()), 0
        return len(self._chunk.texts) > 0

    def _whole(self, size: Size | None) -> Piece:
        return joined(list(self._pieces(size, 2**62)), size or self._size)

    def __iter__(self) -> BoardFile:
        return self

    def __next__(self) -> BoardText:
        piece = next(self._pieces(None, 1))
        try:
            return self._parse(piece.texts.item(0), self._size)
        except InputError as error:
            raise piece.locate(0, error) from None

    def __repr__(self) -> str:
        return f"<boards of {self._name}>"
