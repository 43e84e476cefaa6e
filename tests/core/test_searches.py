"""Every kernel and every search, held to the reference."""

import random
from itertools import product

import pytest
from checks import assert_like_reference, examples, spelled
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import Rules, Solver, reference

ALPHABETS = [
    "a",
    "ab",
    "aqu",
    "aeinrst",
    "abcdefghijklmnopqrstuvwxyz",
    "abcdefghijklmnopqrstuvwxyzäöüßéè",  # every symbol, with no escape
    "abcdefghijklmnopqrstuvwxyzàâçèéêëîïôöùúûü",
    "αβσοτ",
    "".join(map(chr, range(0x4E00, 0x4E00 + 1500))),  # three symbols a letter
]


def make_game(chance, alphabet, rows, columns, longest):
    """Boards, and words that are mostly walks over them, so that many are found and many just fail."""
    common = chance.sample(alphabet, min(len(alphabet), chance.choice([2, 5, 12, 40])))
    holes, digraphs = chance.choice([0, 0, 0.2]), chance.choice([0, 0, 0.05, 0.4])

    def tile():
        letters = chance.randint(2, 3) if chance.random() < digraphs else 1
        return "" if chance.random() < holes else "".join(chance.choices(common, k=letters))

    boards = [[[tile() for _ in range(columns)] for _ in range(rows)] for _ in range(chance.randint(1, 3))]
    words = list(alphabet)
    for _ in range(chance.choice([5, 60])):
        board, word = chance.choice(boards), ""
        row, column = chance.randrange(rows), chance.randrange(columns)
        for _ in range(chance.randint(1, longest)):
            word += board[row][column].replace("q", chance.choice(["q", "qu"]))
            row = min(max(row + chance.randint(-1, 1), 0), rows - 1)
            column = min(max(column + chance.randint(-1, 1), 0), columns - 1)
        word = word[:longest]
        words += [word, word[1:], word[:-1] + chance.choice(alphabet)]
    return words, boards


any_rules = st.builds(
    Rules,
    min_length=st.integers(1, 4),
    points=st.dictionaries(st.integers(1, 9), st.sampled_from([0, 1, 7, 65_535, 65_536, 10**12]), max_size=3),
    qu=st.booleans(),
    diagonals=st.booleans(),
)
chances = st.integers(0, 2**32).map(random.Random)


@examples(150)
@given(chances, st.sampled_from(ALPHABETS), st.integers(1, 9), st.integers(1, 9), any_rules)
def test_small_boards(kernel, chance, alphabet, rows, columns, rules):
    assert_like_reference(*make_game(chance, alphabet, rows, columns, 4 if len(alphabet) < 3 else 6), rules)


@examples(100)
@given(chances, st.sampled_from(ALPHABETS), st.integers(1, 9), st.integers(1, 9), any_rules)
def test_each_search(search, chance, alphabet, rows, columns, rules):
    assert_like_reference(*make_game(chance, alphabet, rows, columns, 4 if len(alphabet) < 3 else 6), rules)


@examples(25)
@given(chances, st.sampled_from(ALPHABETS[2:]), st.sampled_from([(1, 700), (600, 1), (33, 34), (2, 400)]), any_rules)
def test_boards_large_enough_to_sweep(chance, alphabet, size, rules):
    assert_like_reference(*make_game(chance, alphabet, *size, 4), rules)


@pytest.mark.slow
def test_a_board_of_several_bands():
    chance = random.Random(1)
    board = "/".join("".join(chance.choices("aeeinorstlqdcm.", k=150)) for _ in range(120))
    assert Solver().solve(board).words == reference.Solver().solve(board).words


@pytest.mark.parametrize(
    "board",
    [
        "abab/baab/abba/baba",
        "abab[ab]/baabb/abbaa",
        pytest.param("ababbaab/baababba/abbaabab/babaabba/aabbbaab", marks=pytest.mark.slow),
    ],
)
def test_more_hits_than_the_queue_holds(kernel, board):
    words = ["".join(letters) for length in range(1, 8) for letters in product("ab", repeat=length)]
    assert_like_reference(words, [board])


def test_more_distinct_words_than_the_queue_holds(kernel):
    rows = [[chr(0x430 + row * 5 + column) for column in range(5)] for row in range(5)]
    paths = [[(row, column)] for row in range(5) for column in range(5)]
    for _ in range(4):
        paths = [
            [*path, cell]
            for path in paths
            for cell in product(range(5), repeat=2)
            if cell not in path and max(abs(cell[0] - path[-1][0]), abs(cell[1] - path[-1][1])) == 1
        ]
    assert len(paths) > 16_384
    assert_like_reference([spelled(rows, path) for path in paths], [rows])


