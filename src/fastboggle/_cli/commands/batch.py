import os
import stat
import sys
from argparse import ArgumentParser, Namespace
from typing import IO

from fastboggle._api.batch import Batch
from fastboggle._api.game import engine_of
from fastboggle._api.lexicon import table_of
from fastboggle._api.read_boards import read_boards
from fastboggle._api.solver import Solver
from fastboggle._batch.piece import enlarged
from fastboggle._batch.solving import Results, solve_piece
from fastboggle._batch.sources import pieces_of
from fastboggle._batch.workers import worker_count
from fastboggle._cli.options.files import add_format, source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import note, write
from fastboggle._cli.progress import Progress
from fastboggle._formats.decoding import as_text
from fastboggle._formats.guessing.batch_file import LAYOUTS
from fastboggle._render.batch import HEADERS, board_field
from fastboggle._render.rows import format_rows

SUMMARY = "Give the score, longest word and word count of each board in a file."
EXAMPLE = "fastboggle roll -n 1000 --seed 1 > boards.txt\nfastboggle batch boards.txt --format csv"
_BATCH_SIZE = 65_536
# The sieve is faster on more boards at a time. Only small boards come in pieces of the first size.
_JOIN_FROM, _JOIN_UP_TO = 16_384, 300_000


def add_layout(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--layout", choices=LAYOUTS, default="auto", help="one board a line, or blocks of rows (default: auto)"
    )


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="boards, one a line or in blocks (default: standard input)")
    add_format(parser, HEADERS)
    add_layout(parser)
    add("--keep-going", action="store_true", help="give a bad board a placeholder row, and exit with 1 at the end")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    solver, source, size = solver_of(arguments), source_of(arguments.file, arguments), size_of(arguments)
    file = open(source, "rb") if isinstance(source, str) else sys.stdin.buffer  # noqa: SIM115
    boards = read_boards(file, size=size, layout=arguments.layout, encoding=arguments.encoding)
    workers, status = worker_count(arguments.workers), 0
    if header := HEADERS[arguments.format]:
        write(header)
    pieces = pieces_of(boards, None, _BATCH_SIZE)
    with file, Progress(None) as progress:
        for piece in enlarged(pieces, _JOIN_FROM, _JOIN_UP_TO) if _is_on_disk(file) else pieces:
            results = solve_piece(engine_of(solver), piece, workers, keep_going=arguments.keep_going)
            progress.make_way()
            write(_rows(solver, results, arguments.format))
            if not arguments.keep_going:
                results.raise_any_error()
            for error in results.errors.values():
                note(str(error))
                status = 1
            progress.total = _estimate_total(file, progress.done + len(results.scores))
            progress.add(len(results.scores))
    return status


def _is_on_disk(file: IO[bytes]) -> bool:
    """A pipe has no size, and its boards must be answered without waiting for more."""
    return stat.S_ISREG(os.fstat(file.fileno()).st_mode)


def _estimate_total(file: IO[bytes], done: int) -> int | None:
    """From the share of the file that has been read."""
    return done * os.fstat(file.fileno()).st_size // max(file.tell(), 1) if _is_on_disk(file) else None


def _rows(solver: Solver, results: Results, style: str) -> bytes:
    boards = Batch(solver, results).boards

    def label(index: int) -> bytes:
        board = boards[index]
        text = as_text(results.texts.item(index)) if board is None else str(board)
        return board_field(text, style, is_bad=board is None)

    words = table_of(solver.lexicon)
    return format_rows(style, results.texts, words, results.scores, results.longest, results.counts, label)
