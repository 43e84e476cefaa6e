"""A board's tiles as a person sees them."""

from typing import NamedTuple

from fastboggle._api.letter_values import fold_values, value_of
from fastboggle._api.rules import Rules
from fastboggle._formats.boards.special_tiles import Tile
from fastboggle._formats.boards.tiles import canonical_rows
from fastboggle._formats.text.letters import Folding, upper


class Face(NamedTuple):
    """What is printed on a tile."""

    label: str  # such as A, Qu, I/S, -ing or ?, and empty for a hole
    value: str = ""  # such as 4, or 1/8 for an either/or tile
    bonus: str = ""  # dl, tl, dw or tw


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
