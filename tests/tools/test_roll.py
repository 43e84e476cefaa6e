import json
from collections import Counter
from hashlib import sha256

import pytest
from puzzles import is_a_roll

from fastboggle import DICE, Board, EffortError, InputError, InputWarning, Rules, Solver, roll

SOLVER = Solver()
FROZEN = {
    "classic": "41b8e3e2c481e7f2",
    "new": "085fd650136bda4f",
    "big": "9f4fee6ae9edb0e8",
    "master": "10910a6c1a23a921",
    "super-big": "5825149aff8d66dd",
    "french": "eabbca88afa267c3",
    "frequency": "778b4c1dfaf5f820",
}


@pytest.mark.parametrize("dice", FROZEN)
def test_what_a_seed_rolls_never_changes(dice):
    """Daily puzzles depend on these. If this fails, the code is wrong, not the test."""
    assert sha256(str(roll(1000, dice=dice, seed=2026)).encode()).hexdigest()[:16] == FROZEN[dice]


def test_the_sets_are_the_published_ones(data):
    published = json.loads((data / "dice.json").read_text())
    assert {name: [" ".join(face or "#" for face in die) for die in DICE[name]] for name in DICE} == published


@pytest.mark.parametrize("name", DICE)
def test_each_die_is_used_once(name):
    assert all(is_a_roll(board, DICE[name]) for board in roll(50, dice=name, seed=1))


def test_rolls_are_fair():
    counts = Counter(map(str, roll(48_000, dice=["ab", "cd", "ef"], size=(1, 3), seed=1)))
    assert len(counts) == 48
    assert all(870 < count < 1130 for count in counts.values())  # four standard deviations


def test_letter_frequencies():
    letters = Counter("".join(map(str, roll(1000, dice="frequency", size=(1, 10), words=["яяяб"], seed=1))))
    assert (letters["я"] + letters["б"], abs(letters["я"] - 7500) < 200) == (10_000, True)


def test_q_is_written_so_that_any_rules_read_it_alike():
    assert str(roll(dice=["q"], seed=1)[0]) == "[qu]"
    assert str(roll(dice=["q"], seed=1, rules="word-hunt")[0]) == "[q]"
    assert "[q]" in "".join(map(str, roll(50, dice="french", seed=1)))


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (4, 1), (2, 8), (7, 5)])
def test_any_size_reads_back(size):
    (board,) = roll(size=size, seed=1)
    assert Board.parse(str(board)).size == board.size == size


def test_constraints_pick_from_the_same_rolls(kernel):
    def passes(found):
        return 60 <= found.count <= 150 and 90 <= found.score <= 200 and len(found.longest) >= 7

    expected = [board for board in roll(4000, seed=5) if passes(SOLVER.solve(board))]
    options = {"min_words": 60, "max_words": 150, "min_score": 90, "max_score": 200, "min_longest": 7}
    assert roll(len(expected), seed=5, workers=3, **options) == expected


def test_every_cell():
    def uses_all(board):
        found = SOLVER.solve(board)
        used = {cell for word in found.words for path in found.paths(word) for cell in path}
        return len(used) == sum(bool(tile) for row in board.rows for tile in row)

    for dice in ("new", "super-big"):
        expected = list(filter(uses_all, roll(25, dice=dice, seed=1)))
        assert 0 < len(expected) < 25
        assert roll(len(expected), dice=dice, seed=1, every_cell=True) == expected


def test_banned_words_need_not_count():
    banned = Solver(["te", "oa", "nnn"], rules=Rules(min_length=1))
    expected = [board for board in roll(300, seed=1) if not banned.solve(board).count]
    assert roll(len(expected), seed=1, ban=["TE", "oa", "nnn"]) == expected


