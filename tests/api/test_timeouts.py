"""timeout= ends calls that would never end. A call that ignored it would hang here."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from checks import endless_game

from fastboggle import InputError, Rules, Solver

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
