from argparse import ArgumentParser, Namespace

from fastboggle._cli.options.files import add_format, board_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.options.words import spellings_of
from fastboggle._cli.output import write
from fastboggle._render.verdict import FORMATS

SUMMARY = "Say of each word whether it counts on a board. The exit status is 1 if any does not."
EXAMPLE = "fastboggle check pers/latg/sine/ters plaster strange"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help="such as pers/latg/sine/ters")
    parser.add_argument("guesses", nargs="+", metavar="WORD", help="the words to check")
    add_format(parser, FORMATS)
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    solver, board, size = solver_of(arguments), board_of(arguments.board), size_of(arguments)
    verdicts = [solver.check(board, guess, size=size) for guess in arguments.guesses]
    for verdict in verdicts:
        spellings = spellings_of(solver.lexicon) if verdict.word in solver.lexicon else None
        write(FORMATS[arguments.format](verdict, spellings))
    return 0 if all(verdicts) else 1
