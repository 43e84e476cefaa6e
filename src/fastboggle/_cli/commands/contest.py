from argparse import ArgumentParser, Namespace

from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.lexicon import NoWordsError, from_collector
from fastboggle._api.rules import Rules
from fastboggle._api.solution import Solution
from fastboggle._cli.options.files import add_encoding, source_of
from fastboggle._cli.output import write
from fastboggle._formats.contest import read_contest
from fastboggle._formats.text.letters import upper

SUMMARY = "Answer the contest problem (GCPC 2013, Baekjoon 9202): words, then 4x4 boards."
EXAMPLE = r"printf '1\nCAT\n\n1\nCATX\nXXXX\nXXXX\nXXXX\n' | fastboggle contest"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="in the judge's format (default: standard input)")
    add_encoding(parser)


def run(arguments: Namespace) -> int:
    words, boards = read_contest(source_of(arguments.file, arguments), arguments.encoding)
    try:
        solver = BaseSolver(from_collector(words), Rules.preset("contest"))
    except NoWordsError:  # no word could be on any board
        write("0  0\n" * len(boards))
    else:
        solutions = [Solution(solver, board, None, None) for board in boards]
        write("".join([f"{found.score} {upper(found.longest or '')} {found.count}\n" for found in solutions]))
    return 0
