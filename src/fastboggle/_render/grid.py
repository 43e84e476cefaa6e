"""Draw a board, and a path over it, in the terminal."""

from itertools import pairwise
from unicodedata import category, east_asian_width

from fastboggle._api.faces import Face
from fastboggle._arguments import Path
from fastboggle._render.text import BOLD_CYAN, FAINT, Paint

_ARROWS = {(0, 1): "→", (0, -1): "←", (1, 0): "↓", (-1, 0): "↑", (1, 1): "↘", (1, -1): "↙", (-1, 1): "↗", (-1, -1): "↖"}
_SMALL = str.maketrans("0123456789/", "₀₁₂₃₄₅₆₇₈₉,")
_BONUS_STYLES = {"dl": "32", "tl": "34", "dw": "33", "tw": "31"}  # green, blue, yellow and red, as in the picture
_OTHER_BONUS, _CHANGED = "35", "1;7;35"  # magenta
_MOST_SIDE = 60


def _text(face: Face) -> str:
    """As in "Qu₁₀", or "E>Q₈" for a tile that has been changed."""
    return f"{face.was and face.was + '>'}{face.label or '.'}{face.value.translate(_SMALL)}"


def _width(text: str) -> int:
    return sum(0 if category(letter) in ("Mn", "Me") else 1 + (east_asian_width(letter) in "WF") for letter in text)


def _pad(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def fits(size: tuple[int, int]) -> bool:
    return max(size) <= _MOST_SIDE


def _bonus(face: Face, width: int, paint: Paint) -> str:
    name = face.bonus and paint(face.bonus.upper(), _BONUS_STYLES.get(face.bonus, _OTHER_BONUS))
    return " " * (width - len(face.bonus)) + name


def draw_grid(faces: list[list[Face]], paint: Paint) -> str:
    """A multiplier goes before its tile, as in "TW Qu₁₀"."""
    every = [face for row in faces for face in row]
    width, margin = max(1, *(_width(_text(face)) for face in every)), max(len(face.bonus) for face in every)
    gap = " " if margin else ""

    def cell(face: Face) -> str:
        return _bonus(face, margin, paint) + gap + _pad(_text(face), width) + gap

    return "".join(f"  {' '.join(map(cell, row)).rstrip()}\n" for row in faces)


def draw_path(faces: list[list[Face]], path: Path, paint: Paint) -> str:
    """Arrows between the cells, and brackets on the first, so that it reads with no colour too."""
    rows, columns = range(len(faces)), range(len(faces[0]))
    if not fits((len(rows), len(columns))):  # then only the part around the path
        rows = rows[max(0, min(row for row, _ in path) - 1) : max(row for row, _ in path) + 2]
        columns = columns[max(0, min(column for _, column in path) - 1) : max(column for _, column in path) + 2]
    arrows: dict[tuple[int, int], str] = {}  # by the sum of two cells, which is their midpoint on a doubled grid
    for (row, column), (next_row, next_column) in pairwise(path):
        middle = row + next_row, column + next_column
        arrows[middle] = "╳" if middle in arrows else _ARROWS[next_row - row, next_column - column]
    width = 2 + max(1, *(_width(_text(faces[row][column])) for row in rows for column in columns))
    margin = max(len(faces[row][column].bonus) for row in rows for column in columns)

    def spot(y: int, x: int) -> str:
        if y % 2 or x % 2:
            arrow = arrows.get((y, x), " ")
            text = arrow if x % 2 else " " * margin + f" {arrow}".ljust(width)
            return text if arrow == " " else paint(text, BOLD_CYAN)
        cell, face = (y // 2, x // 2), faces[y // 2][x // 2]
        text = _pad(f"[{_text(face)}]" if cell == path[0] else f" {_text(face)}", width)
        return _bonus(face, margin, paint) + paint(text, _CHANGED if face.was else BOLD_CYAN if cell in path else FAINT)

    lines = (
        "".join(spot(y, x) for x in range(2 * columns.start, 2 * columns.stop - 1)).rstrip()
        for y in range(2 * rows.start, 2 * rows.stop - 1)
    )
    return "".join(f" {line}".rstrip() + "\n" for line in lines)
