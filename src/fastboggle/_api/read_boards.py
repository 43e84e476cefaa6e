"""Open a file of many boards."""

import os
from collections.abc import Iterator

from fastboggle._api.board import Board, as_typed
from fastboggle._arguments import SizeLike, check_size
from fastboggle._batch.files import BoardFile
from fastboggle._batch.parquet import batch_file
from fastboggle._formats.text.chunks import Source


def read_boards(
    path: Source,
    *,
    size: SizeLike | None = None,
    layout: str = "auto",
    encoding: str | None = None,
    column: str | int | None = None,
    bonus_column: str | int | None = None,
) -> Iterator[Board]:
    """The boards of a batch file, from a path or an open file, in constant memory.

    `layout` may be "lines" or "blocks". `column` is the table's column or the JSON key that holds the boards, by name
    or by number from 1, and `bonus_column` the one that holds their grids of multipliers. A solver reads the file with
    no object for each board.

    >>> _ = Path("boards.txt").write_text("te/ma\\nstreaedlp\\n")
    >>> list(read_boards("boards.txt"))
    [Board('te/ma'), Board('str/eae/dlp')]
    """
    file = batch_file(path, layout=layout, column=column, encoding=encoding, bonus_column=bonus_column)
    if isinstance(path, (str, os.PathLike)):
        os.stat(path)  # a missing file is reported here, not at the first board
    return BoardFile(file, check_size(size), as_typed)  # type: ignore[return-value]


read_boards.__module__ = "fastboggle"
