"""Paths, cells, letter values and special tiles, in every kernel and every search, held to the reference."""

import random
from itertools import product

import pytest
from checks import assert_like_reference, examples
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import InputError, Rules, Solver, reference
from fastboggle._api.base_solver import engine_of

ALPHABETS = [
    "ab",
    "aqu",
    "aeinrst",
    "abcdefghijklmnopqrstuvwxyzäöüßéè",  # every symbol
    "abcdefghijklmnopqrstuvwxyzàâçèéêëîïôöùúûü",  # some letters of two symbols
    "αβσοτ",
    "".join(map(chr, range(0x4E00, 0x4E00 + 1100))),  # and of three
]

BONUSES = [":dl", ":tl", ":dw", ":tw"] * 3 + [":4l", ":9l", ":dl:2x", *(f":{times}w" for times in range(4, 10))]


def make_game(chance, alphabet, rows, columns):
    common = chance.sample(alphabet, min(len(alphabet), chance.choice([2, 5, 12])))
    values, multipliers = {}, {}
    if chance.random() < 0.6:
        values = {letter: chance.choice([0, 1, 2, 7, 100_000]) for letter in alphabet + "u"}
        values |= {"".join(chance.choices(common, k=2)): 11, "qu": 10}
        multipliers = {
            chance.randint(1, 5): chance.choice([0, 0.5, 1.1, 1 / 3, 1000]) for _ in range(chance.randrange(3))
        }
    rules = Rules(
        min_length=chance.randint(1, 3),
        points={chance.randint(1, 4): chance.choice([0, 3, 70_000])},
        qu=chance.random() < 0.5,
        diagonals=chance.random() < 0.7,
        letter_values=values,
        length_multipliers=multipliers,
    )
    long, either, ends, scored = (chance.choice([0, 0, share]) for share in (0.3, 0.15, 0.2, 0.5))
    wild = chance.choice([0, 0, 1.5 if len(alphabet) < 100 else 0.8]) / (rows * columns)

    def letters():
        return "".join(chance.choices(common, k=chance.randint(2, 3) if chance.random() < long else 1))

    def tile():
        if chance.random() < 0.05:
            return "."
        text = "|".join(letters() for _ in range(chance.randint(2, 4) if chance.random() < either else 1))
        text = "?" if chance.random() < wild else text
        text = chance.choice([f"-{text}", f"{text}-"]) if chance.random() < ends else text
        if values and chance.random() < scored:
            text += chance.choice(["", "", ":9"]) + chance.choice(BONUSES)
        return f"[{text}]" if len(text) > 1 else text

    boards = ["".join("".join(tile() for _ in range(columns)) + "/" for _ in range(rows)) for _ in range(2)]
    longest = 3 if len(common) < 3 and rows * columns > 16 else 5
    words = ["".join(chance.choices(common, k=chance.randint(1, longest))) for _ in range(150)]
    return [*alphabet, *words, *(word.replace("q", "qu") for word in words)], boards, rules


def counts_of(found, size, cells_of):
    uses = [set().union(*map(cells_of, paths)) for paths in found.values()]
    return [[sum((row, column) in used for used in uses) for column in range(size[1])] for row in range(size[0])]


