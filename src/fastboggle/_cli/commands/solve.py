from argparse import ArgumentParser, Namespace
from functools import partial

from fastboggle import _limits
from fastboggle._api.solution import Solution, labels_of
from fastboggle._api.solver import Solver
from fastboggle._cli.options.files import add_format, board_of, source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.options.words import spellings_of
from fastboggle._cli.output import note, paint, write
from fastboggle._errors import InputError, located, warn
from fastboggle._formats.atomic import write_atomically
from fastboggle._formats.chunks import name_of
from fastboggle._formats.decoding import read_whole
from fastboggle._formats.tiles import USUAL_CELLS
from fastboggle._render.solution import FORMATS, Report

SUMMARY = "List the words on one board."
EXAMPLE = "fastboggle solve pers/latg/sine/ters --show plaster"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("board", nargs="?", metavar="BOARD", help="such as pers/latg/sine/ters (default: standard input)")
    add("--file", metavar="FILE", help="read the board from this file")
    add_format(parser, FORMATS)
    add("--show", metavar="WORD", help="draw this word's path in place of the list of words")
    add("--svg", metavar="FILE", help="save a picture of the board, with the path of --show or of the longest word")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    if arguments.svg == "-":
        raise InputError("--svg needs the name of a file, since standard output has the words")
    solver = solver_of(arguments)
    solution = _solve(solver, arguments)
    verdict = None if arguments.show is None else solver.check(solution.board, arguments.show)
    if arguments.svg:
        write_atomically(arguments.svg, solution.svg(verdict.word if verdict else None).encode())
    spellings = spellings_of(solver.lexicon)
    labels = partial(labels_of, solution)
    report = Report(solution, solution.board.size, labels, solver.rules.points_for, spellings, verdict, paint)
    write(FORMATS[arguments.format](report))
    if verdict is not None and not verdict:
        note(f"cannot show {verdict.word}: {verdict.reason}")
        return 1
    return 0


def _solve(solver: Solver, arguments: Namespace) -> Solution:
    size = size_of(arguments)
    if arguments.board not in (None, "-"):
        if arguments.file is not None:
            raise InputError("give a BOARD or --file, not both")
        return solver.solve(board_of(arguments.board), size=size)
    source = source_of(arguments.file, arguments)
    text = read_whole(source, arguments.encoding, _limits.BOARD_BYTES)
    try:
        solution = solver.solve(text, size=size)
    except InputError as error:
        raise located(error, name_of(source), 1) from None
    rows, columns = solution.board.size
    if not size and columns in USUAL_CELLS and rows != columns and len(text.split()) == rows:
        warn(f"read {name_of(source)} as one {rows}x{columns} board; if each line is a board, use batch")
    return solution
