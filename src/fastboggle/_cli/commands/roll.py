from typing import Any

from fastboggle._cli.options import (
    DICE,
    SEED,
    SHARED,
    Option,
    number,
    optional_words,
    seed_of,
    size_of,
    solver_of,
    switch,
)
from fastboggle._cli.output import note, write
from fastboggle._cli.progress import Progress
from fastboggle._tools.constraints import Constraints
from fastboggle._tools.dice import choose_dice
from fastboggle._tools.roll import EffortError, Order

SUMMARY = "Roll boards, one a line, that meet any constraints."
EXAMPLE = "fastboggle roll -n 7 --seed 2026 --min-words 150 --contains winter"
_BOUNDS = (
    number("--min-words", "the fewest words"),
    number("--max-words", "the most words"),
    number("--min-score", "the lowest score"),
    number("--max-score", "the highest score"),
    number("--min-longest", "the fewest letters in the longest word"),
    switch("--every-cell", "each tile must be in some word"),
)
OPTIONS = (
    number("-n", "how many boards", 1),
    DICE,
    SEED,
    *_BOUNDS,
    Option("--ban", "none of this file's words may be on the board", metavar="FILE"),
    Option("--contains", "plant this word; may be repeated", action="append", metavar="WORD"),
    number("--effort", "give up after this many boards in a row fail (default: 2,000,000 for 4x4)"),
    *SHARED,
)


def run(arguments: Any) -> int:
    solver = solver_of(arguments)
    dice = choose_dice(arguments.dice, size_of(arguments), solver)
    ban = None if arguments.ban is None else optional_words(arguments.ban, arguments, solver.lexicon)
    constraints = Constraints(solver, ban=ban, **{option.name: getattr(arguments, option.name) for option in _BOUNDS})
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
