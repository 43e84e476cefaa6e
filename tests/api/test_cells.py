"""Counts for each cell, from solve_many and solve_iter."""

import pytest

from fastboggle import InputError, Solver, roll

SOLVER = Solver(["tea", "team", "mate"])
USES, STARTS, NULL = [[3, 3], [2, 3]], [[2, 0], [1, 0]], [[-1, -1], [-1, -1]]


def as_lists(counts):
    return list(map(list, counts))


@pytest.mark.parametrize("workers", [1, 3])
def test_batches_have_each_solutions_counts(workers):
    solver, boards = Solver(), roll(3000, seed=1, size=(3, 4))
    batch = solver.solve_many(boards, cells=True, words=True, workers=workers)
    solutions = list(map(solver.solve, boards))
    assert (batch.cell_counts.shape, batch.cell_counts.readonly) == ((3000, 3, 4), True)
    assert batch.cell_counts.tolist() == [as_lists(one.cell_counts) for one in solutions]
    assert batch.start_counts.tolist() == [as_lists(one.start_counts) for one in solutions]
    assert (batch.scores.tolist(), batch.words(2999)) == ([one.score for one in solutions], solutions[-1].words)
    parts = solver.solve_iter(iter(boards), cells=True, workers=workers, batch_size=1100)
    assert [board for part in parts for board in part.cell_counts.tolist()] == batch.cell_counts.tolist()


@pytest.mark.parametrize("workers", [1, 3])
def test_boards_must_have_one_size(workers):
    with pytest.raises(InputError, match=r"board 3000: the board is 1x4, but with cells=True .* 2x2"):
        SOLVER.solve_many(["te/ma"] * 3000 + ["team/"], cells=True, workers=workers)


def test_a_stream_keeps_its_first_size():
    parts = SOLVER.solve_iter(["te/ma"] * 2 + ["team/"], cells=True, batch_size=2)
    assert next(parts).start_counts.tolist() == [STARTS] * 2
    with pytest.raises(InputError, match="board 2: the board is 1x4"):
        next(parts)


def test_a_stream_gives_the_counts_before_a_bad_board():
    parts = SOLVER.solve_iter(["te/ma", "te/m"], cells=True)
    assert next(parts).cell_counts.tolist() == [USES]
    with pytest.raises(InputError, match="board 1: row 2"):
        next(parts)


def test_a_null_board_has_minus_one_in_every_cell(library):
    library("nanoarrow")
    column = library("pyarrow").array
    batch = SOLVER.solve_many(column([None, "te/ma", None]), cells=True)
    assert (batch.cell_counts.tolist(), batch.start_counts.tolist()) == ([NULL, USES, NULL], [NULL, STARTS, NULL])
    assert SOLVER.solve_many(column([None], "string"), cells=True, size=(2, 2)).cell_counts.tolist() == [NULL]


def test_no_boards():
    batch = SOLVER.solve_many([], cells=True, size=(3, 4))
    assert (batch.cell_counts.shape, batch.start_counts.tolist()) == ((0, 3, 4), [])
    assert SOLVER.solve_many([], cells=True).cell_counts.tolist() == []
    assert list(SOLVER.solve_iter([], cells=True)) == []


def test_counts_must_be_asked_for():
    with pytest.raises(InputError, match="cells=True"):
        _ = SOLVER.solve_many(["te/ma"]).cell_counts
    with pytest.raises(TypeError, match="cells must be True or False"):
        SOLVER.solve_many(["te/ma"], cells="yes")
