from argparse import ArgumentParser, Namespace

from fastboggle._cli.options.chance import add_dice, add_seed, dice_of, seed_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.options.words import optional_words
from fastboggle._cli.output import note, write
from fastboggle._cli.progress import Progress
from fastboggle._tools.constraints import Constraints
from fastboggle._tools.dice import choose_dice
from fastboggle._tools.roll import EffortError, Order

SUMMARY = "Roll boards, one a line, that meet any constraints."
EXAMPLE = "fastboggle roll -n 7 --seed 2026 --min-words 150 --contains winter"
_BOUNDS = ("min_words", "max_words", "min_score", "max_score", "min_longest", "every_cell")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-n", type=int, default=1, metavar="N", help="how many boards (default: 1)")
    add_dice(parser)
    add_seed(parser)
    add("--min-words", type=int, metavar="N", help="the fewest words")
    add("--max-words", type=int, metavar="N", help="the most words")
    add("--min-score", type=int, metavar="N", help="the lowest score")
    add("--max-score", type=int, metavar="N", help="the highest score")
    add("--min-longest", type=int, metavar="N", help="the fewest letters in the longest word")
    add("--every-cell", action="store_true", help="each tile must be in some word")
    add("--ban", metavar="FILE", help="none of this file's words may be on the board")
    add("--contains", action="append", metavar="WORD", help="plant this word; may be repeated")
    add("--effort", type=int, metavar="N", help="give up after N failures in a row (default: 2,000,000 for 4x4)")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    solver = solver_of(arguments)
    dice = choose_dice(dice_of(arguments), size_of(arguments), solver)
    ban = None if arguments.ban is None else optional_words(arguments.ban, arguments, solver.lexicon)
    constraints = Constraints(solver, ban=ban, **{name: getattr(arguments, name) for name in _BOUNDS})
    order = Order(solver, arguments.n, dice, constraints, arguments.contains, arguments.effort, arguments.workers)
    try:
        with Progress(arguments.n) as progress:
            for lines in order.lines(seed_of(arguments)):
                if lines:
                    progress.make_way()
                    write(lines)
                progress.add(lines.count(b"\n"))
    except EffortError as error:
        note(str(error))
        return 1
    return 0
