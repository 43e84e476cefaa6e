from argparse import ArgumentParser, Namespace
from itertools import takewhile

from fastboggle._api.board import as_board
from fastboggle._api.verdict import Verdict
from fastboggle._arguments import check_size
from fastboggle._cli.options.board import CELL, add_bonus, path_of, with_bonus
from fastboggle._cli.options.files import add_format, board_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import write
from fastboggle._errors import InputError, quote
from fastboggle._render.verdict import FORMATS

SUMMARY = "Say of each word whether it counts on a board. The exit status is 1 if any does not."
USAGE = "BOARD [WORD ...] [--path CELLS] [--words FILE] [--rules NAME]"
EXAMPLE = "fastboggle check pers/latg/sine/ters plaster\nfastboggle check te/ma --path '0,0 0,1 1,1'"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help="such as pers/latg/sine/ters")
    parser.add_argument("guesses", nargs="*", metavar="WORD", help="the words to check")
    parser.add_argument(
        "--path", metavar="CELLS", help="the player's path, such as '0,0 0,1 1,1'; with no WORD, check what it spells"
    )
    add_bonus(parser)
    add_format(parser, FORMATS)
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    guesses, path = arguments.guesses, None
    if arguments.path is not None:  # with no quotes round it, the rest of a path arrives among the words
        path = path_of(" ".join([arguments.path, *filter(CELL.fullmatch, guesses)]))
        guesses = [guess for guess in guesses if not CELL.fullmatch(guess)] or [None]
    if not guesses:
        raise InputError("give a WORD to check, or a --path; see fastboggle check --help")
    solver, size = solver_of(arguments), check_size(size_of(arguments))
    verdicts: list[Verdict] = []
    try:
        board = with_bonus(as_board(board_of(arguments.board), size, solver.rules.qu), arguments)
        verdicts += [solver.check(board, guess, path=path) for guess in guesses]
    finally:
        _refuse_loose_rows(arguments.board, list(filter(None, guesses)), verdicts)
    for verdict in verdicts:
        write(FORMATS[arguments.format](verdict))
    return 0 if all(verdicts) else 1


def _refuse_loose_rows(board: str, guesses: list[str], verdicts: list[Verdict]) -> None:
    """The shell splits a board that is typed with spaces, and its later rows arrive as guesses that fail."""
    if "/" in board or len(board.split()) != 1:
        return

    def widths(row: str) -> set[int]:
        return {len(row), len(row) - row.lower().count("qu")}

    alike = list(takewhile(lambda guess: widths(guess) & widths(board), guesses))
    rows = [board, *alike[: min(widths(board)) - 1]]
    if len(rows) >= min(3, len(board)) > 1 and not (verdicts and all(verdicts[: len(rows) - 1])):
        raise InputError(
            f"{quote(board)} could be a board or its first row; put / between rows, as in {'/'.join(rows)}"
        )
