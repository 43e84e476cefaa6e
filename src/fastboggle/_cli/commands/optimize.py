import signal
from argparse import ArgumentParser, Namespace

from fastboggle._cli.options.dice_options import add_dice, add_seed, dice_of, seed_of, template_of
from fastboggle._cli.options.files import board_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import write
from fastboggle._cli.progress import Progress
from fastboggle._tools.annealing.search_space import choose_space
from fastboggle._tools.optimize import OBJECTIVES, Optimizer

SUMMARY = "Search for the boards with the highest score or the most words. Ctrl-C prints the best so far."
USAGE = "[--size RxC] [--seed S] [--top N] [--seconds T] [--words FILE] [--rules NAME]"
EXAMPLE = "fastboggle optimize --size 3x3 --seed 1 --top 3\nfastboggle optimize --template 'zebr/????/????/????'"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_dice(parser, default="any letters")
    add("--letters", metavar="LETTERS", help="arrange just these")
    add("--start", metavar="BOARD", help="set out from this board")
    add_seed(parser)
    add("--maximize", choices=OBJECTIVES, default="score", help="what to rank by, and to print (default: score)")
    add("--top", type=int, default=10, metavar="N", help="how many boards to print (default: 10)")
    add("--effort", type=int, metavar="N", help="about how many boards to score (default: to suit the size)")
    add("--seconds", type=float, metavar="T", help="search for this long instead; results then vary from run to run")
    add_solver_options(parser)


def _terminate(number: int, _frame: object) -> None:
    """Unwind as Ctrl-C does, with the status that a shell gives a process that the signal killed."""
    raise SystemExit(128 + number)


def run(arguments: Namespace) -> int:
    solver, start = solver_of(arguments), None if arguments.start is None else board_of(arguments.start)
    template, dice = template_of(arguments), dice_of(arguments)
    space = choose_space(solver, size_of(arguments), template, arguments.letters, dice, start)
    optimizer = Optimizer(solver, space, arguments.maximize, arguments.top, arguments.effort, arguments.seconds)
    handler = signal.signal(signal.SIGTERM, _terminate)
    try:
        seed = seed_of(arguments)
        with Progress(optimizer.schedule.effort, seconds=arguments.seconds) as progress:
            optimizer.run(seed, arguments.workers, progress.add)
    finally:
        signal.signal(signal.SIGTERM, handler)
        write("".join(f"{value} {board}\n" for value, board in optimizer.values()))
    return 0
