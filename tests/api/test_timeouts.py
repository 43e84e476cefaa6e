"""timeout= ends calls that would never end. A call that ignored it would hang here."""

import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from checks import endless_game

from fastboggle import InputError, Rules, Solver, read_boards

WORDS, BOARD = endless_game()
CALLS = {
    "solve": lambda solver: solver.solve(BOARD, timeout=0.05),
    "check": lambda solver: solver.check(BOARD, WORDS[0], timeout=0.05),
    "solve_many": lambda solver: solver.solve_many(["ta/xe", BOARD], timeout=0.05),
    "workers": lambda solver: solver.solve_many([BOARD] * 200, workers=3, timeout=0.05),
}


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("in_thread", [False, True])
def test_an_endless_call_ends_and_leaves_the_solver_sound(name, in_thread):
    solver = Solver([*WORDS, "tea"], rules=Rules(diagonals=False))
    with ThreadPoolExecutor() as pool, pytest.raises(TimeoutError):
        pool.submit(CALLS[name], solver).result() if in_thread else CALLS[name](solver)
    assert solver.solve("te/xa").words == solver.solve("te/xa", timeout=60).words == ("tea",)
    assert solver.solve_many(["te/xa"] * 5000).scores.tolist() == [1] * 5000


def test_a_deadline_does_not_outlive_its_call():
    solver = Solver()
    solver.solve("te/ma", timeout=0)
    assert solver.solve("?" * 16).count > 100_000


@pytest.mark.parametrize(
    "call",
    [
        lambda solution: sum(1 for _ in solution.paths("a" * 79)),
        lambda solution: solution.cell_counts,
        lambda solution: solution.svg(),
        lambda solution: solution.to_dict(),
    ],
    ids=["paths", "cell_counts", "svg", "to_dict"],
)
def test_later_calls_on_a_solution_get_the_same_time(call):
    """The word needs every cell of one colour, so nothing short of trying shows that it cannot start on the other."""
    board = "/".join(["a" * 9] * 8 + ["a" * 7 + ".."])
    solution = Solver(["a" * 79], rules=Rules(diagonals=False)).solve(board, timeout=0.5)
    with pytest.raises(TimeoutError):
        call(solution)
    assert len(solution.path("a" * 79)) == 79


@pytest.mark.parametrize(
    ("timeout", "error"), [(-1, InputError), (float("nan"), InputError), ("1", TypeError), (True, TypeError)]
)
def test_a_bad_timeout(timeout, error):
    for call in (
        Solver().solve,
        Solver().solve_many,
        lambda board, timeout: Solver().check(board, "a", timeout=timeout),
    ):
        with pytest.raises(error, match="timeout"):
            call(["te", "ma"], timeout=timeout)


@pytest.mark.parametrize("timeout", [float("inf"), 10**400])
def test_a_timeout_too_long_to_count(timeout):
    assert Solver(["tea"]).solve("te/ma", timeout=timeout).count == 1


def expire_after(monkeypatch, looks):
    """Make the clock that is read between a batch's steps pass the deadline, while native code sees none."""
    times = iter([0.0] * looks)
    monkeypatch.setattr("fastboggle._api.batch.monotonic", lambda: next(times, float("inf")))


@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize("board", ["te/ma", "pers/latg/sine/ters"])
def test_a_batch_of_quick_tasks_looks_at_the_clock_while_it_solves(monkeypatch, board, workers):
    expire_after(monkeypatch, 200 + 5)  # reading takes 200 looks
    with pytest.raises(TimeoutError):
        Solver().solve_many([board] * 1024 * 200, workers=workers, timeout=600)


@pytest.mark.parametrize(
    "boards",
    [
        lambda: [["te", "ma"]] * 50,
        lambda: memoryview(b"x" * 8 * 2048 * 2048).cast("B", (8, 2048, 2048)),
        lambda: read_boards(io.StringIO(json.dumps([{"board": "te/ma"}] * 50, indent=1))),
        lambda: read_boards(io.StringIO(json.dumps(["te/ma"] * 50, indent=1))),
    ],
    ids=["rows", "array", "json-records", "json-texts"],
)
def test_boards_that_are_slow_to_read_look_at_the_clock_often(monkeypatch, boards):
    expire_after(monkeypatch, 5)
    with pytest.raises(TimeoutError):
        Solver(["tea"]).solve_many(boards(), timeout=600)


def test_listing_the_words_looks_at_the_clock(monkeypatch):
    monkeypatch.setattr("fastboggle._api.solution.monotonic", lambda: float("inf"))
    assert Solver(["tea"]).solve("te/ma").to_dict()["count"] == 1
    with pytest.raises(TimeoutError):
        Solver(["tea"]).solve("te/ma", timeout=600).to_dict()
