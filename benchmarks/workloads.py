"""Seeded inputs. Boards are flat text of single letters, which any solver can read."""

import random
import string
from functools import cache

from fastboggle._formats.boards.tiles import split_tiles
from fastboggle._tools.dice_sets import DICE_SETS

DICE_OF = {"dice4": "new", "dice5": "master", "dice6": "super-big"}
NAMES = ("dice4", "dice5", "rich4", "dice6")


@cache
def _letters_on(dice: str) -> list[list[str]]:
    """Each face is cut to its first letter, and a blank counts as e."""
    return [[face.strip("[]")[0].replace(".", "e") for face in split_tiles(die)] for die in DICE_SETS[dice].split()]


def _rolled(chance: random.Random, dice: str) -> str:
    return "".join(map(chance.choice, chance.sample(_letters_on(dice), len(_letters_on(dice)))))


def _rich(chance: random.Random) -> str:
    """Two edits away from the best 4x4 board: what an optimiser scores."""
    cells = list("perslatgsineters")
    for _ in range(2):
        first, second = chance.sample(range(16), 2)
        if chance.random() < 0.77:
            cells[first] = chance.choice(string.ascii_lowercase)
        else:
            cells[first], cells[second] = cells[second], cells[first]
    return "".join(cells)


@cache
def boards(name: str, count: int) -> list[str]:
    chance = random.Random(1)
    return [_rich(chance) if name == "rich4" else _rolled(chance, DICE_OF[name]) for _ in range(count)]


def huge(side: int) -> str:
    """One board with the dice's mix of letters."""
    chance, letters = random.Random(1), [letter for die in _letters_on("new") for letter in die]
    return "\n".join("".join(chance.choices(letters, k=side)) for _ in range(side))


def contest(word_list: list[str]) -> str:
    """The largest input that the contest allows: 299,999 words in no order, and 29 boards."""
    chance, words = random.Random(1), dict.fromkeys([word for word in word_list if len(word) <= 8][:299_999])
    letters = "".join(words)
    while len(words) < 299_999:
        words["".join(chance.choices(letters, k=chance.randint(5, 8)))] = None
    flat = [_rolled(chance, "new") for _ in range(29)]
    blocks = "\n\n".join("\n".join(board[start : start + 4] for start in range(0, 16, 4)) for board in flat)
    return "\n".join([str(len(words)), *chance.sample(list(words), len(words)), "", "29", blocks, ""]).upper()
