"""What fastboggle raises and warns with, and how messages quote their input and name options."""

import sys
import warnings

_in_command = False


class InputError(ValueError):
    """A board, word list, rule or option that cannot be used. The message says what was found and what to do.

    >>> Board.parse("abc/de")
    Traceback (most recent call last):
    fastboggle.InputError: row 2 ('de') has 2 tiles, but row 1 has 3; ...
    """

    __module__ = "fastboggle"
    _line_offset = 0  # how many lines into the text that was being read the fault lies


class InputWarning(UserWarning):
    """The input was read, but part of it was skipped, or it was read in a way that you may not expect."""

    __module__ = "fastboggle"


def on_line(message: str, offset: int) -> InputError:
    error = InputError(message)
    error._line_offset = offset
    return error


def located(error: Exception, name: str, first_line: int, unit: str = "line") -> InputError:
    """The same error with its file and line, given the line on which the faulty text starts."""
    offset = getattr(error, "_line_offset", 0) if unit == "line" else 0
    return InputError(f"{name}, {unit} {first_line + offset}: {error}")


def quote(value: object) -> str:
    """A short form of `value` that fits on one line and has no control characters."""
    if isinstance(value, (str, bytes)) and len(value) > 40:
        return f"{value[:40]!r}..."
    text = repr(value)
    return text if len(text) <= 120 else f"{text[:120]}..."


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def word_for_command(in_command: bool) -> None:
    """The command owns its process, so the choice holds for every thread."""
    global _in_command
    _in_command = in_command


def worded(*, library: str, command: str) -> str:
    """Advice in the reader's own terms, for the cases that `option` does not cover."""
    return command if _in_command else library


def option(name: str, value: object = None, *, flag: str = "") -> str:
    """An option as the reader of a message would type it: as an argument in the library, as a flag in a command.

    Call it as the message is made, never at import. The result is plain text, so it may be wrapped or pickled.

        option("min_words")                     min_words       --min-words
        option("size", (3, 4))                  size=(3, 4)     --size 3x4
        option("layout", "lines")               layout='lines'  --layout lines
        option("turkish", True)                 turkish=True    --turkish
        option("column", 2, flag="word-column") column=2        --word-column 2
    """
    if not _in_command:
        return name if value is None else f"{name}={quote(value)}"
    flag = flag or name.replace("_", "-")
    flag = f"-{flag}" if len(flag) == 1 else f"--{flag}"
    if value is None or value is True:
        return flag
    text = "x".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return f"{flag} {text if text.replace('-', '').replace('_', '').isalnum() and len(text) <= 40 else quote(text)}"


def warn(message: str) -> None:
    """Issue an InputWarning that points at the first caller outside this package."""
    level, frame = 2, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("fastboggle."):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, InputWarning, stacklevel=level)


def too_many_points() -> InputError:
    return InputError("the board's score passes the limit of 2**63 - 1; use fewer word multipliers, or smaller values")


def different_sizes(found: tuple[int, int], first: tuple[int, int]) -> InputError:
    return InputError(
        f"the board is {found[0]}x{found[1]}, but with {option('cells', True)} all must have the first one's size, "
        f"{first[0]}x{first[1]}; solve each size by itself"
    )
