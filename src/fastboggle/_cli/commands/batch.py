import sys
from argparse import ArgumentParser, Namespace
from functools import cache
from typing import Literal

from fastboggle._api.board import as_typed
from fastboggle._batch.files import BoardFile
from fastboggle._cli.options.files import add_column, add_format, source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import note, screen_size, write
from fastboggle._cli.progress import Progress
from fastboggle._formats.boards.batch_files import LAYOUTS, BatchFile
from fastboggle._formats.text.read_ahead import size_on_disk
from fastboggle._render.batch import HEADERS, BatchOutput

SUMMARY = "Give the score, longest word and word count of each board in a file."
USAGE = "[FILE] [--format FORMAT] [--column NAME] [--keep-going] [--words FILE] [--rules NAME]"
EXAMPLE = "fastboggle roll -n 1000 --seed 1 > boards.txt\nfastboggle batch boards.txt --format csv"
_ROWS_AT_ONCE = 16_384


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
    options = {
        name: getattr(arguments, name) for name in ("layout", "column", "encoding", "bonus_column", "keep_columns")
    }
    file = BatchFile(source=stream, **options)
    errors: Literal["null", "raise"] = "null" if arguments.keep_going else "raise"
    status = 0

    @cache
    def output() -> BatchOutput:
        made = BatchOutput(solver, file, size, arguments.format, screen_size() is not None)
        write(made.header())
        return made

    if not file.keep_columns:
        output()
    boards = BoardFile(file, size, as_typed)
    with stream, Progress(None) as progress:
        for batch in solver.solve_iter(boards, workers=arguments.workers, errors=errors, batch_size=_ROWS_AT_ONCE):
            progress.make_way()
            write(output().rows(batch))
            for message in batch.errors.values():
                note(message)
                status = 1
            if size_in_bytes := size_on_disk(stream):  # the total is estimated from the share that has been read
                progress.total = file.boards_read * size_in_bytes // max(stream.tell(), 1)
            progress.add(len(batch))
            del batch  # or its piece would be held while the next one was made
    output()  # a table with no rows still has its header
    return status
