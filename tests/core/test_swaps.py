"""The best moves with swaps, held to the reference."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from checks import examples, spelled
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import Board, InputError, Lexicon, Move, Rules, Solver, reference

SPELLCAST = "oeugt/n[a:tl]irl/wds[e:dw]x/yicoa/brnue"
BONUSES = ["", "", "", ":dl", ":tl", ":dw", ":tw", ":4l:5w", ":9l", ":7w", ":6w", ":0", ":12:8w"]
WIDE = "".join(map(chr, range(0x4E00, 0x4E50)))


def assert_moves_like_reference(words, rules, board, swaps, top):
    solver, twin = Solver(words, rules=rules), reference.Solver(words, rules=rules)
    moves, expected = solver.best_moves(board, swaps=swaps, top=top), twin.best_moves(board, swaps=swaps, top=top)
    assert [(m.word, m.points, len(m.swaps)) for m in moves] == [(m.word, m.points, len(m.swaps)) for m in expected]
    for move in moves:
        rows = [list(row) for row in Board(board).rows]
        spelled(rows, move.path, solver.rules.diagonals)
        for row, column, letter in move.swaps:
            assert (row, column) in move.path
            multipliers = [part for part in rows[row][column].split(":")[1:] if not part.isdigit()]
            has_no_value = solver.rules.letter_values and letter not in solver.rules.letter_values
            rows[row][column] = ":".join([f"{letter}|{letter}", *["0"] * bool(has_no_value), *multipliers])
        assert twin.paths(rows)[move.word][move.path] == move.points


def random_game(chance):
    letters = chance.choice(["abqu", "abcdequ", "ab", "abqu" + WIDE[-3:]])
    words = ["".join(chance.choices([*letters, "qu"], k=chance.randint(1, 6))) for _ in range(chance.randint(1, 40))]
    words += [WIDE[:60], WIDE[:50] * 2] * (len(letters) == 7 and not letters.isascii())
    values = {tile: chance.choice([0, 1, 1, 2, 9]) for tile in [*letters, "z", *chance.sample(["qu", "ab", "z"], 1)]}
    values = {"q": 1, "u": 1, "a": 1, "b": 1, **values} if chance.random() < 0.8 else None
    rules = Rules(
        min_length=chance.randint(1, 3),
        points=chance.choice([{}, {1: 1}, {2: 5, 4: 1, 5: 10}]),
        qu=chance.random() < 0.5,
        diagonals=chance.random() < 0.8,
        letter_values=values,
        length_multipliers=chance.choice([None, {3: 1.5, 5: 0.5}, {2: 0, 4: 3}]) if values else None,
    )

    def tile():
        face = chance.choice([*letters, *letters, "z", ".", "qu", "ab", "a|qu", "q|q"])
        return face if face == "." else f"[{face}{chance.choice(BONUSES) if values else ''}]".replace("[q]", "q")

    rows, columns = chance.choice([(1, 1), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2), (3, 3)])
    return words, rules, "".join("".join(tile() for _ in range(columns)) + "/" for _ in range(rows))


@examples(400)
@given(st.integers(), st.integers(0, 3), st.sampled_from([1, 2, 5, 1000]))
def test_like_the_reference(seed, swaps, top):
    assert_moves_like_reference(*random_game(random.Random(seed)), swaps, top)


@pytest.mark.parametrize(("rows", "columns"), [(8, 8), (1, 64), (64, 1), (2, 32), (5, 5)])
@pytest.mark.parametrize("rules", ["spellcast", "classic", "wordament"])
def test_the_largest_boards_and_many_buckets(rows, columns, rules):
    chance = random.Random(rows)
    words = ["".join(chance.choices("aeijqstxz", k=chance.randint(2, 4))) for _ in range(3000)]
    bonuses = ["", "", "", "", ":dl", ":dw", ":4l:tw"] if rules != "classic" else [""]
    tiles = [[chance.choice("abcdeqst") + chance.choice(bonuses) for _ in range(columns)] for _ in range(rows)]
    assert_moves_like_reference(words, rules, str(Board(tiles, size=(rows, columns))), 1, 7)


def test_the_moves_that_two_public_solvers_agree_on():
    solver = Solver(["enquires", "equinoxes", "quines", "oxide"], rules="spellcast")
    assert [solver.best_moves(SPELLCAST, swaps=n, top=1)[0][:2] for n in (1, 2)] == [
        ("enquires", 84),
        ("equinoxes", 96),
    ]


def test_with_no_swaps_it_is_ranked_on_any_board():
    solver, board = Solver(rules="ruzzle"), "/".join(["?eamteamt", *["xxxxxxxxx"] * 8])
    assert solver.best_moves(board) == [Move(*play, ()) for play in solver.solve(board).ranked(10)]
    assert solver.best_moves("te/ma", swaps=1, top=0) == []


def test_a_swap_is_a_letter_as_the_lexicon_folds_it():
    assert Solver(Lexicon(["ναός"])).best_moves("να/xό", swaps=1)[0].swaps == ((1, 0, "σ"),)


def test_many_equal_multipliers_and_letters_end_soon():
    board = "/".join(["[a:tl:dw]" * 8] * 8)
    moves = Solver(["a" * 30 + "z"], rules="spellcast").best_moves(board, swaps=3, timeout=60)
    assert moves[0].points == 38 * 3 * 2**31 + 10


@pytest.mark.parametrize(
    ("board", "options", "error", "message"),
    [
        ("te/ma", {"swaps": 4}, InputError, "swaps must be at most 3"),
        ("te/ma", {"swaps": -1}, InputError, "swaps must be at least 0"),
        ("te/ma", {"swaps": 1.0}, TypeError, "swaps must be a whole number"),
        ("te/ma", {"top": -1}, InputError, "top must be at least 0"),
        ("a" * 81, {"swaps": 1}, InputError, "9x9 board passes the limit of 64 cells"),
        ("t?/ma", {"swaps": 1}, InputError, r"no wildcard.* has \?"),
        ("t[-ing]/ma", {"swaps": 1}, InputError, r"has \[-ing\]"),
        ("[a:9w]" * 25, {"swaps": 1}, InputError, r"limit of 2\*\*63"),
    ],
)
def test_what_it_refuses(board, options, error, message):
    with pytest.raises(error, match=message):
        Solver(["a" * 24 + "b"], rules="ruzzle").best_moves(board, **options)


def test_a_timeout_ends_it_however_large_top_is():
    solver = Solver(rules="spellcast")
    for _ in range(2):  # before the words are put in buckets, and after
        with pytest.raises(TimeoutError):
            solver.best_moves(SPELLCAST, swaps=3, top=10**18, timeout=0)
        assert len(solver.best_moves(SPELLCAST, swaps=3)) == 10


def test_threads_share_a_new_solver():
    solver = Solver(rules="spellcast")
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: solver.best_moves(SPELLCAST, swaps=2), range(16)))
    assert results == [Solver(rules="spellcast").best_moves(SPELLCAST, swaps=2)] * 16
