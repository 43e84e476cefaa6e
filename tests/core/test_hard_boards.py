"""Boards that defeat prefix pruning. A search that lost its guards would not finish these."""

import random

import pytest
from checks import spelled

from fastboggle import Board, Rules, Solver, reference


def board_of(side, **cells):
    """All a, but for letters at (row, column)."""
    others = {cell: letter for letter, places in cells.items() for cell in places}
    return "/".join("".join(others.get((row, column), "a") for column in range(side)) for row in range(side))


def runs(first, last, before="", after=""):
    return [before + "a" * length + after for length in range(first, last + 1)]


WALL = [(row, 4) for row in range(10)]
CASES = {  # board, the words that are on it, and those that are not
    "lacks the letter": (board_of(5), runs(3, 25), runs(3, 25, after="b")),
    "cannot join": (board_of(5, b=[(0, 0)], c=[(4, 4)]), runs(3, 23), runs(3, 23, after="bc")),
    "lacks the letter, 10x10": (board_of(10), runs(3, 100), runs(3, 100, after="b") + runs(101, 120)),
    "cannot join, 10x10": (board_of(10, b=[(0, 0)], c=[(9, 9)]), runs(3, 98), runs(3, 98, after="bc")),
    "ends in a corner": (board_of(10, b=[(9, 0)]), runs(3, 99, after="b"), runs(3, 99, after="bb")),
    "joins two corners": (board_of(10, b=[(0, 0)], c=[(9, 9)]), runs(8, 98, "b", "c"), runs(1, 7, "b", "c")),
    "pairs but no triple": (board_of(10, b=[(0, 0)], c=[(0, 1), (9, 8)], d=[(9, 9)]), [], runs(3, 90, after="bcd")),
    "fails in the middle": (board_of(10, b=[(0, 0), (9, 9)]), [], runs(1, 40, "a" * 20 + "bab")),
    "walled in": (
        board_of(10, x=WALL, b=[(0, 0)]),
        runs(3, 50) + runs(3, 39, after="b"),
        runs(51, 89) + runs(40, 60, after="b"),
    ),
    "three rooms, and a way through only two": (
        "/".join(["aaaaaaaaaa", "xaxxaxxxax", *["aaaxaaxaaa"] * 8]),
        runs(3, 61),
        runs(62, 77),
    ),
    "ends inside a tile": ("q" * 16, ["qu" * n for n in range(2, 17)], ["qu" * n + "q" for n in range(1, 17)]),
    "too large for the sweep": (board_of(60, b=[(0, 0)], c=[(59, 59)]), runs(3, 255), runs(3, 250, after="bc")),
}


@pytest.mark.parametrize("name", CASES)
def test_hard_board(name):
    board, present, absent = CASES[name]
    solver = Solver(present + absent)
    solution = solver.solve(board)
    assert solution.words == tuple(sorted(present))
    rows = Board.parse(board.replace("q", "[qu]")).rows
    assert [spelled(rows, solution.path(word)) for word in present] == present
    assert not any(solver.check(board, word) for word in absent)


def test_inside_a_batch(kernel):
    board, present, absent = CASES["cannot join"]
    batch = Solver(present + absent).solve_many(["aaxxx" + "x" * 20, board, "aaaxx" + "x" * 20] * 6, words=True)
    assert batch.counts.tolist() == [0, 21, 1] * 6
    assert batch.words(4) == tuple(present)


@pytest.mark.parametrize("seed", range(6))
def test_word_by_word_agrees_with_the_reference(seed):
    """Long words that are not there send the search to its last resort, which must then settle the short ones."""
    chance = random.Random(seed)
    rows = [["a"] * 9 for _ in range(5)] + [chance.choices(["a", "b", "c", "ab", "ca", ""], k=9) for _ in range(4)]
    words = ["".join(chance.choices("abc", k=chance.randint(2, 6))) for _ in range(300)]
    rules = Rules(diagonals=seed % 2 == 0)
    found = Solver([*words, "a" * 30 + "z"], rules=rules).solve(rows).words
    assert found == reference.Solver(words, rules=rules).solve(rows).words


@pytest.mark.parametrize("extra_rows", [0, 3])
def test_a_long_word_with_two_letters_swapped(extra_rows):
    """Billions of paths spell each half. The extra rows even out the letters, so that no anchor is a good one."""
    word = "pneumonoultramicroscopicsilicovolcanoconiosis"
    swapped = word[:22] + word[23] + word[22] + word[24:]
    filler = "".join(letter * (10 - word.count(letter)) for letter in sorted(set(word)))
    rows = [swapped] * 4 + ["." * 45] + [filler[row * 45 :][:45].ljust(45, ".") for row in range(extra_rows)]
    solver = Solver([word, "pneumo"])
    assert solver.check(rows, word).reason == "not-on-board"
    assert solver.solve(rows).words == ("pneumo",)


@pytest.mark.parametrize("place", [29, 36, 42])
def test_a_long_word_that_would_need_one_cell_twice(place):
    """Such as the o of "ovo". Other cells hold that letter, so only the cells that are viable show where to look."""
    word = "pneumonoultramicroscopicsilicovolcanoconiosis"
    assert word[place] == word[place + 2]
    rows = [
        f"{word[:place]}{middle}{word[place + 3 :]}" for middle in (".", ".", word[place + 1], word[place], ".", ".")
    ]
    rows += ["." * len(rows[0]), (word[place : place + 2] * 30)[: len(rows[0])]]
    solver = Solver([word, "pneumo"])
    assert solver.check(rows, word, timeout=60).reason == "not-on-board"
