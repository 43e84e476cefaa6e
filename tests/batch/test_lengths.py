"""Counts by length. The property tests in tests/core hold each search's counts to the reference."""

import pickle

import pytest

from fastboggle import InputError, Solver, reference, roll

WORDS = ["tea", "team", "mate", "quite", "étatsé"]


@pytest.mark.parametrize("options", [{}, {"words": True}, {"cells": True}, {"workers": 3}])
def test_bad_boards_and_the_other_options(search, options):
    batch = Solver(WORDS).solve_many(["te/ma", "te/m", "qi/te"], lengths=True, errors="null", **options)
    rows = [[0, 0, 0, 1, 2, 0, 0], [-1] * 7, [0, 0, 0, 0, 0, 1, 0]]
    assert batch.length_counts.tolist() == pickle.loads(pickle.dumps(batch)).length_counts.tolist() == rows
    assert (batch.length_counts.format, batch.length_counts.readonly, batch.length_counts[0, 4]) == ("i", True, 2)


def test_a_null_and_no_boards(library):
    solver = Solver(WORDS)
    assert solver.solve_many(library("pyarrow").array([None], "string"), lengths=True).length_counts[0, 0] == -1
    assert solver.solve_many([], lengths=True).length_counts.shape == (0, 7)


def test_under_letter_values_and_with_special_tiles(kernel):
    boards = ["[e:dw]?" + str(board)[2:] for board in roll(12, seed=1) if "[" not in str(board)]
    solver, twin = Solver(rules="ruzzle"), reference.Solver(rules="ruzzle")
    for board, row in zip(boards, solver.solve_many(boards, lengths=True).length_counts.tolist(), strict=True):
        assert {length: count for length, count in enumerate(row) if count} == twin.length_counts(board)


def test_they_must_be_asked_for():
    with pytest.raises(InputError, match="lengths=True"):
        Solver(WORDS).solve_many(["te/ma"]).length_counts  # noqa: B018
    with pytest.raises(TypeError, match="lengths"):
        Solver(WORDS).solve_iter([], lengths="yes")
