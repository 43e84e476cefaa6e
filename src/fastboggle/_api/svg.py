"""Draw a board as SVG: its tiles, how many words use each, and one path."""

from collections.abc import Sequence

from fastboggle._api.faces import Face
from fastboggle._arguments import Path
from fastboggle._errors import InputError

MOST_CELLS = 10_000
_CELL, _GAP, _MARGIN, _CAPTION = 72, 6, 14, 26
_SIDE = _CELL - _GAP
_PALE, _DEEP = (248, 246, 240), (250, 190, 88)
_INK, _FAINT, _PATH = "#20242c", "#5b616e", "#1b63c4"
_BONUS_COLOURS = {"dl": "#1e7d3c", "tl": "#1f5fbf", "dw": "#a85d00", "tw": "#c0272d"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_BOLD, _AT_END = ' font-weight="bold"', ' text-anchor="end"'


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
                boxes.append(_box(x, y, face, count or 0, most))
                letters += _lettering(x, y, face, count)

    centres = [(left + column * _CELL + _SIDE // 2, _MARGIN + row * _CELL + _SIDE // 2) for row, column in path]
    trail = []
    if centres:
        points = " ".join(f"{x},{y}" for x, y in centres)
        stroke = f'fill="none" stroke="{_PATH}" stroke-linecap="round" stroke-linejoin="round"'
        trail.append(f'<polyline points="{points}" {stroke} stroke-width="9" opacity="0.4"/>')
        trail.append(f'<circle cx="{centres[0][0]}" cy="{centres[0][1]}" r="23" {stroke} stroke-width="3"/>')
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
            *trail,
            *letters,
            *notes,
            "</svg>\n",
        ]
    )


def _box(x: int, y: int, face: Face, count: int, most: int) -> str:
    fill = "#" + "".join(f"{a + (b - a) * count // most:02x}" for a, b in zip(_PALE, _DEEP, strict=True))
    edge = f'stroke="{_BONUS_COLOURS[face.bonus]}" stroke-width="2"' if face.bonus else 'stroke="#c9c2b2"'
    return f'<rect x="{x}" y="{y}" width="{_SIDE}" height="{_SIDE}" rx="9" fill="{fill}" {edge}/>'


def _lettering(x: int, y: int, face: Face, count: int | None) -> list[str]:
    """A value goes at the bottom right, as on a game's tiles. The count then moves to the top."""
    right, bottom = x + _SIDE - 5, y + _SIDE - 5
    lines = face.label.replace("/", "/\n").split() if len(face.label) > 6 else [face.label]  # long choices are stacked
    size = min(30, 80 // max(map(len, lines)), 36 // len(lines))
    first = y + _SIDE // 2 + size // 3 - size * (len(lines) - 1) // 2
    parts = [_text(x + _SIDE // 2, first + size * at, size, line, _BOLD) for at, line in enumerate(lines)]
    if face.bonus:
        parts.append(
            f'<path d="M{x} {y + 15}v-6a9 9 0 0 1 9-9h17v9a6 6 0 0 1-6 6z" fill="{_BONUS_COLOURS[face.bonus]}"/>'
        )
        parts.append(_text(x + 13, y + 11, 10, face.bonus.upper(), f'{_BOLD} fill="#fff"'))
    if face.value:
        parts.append(_text(right, bottom, min(12, 84 // len(face.value)), face.value, _AT_END + _BOLD))
    if count is not None and face.value:
        parts.append(_text(right, y + 13, 10, str(count), f'{_AT_END} fill="{_FAINT}"'))
    elif count is not None:
        parts.append(_text(right, bottom, 11, str(count), _AT_END))
    return parts


def _text(x: int, y: int, size: int, text: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}"{attributes}>{text.translate(_ESCAPES)}</text>'
