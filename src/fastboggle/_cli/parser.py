"""The commands, and their argparse parsers. Only the command that runs is imported."""

import argparse
import re
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from fastboggle import __version__
from fastboggle._cli.output import write
from fastboggle._errors import InputError

COMMANDS = ("solve", "batch", "check", "contest", "compile", "roll", "optimize", "survey", "bench", "info")


class _Parser(argparse.ArgumentParser):
    def __init__(self, program: str, description: str, example: str) -> None:
        epilog = "example:\n  " + example.replace("\n", "\n  ")
        # Abbreviations are off: a new flag in a later release could make one ambiguous.
        super().__init__(
            program, None, description, epilog, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")

    def _parse_optional(self, word: str) -> Any:
        """A grid that starts with an empty cell, such as -,dw/-,tl, is a value and not a flag."""
        return None if re.match(r"-+[ ,/]|-[0-9]+,", word) else super()._parse_optional(word)

    def _print_message(self, message: str, file: Any = None) -> None:
        write(message)  # argparse's own would hide a full disk


def _command(name: str) -> ModuleType:
    return import_module(f"fastboggle._cli.commands.{name}")


def parser_for(name: str) -> argparse.ArgumentParser:
    command = _command(name)
    parser = _Parser(f"fastboggle {name}", command.SUMMARY, command.EXAMPLE)
    command.add_arguments(parser)
    parser.set_defaults(run=command.run)
    return parser


def parse(words: list[str]) -> argparse.Namespace:
    """The result's `run` is the command."""
    if words[0] in COMMANDS:
        parser = parser_for(words[0])
        return parser.parse_args(words[1:]) if "--" in words else parser.parse_intermixed_args(words[1:])

    listing = "\n".join(f"  {name:<10}{_command(name).SUMMARY}" for name in COMMANDS)
    description = f"Find every word on Boggle boards.\n\ncommands:\n{listing}"
    parser = _Parser("fastboggle", description, "fastboggle solve pers/latg/sine/ters\nfastboggle solve --help")
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of those above, then its options")
    parser.add_argument("--version", action="version", version=f"fastboggle {__version__}")
    parser.parse_args(words[:1])
    parser.error("the command must come first")
