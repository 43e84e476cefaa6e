"""Dice, templates and seeds."""

from argparse import ArgumentParser, Namespace

from fastboggle._api.solver import Solver
from fastboggle._cli.options.files import board_of
from fastboggle._cli.options.solver import size_of
from fastboggle._cli.output import note
from fastboggle._tools.dice import DiceLike, choose_seed, with_encoding
from fastboggle._tools.filler import Filler, choose_filler


def add_dice(parser: ArgumentParser, default: str = "new") -> None:
    parser.add_argument(
        "--dice",
        metavar="NAME",
        help=f"classic, new, big, master, super-big, french, frequency, or a file (default: {default})",
    )
    parser.add_argument(
        "--template",
        metavar="BOARD",
        help="fill only its ? cells, as in '.??./????/??z?/.??.'; holes, letters and multipliers stay put",
    )


def template_of(arguments: Namespace) -> str | None:
    return None if arguments.template is None else board_of(arguments.template)


def filler_of(arguments: Namespace, solver: Solver) -> Filler:
    return choose_filler(dice_of(arguments), size_of(arguments), template_of(arguments), solver)


def dice_of(arguments: Namespace) -> DiceLike:
    return with_encoding(arguments.dice, arguments.encoding)


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=int,
        metavar="S",
        help="a whole number that fixes the results (default: a new one, which is reported)",
    )


def seed_of(arguments: Namespace) -> int:
    seed = choose_seed(arguments.seed)
    if arguments.seed is None:
        note(f"using --seed {seed}")
    return seed
