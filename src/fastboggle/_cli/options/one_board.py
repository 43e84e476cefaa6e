"""The one board of solve and best, from arguments, a file or standard input, and the file for its picture."""

import io
import os
from argparse import ArgumentParser, Namespace
from itertools import islice

import fastboggle
from fastboggle import _limits
from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.board import Board, as_board
from fastboggle._arguments import Size, check_size
from fastboggle._cli.options.board import add_bonus, with_bonus
from fastboggle._cli.options.files import add_column, board_of, source_of
from fastboggle._cli.options.solver import size_of
from fastboggle._errors import InputError, located, quote, warn
from fastboggle._formats.text.chunks import name_of
from fastboggle._formats.text.decoding import read_whole

_OTHER_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".pdf", ".eps", ".svgz")


def add_board(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("board", nargs="?", metavar="BOARD", help="such as pers/latg/sine/ters (default: standard input)")
    add("rows", nargs="*", metavar="ROW", help="its other rows, as in: pers latg sine ters")
    add("--file", metavar="FILE", help="read the board from this file")
    add_column(parser)
    add_bonus(parser)


def check_picture(name: str | None) -> None:
    if name == "-":
        raise InputError("--svg needs the name of a file, since standard output has the words")
    if name and name.lower().endswith(_OTHER_PICTURES):
        warn(f"{name} will hold SVG, whatever its name; end the name in .svg, and convert that file")


def one_board(solver: BaseSolver, arguments: Namespace) -> Board:
    board = with_bonus(_board(solver, arguments), arguments)
    if (wildcards := str(board).count("?")) >= max(5, board.size[0] * board.size[1] / 2):
        warn(f"each ? is a wildcard, and {wildcards} may take very long")
    return board


def _board(solver: BaseSolver, arguments: Namespace) -> Board:
    size, qu = check_size(size_of(arguments)), solver.rules.qu
    is_record = arguments.column is not None or arguments.bonus_column is not None
    if arguments.board not in (None, "-") or arguments.rows:
        if arguments.file is not None:
            raise InputError("give a BOARD or --file, not both")
        if is_record:
            return as_board(_record(os.fsencode(arguments.board), "the board", arguments), size, qu)
        return _typed_board([arguments.board, *arguments.rows], size, qu)
    source = source_of(arguments.file, arguments, "a board, such as pers/latg/sine/ters or one row a line")
    text = read_whole(source, arguments.encoding, _limits.BOARD_BYTES)
    if is_record:
        return as_board(_record(text, name_of(source), arguments), size, qu)
    try:
        return as_board(text, size, qu)
    except InputError as error:
        advice = "; if the file is a table, name the board's column with --column" * (b"," in text or b"\t" in text)
        raise InputError(f"{located(error, name_of(source), 1)}{advice}") from None


def _typed_board(parts: list[str], size: Size | None, qu: bool) -> Board:
    """A row may share its name with a file, so only a lone part, or a part with a file's ending, is taken for one."""
    for part in parts:
        if len(parts) == 1 or os.path.splitext(part)[1][1:].isalpha():
            board_of(part)
    if len(parts) == 1:
        return as_board(parts[0], size, qu)
    if any("/" in part.strip("/") for part in parts):
        raise InputError(
            f"found a whole board and more, in {quote(' '.join(parts))}; for a word use --show or check, "
            "and for several boards use batch"
        )
    has_spaces = any(" " in part for part in parts) and not any("/" in part for part in parts)
    return as_board(("/" if has_spaces else " ").join(parts), size, qu)


def _record(text: bytes, name: str, arguments: Namespace) -> Board:
    """The board of a table with one row, or of one JSON object."""
    file = io.BytesIO(text)
    file.name = name
    columns = {"column": arguments.column, "bonus_column": arguments.bonus_column}
    records = fastboggle.read_boards(file, size=size_of(arguments), **columns)
    boards = list(islice(records, 2))
    if len(boards) != 1:
        raise InputError(f"{name}: " + ("there are several boards; use batch" if boards else "there is no board"))
    return boards[0]
