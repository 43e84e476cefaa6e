"""Build an argparse parser from the commands' options."""

import argparse
from typing import Any, NoReturn

from fastboggle import __version__
from fastboggle._cli.output import write
from fastboggle._errors import InputError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")

    def _print_message(self, message: str, file: Any = None) -> None:
        write(message)  # argparse's own would hide a full disk


def parse(words: list[str], commands: dict[str, Any]) -> argparse.Namespace:
    # Abbreviations are off: a new flag in a later release could make one ambiguous.
    style: dict[str, Any] = {"formatter_class": argparse.RawDescriptionHelpFormatter, "allow_abbrev": False}
    if words[0] in commands:
        command = commands[words[0]]
        example = "\n".join(f"  {line}" for line in command.EXAMPLE.splitlines())
        parser = _Parser(f"fastboggle {words[0]}", description=command.SUMMARY, epilog=f"example:\n{example}", **style)
        for option in command.OPTIONS:
            parser.add_argument(option.flag, **option.settings)
        parser.set_defaults(command=words[0])
        return parser.parse_args(words[1:]) if "--" in words else parser.parse_intermixed_args(words[1:])

    listing = "\n".join(f"  {name:<10}{command.SUMMARY}" for name, command in commands.items())
    parser = _Parser(
        "fastboggle",
        description=f"Find every word on Boggle boards.\n\ncommands:\n{listing}",
        epilog="example:\n  fastboggle solve pers/latg/sine/ters\n  fastboggle solve --help",
        **style,
    )
    parser.add_argument("command", choices=commands, metavar="COMMAND", help="one of those above, then its options")
    parser.add_argument("--version", action="version", version=f"fastboggle {__version__}")
    parser.parse_args(words[:1])
    parser.error("the command must come first")
