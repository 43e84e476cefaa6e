"""Draw a board as SVG: its tiles, how many words use each, and one path."""

from collections.abc import Sequence
from html import escape

from fastboggle._errors import InputError

MOST_CELLS = 10_000
_CELL, _GAP, _MARGIN, _CAPTION = 72, 6, 14, 26
_PALE, _DEEP = (248, 246, 240), (250, 190, 88)
_INK, _PATH = "#20242c", "#1b63c4"


def check_drawable(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise InputError(f"a {rows}x{columns} board passes the limit of {MOST_CELLS:,} cells for a picture")


def draw_svg(
    tiles: Sequence[Sequence[str]], uses: Sequence[int], path: Sequence[tuple[int, int]], captions: Sequence[str]
) -> str:
    board_width, board_height = (len(side) * _CELL - _GAP for side in (tiles[0], tiles))
    width = max(board_width, *(round(7.6 * len(caption)) for caption in captions)) + 2 * _MARGIN
    height = board_height + 2 * _MARGIN + _CAPTION * len(captions)
    left, side = (width - board_width) // 2, _CELL - _GAP
    most = max(1, *uses)
    boxes, letters = [], []
    for row, row_tiles in enumerate(tiles):
        for column, tile in enumerate(row_tiles):
            if tile:
                x, y, count = left + column * _CELL, _MARGIN + row * _CELL, uses[row * len(row_tiles) + column]
                fill = "#" + "".join(f"{a + (b - a) * count // most:02x}" for a, b in zip(_PALE, _DEEP, strict=True))
                size = min(30, 80 // len(tile))
                boxes.append(
                    f'<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="9" fill="{fill}" stroke="#c9c2b2"/>'
                )
                letters.append(_text(x + side // 2, y + side // 2 + size // 3, size, tile, ' font-weight="bold"'))
                letters.append(_text(x + side - 5, y + side - 5, 11, str(count), ' text-anchor="end"'))

    centres = [(left + column * _CELL + side // 2, _MARGIN + row * _CELL + side // 2) for row, column in path]
    trail = []
    if centres:
        points = " ".join(f"{x},{y}" for x, y in centres)
        stroke = f'fill="none" stroke="{_PATH}" stroke-linecap="round" stroke-linejoin="round"'
        trail.append(f'<polyline points="{points}" {stroke} stroke-width="9" opacity="0.4"/>')
        trail.append(f'<circle cx="{centres[0][0]}" cy="{centres[0][1]}" r="23" {stroke} stroke-width="3"/>')
    top = _MARGIN + board_height
    notes = [_text(width // 2, top + _CAPTION * line, 13, caption) for line, caption in enumerate(captions, 1)]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
            f' role="img" font-family="sans-serif" text-anchor="middle" fill="{_INK}">',
            f"<title>{escape(captions[0])}</title>",
            f'<rect width="{width}" height="{height}" fill="#fff"/>',
            *boxes,
            *trail,
            *letters,
            *notes,
            "</svg>\n",
        ]
    )


def _text(x: int, y: int, size: int, text: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}"{attributes}>{escape(text)}</text>'
