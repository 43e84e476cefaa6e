"""Which kernel and which search a board gets."""

import platform
import sys
from pathlib import Path

import pytest
from checks import run_python

from fastboggle import InputError, Solver
from fastboggle._api.base_solver import engine_of
from fastboggle._core.driver.choice import KERNELS
from fastboggle._core.driver.native import runnable_kernels


def searches_used(solver):
    return {name for name, boards in engine_of(solver).boards_by_search().items() if boards}


@pytest.mark.skipif(sys.platform != "linux", reason="the CPU's features are read from /proc")
def test_the_default_kernel_is_the_widest_that_the_cpu_has(monkeypatch):
    monkeypatch.delenv("FASTBOGGLE_KERNEL", raising=False)
    features = set(Path("/proc/cpuinfo").read_text().split())
    widest = "avx512" if {"avx512f", "avx512bw"} <= features else "avx2" if {"avx2", "bmi2"} <= features else "portable"
    by_machine = {"x86_64": widest, "aarch64": "neon"} if sys.maxsize > 2**32 else {}
    assert Solver(["a"]).kernel == by_machine.get(platform.machine(), "portable")


def test_a_kernel_can_be_forced(kernel):
    assert Solver(["a"]).kernel == kernel


def test_a_kernel_that_the_cpu_lacks_is_an_error(monkeypatch):
    monkeypatch.setenv("FASTBOGGLE_KERNEL", "avx2" if "neon" in runnable_kernels() else "neon")
    with pytest.raises(InputError, match="can run only"):
        Solver(["a"])


def test_a_kernel_that_was_not_built_is_skipped(monkeypatch):
    monkeypatch.delenv("FASTBOGGLE_KERNEL", raising=False)
    program = """
        import os, sys
        sys.modules.update({f"fastboggle._core.lanes.kernels.{name}": None for name in sys.argv[1:]})
        from fastboggle import InputError, Solver
        print(Solver().kernel, Solver().score("te/ma"))
        os.environ["FASTBOGGLE_KERNEL"] = sys.argv[-1]
        try:
            Solver()
        except InputError as error:
            print(str(error).partition("can run only: ")[2])
    """
    for count in range(1, len(runnable_kernels())):
        missing, rest = runnable_kernels()[:count], runnable_kernels()[count:]
        assert run_python(program, *missing) == f"{rest[0]} 11\n{', '.join(rest)}\n"


def test_every_kernel_that_the_cpu_can_run_was_built():
    assert tuple(KERNELS) == runnable_kernels()


def test_a_search_can_be_forced(search):
    solver = Solver(["tea", "team"])
    assert solver.solve("te/ma").count == solver.score("te/ma") == solver.solve_many(["te/ma"]).counts[0] == 2
    assert searches_used(solver) == ({"sieve", "lanes"} if search == "sieve" else {search})  # it takes only batches


def test_an_unknown_search_is_an_error(monkeypatch):
    monkeypatch.setenv("FASTBOGGLE_SEARCH", "breadth-first")
    with pytest.raises(InputError, match="lanes, sweep"):
        Solver(["a"])


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ("teax" * 16, "lanes"),
        ("[te]" + "teax" * 15 + "tea", "depth-first"),
        ("teax" * 400, "sweep"),
        ("a" * 25, "word-by-word"),
    ],
    ids=["64 symbols", "65 symbols", "1600 cells", "one letter"],
)
def test_the_search_suits_the_board(board, expected):
    solver = Solver(["tea", "a" * 20 + "z"])
    solver.solve(board)
    assert searches_used(solver) == {expected}