@pytest.mark.parametrize("min_length", [3, 15, 16, 20, 200])
def test_words_too_long_for_a_node_to_tell(kernel, min_length):
    snake = "abcdefghijklmnopqrstuvwxyz"[:25]
    board = "/".join(snake[at : at + 5][:: -1 if at % 2 else 1] for at in range(0, 25, 5))
    words = [snake[start:end] for start in range(3) for end in range(13, 26)]
    assert_like_reference(words, [board], Rules.preset("word-hunt", min_length=min_length))


def test_the_longest_word_allowed(kernel):
    word = "abcde" * 51
    assert_like_reference([word, word[:-1]], [f"{word}/", [[word[at : at + 5]] for at in range(0, 255, 5)]])


def test_a_word_found_on_one_board_is_found_again_on_the_next(search):
    batch = Solver(["tea", "eat", "mat"]).solve_many(["te/ax", "te/ax", "xx/xx", "te/am"] * 300)
    assert batch.counts.tolist() == [2, 2, 0, 3] * 300


def test_shapes_mixed_in_one_batch(kernel):
    chance = random.Random(2)
    sizes = [(chance.randint(1, 9), chance.randint(1, 9)) for _ in range(600)]
    boards = [[chance.choices("aeeiqnorstl", k=columns) for _ in range(rows)] for rows, columns in sizes]
    solver = Solver(rules=Rules(min_length=6))
    assert_like_reference([word for word in solver.lexicon if len(word) < 6], boards)


@pytest.mark.parametrize("diagonals", [True, False])
def test_every_shape_that_the_lanes_take(kernel, diagonals):
    chance = random.Random(3)
    sizes = [(rows, columns) for rows in range(1, 65) for columns in range(1, 64 // rows + 1)]
    boards = [[chance.choices("aeinrst", k=columns) for _ in range(rows)] for rows, columns in sizes]
    words = ["".join(letters) for length in (1, 2, 3) for letters in product("aeinrst", repeat=length)]
    assert_like_reference(words, boards, Rules(min_length=1, diagonals=diagonals))


@pytest.mark.parametrize("board", ["a", "q", "at/", "a" + "." * 24, "a" + "." * 35])
def test_a_board_keeps_nothing_of_the_one_before(kernel, board):
    chance, solver = random.Random(4), Solver(rules=Rules(min_length=1))
    expected = solver.solve(board).words
    for side in [4, 5, 6, 8] * 20:
        solver.solve_many(["".join(chance.choices("aeiqnrst", k=side * side))] * 9)
        assert solver.solve_many([board] * 9, words=True).words(8) == solver.solve(board).words == expected


@pytest.mark.parametrize("count", [7, 8, 9, 12, 13, 40])
def test_boards_that_the_lanes_give_up_among_others(kernel, count):
    words = ["a" * length for length in range(3, 17)] + ["tea", "eat"]
    boards = ["a" * 16 if index % 3 == 0 else "tea" + "x" * 13 for index in range(count)]
    batch = Solver(words).solve_many(boards)
    assert list(batch.longest) == ["a" * 16 if index % 3 == 0 else "tea" for index in range(count)]
    assert list(batch.counts) == [14 if index % 3 == 0 else 1 for index in range(count)]


@examples(100)
@given(chances, st.sampled_from(ALPHABETS[:4] + ALPHABETS[6:]), st.integers(1, 3), st.integers(1, 4), st.booleans())
def test_paths_are_all_the_paths(chance, alphabet, rows, columns, diagonals):
    words, (board, *_) = make_game(chance, alphabet, rows, columns, 4)
    solver = Solver(words, rules=Rules(min_length=1, qu=False, diagonals=diagonals))
    solution, cells = solver.solve(board), [(r, c) for r in range(rows) for c in range(columns) if board[r][c]]
    expected, paths = {}, [(cell,) for cell in cells]
    for path in paths:
        letters = "".join(board[row][column] for row, column in path)
        expected.setdefault(letters, []).append(path)
        for row, column in cells if len(letters) < 4 else ():
            down, across = abs(row - path[-1][0]), abs(column - path[-1][1])
            if (row, column) not in path and (max(down, across) if diagonals else down + across) == 1:
                paths.append((*path, (row, column)))
    for word in solver.lexicon:
        wanted = sorted(expected.get(word.replace("ς", "σ"), []))
        assert solver.check(board, word).ok == bool(wanted)
        assert (sorted(solution.paths(word)) if word in solution.words else []) == wanted


def test_a_branch_that_is_too_crowded_for_a_band_is_settled_once():
    chance = random.Random(1)
    rows = ["a" * 120 if row < 80 else "".join(chance.choices("abc", k=120)) for row in range(200)]
    words = ["a" * 9, "a" * 9 + "d", "aaabcabcab", "cabbac", "cd"]
    assert Solver(words).solve("/".join(rows)).words == ("a" * 9, "aaabcabcab", "cabbac")
