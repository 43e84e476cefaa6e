"""A board's tiles as a person sees them, and its picture."""

from collections.abc import Sequence

from fastboggle._api.letter_values import fold_values
from fastboggle._api.rules import Rules
from fastboggle._api.tile_values import value_of
from fastboggle._arguments import Path
from fastboggle._formats.letters import Folding, upper
from fastboggle._formats.special_tiles import Tile
from fastboggle._formats.tiles import canonical_rows
from fastboggle._render.grid import Face


def faces_of(text: str, rules: Rules, folding: Folding) -> list[list[Face]]:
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


def puzzle_svg(text: str, rules: Rules, folding: Folding | None = None) -> str:
    from fastboggle._render.svg import draw_svg

    return draw_svg(faces_of(text, rules, folding or Folding()), None, (), [])


def answers_svg(
    faces: list[list[Face]], cell_counts: Sequence[Sequence[int]], count: int, score: int, shown: str, path: Path
) -> str:
    """`shown` says what the path spells, if there is one."""
    from fastboggle._render.svg import draw_svg

    has_values = any(face.value for row in faces for face in row)
    key = "Top right: words that use the cell" if has_values else "Numbers: words that use the cell"
    captions = [f"{count:,} words, {score:,} points", *([f"Path: {shown}"] if path else []), key]
    return draw_svg(faces, cell_counts, path, captions)
