"""Dice and seeds."""

from argparse import ArgumentParser, Namespace

from fastboggle._cli.output import note
from fastboggle._tools.dice import DiceLike, choose_seed, with_encoding


def add_dice(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dice",
        metavar="NAME",
        help="classic, new, big, master, super-big, french, frequency, or a file (default: new)",
    )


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
