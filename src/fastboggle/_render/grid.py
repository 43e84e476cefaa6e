"""Draw a board, and a path over it, in the terminal."""

from itertools import pairwise
from unicodedata import category, east_asian_width

from fastboggle._render.text import BOLD_CYAN, FAINT, Paint

Path = tuple[tuple[int, int], ...]

_ARROWS = {(0, 1): "→", (0, -1): "←", (1, 0): "↓", (-1, 0): "↑", (1, 1): "↘", (1, -1): "↙", (-1, 1): "↗", (-1, -1): "↖"}
_MOST_SIDE = 60


def _width(text: str) -> int:
    return sum(0 if category(letter) in ("Mn", "Me") else 1 + (east_asian_width(letter) in "WF") for letter in text)


def _pad(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def fits(size: tuple[int, int]) -> bool:
    return max(size) <= _MOST_SIDE


def draw_grid(labels: list[list[str]]) -> str:
    width = max(1, *(_width(label) for row in labels for label in row))
    return "".join(f"  {' '.join(_pad(label or '.', width) for label in row).rstrip()}\n" for row in labels)


def draw_path(labels: list[list[str]], path: Path, paint: Paint) -> str:
    """Arrows between the cells, and brackets on the first, so that it reads with no colour too."""
    rows, columns = range(len(labels)), range(len(labels[0]))
    if not fits((len(rows), len(columns))):  # then only the part around the path
        rows = rows[max(0, min(row for row, _ in path) - 1) : max(row for row, _ in path) + 2]
        columns = columns[max(0, min(column for _, column in path) - 1) : max(column for _, column in path) + 2]
    arrows: dict[tuple[int, int], str] = {}  # by the sum of two cells, which is their midpoint on a doubled grid
    for (row, column), (next_row, next_column) in pairwise(path):
        middle = row + next_row, column + next_column
        arrows[middle] = "╳" if middle in arrows else _ARROWS[next_row - row, next_column - column]
    width = 2 + max(1, *(_width(labels[row][column]) for row in rows for column in columns))

    def spot(y: int, x: int) -> str:
        if y % 2 or x % 2:
            arrow = arrows.get((y, x), " ")
            text = arrow if x % 2 else f" {arrow}".ljust(width)
            return text if arrow == " " else paint(text, BOLD_CYAN)
        cell, label = (y // 2, x // 2), labels[y // 2][x // 2] or "."
        return paint(
            _pad(f"[{label}]" if cell == path[0] else f" {label}", width), BOLD_CYAN if cell in path else FAINT
        )

    lines = (
        "".join(spot(y, x) for x in range(2 * columns.start, 2 * columns.stop - 1)).rstrip()
        for y in range(2 * rows.start, 2 * rows.stop - 1)
    )
    return "".join(f" {line}".rstrip() + "\n" for line in lines)
