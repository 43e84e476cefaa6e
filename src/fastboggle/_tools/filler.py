"""Dice and the template that they fill."""

from dataclasses import dataclass
from random import Random

from fastboggle._api.solver import Solver
from fastboggle._arguments import Size
from fastboggle._errors import InputError, option
from fastboggle._tools.dice import Dice, DiceLike, choose_dice
from fastboggle._tools.matching import match_dice
from fastboggle._tools.native import Roller
from fastboggle._tools.template import HOLE, Template, read_tiles

_CELLS_IN_A_BATCH = 1 << 18
_HANDS = 64  # ways of giving dice to the fixed tiles, so that no die is left out of every board
_MOST_PAIRS = 1 << 20  # of a fixed tile and a die that suits it, in all hands, or a huge template would take minutes


@dataclass(frozen=True)
class Filler:
    dice: Dice
    template: Template

    @property
    def batch_size(self) -> int:
        """As many boards as take some tens of milliseconds to solve."""
        cells = self.template.cells
        return max(1, _CELLS_IN_A_BATCH // cells // (1 if cells <= 64 else 32))  # larger ones leave the lanes

    def dice_for_fixed_tiles(self) -> dict[int, list[int]]:
        """The dice that can show each fixed tile. It is empty if the dice are only enough for the free cells."""
        faces, dice = self.template.faces, self.dice.faces()
        if len(dice) < self.template.free_count + len(faces):
            return {}
        return {cell: [die for die, shown in enumerate(dice) if face in shown] for cell, face in faces.items()}

    def roller(self) -> Roller:
        tile_set, fixed = self.template.tile_set(self.dice.tiles, self.dice.weights)
        spans, dice_for = self.dice.spans(), self.dice_for_fixed_tiles()
        count = min(_HANDS, 1 + _MOST_PAIRS // (1 + sum(map(len, dice_for.values())))) if dice_for else 1
        taken = [match_dice(dice_for, Random(hand)) for hand in range(count)]
        hands = [[span for die, span in enumerate(spans) if die not in dice] for dice in taken]
        return Roller(tile_set, hands if spans else [], fixed)


def read_template(template: object, size: Size | None, solver: Solver) -> Template:
    tiles, size = read_tiles("template", template, size, solver)
    read = Template.of_tiles(tiles, size)
    check_scoring(read, "template", solver)
    return read


def check_scoring(template: Template, name: str, solver: Solver) -> None:
    """Refuse now what the solver would refuse on every board, such as a multiplier under rules with no values."""
    tiles = {*template.fixed.values(), *template.blanks.values()} - {HOLE}
    try:
        for tile in sorted(tiles):
            solver.score([[tile]])
    except InputError as error:
        raise InputError(f"{option(name)}: {error}") from None


def choose_filler(dice: DiceLike, size: Size | None, template: object, solver: Solver) -> Filler:
    if template is None:
        chosen = choose_dice(dice, size, solver)
        return Filler(chosen, Template(chosen.size))
    read = read_template(template, size, solver)
    return Filler(choose_dice(dice, read.size, solver, free_cells=read.free_count), read)
