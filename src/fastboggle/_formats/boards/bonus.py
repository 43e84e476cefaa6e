"""Multipliers that are given apart from the board: as a second grid, or by cell."""

import re
import reprlib
from collections.abc import Mapping, Sequence

from fastboggle._arguments import Cell, Size, check_path
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.special_tiles import Tile
from fastboggle._formats.boards.tiles import HOLES, MULTIPLIER, canonical_rows, canonical_scoring, join_rows
from fastboggle._formats.text.letters import tidy

Bonus = str | Mapping[Cell, str] | Sequence[str] | Sequence[Sequence[str]]
_MULTIPLIERS = rf"(?i)(?<![a-z0-9]){MULTIPLIER}(?![a-z0-9])|(double|triple)[ _-]?(letter|word)"
_GRID = rf"(?is)(?=...)(?:[\W_]|{MULTIPLIER}|none|null)+"
_SHORT = reprlib.Repr()  # since a field may be huge, or nested very deep
_SHORT.maxlevel, _SHORT.maxlist, _SHORT.maxdict = 3, 64, 64


def with_bonus(text: str, size: Size, bonus: Bonus, called: str) -> str:
    """A board's canonical text, with the multipliers put on its tiles. Messages say what the grid is `called`."""
    rows = [list(row) for row in canonical_rows(text)]
    for (row, column), given in _by_cell(bonus, size, called).items():
        name = given.strip().lower() if isinstance(given, str) else given or ""
        where = f"{called} has {quote(given)} at row {row}, column {column} (from 0)"
        if not (0 <= row < size[0] and 0 <= column < size[1]):
            raise InputError(f"{where}, which is off the {size[0]}x{size[1]} board")
        if name in ("", *HOLES):
            continue
        if not isinstance(name, str) or not re.fullmatch(f"{MULTIPLIER}(:{MULTIPLIER})?", name):
            raise InputError(f"{where}; write dl, tl, dw, tw, 2l to 9l, 2w to 9w, a pair such as dl:dw, or - for none")
        tile = Tile(rows[row][column])
        names = {canonical_scoring([part], "")[1:] for part in f"{name}:{tile.bonus}".split(":") if part}
        if not tile.readings or len({part[1] for part in names}) < max(len(names), name.count(":") + 1):
            has = rows[row][column] if tile.readings else "a hole"
            raise InputError(f"{where}, where the board has {has}; a tile has one multiplier of each kind at most")
        tile.bonus = ":".join(sorted(names, key=lambda part: part[1]))
        rows[row][column] = str(tile)
    return join_rows(rows)


def unused_multipliers(names: list[str], fields: Sequence[object]) -> str:
    """If a field of a record holds multipliers, the error for reading it without them. "TW" alone may be a country."""
    for name, field in zip(names, fields, strict=False):
        text = field if isinstance(field, str) else _SHORT.repr(field) if isinstance(field, (list, dict)) else ""
        is_grid = re.search(_MULTIPLIERS, text) and (re.fullmatch(_GRID, text) or re.search("(?i)bonus|mult", name))
        if is_grid or (field and re.search(_MULTIPLIERS, name)):
            advice = f"give {option('bonus_column', name)} if it is a grid such as 'dw -/- tl'"
            return f"{quote(name)} holds multipliers; {advice}, or {option('column', 'board')} to do without them"
    return ""


def _entries(row: str, columns: int) -> list[str]:
    """An empty cell of a spreadsheet counts, if that gives the row the board's width."""
    cells = row.replace('"', "").replace(";", ",").replace("\t", ",").split(",")
    words = " ".join(cells).split()
    return cells if len(cells) == columns != len(words) and all(len(cell.split()) < 2 for cell in cells) else words


def _by_cell(bonus: Bonus, size: Size, called: str) -> dict[Cell, str]:
    if isinstance(bonus, Mapping):
        return dict(zip(check_path(bonus, "bonus's keys"), bonus.values(), strict=True))
    if to_list := getattr(bonus, "tolist", None):
        bonus = to_list()
    if isinstance(bonus, str):
        bonus = [line for line in tidy(bonus).replace("/", "\n").splitlines() if line.strip(" ")]
    if not isinstance(bonus, (list, tuple)) or not all(isinstance(row, (str, list, tuple)) for row in bonus):
        raise TypeError(f'bonus must be a grid such as "dw -/- tl", or map (row, column) to names, not {quote(bonus)}')
    if len(bonus) == size[0] * size[1] > size[0] and all(isinstance(entry, str) for entry in bonus):
        bonus = [list(map(str, bonus))]  # a flat list
    rows = [_entries(row, size[1]) if isinstance(row, str) else row for row in bonus]
    widths = list(map(len, rows))
    if widths != [size[1]] * size[0] and widths != [size[0] * size[1]]:
        odd = next((row for row, width in enumerate(widths) if width != size[1]), None)
        found = f"it is {len(rows)}x{size[1]}" if odd is None else f"its row {odd + 1} is {widths[odd]} long"
        raise InputError(
            f"{called} must have the board's shape, {size[0]}x{size[1]}, but {found}; "
            "put spaces between entries, / between rows, and - for none"
        )
    return {divmod(cell, size[1]): name for cell, name in enumerate(name for row in rows for name in row)}
