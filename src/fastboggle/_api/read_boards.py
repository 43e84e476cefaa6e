"""The boards of a file, read as they are needed."""

from __future__ import annotations

import os

from fastboggle._api.board import Board, as_board
from fastboggle._arguments import check_size
from fastboggle._errors import InputError, located, quote
from fastboggle._formats.decoding import check_encoding, name_of
from fastboggle._formats.guessing.batch_file import LAYOUTS, split_boards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from fastboggle._formats.board_chunk import Chunk
    from fastboggle._formats.decoding import Source


class BoardFile:
    """An iterator of boards. A solver takes whatever is left of it in whole chunks, with no Board made."""

    def __init__(self, source: Source, size: tuple[int, int] | None, layout: str, encoding: str | None) -> None:
        self._name, self._size = name_of(source), size
        self._chunks = split_boards(source, size, layout, encoding)
        self._chunk: Chunk | None = None
        self._taken = 0  # from the current chunk

    def _take(self, most: int) -> tuple[Chunk, int, int] | None:
        """The next boards, as a chunk and a range of it."""
        if self._chunk is None or self._taken == len(self._chunk.texts):
            self._chunk, self._taken = next(self._chunks, None), 0
        if self._chunk is None:
            return None
        start, self._taken = self._taken, min(self._taken + most, len(self._chunk.texts))
        return self._chunk, start, self._taken

    def __iter__(self) -> Iterator[Board]:
        return self

    def __next__(self) -> Board:
        if not (taken := self._take(1)):
            raise StopIteration
        chunk, index, _ = taken
        try:
            return as_board(chunk.texts.item(index), self._size, qu=True)
        except InputError as error:
            raise located(error, self._name, chunk.line_of(index)) from None

    def __repr__(self) -> str:
        return f"<boards of {self._name}>"


def read_boards(
    path: Source, *, size: tuple[int, int] | None = None, layout: str = "auto", encoding: str | None = None
) -> Iterator[Board]:
    """The boards of a batch file, from a path or an open file, in constant memory.

    `layout` may be "lines" or "blocks". Given to `Solver.solve_iter`, it runs at the speed of the batch command.

    >>> _ = Path("boards.txt").write_text("te/ma\\nstreaedlp\\n")
    >>> list(read_boards("boards.txt"))
    [Board('te/ma'), Board('str/eae/dlp')]
    """
    if layout not in LAYOUTS:
        raise InputError(f"unknown layout {quote(layout)}; the layouts are {', '.join(LAYOUTS)}")
    if isinstance(path, (str, os.PathLike)):
        os.stat(path)  # a missing file is reported here, not at the first board
    return BoardFile(path, check_size(size), layout, check_encoding(encoding))


read_boards.__module__ = "fastboggle"
