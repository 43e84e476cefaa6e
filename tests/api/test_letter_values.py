"""Games that score by letter values, as a caller sees them. tests/core holds the searches to the reference."""

import pickle
from string import ascii_lowercase

import pytest

from fastboggle import Board, InputError, Lexicon, Rules, Solver

RUZZLE_BONUS = "dw tl tw -/- - - dl/dw - - tw/tl tl - -"


@pytest.mark.parametrize(
    ("rules", "board", "points"),
    [
        # From the READMEs of dchen327/ruzzle-solver and davghouse/Daves.WordamentSolver.
        ("ruzzle", Board("oses/shem/ayar/tnns", bonus=RUZZLE_BONUS), {"essayers": 254, "hareems": 150, "sheers": 109}),
        ("wordament", "abef/gkuo/lemd/rafo", {"agleam": 32, "baker": 24}),
    ],
)
def test_published_examples(rules, board, points, kernel):
    solver = Solver(list(points), rules=rules)
    solution = solver.solve(board)
    assert [play[:2] for play in solution.ranked()] == list(points.items())
    assert {word: solution.points(word) for word in points} == points
    assert {word: solver.check(board, path=solution.path(word)).points for word in points} == points
    assert solver.score(board) == solver.solve_many([board] * 9).scores[8] == sum(points.values())


@pytest.mark.parametrize(
    ("name", "q_reads", "values", "ones"),
    [
        ("ruzzle", "q", "1 4 4 2 1 4 3 4 1 10 5 1 3 1 1 4 10 1 1 1 2 4 4 8 4 8", [0, 2, 3, 4, 10, 16, 22, 28, 34, 40]),
        (
            "boggle-with-friends",
            "qu",
            "1 4 4 2 1 4 3 3 1 10 5 2 4 2 1 4 10 1 1 1 2 5 4 8 3 10",
            [0, 2, 3, 4, 8, 12, 17, 23, 29, 35],
        ),
        ("wordament", "q", "2 5 3 3 1 5 4 4 2 10 6 3 4 2 2 4 8 2 2 2 4 6 6 9 5 8", [0, 0, 3, 4, 7, 12, 14, 20, 22, 25]),
    ],
)
def test_presets(name, q_reads, values, ones):
    """`ones` are the points of words of 1 to 10 letters that are each worth 1."""
    solver = Solver(["e" * length for length in range(1, 11)], rules=name)
    assert " ".join(str(solver.rules.letter_values[letter]) for letter in ascii_lowercase) == values
    assert [solver.check("e" * 10 + "/", "e" * length).points for length in range(1, 11)] == ones
    assert solver.solve("q").tiles == ((q_reads,),)


def test_a_tile_is_worth_its_own_value_or_its_entry_or_its_letters():
    solver = Solver(["quit"], rules="boggle-with-friends")
    boards = ["qi/t.", "[qu]i/t.", "[q]u/ti", "[q:dl]i/t.", "[q|q:dl]u/ti", "[qu:3]i/t.", "q[it]/..", "q[?:dw]/t."]
    assert list(map(solver.score, boards)) == [12, 12, 14, 22, 24, 5, 12, 22]


def test_a_players_path_earns_its_own_points():
    solver = Solver(["at"], rules="ruzzle")
    assert solver.check("[a:tl]t/a.", "at").points == 4
    assert solver.check("[a:tl]t/a.", "at", path=[(1, 0), (0, 1)]).points == 2


@pytest.mark.parametrize(("times", "points"), [(1.1, 33), (0.7, 21), (1 / 3, 10), (0, 0), (1000, 30_000)])
def test_a_length_multiplier_is_the_fraction_that_it_looks_like(times, points):
    rules = Rules(points={}, letter_values={"a": 10}, length_multipliers={3: times})
    assert Solver(["aaa"], rules=rules).score("aa/a.") == points


def test_a_score_that_would_overflow_is_refused():
    solver = Solver(["a" * 40], rules="ruzzle")
    with pytest.raises(InputError, match=r"2\*\*63 - 1"):
        solver.score("[a:tw]" * 40 + "/")
    assert solver.score("[a:tw]" * 30 + "a" * 10 + "/") == 40 * 3**30 + 180


@pytest.mark.parametrize(
    "call",
    [
        Solver.solve,
        Solver.score,
        lambda solver, board: solver.check(board, "tea"),
        lambda solver, board: solver.solve_many(["te/ea", board]),
    ],
)
@pytest.mark.parametrize(
    ("rules", "board", "message"),
    [
        (Rules(letter_values={"t": 1, "e": 1, "a": 1}), "te/ma", r"'m' has no value; add it to letter_values.*\[m:5\]"),
        (Rules(letter_values={"t": 1, "e": 1, "q": 1, "a": 1}), "te/qa", "'u' has no value"),
        ("ruzzle", "te/[a|ñ]a", "'ñ' has no value"),
        ("classic", "t[e:dl]/ma", r"\[e:dl\] has a multiplier, but the rules have no letter values.*rules='ruzzle'"),
        ("classic", "t[e:5]/ma", r"\[e:5\] has a value, but the rules have no letter values"),
    ],
)
def test_a_board_that_the_rules_cannot_score(call, rules, board, message):
    with pytest.raises(InputError, match=message):
        call(Solver(["tea"], rules=rules), board)


def test_values_fold_as_the_lexicon_does():
    rules = Rules(points={}, letter_values={"É": 5, "E": 1, "T": 2})
    assert Solver(["été"], rules=rules).score("ét/é.") == 12
    assert Solver(Lexicon(["été"], fold_accents=True), rules=rules).score("ét/é.") == 4


def test_solvers_and_solutions_are_pickled_with_their_values():
    solution = Solver(["tea", "teas"], rules="wordament").solve("[t-][e:7:dw]/[a|o]?")
    assert pickle.loads(pickle.dumps(solution)).to_dict() == solution.to_dict()
    assert pickle.loads(pickle.dumps(solution.ranked())) == solution.ranked()
    assert solution.score == 44
