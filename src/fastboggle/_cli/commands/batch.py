from __future__ import annotations

import os
import stat
import sys

from fastboggle._api.batching import pieces_of, solve_piece
from fastboggle._api.read_boards import read_boards
from fastboggle._batch.workers import worker_count
from fastboggle._cli.options import SHARED, Option, formats, size_of, solver_of, source_of, switch
from fastboggle._cli.output import note, printable, write
from fastboggle._cli.progress import Progress
from fastboggle._formats.decoding import as_text
from fastboggle._formats.guessing.batch_file import LAYOUTS
from fastboggle._render.rows import format_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

    from fastboggle._api.batch import Batch

SUMMARY = "Give the score, longest word and word count of each board in a file."
EXAMPLE = "fastboggle roll -n 1000 --seed 1 > boards.txt\nfastboggle batch boards.txt --format csv"
LAYOUT = Option("--layout", "one board a line, or blocks of rows (default: auto)", choices=LAYOUTS, default="auto")
OPTIONS = (
    Option("file", "boards, one a line or in blocks (default: standard input)", nargs="?", metavar="FILE"),
    formats("text", "csv", "jsonl"),
    LAYOUT,
    switch("--keep-going", "give a bad board a placeholder row and go on; the exit status is then 1"),
    *SHARED,
)
_BATCH_SIZE = 65_536
_SHOWN_OF_BAD_BOARD = 1_000


def run(arguments: Any) -> int:
    solver, source, size = solver_of(arguments), source_of(arguments.file, arguments), size_of(arguments)
    file = open(source, "rb") if isinstance(source, str) else sys.stdin.buffer  # noqa: SIM115
    boards = read_boards(file, size=size, layout=arguments.layout, encoding=arguments.encoding)
    workers, status = worker_count(arguments.workers), 0
    if arguments.format == "csv":
        write("board,score,longest,count\n")
    with file, Progress(None) as progress:
        for piece in pieces_of(boards, None, _BATCH_SIZE):
            batch, errors = solve_piece(solver, piece, workers, keep_going=arguments.keep_going)
            progress.make_way()
            write(_rows(batch, arguments.format))
            if errors and not arguments.keep_going:
                raise errors[0]
            for error in errors:
                note(str(error))
                status = 1
            progress.total = _estimate_total(file, progress.done + len(batch))
            progress.add(len(batch))
    return status


def _estimate_total(file: IO[bytes], done: int) -> int | None:
    """From the share of the file that has been read. A pipe has no size."""
    status = os.fstat(file.fileno())
    return done * status.st_size // max(file.tell(), 1) if stat.S_ISREG(status.st_mode) else None


def _rows(batch: Batch, style: str) -> bytes:
    def label(index: int) -> bytes:
        board = batch._board(index)
        text = printable(as_text(batch._texts.item(index))[:_SHOWN_OF_BAD_BOARD]) if board is None else str(board)
        if style == "jsonl":
            import json

            return json.dumps(text, ensure_ascii=False).encode()
        if board is not None:
            return text.encode()
        guard = "'" if text.lstrip()[:1] in ("=", "+", "-", "@") else ""  # or a spreadsheet would run it as a formula
        return f'"{guard}{text.replace(chr(34), 2 * chr(34))}"'.encode()

    words = batch._solver.lexicon._words
    return format_rows(style, batch._texts, words, batch.scores, batch._longest, batch.counts, label)
