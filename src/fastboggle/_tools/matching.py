"""Give each of some tiles a die of its own that can show it."""

from collections.abc import Collection, Iterator, Mapping
from random import Random

_FEW_DICE = 100


def match_dice(dice_for: Mapping[int, Collection[int]], rng: Random, needed: Collection[int] = ()) -> dict[int, int]:
    """From dice to cells, given the dice that suit each cell. As many cells as can be get one, the earlier first.

    It stops early if a `needed` cell gets none.
    """
    cell_of: dict[int, int] = {}

    def dice_of(cell: int) -> Iterator[int]:
        dice = list(dice_for[cell])
        rng.shuffle(dice)
        return iter(sorted(dice, key=cell_of.__contains__))

    def find_die(cell: int, tried: set[int]) -> bool:
        """Other cells move to other dice if need be (an augmenting path, which may be too long for recursion)."""
        untried, path = [dice_of(cell)], list[int]()
        while untried:
            die = next((die for die in untried[-1] if die not in tried), None)
            if die is None:
                del untried[-1], path[-1:]
                continue
            tried.add(die)
            path.append(die)
            if die not in cell_of:
                cell_of.update(zip(path, [cell, *(cell_of[taken] for taken in path[:-1])], strict=True))
                return True
            untried.append(dice_of(cell_of[die]))
        return False

    # The dice that a failed search met can never be freed. A few are tried again, so that seeds keep their boards.
    hopeless: set[int] = set()
    for cell in dice_for:
        if not find_die(cell, tried := set(hopeless)):
            hopeless = tried if len(tried) > _FEW_DICE else hopeless
            if cell in needed:
                break
    return cell_of
