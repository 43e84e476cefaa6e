from __future__ import annotations

from fastboggle._api.lexicon import NoWordsError, from_collector
from fastboggle._api.solver import Solver
from fastboggle._cli.options import ENCODING, Option, source_of
from fastboggle._cli.output import write
from fastboggle._formats.contest import read_contest
from fastboggle._formats.letters import upper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SUMMARY = "Answer the contest problem (GCPC 2013, Baekjoon 9202): words, then 4x4 boards."
EXAMPLE = r"printf '1\nCAT\n\n1\nCATX\nXXXX\nXXXX\nXXXX\n' | fastboggle contest"
OPTIONS = (Option("file", "in the judge's format (default: standard input)", nargs="?", metavar="FILE"), ENCODING)


def run(arguments: Any) -> int:
    words, boards = read_contest(source_of(arguments.file, arguments), arguments.encoding)
    try:
        solutions = map(Solver(from_collector(words), rules="contest").solve, boards)
    except NoWordsError:  # no word could be on any board
        write("0  0\n" * len(boards))
    else:
        write("".join([f"{found.score} {upper(found.longest or '')} {found.count}\n" for found in solutions]))
    return 0
