"""Assertions that many tests share."""

import os
import subprocess
import sys
import textwrap
from itertools import pairwise

from hypothesis import settings

from fastboggle import Solver, reference


def examples(count):
    """Settings for a property test. The reference is slow under the sanitizers and emulators, which ask for fewer."""
    return settings(max_examples=count * int(os.environ.get("FASTBOGGLE_EXAMPLES_PERCENT", 100)) // 100)


def assert_like_reference(words, boards, rules="classic"):
    """Through every way in: one board at a time, and batches with and without words."""
    solver, twin = Solver(words, rules=rules), reference.Solver(words, rules=rules)
    repeats = -(-9 // len(boards))  # a batch needs several boards of a kind to share the lanes
    totals, with_words = solver.solve_many(boards * repeats), solver.solve_many(boards * repeats, words=True)
    for index, board in enumerate(boards):
        expected, solution = twin.solve(board), solver.solve(board)
        assert (solution.score, solution.longest, solution.count, solution.words) == expected
        assert solver.score(board) == expected.score
        for place in range(index, len(totals), len(boards)):
            for batch in (totals, with_words):
                assert (batch.scores[place], batch.longest[place], batch.counts[place]) == expected[:3]
            assert with_words.words(place) == expected.words


def spelled(rows, path, diagonals=True):
    """The letters along a path, which must be legal."""
    assert len(set(path)) == len(path)
    for (row, column), (next_row, next_column) in pairwise(path):
        down, across = abs(row - next_row), abs(column - next_column)
        assert (max(down, across) if diagonals else down + across) == 1
    assert all(rows[row][column] for row, column in path)
    return "".join(rows[row][column] for row, column in path)


def run_python(code, *arguments, **options):
    """The output of a program in a fresh interpreter. The time limit only keeps a hang from stalling the suite."""
    command = [sys.executable, "-c", textwrap.dedent(code), *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, errors="replace", timeout=120, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def endless_game():
    """A word list and a board that no search here can finish.

    With no diagonals, a path takes the two colours of a chessboard in turn. Two holes of one colour leave no path
    through all the cells, and nothing short of trying them all shows it.
    """
    return ["a" * 142], "/".join([".aaaaaaaaaaa", *["a" * 12] * 10, "aaaaaaaaaaa."])
