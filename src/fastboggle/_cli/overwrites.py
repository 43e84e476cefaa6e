"""Keep a command from writing over a file that it reads, under any of that file's names."""

import os
import stat
from argparse import Namespace
from collections.abc import Iterator

from fastboggle._errors import InputError
from fastboggle._formats.words.compiled import is_compiled

_INPUTS = ("file", "words", "exclude", "ban", "extra_words", "dice", "letter_values", "bonus")
_OUTPUTS = {"svg": "--svg", "plot": "--plot", "output": "-o"}
_STANDARD_INPUT, _STANDARD_OUTPUT = 0, 1


def check_outputs(command: str, arguments: Namespace) -> None:
    for option, name in _inputs(command, arguments):
        source, shown = (_STANDARD_INPUT, "standard input") if name == "-" else (name, name)
        if (command, option) == ("batch", "file") and _is_one_file(source, _STANDARD_OUTPUT):
            raise InputError(f"{shown} is also the output, so batch would read its own rows; write to another file")
        for key, flag in _OUTPUTS.items():
            output = getattr(arguments, key, None)
            if output not in (None, "-") and _is_one_file(source, output) and not _is_update(command, option, output):
                raise InputError(f"{output} is one of this command's inputs; give {flag} another name")


def _inputs(command: str, arguments: Namespace) -> Iterator[tuple[str, str]]:
    """Each option that may name a file, with that name. Standard input is -."""
    for option in _INPUTS:
        given = getattr(arguments, option, None) or []
        for name in [given] if isinstance(given, str) else given:
            yield option, name
            if name.lower().endswith(".dic"):  # Hunspell's rules are read from beside its words
                yield option, f"{name[:-4]}.aff"
    has_board = getattr(arguments, "board", None) not in (None, "-")
    if command in ("solve", "best", "batch") and not arguments.file and not has_board:
        yield "file", "-"


def _is_one_file(one: str | int, other: str | int) -> bool:
    """A terminal or /dev/null may be both read and written."""
    try:
        return stat.S_ISREG(os.stat(one).st_mode) and os.path.samestat(os.stat(one), os.stat(other))
    except (OSError, ValueError):
        return False


def _is_update(command: str, option: str, output: str) -> bool:
    """`compile all.lex more.txt -o all.lex` is how a compiled lexicon is added to."""
    with open(output, "rb") as file:
        return (command, option) == ("compile", "words") and is_compiled(file.read(8))
