"""Checks of the plain values that callers pass."""

from time import monotonic

from fastboggle import _limits
from fastboggle._errors import InputError, option, quote

Size = tuple[int, int]  # rows and columns
SizeLike = Size | int  # 5 is 5x5
Cell = tuple[int, int]  # a row and a column, from 0
Path = tuple[Cell, ...]


def whole_number(name: str, value: object, least: int, most: int = 2**63 - 1) -> int:
    """`value` as an int from `least` to `most`, or an error that names the option."""
    index = getattr(type(value), "__index__", None)
    if index is None or isinstance(value, bool):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    number: int = index(value)
    if not least <= number <= most:
        bound = f"at least {least:,}" if number < least else f"at most {most:,}"
        raise InputError(f"{option(name) if name.isidentifier() else name} must be {bound}")
    return number


def check_flag(name: str, value: object) -> bool:
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return bool(value)


def check_cells(cells: int) -> None:
    if cells > _limits.CELLS:
        raise InputError(f"the board passes the limit of {_limits.CELLS:,} cells (4096x4096)")


def check_size(size: object) -> Size | None:
    if size is None:
        return None
    if hasattr(size, "__index__") and not hasattr(size, "__len__"):
        size = (whole_number("size", size, 1),) * 2
    if not isinstance(size, (tuple, list)) or len(size) != 2:
        raise TypeError(f"size must be (rows, columns), or one number for a square, not {quote(size)}")
    rows, columns = whole_number("a size's rows", size[0], 1), whole_number("a size's columns", size[1], 1)
    check_cells(rows * columns)
    return rows, columns


def check_path(cells: object, name: str = "a path") -> Path:
    try:
        return tuple((row.__index__(), column.__index__()) for row, column in cells)  # type: ignore[attr-defined]
    except (TypeError, ValueError, AttributeError):
        raise TypeError(f"{name} must be (row, column) pairs of whole numbers, not {quote(cells)}") from None


def deadline_after(timeout: float | None) -> float:
    """By time.monotonic, or 0 for none, as the core takes it."""
    if timeout is None:
        return 0.0
    if isinstance(timeout, bool) or not hasattr(timeout, "__float__"):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    if not timeout >= 0:
        raise InputError(f"timeout must be 0 or more seconds, not {timeout}")
    return monotonic() + float(min(timeout, 1e9))
