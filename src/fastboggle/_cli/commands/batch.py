import os
import stat
import sys
from argparse import ArgumentParser, Namespace
from typing import IO

from fastboggle._api.base_solver import engine_of
from fastboggle._api.batch import Batch
from fastboggle._api.lexicon import table_of
from fastboggle._api.read_boards import batch_file
from fastboggle._api.solver import Solver
from fastboggle._arguments import Size
from fastboggle._batch.files import piece_of
from fastboggle._batch.piece import Piece, enlarged
from fastboggle._batch.solving import Results, solve_piece
from fastboggle._batch.workers import worker_count
from fastboggle._cli.options.files import add_column, add_format, source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import note, write
from fastboggle._cli.progress import Progress
from fastboggle._errors import quote, warn
from fastboggle._formats.boards.batch_files import LAYOUTS
from fastboggle._formats.boards.batch_tables import Table
from fastboggle._formats.boards.one_board import text_as_given
from fastboggle._formats.native import BoardRewriter
from fastboggle._formats.text.decoding import ask_for_encoding
from fastboggle._render.batch import HEADERS, RESULTS, board_field, kept_columns
from fastboggle._render.rows import KeptColumns, RowWriter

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
    file = open(source, "rb") if isinstance(source, str) else sys.stdin.buffer  # noqa: SIM115
    boards = batch_file(file, arguments.layout, arguments.column, arguments.encoding)
    boards.is_prompt, boards.keep_going, boards.keep_columns = True, arguments.keep_going, arguments.keep_columns
    workers, status, output = worker_count(arguments.workers), 0, _Output(solver, size, boards.name, arguments)
    pieces = (piece_of(chunk, boards.name, size) for chunk in boards.chunks(size))
    with file, Progress(None) as progress:
        for piece in enlarged(pieces, _JOIN_FROM, _JOIN_UP_TO) if _is_on_disk(file) else pieces:
            results = solve_piece(engine_of(solver), piece, workers, keep_going=arguments.keep_going)
            progress.make_way()
            output.write(piece, results, boards.table)
            if not arguments.keep_going:
                results.raise_any_error()
            for error in results.errors.values():
                note(str(error))
                status = 1
            progress.total = _estimate_total(file, progress.done + len(results.scores))
            progress.add(len(results.scores))
            del piece, results  # or they would be held until the next ones were made
    output.start(boards.table)
    return status


def _is_on_disk(file: IO[bytes]) -> bool:
    """A pipe has no size, and its boards must be answered without waiting for more."""
    return stat.S_ISREG(os.fstat(file.fileno()).st_mode)


def _estimate_total(file: IO[bytes], done: int) -> int | None:
    """From the share of the file that has been read."""
    return done * os.fstat(file.fileno()).st_size // max(file.tell(), 1) if _is_on_disk(file) else None


class _Output:
    """With --keep-columns, the header and the default format must wait until the input has shown its own."""

    def __init__(self, solver: Solver, size: Size | None, name: str, arguments: Namespace) -> None:
        self.solver, self.size, self.name, self.arguments = solver, size, name, arguments
        self.style = str(arguments.format)
        self.writer: RowWriter | None = None
        self.kept: KeptColumns | None = None
        self.table: Table | None = None  # as known at the start
        self.notes: set[str] = set()
        if not arguments.keep_columns:
            self.start(None)

    def start(self, table: Table | None) -> RowWriter:
        if self.writer is None:
            header = HEADERS[self.style].encode()
            if self.arguments.keep_columns:
                if self.style == "text":  # which has no columns
                    self.style = "jsonl" if table and not table.delimiter else "csv"
                header, self.kept = kept_columns(table or Table([], 0), self.arguments.column, self.style)
            write(header)
            self.table = table
            lexicon, qu = self.solver.lexicon, self.solver.rules.qu
            self.writer = RowWriter(self.style, table_of(lexicon), BoardRewriter(), self.size, qu, lexicon.turkish)
        return self.writer

    def write(self, piece: Piece, results: Results, table: Table | None) -> None:
        boards = Batch(self.solver, results).boards

        def label(index: int) -> bytes:
            board = boards[index]
            text = text_as_given(results.texts.item(index)) if board is None else str(board)
            return board_field(text, self.style, is_bad=board is None)

        rows = self.start(table).rows(
            results.texts, results.scores, results.longest, results.counts, label, self.kept, piece.records
        )
        if self.kept and not rows.isascii() and (valid := rows.decode(errors="replace").encode()) != rows:
            rows = valid
            self._note(f"some fields are not UTF-8, and lost letters; {ask_for_encoding()}")
        write(rows)
        dropped = [name for name in table.others if name.lower() not in RESULTS] if table else []
        if dropped and not self.kept and self.style != "text":
            self._note(f"left out {quote(dropped)[1:].rstrip(']')}; --keep-columns passes the other columns through")
        if self.kept and table and table.delimiter and table is not self.table:
            self._note("left out the other columns, since results were written before the header came; put it first")
        if self.kept and self.kept.has_left_out:
            self._note("left out fields that the header or the first record does not name; name them all there")

    def _note(self, message: str) -> None:
        if message not in self.notes:
            self.notes.add(message)
            warn(f"{self.name}: {message}")
