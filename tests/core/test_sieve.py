"""The sieve, held to the reference on every kernel, and the batches that it is chosen for."""

import random
from array import array
from itertools import permutations, product

import pytest
from checks import assert_tallies_like_reference, examples
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import InputError, Rules, Solver, reference
from fastboggle._api.base_solver import engine_of
from fastboggle._arguments import deadline_after
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.solving import solve_texts
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import BatchRun, Deadline, SieveRun
from fastboggle._tools.filler import choose_filler
from fastboggle._tools.survey import make_plan

ALPHABETS = [
    "a",
    "ab",
    "aqu",
    "aq",
    "aeinrst",
    "abcdefghijklmnopqrstuvwxyz",
    "abcdefghijklmnopqrstuvwxyzäöüßéè",  # every symbol
    "abcdefghijklmnopqrstuvwxyzàâçèéêëîïôöùúûü",  # some letters of two symbols
]
SHAPES = [(rows, columns) for rows in range(1, 31) for columns in range(1, 31) if rows * columns <= 30]
any_rules = st.builds(
    Rules,
    min_length=st.integers(1, 5),
    points=st.dictionaries(st.integers(1, 9), st.sampled_from([0, 1, 7, 65_536, 10**9]), max_size=3),
    qu=st.booleans(),
    diagonals=st.booleans(),
)
chances = st.integers(0, 2**32).map(random.Random)


@pytest.fixture
def sieve(monkeypatch):
    monkeypatch.setenv("FASTBOGGLE_SEARCH", "sieve")


def sieved(solver):
    return engine_of(solver).boards_by_search()["sieve"]


def totals(batch):
    return list(zip(batch.scores, batch.longest, batch.counts, strict=True))


def check(words, boards, rules="classic", /, copies=1, **options):
    """Returns how many of the boards the sieve finished."""
    solver, twin = Solver(words, rules=rules), reference.Solver(words, rules=rules)
    expected = [tuple(twin.solve(board)[:3]) for board in boards]
    assert totals(solver.solve_many(boards * copies, **options)) == expected * copies
    done = sieved(solver) // copies
    assert_tallies_like_reference(solver, twin, boards, copies)
    return done


def random_boards(chance, letters, rows, columns, count):
    return [[chance.choices(letters, k=columns) for _ in range(rows)] for _ in range(count)]


def random_walk(chance, board, steps):
    """It may cross itself, which makes the words that are hardest to rule out."""
    row, column, word = chance.randrange(len(board)), chance.randrange(len(board[0])), ""
    for _ in range(steps):
        word += board[row][column].replace("q", chance.choice(["qu", "qu", "q"]))
        row, column = chance.choice(
            [
                (row + down, column + across)
                for down, across in product((-1, 0, 1), repeat=2)
                if 0 <= row + down < len(board) and 0 <= column + across < len(board[0])
            ]
        )
    return word


def dice_boards(count, side=4):
    chance = random.Random(count)
    return ["".join(chance.choices("aaabcdeeeeefghiiijklmnnoooprrsssttttuvwyq", k=side * side)) for _ in range(count)]


@examples(120)
@given(chances, st.sampled_from(ALPHABETS), st.sampled_from([*SHAPES, *[(4, 4), (5, 5)] * 20]), any_rules)
def test_random_games(kernel, sieve, chance, alphabet, shape, rules):
    letters = chance.sample(alphabet, min(len(alphabet), chance.choice([3, 5, 12, 40])))
    boards = random_boards(chance, letters + chance.choice([[], [""]]), *shape, chance.choice([1, 4, 12]))
    longest = 4 if len(alphabet) < 4 else 7 if len(letters) < 12 else 12
    walks = [random_walk(chance, chance.choice(boards), chance.randint(1, longest)) for _ in range(80)]
    words = [*alphabet, *walks, *(word[:-1] + chance.choice(letters) for word in walks)]
    done = check(words, boards, rules, copies=chance.choice([1, 50, 130]))
    assert done == len(boards) or len(alphabet) > 32


