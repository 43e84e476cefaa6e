"""The options that commands share, and the objects that they stand for."""

from __future__ import annotations

import os
import sys

from fastboggle._api.lexicon import Lexicon, NoWordsError
from fastboggle._api.rules import PRESETS, Rules
from fastboggle._api.solver import Solver
from fastboggle._errors import InputError, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from fastboggle._formats.decoding import Source


class Option:
    """The arguments of one call of argparse's add_argument, kept as data so that argparse need not be imported."""

    def __init__(self, flag: str, text: str, **settings: Any) -> None:
        self.flag, self.settings = flag, {"help": text, **settings}
        self.name = flag.lstrip("-").replace("-", "_")


def switch(flag: str, text: str) -> Option:
    return Option(flag, text, action="store_true", default=False)


def number(flag: str, text: str, default: int | None = None) -> Option:
    return Option(
        flag, text + ("" if default is None else f" (default: {default})"), type=int, metavar="N", default=default
    )


def formats(*names: str) -> Option:
    return Option("--format", f"the form of the output (default: {names[0]})", choices=names, default=names[0])


ENCODING = Option("--encoding", "of files that are not Unicode, such as latin-1", metavar="NAME")
READING = (
    Option("--exclude", "leave out this file's words; may be repeated", action="append", metavar="FILE"),
    ENCODING,
    switch("--fold-accents", "treat accented letters as plain ones"),
    switch("--turkish", "use Turkish case rules, in which I is not the capital of i"),
    switch("--drop-capitalized", "leave out the list's capitalized entries"),
)
SHARED = (
    Option(
        "--words",
        "a word list or compiled lexicon; may be repeated (default: English)",
        action="append",
        metavar="FILE",
    ),
    *READING,
    Option("--rules", f"{', '.join(PRESETS)} (default: classic)", metavar="NAME", default="classic"),
    number("--min-length", "the fewest letters in a word"),
    Option("--points", "points from each length upwards, such as 3:1,5:2", metavar="TABLE"),
    switch("--no-qu", "read a bare q as Q, not as Qu"),
    switch("--no-diagonals", "move only up, down, left and right"),
    Option("--size", "rows and columns, such as 3x4", metavar="RxC"),
    Option("--workers", "threads (default: every core)", type=int, metavar="N", default=-1),
)
DICE = Option(
    "--dice", "classic, new, big, master, super-big, french, frequency, or a file (default: new)", metavar="NAME"
)
SEED = Option(
    "--seed", "a whole number that fixes the results (default: a new one, which is reported)", type=int, metavar="S"
)


def source_of(name: str | None, arguments: Any) -> Source:
    """A FILE of - or none is standard input, which only one file can be."""
    if name not in (None, "-"):
        return name
    if sys.stdin is None or getattr(arguments, "has_read_input", False):
        raise InputError("standard input is closed, or is already used for another file; name a file")
    arguments.has_read_input = True
    return sys.stdin.buffer


def board_of(text: str) -> str:
    if os.path.isfile(text):
        raise InputError(f"{quote(text)} is a file, not a board; use solve --file for one board, or batch for many")
    return text


def size_of(arguments: Any) -> tuple[int, int] | None:
    if arguments.size is None:
        return None
    try:
        rows, columns = map(int, arguments.size.lower().replace("×", "x").split("x"))
    except ValueError:
        raise InputError(f"--size must be rows and columns, such as 3x4, not {quote(arguments.size)}") from None
    return rows, columns


def seed_of(arguments: Any) -> int:
    from fastboggle._cli.output import note
    from fastboggle._tools.dice import choose_seed

    seed = choose_seed(arguments.seed)
    if arguments.seed is None:
        note(f"using --seed {seed}")
    return seed


def rules_of(arguments: Any) -> Rules:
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


def lexicon_of(arguments: Any) -> Lexicon:
    folding = {"fold_accents": arguments.fold_accents, "turkish": arguments.turkish}

    def load(name: str) -> Lexicon:
        source = source_of(name, arguments)
        return Lexicon.load(source, encoding=arguments.encoding, drop_capitalized=arguments.drop_capitalized, **folding)

    lexicons = [load(name) for name in arguments.words or ()] or [Lexicon.english()]
    # A compiled lexicon brings its own folding, which then applies to the other lists too.
    folding = {option: asked or any(getattr(one, option) for one in lexicons) for option, asked in folding.items()}
    lexicon = None
    for one in lexicons:
        alike = one if all(getattr(one, option) == on for option, on in folding.items()) else Lexicon(one, **folding)
        lexicon = alike if lexicon is None else lexicon | alike
    assert lexicon is not None
    for name in arguments.exclude or ():
        if excluded := optional_words(name, arguments, lexicon):
            lexicon -= excluded
    return lexicon


def optional_words(name: str, arguments: Any, model: Lexicon) -> Lexicon | None:
    """A list of words to leave out, folded like `model`. It may be empty."""
    try:
        source = source_of(name, arguments)
        return Lexicon.load(source, encoding=arguments.encoding, fold_accents=model.fold_accents, turkish=model.turkish)
    except NoWordsError:
        return None


def solver_of(arguments: Any) -> Solver:
    from fastboggle._batch.workers import worker_count

    rules, _ = rules_of(arguments), worker_count(arguments.workers)  # the quick checks first
    return Solver(lexicon_of(arguments), rules=rules)
