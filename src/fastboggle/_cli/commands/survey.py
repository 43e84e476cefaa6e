import logging
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from fastboggle._arguments import whole_number
from fastboggle._cli.options.dice_options import add_dice, add_seed, filler_of, seed_of
from fastboggle._cli.options.files import add_format
from fastboggle._cli.options.solver import add_solver_options, solver_of
from fastboggle._cli.output import paint, write
from fastboggle._cli.progress import Progress
from fastboggle._formats.text.atomic import write_atomically
from fastboggle._render.charts import new_figure, plot
from fastboggle._render.survey import FORMATS
from fastboggle._tools.survey import make_plan, run_survey

SUMMARY = "Give statistics over many rolled boards."
USAGE = "[-n N] [--seed S] [--dice NAME] [--plot FILE] [--words FILE] [--rules NAME]"
EXAMPLE = "fastboggle survey --dice big --rules big -n 100000 --seed 1 --common-words 10"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-n", type=int, default=100_000, metavar="N", help="how many boards (default: 100000)")
    add_dice(parser)
    add_seed(parser)
    add_format(parser, FORMATS)
    add("--top", type=int, default=10, metavar="N", help="how many of the best boards to give (default: 10)")
    add("--common-words", type=int, default=0, metavar="N", help="how many of the commonest words to give (default: 0)")
    add("--plot", metavar="FILE", help="save the histograms as a picture, such as scores.png")
    add("--scheduler", metavar="ADDRESS", help="run on the Dask cluster at this address")
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    n, figure = whole_number("n", arguments.n, 1), new_figure(arguments.plot) if arguments.plot else None
    solver = solver_of(arguments)
    plan = make_plan(solver, filler_of(arguments, solver), 0, arguments.top, arguments.common_words)
    plan = replace(plan, seed=seed_of(arguments))  # last, so that bad input gets its one line alone
    if arguments.scheduler is not None:
        logging.disable()  # Dask logs tracebacks for failures that we report in one line
    with Progress(n) as progress:
        result = run_survey(plan, n, arguments.workers, None, arguments.scheduler, progress.add)
    write(FORMATS[arguments.format](result, paint))
    if figure:
        write_atomically(arguments.plot, plot(figure, result, arguments.plot))
    return 0