@pytest.mark.parametrize("block", ["full", "nearly empty", "all alike"])
@pytest.mark.parametrize("shape", [(4, 4), (5, 5), (4, 5)], ids=["4x4", "5x5", "any shape"])
@examples(7)
@given(chances)
def test_each_copy_on_each_kind_of_block(kernel, sieve, shape, block, chance):
    letters = chance.sample(ALPHABETS[6], chance.choice([9, 14, 32]))
    boards = random_boards(chance, letters, *shape, {"full": 128, "nearly empty": 2, "all alike": 1}[block])
    words = [random_walk(chance, chance.choice(boards), chance.randint(3, 18)) for _ in range(200)]
    words += [word[: chance.randint(3, 8)] for word in words]
    assert check(words, boards, copies=1 if block == "nearly empty" else 1024 // len(boards)) == len(boards)


def test_no_path_goes_round_the_edge(kernel, sieve):
    """Each word has only triples that are on the board, so that nothing but the tracing can rule it out."""
    for side in (3, 4, 5):
        chance = random.Random(side)
        boards = random_boards(chance, "abcdef", side, side, 40)
        assert check(list(map("".join, permutations("abcdef", 5))), boards) == 40


@pytest.mark.parametrize("diagonals", [True, False])
def test_every_shape_and_the_word_that_fills_it(kernel, sieve, diagonals):
    chance, alphabet = random.Random(1), ALPHABETS[6].replace("q", "").replace("ß", "")
    for rows, columns in SHAPES:
        snake = "".join(chance.sample(alphabet, rows * columns))
        board = [list(snake[row * columns :][:columns][:: -1 if row % 2 else 1]) for row in range(rows)]
        words = [snake, snake + snake[0], snake[:-1] + snake[0], *(random_walk(chance, board, 4) for _ in range(30))]
        assert check(words, [board], Rules(min_length=1, diagonals=diagonals)) == 1


@pytest.mark.parametrize("shape", [(2, 2), (3, 3), (2, 6)])
def test_every_pattern_of_repeats(kernel, sieve, shape):
    words = ["".join(letters) for length in range(1, 7) for letters in product("abc", repeat=length)]
    assert check(words, random_boards(random.Random(2), "abc", *shape, 25), Rules(min_length=1), copies=30) == 25


def test_more_triples_than_there_is_room_for(kernel, sieve):
    alphabet, chance = ALPHABETS[6], random.Random(3)
    boards = random_boards(chance, alphabet, 3, 3, 20)
    words = [*map("".join, product(alphabet, repeat=3)), *(random_walk(chance, board, 5) for board in boards * 9)]
    assert check(words, boards, Rules(qu=False)) == 20


@pytest.mark.parametrize(("side", "count"), [(4, 6000), (5, 1500)])
def test_a_real_list_gives_what_the_lanes_give(kernel, monkeypatch, side, count):
    rich = ["perslatgsineters", "rscplepaidgnntareteisdsla"][side - 4]
    boards = dice_boards(count, side) + [rich[:at] + "e" + rich[at + 1 :] for at in range(16)] * 40
    expected = totals(Solver().solve_many(boards))
    monkeypatch.setenv("FASTBOGGLE_SEARCH", "sieve")
    solver = Solver()
    assert totals(solver.solve_many(boards, workers=2)) == expected
    assert sieved(solver) == len(boards)


def test_other_boards_go_to_the_other_searches(kernel, sieve):
    plain = ["te/am", "qi/ta", "[qu]i/te", "t./ea"]
    others = ["[te]a/mx", "[q]i/ta", "[qua]t/ie", "tea/mxx", "t?/am", "teax" * 16]
    assert check(["tea", "team", "quit", "quite", "qat", "mat", "qua"], plain + others, copies=3) == len(plain)


def test_a_board_that_takes_too_much_backtracking_is_given_up(kernel, sieve):
    """Two holes on one colour of a chessboard leave no path through all the other cells."""
    solver = Solver(["a" * 23, "a" * 21, "tea"], rules=Rules(diagonals=False))
    batch = solver.solve_many(["tea" + "x" * 22, "a.a.a" + "a" * 20] * 3)
    assert list(batch.longest) == ["tea", "a" * 21] * 3
    assert sieved(solver) == 3
    boards, word_counts = ("tea" + "x" * 22, "a.a.a" + "a" * 20) * 3, array("q", [0] * 3)
    results = solve_texts(engine_of(solver), Texts(boards), BatchOptions(lengths=True, word_counts=word_counts))
    assert dict(zip(solver.lexicon, word_counts, strict=True)) == {"a" * 21: 3, "a" * 23: 0, "tea": 3}
    assert [(sum(row), row[3], row[21]) for row in results.lengths.tolist()] == [(1, 1, 0), (1, 0, 1)] * 3


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("classic", {"words": True}),
        ("classic", {"cells": True}),
        (Rules(letter_values={"t": 1, "e": 2, "a": 3, "m": 4}), {}),
        (Rules(points={3: 2**60}), {}),
    ],
    ids=["words", "cells", "values", "huge points"],
)
def test_only_plain_totals_are_sieved(sieve, rules, options):
    assert check(["tea", "team"], ["te/am"], rules, **options) == 0


