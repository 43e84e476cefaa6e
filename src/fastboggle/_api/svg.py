"""Draw a board as SVG: its tiles, how many words use each, and one path."""

from collections.abc import Sequence
from math import dist

from fastboggle._api.faces import Face
from fastboggle._arguments import Path
from fastboggle._errors import InputError

MOST_CELLS = 10_000
_CELL, _GAP, _MARGIN, _CAPTION = 72, 6, 14, 26
_SIDE = _CELL - _GAP
_PALE, _DEEP = (248, 246, 240), (250, 190, 88)
_INK, _FAINT, _PATH = "#20242c", "#5b616e", "#1b63c4"
_BONUS_COLOURS = {"dl": "#1e7d3c", "tl": "#1f5fbf", "dw": "#a85d00", "tw": "#c0272d"}
_OTHER_BONUS, _CHANGED, _CHANGED_FILL = "#4a3f8f", "#a3168c", "#fbe3f6"
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_BOLD, _AT_END = ' font-weight="bold"', ' text-anchor="end"'
_BOLD_WHITE = f'{_BOLD} fill="#fff"'


def check_drawable(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise InputError(f"a {rows}x{columns} board passes the limit of {MOST_CELLS:,} cells for a picture")


def answers_svg(
    faces: list[list[Face]], cell_counts: Sequence[Sequence[int]], count: int, score: int, shown: str, path: Path
) -> str:
    """`shown` says what the path spells, if there is one."""
    has_values = any(face.value for row in faces for face in row)
    key = "Top right: words that use the cell" if has_values else "Numbers: words that use the cell"
    captions = [f"{count:,} words, {score:,} points", *([f"Path: {shown}"] if path else []), key]
    return draw_svg(faces, cell_counts, path, captions)


def draw_svg(
    faces: list[list[Face]], uses: Sequence[Sequence[int]] | None = None, path: Path = (), captions: Sequence[str] = ()
) -> str:
    """`uses` are the words on each cell, and None for the bare puzzle."""
    board_width, board_height = (len(side) * _CELL - _GAP for side in (faces[0], faces))
    width = max([board_width, *(round(7.6 * len(caption)) for caption in captions)]) + 2 * _MARGIN
    height = board_height + 2 * _MARGIN + _CAPTION * len(captions)
    left, most = (width - board_width) // 2, max(1, *map(max, uses or [[0]]))
    boxes, letters = [], []
    for row, row_faces in enumerate(faces):
        for column, face in enumerate(row_faces):
            if face.label:
                x, y, count = left + column * _CELL, _MARGIN + row * _CELL, uses[row][column] if uses else None
                fill = _CHANGED_FILL if face.was and not uses else _shade(count or 0, most)
                boxes.append(_box(x, y, face, fill))
                letters += _lettering(x, y, face, count, fill)

    centres = [(left + column * _CELL + _SIDE // 2, _MARGIN + row * _CELL + _SIDE // 2) for row, column in path]
    top = _MARGIN + board_height
    notes = [_text(width // 2, top + _CAPTION * line, 13, caption) for line, caption in enumerate(captions, 1)]
    title = captions[0] if captions else f"A {len(faces)}x{len(faces[0])} board"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
            f' role="img" font-family="sans-serif" text-anchor="middle" fill="{_INK}">',
            f"<title>{title.translate(_ESCAPES)}</title>",
            f'<rect width="{width}" height="{height}" fill="#fff"/>',
            *boxes,
            *(_trail(centres) if centres else []),
            *letters,
            *notes,
            "</svg>\n",
        ]
    )


def _trail(centres: list[tuple[int, int]]) -> list[str]:
    """A ring on the first tile, and an arrowhead in the gap before the last, clear of any number."""
    stroke = f'fill="none" stroke="{_PATH}" stroke-linecap="round" stroke-linejoin="round"'
    parts = [f'<circle cx="{centres[0][0]}" cy="{centres[0][1]}" r="23" {stroke} stroke-width="3"/>']
    if len(centres) > 1:
        (from_x, from_y), (x, y), length = *centres[-2:], dist(*centres[-2:])
        dx, dy = (x - from_x) / length, (y - from_y) / length

        def point(back: float, aside: int = 0) -> str:
            back += length / 2
            return f"{x - back * dx - aside * dy:.0f},{y - back * dy + aside * dx:.0f}"

        points = " ".join([*(f"{x},{y}" for x, y in centres[:-1]), point(8)])
        parts.append(f'<polyline points="{points}" {stroke} stroke-width="7" opacity="0.35"/>')
        head = point(-9), point(8, 8), point(8, -8)
        parts.append(f'<polygon points="{" ".join(head)}" fill="{_PATH}"/>')
    return parts


def _shade(count: int, most: int) -> str:
    return "#" + "".join(f"{a + (b - a) * count // most:02x}" for a, b in zip(_PALE, _DEEP, strict=True))


def _box(x: int, y: int, face: Face, fill: str) -> str:
    colour = _CHANGED if face.was else face.bonus and _BONUS_COLOURS.get(face.bonus[-2:], _OTHER_BONUS)
    edge = f'stroke="{colour}" stroke-width="2"' if colour else 'stroke="#c9c2b2"'
    return f'<rect x="{x}" y="{y}" width="{_SIDE}" height="{_SIDE}" rx="9" fill="{fill}" {edge}/>'


def _lettering(x: int, y: int, face: Face, count: int | None, fill: str) -> list[str]:
    """A value goes at the bottom right, as on a game's tiles. The count then moves to the top."""
    right, bottom = x + _SIDE - 5, y + _SIDE - 5

    def corner(end: int, y: int, size: int, text: str, attributes: str) -> str:
        """On a patch of the tile's colour, since a path may cross it."""
        width = round(0.66 * size * len(text)) + 2
        patch = f'<path d="M{end + 1} {y + 2}h-{width}v-{size + 1}h{width}z" fill="{fill}"/>'
        return patch + _text(end, y, size, text, _AT_END + attributes)

    lines = face.label.replace("/", "/\n").split() if len(face.label) > 6 else [face.label]  # long choices are stacked
    size = min(30, 80 // max(map(len, lines)), 36 // len(lines))
    first = y + _SIDE // 2 + size // 3 - size * (len(lines) - 1) // 2
    style = f'{_BOLD} fill="{_CHANGED}"' if face.was else _BOLD
    parts = [_text(x + _SIDE // 2, first + size * at, size, line, style) for at, line in enumerate(lines)]
    for second, name in enumerate(filter(None, face.bonus.split(":"))):  # a second one goes under the first
        shape = "h20v7a6 6 0 0 1-6 6h-14z" if second else "v-6a9 9 0 0 1 9-9h17v9a6 6 0 0 1-6 6z"
        parts.append(f'<path d="M{x} {y + 15}{shape}" fill="{_BONUS_COLOURS.get(name, _OTHER_BONUS)}"/>')
        parts.append(_text(x + 13 - 3 * second, y + 11 + 14 * second, 10 - second, name.upper(), _BOLD_WHITE))
    if face.was:
        was = face.was if face.was == "?" else f"was {face.was}"[:7]
        parts.append(corner(x + 5 + round(6.6 * len(was)), bottom, 10, was, style))
    if face.value:
        parts.append(corner(right, bottom, min(12, 84 // len(face.value)), face.value, _BOLD))
    if count is not None and face.value:
        parts.append(corner(right, y + 13, 10, str(count), f' fill="{_FAINT}"'))
    elif count is not None:
        parts.append(corner(right, bottom, 11, str(count), ""))
    return parts


def _text(x: int, y: int, size: int, text: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}"{attributes}>{text.translate(_ESCAPES)}</text>'
