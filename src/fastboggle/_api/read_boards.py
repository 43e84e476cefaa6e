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
    """Read a file of many boards, in constant memory.

    Args:
        path: A path or an open file. It may hold plain text, a table such as CSV, JSON or Parquet.
        size: `(rows, columns)`, or 5 for 5x5. Flat text that is not square needs it.
        layout: "lines" for a board on each line, "blocks" for a row on each line, or "auto" to tell from the file.
        encoding: The encoding, for text that is not Unicode.
        column: The column or JSON key that holds the boards, by name or by number from 1.
        bonus_column: The one that holds each board's grid of multipliers.

    Returns:
        An iterator of boards. Pass it straight to `Solver.solve_many` or `Solver.solve_iter` for the best speed.

    Raises:
        OSError: The file cannot be read.
        InputError: The file or a board is malformed. This is raised when the iterator gets there.
        ImportError: The file is Parquet, and the extra `arrow` is not installed.

    >>> _ = Path("boards.txt").write_text("te/ma\\nstreaedlp\\n")
    >>> list(read_boards("boards.txt"))
    [Board('te/ma'), Board('str/eae/dlp')]
    """
    file = batch_file(path, layout=layout, column=column, encoding=encoding, bonus_column=bonus_column)
    if isinstance(path, (str, os.PathLike)):
        os.stat(path)  # a missing file is reported here, not at the first board
    return BoardFile(file, check_size(size), as_typed)  # type: ignore[return-value]


read_boards.__module__ = "fastboggle"
