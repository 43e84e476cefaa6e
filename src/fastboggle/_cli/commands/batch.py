import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any

from fastboggle._api.board import as_typed
from fastboggle._api.solver import Solver
from fastboggle._batch.columns import column_names
from fastboggle._batch.files import BoardFile
from fastboggle._batch.parquet import batch_file
from fastboggle._cli.options.files import add_column, source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import note, screen_size, write
from fastboggle._cli.progress import Progress
from fastboggle._errors import InputError, quote, warn
from fastboggle._formats.boards.batch_files import LAYOUTS, BatchFile
from fastboggle._formats.text.atomic import atomic_file
from fastboggle._formats.text.chunks import opened, size_on_disk
from fastboggle._render.batch import TextOutput
from fastboggle._render.parquet import ParquetOutput

SUMMARY = "Give the score, longest word and word count of each board in some files."
USAGE = "[FILE ...] [-o FILE] [--format FORMAT] [--with-words] [--keep-columns] [--keep-going] [--words FILE]"
EXAMPLE = "fastboggle roll -n 1000 --seed 1 > boards.txt\nfastboggle batch boards.txt -o scores.csv && cat scores.csv"
_FORMATS = ("text", "csv", "jsonl", "parquet")
_ROWS_AT_ONCE, _ROWS_IN_A_GROUP = 16_384, 65_536  # of text, and of Parquet


def add_layout(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--layout", choices=LAYOUTS, default="auto", help="one board a line, or blocks of rows (default: auto)"
    )
    add_column(parser)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="*", metavar="FILE", help="lines, blocks, CSV, JSON or Parquet (default: standard input)")
    add("-o", metavar="FILE", dest="output", help="write this file, whole or not at all")
    add("--format", choices=_FORMATS, help="of the output (default: by the ending of -o, or else text)")
    add("--with-words", action="store_true", help="add each board's words")
    add("--with-lengths", action="store_true", help="add each board's numbers of words of 0, 1, 2 ... letters")
    add_layout(parser)
    add("--keep-columns", action="store_true", help="pass the other fields of a table or of JSON through")
    add("--keep-going", action="store_true", help="give a bad board a placeholder row, and exit with 1 at the end")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    path = None if arguments.output == "-" else arguments.output
    ending = os.path.splitext(path or "")[1][1:].lower()
    style = arguments.format or (ending if ending in _FORMATS else "text")
    if style == "parquet" and path is None:
        raise InputError("--format parquet needs -o FILE")
    for name in {*arguments.file} - {"-"}:
        os.stat(name)  # so that a missing file is reported before any work is done
    solver, size, status = solver_of(arguments), size_of(arguments), 0
    asked: dict[str, Any] = {"words": arguments.with_words, "lengths": arguments.with_lengths}
    names = column_names(**asked)
    options = {"workers": arguments.workers, "errors": "null" if arguments.keep_going else "raise", **asked}
    options["batch_size"] = _ROWS_IN_A_GROUP if style == "parquet" else _ROWS_AT_ONCE
    with ExitStack() as stack:
        output = stack.enter_context(closing(_output(stack, path, style, solver, names)))
        progress, no_boards = stack.enter_context(Progress(None)), solver.solve_many([], **asked)
        for stream, file in _files(arguments):
            if style == "csv" and not file.keep_columns:  # a client may wait for the header
                output.add(no_boards, file)
            done_before, is_noted = progress.done, file.keep_columns or style == "text"
            for batch in solver.solve_iter(BoardFile(file, size, as_typed), **options):
                progress.make_way()
                is_noted = is_noted or _note_other_columns(file, names)
                output.add(batch, file)
                for message in batch.errors.values():
                    note(message)
                    status = 1
                if size_in_bytes := size_on_disk(stream):  # the total is estimated from the share that has been read
                    progress.total = done_before + file.boards_read * size_in_bytes // max(stream.tell(), 1)
                progress.add(len(batch))
                del batch  # or its piece would be held while the next one was made
        if not progress.done:  # a table with no rows still has its header
            output.add(no_boards, file)
    return status


def _output(
    stack: ExitStack, path: str | None, style: str, solver: Solver, names: list[str]
) -> TextOutput | ParquetOutput:
    if path is None:
        return TextOutput(write, solver, names, style, screen_size() is not None)
    stream = stack.enter_context(atomic_file(path))
    if style == "parquet":
        return ParquetOutput(stream, path, names)
    return TextOutput(stream.write, solver, names, style, is_terminal=False)


def _files(arguments: Namespace) -> Iterator[tuple[Any, BatchFile]]:
    reading = {name: getattr(arguments, name) for name in ("layout", "column", "encoding", "bonus_column")}
    for name in arguments.file or ["-"]:
        with opened(source_of(name, arguments)) as stream:
            yield stream, batch_file(stream, keep_columns=arguments.keep_columns, **reading)


def _note_other_columns(file: BatchFile, result_names: list[str]) -> bool:
    used = (*result_names, str(file.bonus_column).lower())
    if dropped := [name for name in (file.table.others if file.table else ()) if name.lower() not in used]:
        warn(f"{file.name}: left out {quote(dropped)[1:].rstrip(']')}; --keep-columns passes the other columns through")
    return file.table is not None
