"""A board's tiles as a person sees them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fastboggle._api.letter_values import fold_values, value_of
from fastboggle._api.rules import Rules
from fastboggle._arguments import Path
from fastboggle._formats.boards.special_tiles import WILDCARD, Tile
from fastboggle._formats.boards.tiles import canonical_rows
from fastboggle._formats.text.letters import Folding, upper


class Face(NamedTuple):
    """What is printed on a tile."""

    label: str  # such as A, Qu, I/S, -ing or ?, and empty for a hole
    value: str = ""  # such as 4, or 1/8 for an either/or tile
    bonus: str = ""  # such as dl, 4w or dl:dw
    was: str = ""  # the label of a tile that has been swapped, or of a wildcard that has become a letter


def tile_faces(text: str, rules: Rules, folding: Folding) -> list[list[Face]]:
    """From a board's canonical text. A tile keeps its accents, though its value is that of its folded letters.

    Choices are parted by a slash, since a bar looks like a capital I.
    """
    values, case = fold_values(rules.letter_values, folding), Folding(turkish=folding.turkish)

    def face(form: str) -> Face:
        shown, read = Tile(form).fold(case.letters, rules.qu), Tile(form).fold(folding.letters, rules.qu)
        label = "/".join(upper(reading[:1], turkish=case.turkish) + reading[1:] for reading in shown.readings)
        label = {"": label, "first": f"{label}-", "last": f"-{'/'.join(shown.readings)}"}[shown.only]
        worth = [str(value_of(read, reading, values)) for reading in read.readings if values or read.value is not None]
        return Face(label, "/".join(worth if len(set(worth)) > 1 else worth[:1]), shown.bonus)

    rows = canonical_rows(text)
    faces = {form: face(form) for form in set().union(*rows)}
    return [[faces[form] for form in row] for row in rows]


def change_faces(faces: list[list[Face]], letters: Sequence[tuple[int, int, str, str]], turkish: bool) -> None:
    """Change tiles, each given as its row, its column, its new letter and that letter's value."""
    for row, column, letter, value in letters:
        face = faces[row][column]
        faces[row][column] = Face(upper(letter, turkish=turkish), face.value and value, face.bonus, face.label)


def fill_wildcards(faces: list[list[Face]], tiles: list[list[Tile]], word: str, path: Path, turkish: bool) -> None:
    """Give each wildcard on the path its letter in the word."""
    readings = [tiles[row][column].readings for row, column in path]
    found = re.fullmatch(
        "".join(f"({'|'.join(one).replace(WILDCARD, '.')})" for one in readings), word.replace("ς", "σ")
    )
    cells = zip(path, found.groups(), strict=True) if found else ()
    wild = [(row, column, letter) for (row, column), letter in cells if WILDCARD in tiles[row][column].readings]
    change_faces(faces, [(*one, faces[one[0]][one[1]].value) for one in wild], turkish)
