"""timeout= ends calls that would never end. A call that ignored it would hang here."""

import io
import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest
from checks import endless_game

from fastboggle import InputError, Rules, Solver, read_boards
from fastboggle._api.base_solver import engine_of
from fastboggle._arguments import deadline_after
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.solving import solve_texts
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import Deadline
from fastboggle._formats.boards.batch_reading import Reading
from fastboggle._formats.boards.batch_records import RecordReader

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
    assert solver.solve("te/xa").words == solver.solve("te/xa", timeout=3600).words == ("tea",)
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
    solution = Solver(["a" * 79], rules=Rules(diagonals=False)).solve(board, timeout=3600)
    solution._timeout = 0.05  # only now, so that nothing has to be done in time
    with pytest.raises(TimeoutError):
        call(solution)
    solution._timeout = 3600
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


@pytest.mark.parametrize("workers", [1, 3])
def test_a_batch_of_quick_tasks_ends_between_them(workers):
    options = BatchOptions(workers=workers, deadline=Deadline(deadline_after(0)))
    with pytest.raises(TimeoutError):
        solve_texts(engine_of(Solver(["tea"])), Texts(("te/ma",) * 5000), options)


@pytest.mark.parametrize(
    "boards",
    [
        lambda: [["te", "ma"]],
        lambda: itertools.repeat("te/ma"),
        lambda: memoryview(b"tema").cast("B", (1, 2, 2)),
        lambda: read_boards(io.StringIO("te/ma")),
    ],
    ids=["rows", "endless", "array", "file"],
)
def test_a_batch_ends_while_its_boards_are_read(boards):
    """They are too few for the search itself to look at the clock."""
    with pytest.raises(TimeoutError):
        Solver(["tea"]).solve_many(boards(), timeout=0)


@pytest.mark.parametrize("text", ['[{"board": "te/ma"}, not JSON]', '["te/ma", "te/ma"]'])
def test_a_json_document_ends_while_it_is_decoded(text):
    with pytest.raises(TimeoutError):
        list(RecordReader(Reading(deadline=Deadline(deadline_after(0)))).read_document(iter([(1, text.encode())])))


def test_listing_the_words_looks_at_the_clock():
    solution = Solver(["tea"]).solve("te/ma", timeout=0)
    assert solution.ranked()
    with pytest.raises(TimeoutError):
        solution.to_dict()
