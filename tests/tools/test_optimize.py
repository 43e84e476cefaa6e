from itertools import product

import pytest

from fastboggle import InputError, Solver, optimize


def test_it_finds_what_trying_every_board_finds():
    words = [word for word in Solver().lexicon if set(word) <= set("aest")]
    batch = Solver(words).solve_many(map("".join, product("aest", repeat=6)), size=(2, 3))
    assert optimize(size=(2, 3), words=words, seed=1)[0].score == max(batch.scores)
    assert optimize(size=(2, 3), words=words, seed=1, maximize="words")[0].count == max(batch.counts)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "proven"), [((3, 3), 545), ((3, 4), 1651)])
def test_proven_best_boards(data, size, proven):
    assert optimize(size=size, words=data / "enable2k.txt", seed=1, workers=-1)[0].score == proven


def test_one_seed_gives_one_result(kernel, monkeypatch):
    found = optimize(size=(3, 3), seed=3, effort=30_000, workers=3)
    monkeypatch.setenv("FASTBOGGLE_KERNEL", "portable")
    assert found == optimize(size=(3, 3), seed=3, effort=30_000)


def test_results_are_true_ranked_and_distinct():
    solver, seen = Solver(rules="word-hunt"), set()
    found = optimize(size=(3, 3), seed=1, effort=30_000, top=40, rules="word-hunt")
    assert [one.score for one in found] == sorted((solver.score(one.board) for one in found), reverse=True)
    for one in found:
        rows = one.board.rows
        assert rows not in seen
        for _ in range(4):
            rows = tuple(zip(*rows[::-1], strict=True))
            seen |= {rows, rows[::-1]}
    assert len(found) == 40


def test_seconds_end_a_search():
    assert optimize(size=(5, 5), seed=1, seconds=0.2, workers=2)[0].score > 0


def test_a_list_of_one_letter():
    assert [str(one.board) for one in optimize(size=(1, 3), words=["aaa"], seed=1)] == ["aaa/"]


@pytest.mark.parametrize("options", [{"maximize": "fun"}, {"seconds": float("nan")}, {"top": 0}, {"effort": 0}])
def test_bad_options(options):
    with pytest.raises(InputError):
        optimize(**options)
