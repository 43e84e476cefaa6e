"""The searches, on one core unless a name says otherwise. Lexicons are built before the clock starts."""

import pytest
import workloads
from plain_python import Plain

from fastboggle import Solver, reference
from fastboggle._core.driver.native import runnable_kernels

ROUNDS = 21  # against the baseline. The median of nine moves by a seventh from run to run


def rows(batch):
    return [f"{s} {word or '-'} {n}" for s, word, n in zip(batch.scores, batch.longest, batch.counts, strict=True)]


@pytest.fixture(params=runnable_kernels())
def on_kernel(request, solver, monkeypatch):
    monkeypatch.setenv("FASTBOGGLE_KERNEL", request.param)
    return Solver(solver.lexicon)


@pytest.mark.parametrize("name", workloads.NAMES)
def test_solve_many_against_baseline(race, on_kernel, baseline, scaled, name):
    boards = workloads.boards(name, scaled(60_000))
    batch = race(
        lambda: on_kernel.solve_many(boards), lambda: baseline.seconds_a_board(boards[::6]), len(boards), ROUNDS
    )
    baseline.seconds_a_board(boards)
    assert rows(batch) == baseline.answers


@pytest.mark.parametrize(("name", "count"), [("dice4", 1_000_000), ("dice5", 300_000)])
def test_large_batch_against_the_lanes(race, on_kernel, scaled, monkeypatch, name, count):
    """Each round has a new solver, so the time includes laying the words out for the sieve."""
    boards, lexicon = workloads.boards(name, scaled(count)), on_kernel.lexicon
    monkeypatch.setenv("FASTBOGGLE_SEARCH", "lanes")
    lanes, some = Solver(lexicon), boards[::4]
    monkeypatch.delenv("FASTBOGGLE_SEARCH")
    yardstick = race.timed(lambda: lanes.solve_many(some), len(some))
    batch = race(lambda: Solver(lexicon).solve_many(boards), yardstick, len(boards))
    assert rows(batch)[::4] == rows(lanes.solve_many(some))


def test_solve_many_against_reference(race, on_kernel, scaled):
    boards, twin = workloads.boards("dice4", scaled(60_000)), reference.Solver(on_kernel.lexicon)
    some = boards[:100]
    yardstick = race.timed(lambda: list(map(twin.solve, some)), len(some))
    batch = race(lambda: on_kernel.solve_many(boards), yardstick, len(boards))
    assert rows(batch)[:100] == [f"{one.score} {one.longest or '-'} {one.count}" for one in map(twin.solve, some)]


def test_reference_against_plain_python(race, solver, scaled):
    boards, twin, plain = (
        workloads.boards("dice4", scaled(400)),
        reference.Solver(solver.lexicon),
        Plain(solver.lexicon),
    )
    yardstick = race.timed(lambda: list(map(plain.solve, boards)), len(boards))
    solutions = race(lambda: list(map(twin.solve, boards)), yardstick, len(boards))
    assert [solution[:3] for solution in solutions] == list(map(plain.solve, boards))


@pytest.mark.parametrize("name", workloads.NAMES[:3])
def test_solve_many_against_rival(race, solver, rival, scaled, name):
    boards = workloads.boards(name, scaled(60_000))
    batch = race(lambda: solver.solve_many(boards), lambda: rival.seconds_a_board(boards[::3]), len(boards))
    assert sum(batch.scores[::3]) == rival.total_score


@pytest.mark.parametrize(("name", "count"), [("dice4", 1_000_000), ("dice5", 300_000)])
def test_large_batch_against_rival(race, solver, rival, scaled, name, count):
    boards, step = workloads.boards(name, scaled(count)), count // 20_000  # the rival's marks wrap at 65,536 boards
    batch = race(
        lambda: Solver(solver.lexicon).solve_many(boards), lambda: rival.seconds_a_board(boards[::step]), len(boards)
    )
    assert sum(batch.scores[::step]) == rival.total_score


def test_score_loop_against_baseline(race, solver, baseline, scaled):
    boards = workloads.boards("dice4", scaled(60_000))
    scores = race(
        lambda: [solver.score(one) for one in boards],
        lambda: baseline.seconds_a_board(boards[::6]),
        len(boards),
        ROUNDS,
    )
    assert scores[::6] == [int(answer.split()[0]) for answer in baseline.answers]


@pytest.mark.parametrize("size", [1, 10, 100, 1_000, 10_000])
def test_small_batches_against_score_loop(race, solver, scaled, size):
    boards = workloads.boards("dice4", scaled(20_000))
    parts = [boards[start : start + size] for start in range(0, len(boards), size)]
    yardstick = race.timed(lambda: [solver.score(one) for one in boards], len(boards))
    scores = race(lambda: [solver.solve_many(part).scores for part in parts], yardstick, len(boards))
    assert [score for part in scores for score in part] == list(map(solver.score, boards))


def test_words_loop_against_baseline(race, solver, baseline, scaled):
    boards = workloads.boards("dice4", scaled(60_000))

    def list_words():
        return [len(solver.solve(board).words) for board in boards]

    counts = race(list_words, lambda: baseline.seconds_a_board(boards[::6]), len(boards), ROUNDS)
    assert counts[::6] == [int(answer.split()[2]) for answer in baseline.answers]


def test_huge_board_against_60000_baseline_boards(race, solver, baseline, scaled):
    board, boards = workloads.huge(scaled(1000)), workloads.boards("dice4", scaled(60_000))
    words = race(lambda: solver.solve(board).words, lambda: 60_000 * baseline.seconds_a_board(boards[::3]), rounds=5)
    corner = [row[:30] for row in board.split()[:30]]
    assert set(reference.Solver(solver.lexicon).solve(corner).words) <= set(words)
    assert all(solver.check(board, word) for word in words[:: len(words) // 20])


def test_two_workers_against_one(race, solver, scaled):
    boards = workloads.boards("dice4", scaled(1_000_000))
    batch = race(
        lambda: solver.solve_many(boards, workers=2),
        race.timed(lambda: solver.solve_many(boards), len(boards)),
        len(boards),
    )
    assert batch.scores == solver.solve_many(boards).scores


def test_hard_board_against_one_second(race):
    present = ["a" * length for length in range(3, 99)]
    solver = Solver(present + [f"{word}bc" for word in present])
    assert race(lambda: solver.solve(f"b{'a' * 98}c").words, lambda: 1.0) == tuple(present)
