"""The rules: a preset, and changes to it."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TypeVar

from fastboggle import _limits
from fastboggle._api.presets import PRESETS
from fastboggle._api.rules import Rules
from fastboggle._cli.options.files import source_of
from fastboggle._errors import InputError, located, quote
from fastboggle._formats.text.chunks import name_of
from fastboggle._formats.text.decoding import read_whole
from fastboggle._formats.text.letters import as_text, tidy
from fastboggle._formats.value_tables import read_values

_Step = TypeVar("_Step", int, float)


def add_rule_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--rules", default="classic", metavar="NAME", help=f"{', '.join(PRESETS)} (default: classic)")
    add = parser.add_argument_group("changes to the rules").add_argument
    add("--min-length", type=int, metavar="N", help="the fewest letters in a word")
    add("--points", metavar="TABLE", help="points from each length upwards, such as 3:1,5:2")
    add("--letter-values", metavar="TABLE", help="what tiles are worth, such as a:1,b:4,qu:10, or a file of them")
    add("--length-multipliers", metavar="TABLE", help="of those values, from each length upwards, such as 5:1.5,6:2")
    add("--no-qu", action="store_true", help="read a bare q as Q, not as Qu")
    add("--no-diagonals", action="store_true", help="move only up, down, left and right")


def rules_of(arguments: Namespace) -> Rules:
    return Rules.preset(
        arguments.rules,
        min_length=arguments.min_length,
        points=_steps("--points", arguments.points, int, "length:points pairs, such as 3:1,5:2"),
        qu=False if arguments.no_qu else None,
        diagonals=False if arguments.no_diagonals else None,
        letter_values=None if arguments.letter_values is None else _letter_values(arguments),
        length_multipliers=_steps(
            "--length-multipliers", arguments.length_multipliers, float, "length:times pairs, such as 5:1.5,6:2"
        ),
    )


def _steps(flag: str, text: str | None, number: Callable[[str], _Step], form: str) -> dict[int, _Step] | None:
    if text is None:
        return None
    try:
        pairs = [pair.split(":") for pair in text.replace("=", ":").split(",")]
        steps = {int(length): number(value) for length, value in pairs}
    except ValueError:
        raise InputError(f"{flag} must be {form}, not {quote(text)}") from None
    if len(steps) < len(pairs):
        raise InputError(f"{flag} gives a length twice, in {quote(text)}")
    return steps


def _letter_values(arguments: Namespace) -> dict[str, int]:
    given = arguments.letter_values
    if not os.path.exists(given) and (not given or any(sign in given for sign in ":=,")):
        try:
            return read_values(tidy(given))
        except InputError as error:
            raise InputError(f"--letter-values: {error}") from None
    source = source_of(given, arguments)
    text = as_text(read_whole(source, arguments.encoding, _limits.VALUES_BYTES))
    try:
        return read_values(text)
    except InputError as error:
        raise located(error, name_of(source), 1) from None