@pytest.mark.parametrize("workers", [1, 3])
def test_a_bad_board_is_reported_by_its_place(sieve, workers):
    boards = ["te/am"] * 40_000
    boards[20_000] = boards[39_000] = "te/a"
    with pytest.raises(InputError, match="board 20000: "):
        Solver(["tea"]).solve_many(boards, workers=workers)


def test_a_batch_sorted_in_several_rounds(sieve, monkeypatch):
    monkeypatch.setattr("fastboggle._batch.solving._MOST_SORTED", 7)
    assert check(["tea", "team", "mat"], ["te/am", "te/ax", "xx/xx"], copies=10) == 3


@pytest.mark.parametrize(
    ("boards", "share"),
    [
        (["te/am"] * 70_000, 1),
        (["te/am"] * 1000, 0),
        (["teamxxxxxxxxxxxx"] * 9000, 1),
        (["teamxx" * 6] * 70_000, 0),
        (["[te]a/[ma]x"] * 70_000, 0),
        (["te/am"] * 63_000 + ["tea/mxx"] * 7000, 0.9),
    ],
    ids=["many", "few", "fewer of 4x4", "too large", "long tiles", "mostly one shape"],
)
def test_the_sieve_is_chosen_for_many_small_plain_boards(kernel, boards, share):
    solver = Solver(["tea", "team"])
    solver.solve_many(boards, workers=1)
    assert sieved(solver) == share * len(boards)


def test_small_batches_are_sieved_once_they_have_earned_the_plan(kernel):
    solver, boards = Solver(["tea", "team"]), ["teamxxxxxxxxxxxx"] * 1500
    solver.solve_many(boards)
    assert sieved(solver) == 0
    for _ in range(5):
        before = sieved(solver)
        solver.solve_many(boards)
    solver.solve_many(boards[:100])
    assert sieved(solver) - before == 1500


@pytest.mark.slow
def test_only_the_portable_kernel_sieves_the_richest_boards(kernel):
    board = "ligdrmanesietildsracsepes"
    solver = Solver(Solver().solve(board).words)
    solver.solve_many([board] * 9000, workers=1)
    assert sieved(solver) == (9000 if kernel == "portable" else 0)


def test_laying_the_words_out_ends_at_the_deadline(sieve):
    solver, options = Solver(), BatchOptions(deadline=Deadline(deadline_after(0)))
    with pytest.raises(TimeoutError):
        SieveRun(BatchRun(engine_of(solver), Texts(("te/am",)), None, options), 0, 1).begin(1)
    assert (solver.solve_many(["te/am"]).scores[0], sieved(solver)) == (11, 1)


def test_a_survey_of_common_words_is_sieved(sieve):
    solver = Solver(["tea", "eat", "toe"])
    plan = make_plan(solver, choose_filler(None, None, None, solver), 1, 0, 3)
    assert len(plan.report(plan.tally(range(999))).common_words) == 3
    assert sieved(solver) == 999


def test_the_batch_command_keeps_its_place_in_joined_pieces(command, tmp_path):
    lines = ["teamxxxxxxxxxxxx"] * 150_000
    lines[140_000] = "team"[:3]
    (tmp_path / "boards.txt").write_text("\n".join(lines))
    (tmp_path / "words.txt").write_text("tea\nteam\n")
    result = command("batch", "boards.txt", "--words", "words.txt")
    assert "140001" in result.err
    assert len(result.out.splitlines()) == 140_000
