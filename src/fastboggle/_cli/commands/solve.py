import gc
import io
import os
from argparse import ArgumentParser, Namespace
from itertools import islice

from fastboggle import _limits
from fastboggle._api.board import Board, as_board
from fastboggle._api.read_boards import read_boards
from fastboggle._api.solver import Solver
from fastboggle._arguments import Size, check_size, whole_number
from fastboggle._cli.options.board import add_bonus, with_bonus
from fastboggle._cli.options.files import add_column, add_format, board_of, source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import note, paint, screen_size, write
from fastboggle._errors import InputError, located, quote, warn
from fastboggle._formats.boards.batch_guesses import TOP_BYTES, top_lines, unknown_table
from fastboggle._formats.boards.tiles import USUAL_CELLS
from fastboggle._formats.text.atomic import write_atomically
from fastboggle._formats.text.chunks import name_of
from fastboggle._formats.text.decoding import read_whole
from fastboggle._render.solution import FORMATS, Report

SUMMARY = "List the words on one board."
DETAILS = """

Put / or a space between the rows. Quote a board that has any of [ ] | ? *.

  .               a hole
  q               Qu, unless the rules or --no-qu say otherwise
  [qu] [q] [th]   always Qu; always a plain Q; a tile of several letters
  ? or *          a wildcard: any one letter
  [i|s]           either letter
  [rea-] [-ing]   only a word's first tile; only its last

Under rules with letter values, such as --rules ruzzle:

  [e:dl] [e:tl]   a double or triple letter; --bonus takes them as a grid
  [e:dw] [e:tw]   a double or triple word
  [la:10]         a value of its own"""
EXAMPLE = """fastboggle solve pers/latg/sine/ters --show plaster
fastboggle solve oses shem ayar tnns --rules ruzzle --top 10 \\
    --bonus 'dw tl tw -/- - - dl/dw - - tw/tl tl - -'"""
_OTHER_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".pdf", ".eps", ".svgz")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("board", nargs="?", metavar="BOARD", help="such as pers/latg/sine/ters (default: standard input)")
    add("rows", nargs="*", metavar="ROW", help="its other rows, as in: solve pers latg sine ters")
    add("--file", metavar="FILE", help="read the board from this file")
    add_column(parser)
    add_bonus(parser)
    add_format(parser, FORMATS)
    add("--top", type=int, metavar="N", help="give only the N best words, with their paths")
    add("--show", metavar="WORD", help="draw this word's path in place of the list of words")
    add("--svg", metavar="FILE", help="save a picture of the board, with the path of --show or of the longest word")
    add("--no-answers", action="store_true", help="make that picture the bare puzzle")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    _check_picture(arguments)
    top = None if arguments.top is None else whole_number("top", arguments.top, 0)
    solver = solver_of(arguments)
    board = with_bonus(_board(solver, arguments), arguments)
    solution = solver.solve(board)
    verdict = None if arguments.show is None else solver.check(board, arguments.show)
    if arguments.svg:
        picture = solution.svg(verdict.word if verdict else None, answers=not arguments.no_answers)
        write_atomically(arguments.svg, picture.encode())
    report = Report(solver, solution, paint, verdict, top, screen_size())
    gc.disable()  # a huge board's paths are a million lists with no cycles, which the collector would scan many times
    try:
        write(FORMATS[arguments.format](report))
    finally:
        gc.enable()
    if verdict is not None and not verdict:
        note(f"cannot show {verdict.word}: {verdict.reason}")
        return 1
    return 0


def _check_picture(arguments: Namespace) -> None:
    if arguments.svg == "-":
        raise InputError("--svg needs the name of a file, since standard output has the words")
    if arguments.svg and arguments.svg.lower().endswith(_OTHER_PICTURES):
        raise InputError(f"{arguments.svg}: --svg writes only SVG; end the name in .svg, and convert that file")
    if arguments.no_answers and not arguments.svg:
        raise InputError("--no-answers is for the picture; give --svg FILE too")


def _board(solver: Solver, arguments: Namespace) -> Board:
    size, qu = check_size(size_of(arguments)), solver.rules.qu
    if arguments.board not in (None, "-") or arguments.rows:
        if arguments.file is not None:
            raise InputError("give a BOARD or --file, not both")
        if arguments.column is not None:
            return as_board(_record(os.fsencode(arguments.board), "the board", arguments), size, qu)
        return _typed_board([arguments.board, *arguments.rows], size, qu)
    source = source_of(arguments.file, arguments, "a board, such as pers/latg/sine/ters or one row a line")
    text = read_whole(source, arguments.encoding, _limits.BOARD_BYTES)
    if arguments.column is not None:
        return as_board(_record(text, name_of(source), arguments), size, qu)
    try:
        board = as_board(text, size, qu)
    except InputError as error:
        table_error = unknown_table(top_lines(text[:TOP_BYTES], 1), None, size, name_of(source))
        raise table_error or located(error, name_of(source), 1) from None
    rows, columns = board.size
    is_like_boards = columns in USUAL_CELLS or rows >= 3 * columns >= 12
    if not size and is_like_boards and rows != columns and len(text.split()) == rows:
        warn(f"read {name_of(source)} as one {rows}x{columns} board; give --size if it is, or else use batch")
    return board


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
    board = as_board(("/" if has_spaces else " ").join(parts), size, qu)
    if not size and board.size[0] == len(parts) != board.size[1] and board.size[1] in USUAL_CELLS:
        warn(f"read these as the rows of one {board.size[0]}x{board.size[1]} board; if each is a board, use batch")
    return board


def _record(text: bytes, name: str, arguments: Namespace) -> Board:
    """The board of a table with one row, or of one JSON object."""
    file = io.BytesIO(text)
    file.name = name
    boards = list(islice(read_boards(file, size=size_of(arguments), column=arguments.column), 2))
    if len(boards) != 1:
        raise InputError(f"{name}: " + ("there are several boards; use batch" if boards else "there is no board"))
    return boards[0]
