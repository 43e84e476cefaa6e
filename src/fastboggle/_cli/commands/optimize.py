from argparse import ArgumentParser, Namespace

from fastboggle._cli.options.chance import add_seed, seed_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import write
from fastboggle._cli.progress import Progress
from fastboggle._tools.optimize import OBJECTIVES, Optimizer

SUMMARY = "Search for the boards with the highest score or the most words. Ctrl-C prints the best so far."
EXAMPLE = "fastboggle optimize --size 3x3 --seed 1 --top 3"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_seed(parser)
    add("--maximize", choices=OBJECTIVES, default="score", help="what to rank by, and to print (default: score)")
    add("--top", type=int, default=10, metavar="N", help="how many boards to print (default: 10)")
    add("--effort", type=int, metavar="N", help="about how many boards to score (default: to suit the size)")
    add("--seconds", type=float, metavar="T", help="search for this long instead; results then vary from run to run")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    solver, size = solver_of(arguments), size_of(arguments)
    optimizer = Optimizer(solver, size, arguments.maximize, arguments.top, arguments.effort, arguments.seconds)
    seed = seed_of(arguments)
    try:
        with Progress(optimizer.effort, seconds=arguments.seconds) as progress:
            optimizer.run(seed, arguments.workers, progress.add)
    finally:
        field = "score" if arguments.maximize == "score" else "count"
        write("".join(f"{getattr(found, field)} {found.board}\n" for found in optimizer.best()))
    return 0
