"""The boards that `optimize` may try, as tile numbers for the annealer."""

import math
from collections import Counter
from collections.abc import Iterable
from random import Random

from fastboggle._api.board import Board
from fastboggle._api.solver import Solver
from fastboggle._arguments import Size, SizeLike, check_size
from fastboggle._core.board.native import canonical_text
from fastboggle._errors import InputError, option, plural, quote
from fastboggle._formats.boards.tiles import one_tile, prepare, split_tiles
from fastboggle._formats.text.letters import with_apostrophes
from fastboggle._tools.dice import FREQUENCY, Dice, DiceLike, choose_dice
from fastboggle._tools.filler import Filler, check_scoring, read_template
from fastboggle._tools.matching import match_dice
from fastboggle._tools.template import BLANK, HOLE, Template, as_read, filled, read_tiles, split_face

Letters = str | Iterable[str] | Board | None


class SearchSpace:
    """Tile 0 is the hole. `start` has a tile for each free cell, or is empty if any will do.

    `faces` has each die's tiles, and `shown` the one that it shows at the start, or None. With no dice, any tile may
    come in. A given set of letters is a set of dice with one face each.
    """

    def __init__(self, filler: Filler, start: list[str] | None, source: str) -> None:
        """`source` is the option that gave the dice, for messages."""
        dice, self.template = filler.dice.faces(), filler.template
        weights: Counter[str] = Counter()
        for tile, weight in zip(filler.dice.tiles, filler.dice.weights, strict=True):
            weights[tile] += weight
        # The commonest tiles come first, because later ones may share their weights in the forecast.
        tiles = list(dict.fromkeys([HOLE, *dict(weights.most_common()), *(start or ())]))
        number = {tile: index for index, tile in enumerate(tiles)}
        self.tile_set, self.fixed = self.template.tile_set(tiles, [weights[tile] for tile in tiles])
        self.shuffles, shown = start is None, dict[int, str]()
        if dice:
            start, shown = _turn_dice(filler, start, source)
        self.start = [number[tile] for tile in start or ()]
        self.faces = [[number[face] for face in die] for die in dice]
        self.shown = [number[shown[die]] if die in shown else None for die in range(len(dice))]
        self.may_bring_in = not dice or None in self.shown or any(len(set(die)) > 1 for die in dice)


def _turn_dice(filler: Filler, start: list[str] | None, source: str) -> tuple[list[str], dict[int, str]]:
    """The tiles of the free cells, and what each die that is in use shows."""
    dice, template = filler.dice.faces(), filler.template
    wanted = [*(template.faces.values() if filler.dice_for_fixed_tiles() else ()), *(start or ())]
    suited = {index: [die for die, faces in enumerate(dice) if face in faces] for index, face in enumerate(wanted)}
    shown = {die: wanted[index] for die, index in match_dice(suited, Random(0)).items()}
    if missing := Counter(wanted) - Counter(shown.values()):
        raise InputError(
            f"{option('template' if start is None else 'start')} needs {quote(next(iter(missing)))} "
            f"more often than {option(source)} can give it beside the other tiles"
        )
    if start is None:
        spare = [die for die in range(len(dice)) if die not in shown][: template.free_count]
        start = [dice[die][0] for die in spare]
        shown.update(zip(spare, start, strict=True))
    return start, shown


def choose_space(
    solver: Solver, size: SizeLike | None, template: object, letters: Letters, dice: DiceLike, start: object
) -> SearchSpace:
    if letters is not None and dice is not None:
        raise InputError(f"give {option('letters')} or {option('dice')}, not both")
    size, start_faces = check_size(size), None
    read = None if template is None else read_template(template, size, solver)
    if start is not None:
        read, start_faces = _read_start(start, read, size, solver)
    if letters is not None:
        chosen = _letters_as_dice(letters, read, size, solver)
    else:
        free_cells = read.free_count if read else None
        chosen = choose_dice(FREQUENCY if dice is None else dice, read.size if read else size, solver, free_cells)
    filler = Filler(chosen, read or Template(chosen.size))
    return SearchSpace(filler, start_faces, "dice" if letters is None else "letters")


def _read_start(
    start: object, template: Template | None, size: Size | None, solver: Solver
) -> tuple[Template, list[str]]:
    """The template and the faces of its free cells. With none given, holes, multipliers and special tiles stay put."""
    tiles, size = read_tiles("start", start, template.size if template else size, solver)
    parts = list(map(split_face, tiles))
    if template is None:
        fixed = {cell: tile for cell, tile in enumerate(tiles) if parts[cell][0] in (None, HOLE)}
        blanks = {cell: blank for cell, (_, blank) in enumerate(parts) if blank != BLANK and cell not in fixed}
        template = Template(size, fixed, blanks)
        check_scoring(template, "start", solver)
    faces = []
    for cell, (tile, (face, _)) in enumerate(zip(tiles, parts, strict=True)):
        blank = template.blanks.get(cell, BLANK)
        if cell not in template.fixed and face and tile in (face, filled(blank, face)):
            faces.append(face)
        elif cell not in template.fixed or tile not in (template.fixed[cell], split_face(template.fixed[cell])[0]):
            raise InputError(
                f"{option('start')} has {quote(tile)} in row {cell // size[1] + 1}, column {cell % size[1] + 1}, "
                f"where {option('template')} has {quote(template.fixed.get(cell, blank))}"
            )
    return template, faces


def _letters_as_dice(letters: Letters, template: Template | None, size: Size | None, solver: Solver) -> Dice:
    """They are for the free cells, or for the fixed tiles too."""
    readings = _read_letters(letters, solver)
    if template is None:
        sides = [math.isqrt(len(tiles)) for tiles in readings if math.isqrt(len(tiles)) ** 2 == len(tiles)]
        if size is None and not any(sides):
            count = len(readings[0])
            raise InputError(f"{count} letters make no square; give {option('size')} or {option('template')}")
        template = Template(size or (sides[0], sides[0]))
    for tiles in readings:
        if tiles and len(tiles) in (template.free_count, template.free_count + len(template.faces)):
            return Dice(template.size, tuple(tiles), (1,) * len(tiles), (1,) * len(tiles))
    given, wanted = plural(len(readings[0]), "tile"), plural(template.free_count, "cell")
    raise InputError(f"{option('letters')} has {given}, but the board has {wanted} to fill")


def _read_letters(letters: Letters, solver: Solver) -> list[list[str]]:
    """The ways to read them as tiles: in text, qu may be two tiles or one."""
    letters = canonical_text(letters) if isinstance(letters, Board) else letters
    items = list(letters) if isinstance(letters, Iterable) and not isinstance(letters, str) else [letters]
    if not all(isinstance(item, str) for item in items):
        raise TypeError(f"letters must be text or a list of tiles, not {quote(letters)}")
    try:
        if isinstance(letters, str):
            text = "".join(with_apostrophes(prepare(letters)).replace("/", " ").replace(",", " ").split())
            readings = [list(split_tiles(text, inline_qu=inline)) for inline in (False, True)]
        else:
            readings = [[one_tile(with_apostrophes(prepare(str(item)), str(items))) for item in items]]
        readings = [[as_read(tile, solver) for tile in tiles] for tiles in readings]
        for tile in readings[0]:
            if split_face(tile) != (tile, BLANK):
                raise InputError(f"{quote(tile)} is not a plain tile; put it in {option('template')}")
    except InputError as error:
        raise InputError(f"{option('letters')}: {error}") from None
    return readings
