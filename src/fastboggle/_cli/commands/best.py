from argparse import ArgumentParser, Namespace

from fastboggle._cli.options.files import add_format
from fastboggle._cli.options.one_board import add_board, check_picture, one_board
from fastboggle._cli.options.solver import add_solver_options, solver_of
from fastboggle._cli.output import paint, write
from fastboggle._formats.text.atomic import write_atomically
from fastboggle._render.moves import FORMATS, Moves, as_svg

SUMMARY = "Find the best moves on one board, if some tiles may be swapped for other letters."
DETAILS = "\n\nA board is written as for solve. Write a frozen tile as a hole: '.'."
USAGE = "[BOARD] [--swaps N] [--top N] [--bonus GRID] [--words FILE] [--rules NAME]"
EXAMPLE = "fastboggle best 'oeugt/n[a:tl]irl/wds[e:dw]x/yicoa/brnue' --rules spellcast --swaps 2"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--swaps", type=int, default=0, metavar="N", help="how many tiles may be changed, from 0 to 3 (default: 0)")
    add("--top", type=int, default=10, metavar="N", help="how many moves to give (default: 10)")
    add_board(parser)
    add_format(parser, FORMATS)
    add("--svg", metavar="FILE", help="save a picture of the best move")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    check_picture(arguments.svg)
    solver = solver_of(arguments)
    board = one_board(solver, arguments)
    report = Moves(solver, board, solver.best_moves(board, swaps=arguments.swaps, top=arguments.top), paint)
    if arguments.svg:
        write_atomically(arguments.svg, as_svg(report).encode())
    write(FORMATS[arguments.format](report))
    return 0
