"""Where a command's input comes from, and the form of its output."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from functools import partial

from fastboggle._cli.output import note
from fastboggle._errors import InputError, quote
from fastboggle._formats.text.chunks import Source


def add_format(parser: ArgumentParser, formats: Iterable[str]) -> None:
    names = tuple(formats)
    parser.add_argument("--format", choices=names, default=names[0], help="of the output (default: %(default)s)")


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument("--encoding", metavar="NAME", help="of files that are not Unicode, such as latin-1")


def add_column(parser: ArgumentParser) -> None:
    add = partial(parser.add_argument, type=_name_or_number, metavar="NAME")
    add("--column", help="the column or JSON key that holds the board, by name or by number from 1 (default: board)")
    add("--bonus-column", help="the column or JSON key that holds the board's grid of multipliers")


def _name_or_number(text: str) -> str | int:
    return int(text[:12]) if text.isascii() and text.isdigit() else text


def source_of(name: str | None, arguments: Namespace, wanted: str = "the input") -> Source:
    """A FILE of - or none is standard input, which only one file can be. At a terminal, it asks for `wanted`."""
    if name is not None and name != "-":
        return name
    if sys.stdin is None or getattr(arguments, "has_read_input", False):
        raise InputError("standard input is closed, or is already used for another file; name a file")
    arguments.has_read_input = True
    if sys.stdin.isatty():
        note(f"type {wanted}, then {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'} on a line of its own")
    return sys.stdin.buffer


def board_of(text: str) -> str:
    if os.path.isfile(text):
        raise InputError(f"{quote(text)} is a file, not a board; use solve --file for one board, or batch for many")
    return text
