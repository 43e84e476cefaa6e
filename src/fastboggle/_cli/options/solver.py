"""What every command that solves takes: words, rules, a size and workers."""

from argparse import ArgumentParser, Namespace

from fastboggle._api.presets import PRESETS
from fastboggle._api.rules import Rules
from fastboggle._api.solver import Solver
from fastboggle._batch.workers import worker_count
from fastboggle._cli.options.words import add_word_options, lexicon_of
from fastboggle._errors import InputError, quote


def add_solver_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--words",
        action="append",
        metavar="FILE",
        help="a word list or compiled lexicon; repeatable (default: English)",
    )
    add_word_options(parser)
    add("--rules", default="classic", metavar="NAME", help=f"{', '.join(PRESETS)} (default: classic)")
    add("--min-length", type=int, metavar="N", help="the fewest letters in a word")
    add("--points", metavar="TABLE", help="points from each length upwards, such as 3:1,5:2")
    add("--no-qu", action="store_true", help="read a bare q as Q, not as Qu")
    add("--no-diagonals", action="store_true", help="move only up, down, left and right")
    add("--size", metavar="RxC", help="rows and columns, such as 3x4")
    add("--workers", type=int, default=-1, metavar="N", help="threads (default: every core)")


def solver_of(arguments: Namespace) -> Solver:
    rules, _ = rules_of(arguments), worker_count(arguments.workers)  # the quick checks first
    return Solver(lexicon_of(arguments), rules=rules)


def rules_of(arguments: Namespace) -> Rules:
    points = None
    if arguments.points is not None:
        try:
            pairs = [pair.split(":") for pair in arguments.points.split(",")]
            points = {int(length): int(value) for length, value in pairs}
        except ValueError:
            raise InputError(
                f"--points must be length:points pairs, such as 3:1,5:2, not {quote(arguments.points)}"
            ) from None
        if len(points) < len(pairs):
            raise InputError(f"--points gives a length twice, in {quote(arguments.points)}")
    return Rules.preset(
        arguments.rules,
        min_length=arguments.min_length,
        points=points,
        qu=False if arguments.no_qu else None,
        diagonals=False if arguments.no_diagonals else None,
    )


def size_of(arguments: Namespace) -> tuple[int, int] | None:
    if arguments.size is None:
        return None
    try:
        rows, columns = map(int, arguments.size.lower().replace("×", "x").split("x"))
    except ValueError:
        raise InputError(f"--size must be rows and columns, such as 3x4, not {quote(arguments.size)}") from None
    return rows, columns
