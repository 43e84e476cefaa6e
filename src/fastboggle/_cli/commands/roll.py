from argparse import ArgumentParser, Namespace

from fastboggle._api.solver import Solver
from fastboggle._cli.options.dice_options import add_dice, add_seed, filler_of, seed_of
from fastboggle._cli.options.files import add_format
from fastboggle._cli.options.solver import add_solver_options, solver_of
from fastboggle._cli.options.words import optional_words
from fastboggle._cli.output import note, write
from fastboggle._cli.progress import Progress
from fastboggle._errors import InputError
from fastboggle._render.text import json_line
from fastboggle._tools.constraints import Constraints
from fastboggle._tools.failures import EffortError
from fastboggle._tools.roll import Order

SUMMARY = "Roll boards, one a line, that meet any constraints."
USAGE = "[-n N] [--seed S] [--dice NAME] [--size RxC] [--min-words N] [--contains WORD]"
EXAMPLE = "fastboggle roll -n 7 --seed 2026 --min-words 150 --contains winter"
_BOUNDS = ("min_words", "max_words", "min_score", "max_score", "min_longest", "every_cell", "unique")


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
    add("--unique", action="store_true", help="no board twice, counting rotations and reflections")
    add("--ban", metavar="FILE", help="none of this file's words may be on the board")
    add("--contains", action="append", metavar="WORD", help="plant this word; may be repeated")
    add("--effort", type=int, metavar="N", help="give up after N failures in a row (default: 2,000,000 for 4x4)")
    add_format(parser, ("text", "jsonl"))
    add("--extra-words", metavar="FILE", help="with --format jsonl, also give the words that only this list finds")
    add_solver_options(parser)


def _extra_solver(arguments: Namespace, solver: Solver) -> Solver | None:
    if arguments.extra_words is not None and arguments.format != "jsonl":
        raise InputError("--extra-words needs --format jsonl")
    if arguments.extra_words is None:
        return None
    return Solver(optional_words(arguments.extra_words, arguments, solver.lexicon), rules=solver.rules)


def _puzzle(board: bytes, solver: Solver, extra: Solver | None) -> str:
    solution = solver.solve(board)
    puzzle = solution.to_dict()
    if extra:
        puzzle["extra_words"] = [word for word in extra.solve(board).words if word not in solution]
    return json_line(puzzle)


def run(arguments: Namespace) -> int:
    solver = solver_of(arguments)
    filler = filler_of(arguments, solver)
    ban = None if arguments.ban is None else optional_words(arguments.ban, arguments, solver.lexicon)
    constraints = Constraints(solver, ban=ban, **{name: getattr(arguments, name) for name in _BOUNDS})
    order = Order(solver, arguments.n, filler, constraints, arguments.contains, arguments.effort, arguments.workers)
    extra = _extra_solver(arguments, solver)
    try:
        with Progress(arguments.n) as progress:
            for lines in order.lines(seed_of(arguments)):
                if lines:
                    progress.make_way()
                    puzzles = (_puzzle(board, solver, extra) for board in lines.split())
                    for text in puzzles if arguments.format == "jsonl" else [lines]:
                        write(text)
                progress.add(lines.count(b"\n"), tried=order.tried)
    except EffortError as error:
        note(str(error))
        return 1
    return 0
