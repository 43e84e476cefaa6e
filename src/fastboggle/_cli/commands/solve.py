import gc
from argparse import ArgumentParser, Namespace

import fastboggle
from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.play import Play
from fastboggle._api.solution import Solution
from fastboggle._arguments import whole_number
from fastboggle._cli.options.files import add_format
from fastboggle._cli.options.one_board import add_board, check_picture, one_board
from fastboggle._cli.options.solver import add_solver_options, words_and_rules
from fastboggle._cli.output import note, paint, screen_size, write
from fastboggle._errors import InputError
from fastboggle._formats.text.atomic import write_atomically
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
  [e:4l] [e:9w]   from 2 to 9 times; [e:dl:dw] has one of each kind
  [la:10]         a value of its own"""
USAGE = "[BOARD] [--top N] [--show WORD] [--words FILE] [--rules NAME] [--format FORMAT]"
EXAMPLE = """fastboggle solve pers/latg/sine/ters --show plaster
fastboggle solve oses shem ayar tnns --rules ruzzle --top 10 \\
    --bonus 'dw tl tw -/- - - dl/dw - - tw/tl tl - -'"""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_board(parser)
    add_format(parser, FORMATS)
    add("--top", type=int, metavar="N", help="give only the N best words, with their paths")
    add("--show", metavar="WORD", help="draw this word's path in place of the list of words")
    add("--svg", metavar="FILE", help="save a picture of the board, with the path of --show or of the longest word")
    add("--no-answers", action="store_true", help="make that picture the bare puzzle")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    check_picture(arguments.svg)
    if arguments.no_answers and not arguments.svg:
        raise InputError("--no-answers is for the picture; give --svg FILE too")
    top = None if arguments.top is None else whole_number("top", arguments.top, 0)
    solver = BaseSolver(*words_and_rules(arguments))
    board = one_board(solver, arguments)
    solution = Solution(solver, board, None, None)
    verdict = shown = None
    if arguments.show is not None:
        verdict = fastboggle.Solver(solver.lexicon, rules=solver.rules).check(board, arguments.show)
        shown = Play(verdict.word, verdict.points, verdict.path or ())
    if arguments.svg:
        picture = solution.svg(verdict.word if verdict else None, answers=not arguments.no_answers)
        write_atomically(arguments.svg, picture.encode())
    report = Report(solver, solution, paint, shown, top, screen_size())
    gc.disable()  # a huge board's paths are a million lists with no cycles, which the collector would scan many times
    try:
        write(FORMATS[arguments.format](report))
    finally:
        gc.enable()
    if verdict is not None and not verdict:
        note(f"cannot show {verdict.word}: {verdict.reason}")
        return 1
    return 0
