"""Give each of some tiles a die of its own that can show it."""

from collections.abc import Collection, Mapping
from random import Random


def match_dice(dice_for: Mapping[int, Collection[int]], chance: Random, needed: Collection[int] = ()) -> dict[int, int]:
    """From dice to cells, given the dice that suit each cell. As many cells as can be get one, the earlier first.

    It stops early if a `needed` cell gets none.
    """
    cell_of: dict[int, int] = {}

    def find_die(cell: int, tried: set[int]) -> bool:
        """Other cells move to other dice if need be (an augmenting path)."""
        dice = list(dice_for[cell])
        chance.shuffle(dice)
        for die in sorted(dice, key=cell_of.__contains__):
            if die not in tried:
                tried.add(die)
                if die not in cell_of or find_die(cell_of[die], tried):
                    cell_of[die] = cell
                    return True
        return False

    for cell in dice_for:
        if not find_die(cell, set()) and cell in needed:
            break
    return cell_of
