"""Assertions that many tests share."""

import os
import subprocess
import sys
import textwrap
from array import array
from collections import Counter
from itertools import pairwise

from hypothesis import settings

from fastboggle import Solver, reference
from fastboggle._api.base_solver import engine_of
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.solving import solve_texts
from fastboggle._core.board.native import Texts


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
    assert_tallies_like_reference(solver, twin, boards, repeats, [with_words.words(at) for at in range(len(boards))])


def assert_tallies_like_reference(solver, twin, boards, copies, found=None):
    """Counts by length, and each word's number of boards. `found` may have the words, if they have been checked."""
    found = found or [twin.solve(board).words for board in boards]
    lengths = range(max(map(len, solver.lexicon)) + 1)
    rows = [[counts[length] for length in lengths] for counts in (Counter(map(len, words)) for words in found)]
    assert solver.solve_many(boards * copies, lengths=True).length_counts.tolist() == rows * copies
    options = BatchOptions(lengths=True, length_shift=10, word_counts=array("q", [0] * len(solver.lexicon)))
    summed = solve_texts(engine_of(solver), Texts(tuple(boards * copies)), options).lengths.tolist()
    assert list(map(sum, zip(*summed, strict=True))) == [copies * sum(column) for column in zip(*rows, strict=True)]
    counted = {solver.lexicon[word]: count for word, count in enumerate(options.word_counts) if count}
    assert counted == Counter([word for words in found for word in words] * copies)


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
