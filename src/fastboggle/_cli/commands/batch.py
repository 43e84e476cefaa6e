import os
import stat
import sys
from argparse import ArgumentParser, Namespace
from functools import cache
from typing import IO

from fastboggle._api.base_solver import engine_of
from fastboggle._batch.files import piece_of
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.piece import enlarged
from fastboggle._batch.solving import solve_piece
from fastboggle._cli.options.files import add_column, add_format, source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import note, screen_size, write
from fastboggle._cli.progress import Progress
from fastboggle._formats.boards.batch_files import LAYOUTS, BatchFile
from fastboggle._render.batch import HEADERS, BatchOutput

SUMMARY = "Give the score, longest word and word count of each board in a file."
EXAMPLE = "fastboggle roll -n 1000 --seed 1 > boards.txt\nfastboggle batch boards.txt --format csv"
# The sieve is faster on more boards at a time. Only small boards come in pieces of the first size.
_JOIN_FROM, _JOIN_UP_TO = 8_192, 300_000


def add_layout(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--layout", choices=LAYOUTS, default="auto", help="one board a line, or blocks of rows (default: auto)"
    )
    add_column(parser)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="boards: lines, blocks, CSV or JSON (default: standard input)")
    add_format(parser, HEADERS)
    add_layout(parser)
    add("--keep-columns", action="store_true", help="pass a CSV's or JSON line's other fields through")
    add("--keep-going", action="store_true", help="give a bad board a placeholder row, and exit with 1 at the end")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    solver, source, size = solver_of(arguments), source_of(arguments.file, arguments), size_of(arguments)
    stream = open(source, "rb") if isinstance(source, str) else sys.stdin.buffer  # noqa: SIM115
    file = BatchFile(stream, arguments.layout, arguments.column, arguments.encoding, is_prompt=True)
    file.keep_going, file.keep_columns = arguments.keep_going, arguments.keep_columns
    options, status = BatchOptions(workers=arguments.workers, errors="null" if file.keep_going else "raise"), 0

    @cache
    def output() -> BatchOutput:
        made = BatchOutput(solver, file, size, arguments.format, screen_size() is not None)
        write(made.header())
        return made

    if not file.keep_columns:
        output()
    pieces = (piece_of(chunk, file.name, size) for chunk in file.chunks(size))
    with stream, Progress(None) as progress:
        for piece in enlarged(pieces, _JOIN_FROM, _JOIN_UP_TO) if _is_on_disk(stream) else pieces:
            results = solve_piece(engine_of(solver), piece, options)
            progress.make_way()
            write(output().rows(piece, results))
            if not file.keep_going:
                results.raise_any_error()
            for error in results.errors.values():
                note(str(error))
                status = 1
            progress.total = _estimate_total(stream, progress.done + len(results.scores))
            progress.add(len(results.scores))
            del piece, results  # or they would be held until the next ones were made
    output()  # a table with no rows still has its header
    return status


def _is_on_disk(file: IO[bytes]) -> bool:
    """A pipe has no size, and its boards must be answered without waiting for more."""
    return stat.S_ISREG(os.fstat(file.fileno()).st_mode)


def _estimate_total(file: IO[bytes], done: int) -> int | None:
    """From the share of the file that has been read."""
    return done * os.fstat(file.fileno()).st_size // max(file.tell(), 1) if _is_on_disk(file) else None