def assert_paths_like_reference(words, boards, rules):
    assert_like_reference(words, boards, rules)
    solver, twin = Solver(words, rules=rules), reference.Solver(words, rules=rules)
    batch = solver.solve_many(boards * 5, cells=True)
    for index, board in enumerate(boards):
        found, solution = twin.paths(board), solver.solve(board)
        for name, cells_of in (("cell_counts", set), ("start_counts", lambda path: {path[0]})):
            expected = counts_of(found, solution.board.size, cells_of)
            assert list(map(list, getattr(solution, name))) == expected
            assert getattr(batch, name).tolist()[index :: len(boards)] == [expected] * 5
        assert batch.scores[index] == solution.score
        best = {word: max(paths.values()) for word, paths in found.items()}
        plays = solution.ranked()
        assert [play[:2] for play in plays] == sorted(best.items(), key=lambda one: (-one[1], -len(one[0]), one[0]))
        assert all(found[word][path] == points for word, points, path in plays)
        assert [play[:2] for play in solver.solve(board).ranked(3)] == [play[:2] for play in plays[:3]]
        for word in list(found)[:: len(found) // 20 + 1]:
            assert found[word][solution.path(word)] == solution.points(word) == best[word]
            assert sorted(solution.paths(word)) == sorted(found[word])


chances = st.integers(0, 2**32).map(random.Random)


@examples(150)
@given(chances, st.sampled_from(ALPHABETS), st.integers(1, 8), st.integers(1, 8))
def test_each_kernel(kernel, chance, alphabet, rows, columns):
    assert_paths_like_reference(*make_game(chance, alphabet, rows, columns))


@examples(100)
@given(chances, st.sampled_from(ALPHABETS), st.integers(1, 6), st.integers(1, 6))
def test_each_search(search, chance, alphabet, rows, columns):
    assert_paths_like_reference(*make_game(chance, alphabet, rows, columns))


@examples(20)
@given(chances, st.sampled_from(ALPHABETS[2:]), st.sampled_from([(1, 700), (500, 1), (33, 34)]))
@pytest.mark.slow
def test_large_boards(chance, alphabet, size):
    assert_paths_like_reference(*make_game(chance, alphabet, *size))


@examples(150)
@given(chances, st.sampled_from(ALPHABETS[:-1]), st.integers(1, 3), st.integers(1, 4))
def test_a_players_own_path(chance, alphabet, rows, columns):
    words, (board, _), rules = make_game(chance, alphabet, rows, columns)
    solver, found = Solver(words, rules=rules), reference.Solver(words, rules=rules).paths(board)
    solution, cells = solver.solve(board), list(product(range(rows), range(columns)))
    real = [path for paths in found.values() for path in paths]
    tries = [path[:end] for path in chance.sample(real, min(len(real), 8)) for end in range(len(path) + 1)]
    for path in tries + [tuple(chance.choices(cells, k=chance.randint(1, 3))) for _ in range(10)]:
        spelled = {word: paths[path] for word, paths in found.items() if path in paths}
        drag, verdict = solution.follow(path), solver.check(board, path=path)
        onward = {other[len(path)] for other in real if other[: len(path)] == path != other}
        assert (drag.is_word, verdict.ok, drag.next_cells) == (bool(spelled), bool(spelled), tuple(sorted(onward)))
        assert drag.legal or not (spelled or onward)
        if spelled:
            word = max(spelled, key=lambda word: (spelled[word], len(word)))
            assert (drag.text, verdict.word, verdict.points, verdict.path) == (word, word, spelled[word], path)
        for word in chance.sample(list(found), min(len(found), 5)) + list(spelled):
            verdict = solver.check(board, word, path=path)
            assert (verdict.ok, verdict.points) == (word in spelled, spelled.get(word, 0))


@pytest.mark.parametrize("board", ["??/??", "???/???", "[?:tw]a?/?[b:dl][?:3]/a?[-?]", "abab/b[a:tw]ab/[a:tl]bba/baba"])
def test_more_paths_than_a_list_holds(kernel, board):
    words = ["".join(letters) for length in range(1, 8) for letters in product("ab", repeat=length)]
    assert_paths_like_reference(words[::3], [board], Rules(letter_values={"a": 1, "b": 3}))


@pytest.mark.parametrize("min_length", [3, 15, 20])
def test_words_too_long_for_a_hit_to_tell(kernel, min_length):
    snake = "abcdefghijklmnopqrstuvwxy"
    board = "/".join(snake[at : at + 5][:: -1 if at % 2 else 1] for at in range(0, 25, 5)).replace("c", "[c:tw]")
    words = [snake[start:end] for start in range(3) for end in range(13, 26)]
    assert_paths_like_reference(words, [board], Rules.preset("wordament", min_length=min_length))


def test_a_word_with_billions_of_paths():
    solution = Solver(["a" * 20, "a" * 36], rules="ruzzle").solve("[a:tl]" + "a" * 34 + "[a:dw]")
    assert [play[:2] for play in solution.ranked()] == [("a" * 36, 38 * 2 + 160), ("a" * 20, 22 * 2 + 80)]
    assert solution.cell_counts == solution.start_counts == ((2,) * 6,) * 6


def test_all_wildcards():
    solver = Solver()
    solution = solver.solve("?" * 16)
    assert solution.count == sum(3 <= len(word) <= 16 for word in solver.lexicon)


@pytest.mark.parametrize(("length", "fits"), [(16, True), (36, True), (37, False), (64, False)])
def test_all_triple_words(search, length, fits):
    """36 * 3**36 is just under 2**63."""
    solver, board = Solver(["a" * length], rules=Rules(points={}, letter_values={"a": 1})), "[a:tw]" * length + "/"
    if fits:
        assert solver.score(board) == solver.check(board, "a" * length).points == length * 3**length
        return
    for call in (solver.score, solver.solve, lambda board: solver.solve_many(["aa/aa", board])):
        with pytest.raises(InputError, match=r"limit of 2\*\*63"):
            call(board)
    with pytest.raises(InputError, match=r"limit of 2\*\*63"):
        solver.check(board, "a" * length)


def test_words_that_overflow_only_together(kernel):
    solver = Solver(["a" * 35 + "b", "b" + "a" * 35], rules=Rules(points={}, letter_values={"a": 1, "b": 1}))
    with pytest.raises(InputError, match=r"limit of 2\*\*63"):
        solver.score("[a:tw]" * 35 + "[b:tw]/")


def test_counts_past_a_byte_and_words_past_a_stamp():
    """A count is kept in 8 bits between carries, and a word's stamp has 16."""
    row = "".join(random.Random(1).choices("abcdefghijklmnop", k=3000))
    places = {}
    for start, length in product(range(len(row)), range(3, 29)):
        places.setdefault(row[start : start + length], set()).add(start)
    words = [word for word in places if len(word) > 2 and word[::-1] not in row]
    assert len(words) > 65_536
    uses, starts = [0] * len(row), [0] * len(row)
    for word in words:
        for cell in {start + step for start in places[word] for step in range(len(word))}:
            uses[cell] += 1
        for start in places[word]:
            starts[start] += 1
    solution = Solver(words).solve(f"{row}/")
    assert max(uses) > 256
    assert (solution.cell_counts, solution.start_counts) == ((tuple(uses),), (tuple(starts),))


def test_each_kernel_counts_past_a_byte_in_both_halves_of_64_cells(kernel):
    words = ["".join(letters) for letters in product("abcdef", repeat=4)]
    board = "".join(random.Random(1).choices("abcdef", k=64))
    solver, found = Solver(words), reference.Solver(words).paths(board)
    (counts,) = solver.solve_many([board], cells=True).cell_counts.tolist()
    assert counts == counts_of(found, (8, 8), set)
    assert min(max(map(max, counts[:4])), max(map(max, counts[4:]))) > 255
    assert engine_of(solver).boards_by_search()["lanes"] == 1


def test_more_starts_than_a_byte_holds(search):
    words = ["".join(letters) for letters in product("abcdefg", repeat=3)]
    solution = Solver([f"x{word}" for word in words]).solve("x???/")
    assert (solution.start_counts, solution.cell_counts) == (((343, 0, 0, 0),), ((343,) * 4,))
