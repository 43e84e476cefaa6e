"""What every command that solves takes: words, rules, a size and workers."""

from argparse import ArgumentParser, Namespace

import fastboggle
from fastboggle._api.lexicon import Lexicon
from fastboggle._api.rules import Rules
from fastboggle._batch.workers import worker_count
from fastboggle._cli.options.rules import add_rule_options, rules_of
from fastboggle._cli.options.words import add_word_options, lexicon_of
from fastboggle._errors import InputError, quote, warn


def add_solver_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--words",
        action="append",
        metavar="FILE",
        help="a word list or compiled lexicon; repeatable (default: English)",
    )
    add_rule_options(parser)
    add_word_options(parser)
    add("--size", metavar="RxC", help="rows and columns, such as 3x4, or 5 for 5x5")
    add("--workers", type=int, default=-1, metavar="N", help="threads (default: every core)")


def solver_of(arguments: Namespace) -> "fastboggle.Solver":
    lexicon, rules = words_and_rules(arguments)
    return fastboggle.Solver(lexicon, rules=rules)  # which loads all that batches need


def words_and_rules(arguments: Namespace) -> tuple[Lexicon, Rules]:
    rules, _ = rules_of(arguments), worker_count(arguments.workers)  # the quick checks first
    lexicon = lexicon_of(arguments)
    if rules.letter_values and arguments.letter_values is None and lexicon.language:
        warn(f"the values of {arguments.rules} are those of the English game; for others, give --letter-values")
    return lexicon, rules


def size_of(arguments: Namespace) -> tuple[int, int] | None:
    if arguments.size is None:
        return None
    try:
        sides = arguments.size.lower().replace("×", "x").split("x")
        rows, columns = map(int, sides if len(sides) > 1 else sides * 2)
    except ValueError:
        raise InputError(f"--size must be rows and columns, such as 3x4, not {quote(arguments.size)}") from None
    return rows, columns
