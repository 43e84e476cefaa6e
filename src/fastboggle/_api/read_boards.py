"""Open a file of many boards."""

import os
from collections.abc import Iterator

from fastboggle._api.board import Board
from fastboggle._arguments import check_size
from fastboggle._batch.files import BoardFile
from fastboggle._errors import InputError, quote
from fastboggle._formats.chunks import Source, name_of
from fastboggle._formats.decoding import check_encoding
from fastboggle._formats.guessing.batch_file import LAYOUTS, split_boards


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
    size = check_size(size)
    chunks = split_boards(path, size, layout, check_encoding(encoding))
    return BoardFile(name_of(path), chunks, size, Board.parse)  # type: ignore[arg-type, return-value]


read_boards.__module__ = "fastboggle"
