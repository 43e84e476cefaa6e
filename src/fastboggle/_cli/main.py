"""Find the command, run it, and turn every failure into one line and an exit status."""

from __future__ import annotations

import os
import sys
import warnings
from types import SimpleNamespace

from fastboggle._cli.output import OutputError, note
from fastboggle._errors import InputError, InputWarning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COMMANDS = ("solve", "batch", "check", "contest", "compile", "roll", "optimize", "survey", "bench", "info")


def load_command(name: str) -> Any:
    return __import__(f"fastboggle._cli.commands.{name}", fromlist=["run"])


def _without_flags(words: list[str]) -> Any:
    """The arguments of `solve BOARD` or `contest FILE`. Importing argparse would take longer than either does."""
    if not 1 <= len(words) <= 2 or words[0] not in ("solve", "contest") or words[-1].startswith("-"):
        return None
    first, *others = load_command(words[0]).OPTIONS
    values = {option.name: option.settings.get("default") for option in (first, *others)}
    return SimpleNamespace(command=words[0], **{**values, **dict(zip([first.name], words[1:], strict=False))})


def _run(words: list[str]) -> int:
    arguments = _without_flags(words)
    if arguments is None:
        from fastboggle._cli.parser import parse

        arguments = parse(
            words, {name: load_command(name) for name in (words[:1] if words[0] in COMMANDS else COMMANDS)}
        )
    status: int = load_command(arguments.command).run(arguments)
    return status


def main(words: list[str]) -> int:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", InputWarning)
            warnings.showwarning = lambda message, *_, **__: note(f"note: {message}")
            return _run(words or ["--help"])
    except KeyboardInterrupt:
        return 130
    except OutputError as error:
        if sys.stdout is not None:  # or Python would try again to flush it at exit, and print a traceback
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error.__cause__, BrokenPipeError):
            return 0
        note(str(error))
    except OSError as error:
        note(f"{os.fsdecode(error.filename)}: {error.strerror}" if error.filename else str(error))
    except (InputError, ImportError) as error:
        note(str(error))
    except MemoryError:
        note("out of memory; use a shorter word list, a smaller board or fewer workers")
    return 2


def run() -> None:
    sys.exit(main(sys.argv[1:]))
