from typing import Any

from fastboggle._cli.options import SEED, SHARED, Option, number, seed_of, size_of, solver_of
from fastboggle._cli.output import write
from fastboggle._cli.progress import Progress
from fastboggle._tools.optimize import OBJECTIVES, Optimizer

SUMMARY = "Search for the boards with the highest score or the most words. Ctrl-C prints the best so far."
EXAMPLE = "fastboggle optimize --size 3x3 --seed 1 --top 3"
OPTIONS = (
    SEED,
    Option("--maximize", "what to rank by, and to print (default: score)", choices=OBJECTIVES, default="score"),
    number("--top", "how many boards to print", 10),
    number("--effort", "about how many boards to score (default: a number that suits the size)"),
    Option("--seconds", "search for this long instead; results then vary from run to run", type=float, metavar="T"),
    *SHARED,
)


def run(arguments: Any) -> int:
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