@pytest.mark.parametrize("contains", [["quietly"], ["winter", "snow"]])
@pytest.mark.parametrize("diagonals", [True, False])
def test_planted_words_are_real_rolls(contains, diagonals):
    rules = Rules(diagonals=diagonals)
    boards = roll(20, seed=1, contains=contains, min_words=20, rules=rules)
    assert boards == roll(20, seed=1, contains=contains, min_words=20, rules=rules, workers=2)
    assert len(set(boards)) == 20
    for board in boards:
        found = Solver(rules=rules).solve(board)
        assert (set(contains) <= set(found.words), found.count >= 20, is_a_roll(board, DICE["new"])) == (True,) * 3


def test_a_planted_q_is_qu_where_the_word_allows():
    assert "[q]" not in str(roll(30, dice="frequency", contains="quiz", seed=1))
    assert "[q]" in str(roll(dice="frequency", contains="qat", words=["qat", "quiz"], seed=1))


def test_dice_of_another_script():
    with pytest.warns(InputWarning, match="frequency"):
        roll(words=["кот"], seed=1)


def test_a_planted_word_may_fill_the_board_or_be_a_name():
    assert SOLVER.check(roll(dice="frequency", contains="characterization", seed=1)[0], "characterization")
    with pytest.warns(InputWarning, match="will not count"):
        (board,) = roll(dice="frequency", contains="Zoë", seed=1)
    assert Solver(["zoë"]).solve(board).count == 1


@pytest.mark.parametrize(
    ("options", "constraint"),
    [
        ({"min_words": 1, "max_score": 0}, "max_score"),
        ({"contains": "jazz"}, "contains"),
        ({"contains": "counterrevolutionary", "dice": "frequency"}, "contains"),
    ],
)
def test_an_order_that_cannot_be_met(options, constraint):
    with pytest.raises(EffortError) as caught:
        roll(50, seed=1, effort=500, **options)
    assert caught.value.constraint == constraint


def test_giving_up_keeps_what_was_found():
    with pytest.raises(EffortError) as caught:
        roll(10_000, seed=1, min_words=100, effort=12)
    assert caught.value.boards
    assert caught.value.boards == roll(len(caught.value.boards), seed=1, min_words=100)


@pytest.mark.parametrize(
    "options", [{"dice": "newer"}, {"dice": "new", "size": (5, 5)}, {"seed": -1}, {"contains": "a b"}]
)
def test_bad_options(options):
    with pytest.raises(InputError):
        roll(**options)


@pytest.mark.parametrize("name", DICE)
def test_the_public_dice_roll_as_their_names_do(name):
    assert roll(200, dice=DICE[name], seed=1) == roll(200, dice=name, seed=1)
    with pytest.raises(TypeError):
        DICE[name] = ()


@pytest.mark.parametrize(
    "options",
    [
        {"dice": "new"},
        {"dice": "french"},
        {"dice": "super-big"},
        {"size": (1, 3), "rules": "word-hunt"},
        {"words": ["кот", "ток"], "dice": "frequency"},
        {"min_words": 150, "contains": "quit"},
        {"template": "[?:dw]?./?[i|s][?:tl]", "rules": "ruzzle"},
    ],
)
def test_an_array_holds_the_same_boards(library, options):
    library("numpy")
    array, boards = roll(200, seed=1, as_array=True, **options), roll(200, seed=1, **options)
    solver = Solver(options.get("words"), rules=options.get("rules", "classic"))
    assert array.shape == (200, *boards[0].size)
    expected = [str(board) if solver.rules.qu else str(board).replace("[q]", "q") for board in boards]
    assert [str(Board(rows)) for rows in array.tolist()] == expected
    assert solver.solve_many(array).scores == solver.solve_many(boards).scores


def test_an_array_of_several_blocks_or_of_none(library):
    library("numpy")
    assert roll(20_000, seed=1, as_array=True).tolist() == [list(map(list, one.rows)) for one in roll(20_000, seed=1)]
    assert roll(0, seed=1, as_array=True).shape == (0, 4, 4)
