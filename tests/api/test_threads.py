"""Every public object that changes as it is used, shared by several threads."""

import io
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from fastboggle import Lexicon, Solver, read_boards, roll

THREADS = 4


@pytest.fixture(autouse=True)
def switch_often():
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(before)


def at_once(work):
    start = Barrier(THREADS)

    def run(_):
        start.wait()
        return work()

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


def drained(iterator):
    """What all the threads got. Like a generator, an iterator may refuse a thread while it serves another."""

    def drain():
        items = []
        while True:
            try:
                items.append(next(iterator))
            except ValueError:
                time.sleep(0.001)
            except StopIteration:
                return items

    return [item for items in at_once(drain) for item in items]


def test_an_iterator_of_paths():
    paths = drained(Solver(["a" * 9]).solve("aaaa/aaaa/aaaa/aaaa").paths("a" * 9))
    assert len(paths) == len(set(paths)) == 436_984


def test_an_iterator_of_paths_through_either_or_tiles():
    solution = Solver(["a" * 6]).solve("[a|aa]aa/a[a|aa]a/aaa")
    assert sorted(drained(solution.paths("a" * 6))) == sorted(solution.paths("a" * 6))


class SmallReads(io.BytesIO):
    def read1(self, size=-1):
        return self.read(100)


def test_the_boards_of_a_file():
    boards = list(map(str, roll(3000, seed=1)))
    assert sorted(map(str, drained(read_boards(SmallReads("\n".join(boards).encode()))))) == sorted(boards)


def test_a_stream_of_batches():
    solver, boards = Solver(), roll(3000, seed=1)
    scores = [score for batch in drained(solver.solve_iter(boards, batch_size=7)) for score in batch.scores]
    assert sorted(scores) == sorted(solver.solve_many(boards).scores)


@pytest.mark.parametrize("side", [4, 30])
def test_a_solution_whose_details_are_not_yet_known(side):
    solver, (board,) = Solver(rules="ruzzle"), roll(size=(side, side), seed=1)

    def details(solution):
        return solution.ranked(), solution.cell_counts, solution.words, solution.follow([(0, 0), (0, 1)])

    shared = solver.solve(board)
    assert at_once(lambda: details(shared)) == [details(solver.solve(board))] * THREADS


def test_a_new_solver_as_it_makes_its_strings_its_sieve_and_its_table_of_letters(monkeypatch):
    words, boards = list(Lexicon.english())[::9], [*map(str, roll(2000, seed=1)), "жaте/ßeta/ñíst/ores"]

    def results(solver):
        return solver.solve_many(boards).scores.tolist(), [solver.solve(board).words for board in boards[-200:]]

    expected = results(Solver(words))
    monkeypatch.setenv("FASTBOGGLE_SEARCH", "sieve")
    shared = Solver(words)
    assert at_once(lambda: results(shared)) == [expected] * THREADS
