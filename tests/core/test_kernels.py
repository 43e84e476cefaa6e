import pytest

from fastboggle import InputError, Solver
from fastboggle._core.cpu import runnable_kernels


def test_the_fastest_kernel_is_the_default(monkeypatch):
    monkeypatch.delenv("FASTBOGGLE_KERNEL", raising=False)
    assert Solver(["a"]).kernel == runnable_kernels()[0]


def test_a_kernel_can_be_forced(kernel):
    assert Solver(["a"]).kernel == kernel


def test_a_kernel_that_the_cpu_lacks_is_an_error(monkeypatch):
    monkeypatch.setenv("FASTBOGGLE_KERNEL", "avx2" if "neon" in runnable_kernels() else "neon")
    with pytest.raises(InputError, match="can run only"):
        Solver(["a"])
