from argparse import ArgumentParser, Namespace

from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.lexicon import from_collector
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
    parser.add_argument("--with-words", action="store_true", help="list each board's words on the line below")
    add_encoding(parser)


def run(arguments: Namespace) -> int:
    words, boards = read_contest(source_of(arguments.file, arguments), arguments.encoding)
    solver, lines = BaseSolver(from_collector(words), Rules.preset("contest")), []
    for found in (Solution(solver, board, None, None) for board in boards):
        lines.append(f"{found.score} {found.longest or ''} {found.count}\n")
        if arguments.with_words:
            lines.append(" ".join(found.words) + "\n")
    write(upper("".join(lines)))
    return 0
