"""The commands, and their argparse parsers."""

import argparse
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from fastboggle import __version__
from fastboggle._cli.output import write
from fastboggle._errors import InputError, quote

COMMANDS = ("solve", "best", "batch", "check", "contest", "compile", "roll", "optimize", "survey", "bench", "info")
# Marks each word after --, which argparse mishandles when options and arguments are mixed. No real word can hold it.
_LITERAL = "\0"


class _Parser(argparse.ArgumentParser):
    def __init__(self, program: str, description: str, example: str, usage: str | None = None) -> None:
        epilog, formatter = "example:\n  " + example.replace("\n", "\n  "), argparse.RawDescriptionHelpFormatter
        self._main_flags = usage and ["-h", *re.findall(r"--?[\w-]+", usage)]
        self._more = cache(lambda: self.add_argument_group("more options"))
        usage = usage and f"{program} {usage} [OPTION ...]"
        # Abbreviations are off: a new flag in a later release could make one ambiguous.
        super().__init__(program, usage, description, epilog, formatter_class=formatter, allow_abbrev=False)
        self.register("type", int, _whole_number)
        self.register("type", None, lambda word: word.removeprefix(_LITERAL))

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        """The help lists first those that the usage line names."""
        if self._main_flags and names[0].startswith("-") and names[0] not in self._main_flags:
            return self._more().add_argument(*names, **options)
        return super().add_argument(*names, **options)

    def error(self, message: str) -> NoReturn:
        message = message.replace(_LITERAL, "")
        if board := re.match(r"unrecognized arguments: (-\S*/\S*)", message):
            raise InputError(f"took {quote(board[1])} for an option; write '.' for its holes, or put -- before it")
        flag = re.match(r"unrecognized arguments: (--[\w-]+)", message)
        if flag and (meant := _nearest(flag[1], re.findall(r"--[\w-]+", self.format_help()))) not in (None, flag[1]):
            raise InputError(f"{message}; did you mean {meant}?")
        raise InputError(f"{message}; see {self.prog} --help")

    def _parse_optional(self, word: str) -> Any:
        """A grid that starts with an empty cell, such as -,dw/-,tl, is a value and not a flag."""
        return None if word.startswith("-") and re.match(r"-+[ ,/]|-[0-9]+,", word) else super()._parse_optional(word)

    def _print_message(self, message: str, file: Any = None) -> None:
        write(message)  # argparse's own would hide a full disk


def _whole_number(text: str) -> int:
    """Every option of type int also takes 1e6, 2.5e5 and 1,000,000."""
    if re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", text):
        return int(text.replace(",", ""))
    if found := re.fullmatch(r"([0-9]+)\.?([0-9]*)[eE]\+?([0-9]{1,2})", text):
        whole, rest = divmod(int(found[1] + found[2] + "0" * int(found[3])), int("1" + "0" * len(found[2])))
        if not rest:
            return whole
    return int(text)


def _nearest(word: str, known: Iterable[str]) -> str | None:
    names = {name.lstrip("-"): name for name in known}
    return next((names[name] for name in get_close_matches(word.lstrip("-").lower()[:50], names, 1)), None)


def _command(name: str) -> ModuleType:
    """By name, so that `solve` does not load the tools."""
    return import_module(f"fastboggle._cli.commands.{name}")


def parser_for(name: str) -> argparse.ArgumentParser:
    command = _command(name)
    description = command.SUMMARY + getattr(command, "DETAILS", "")
    parser = _Parser(f"fastboggle {name}", description, command.EXAMPLE, getattr(command, "USAGE", None))
    command.add_arguments(parser)
    parser.set_defaults(run=command.run)
    return parser


def parse(words: list[str]) -> argparse.Namespace:
    """The result's `run` is the command."""
    if words[0] == "help":
        words = [*words[1:2], "--help"] if words[1:2] != ["help"] else ["--help"]
    if words[0] in COMMANDS:
        end = words.index("--") if "--" in words else len(words)
        literals = [_LITERAL + word for word in words[end + 1 :]]
        return parser_for(words[0]).parse_intermixed_args([*words[1:end], *literals])

    if "/" in words[0]:
        raise InputError(f"the command must come first, as in fastboggle solve {quote(words[0])}")
    if not words[0].startswith("-") and (meant := _nearest(words[0], (*COMMANDS, "help", "--version"))):
        raise InputError(f"unknown command {quote(words[0])}; did you mean {meant}?")

    listing = "\n".join(f"  {name:<10}{_command(name).SUMMARY}" for name in COMMANDS)
    description = f"Find every word on Boggle boards.\n\ncommands:\n{listing}"
    parser = _Parser("fastboggle", description, "fastboggle solve pers/latg/sine/ters\nfastboggle solve --help")
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of those above, then its options")
    parser.add_argument("--version", action="version", version=f"fastboggle {__version__}")
    parser.parse_args(words[:1])
    parser.error("the command must come first")
