"""The CPU check. It is built with no instruction-set flags, and runs before any kernel is imported."""

cdef extern from "cpu.h":
    bint cpu_has_avx2()
    bint cpu_has_avx512()
    bint cpu_has_neon()


def runnable_kernels():
    """The names of the kernels that this CPU can run, fastest first."""
    support = {"avx512": cpu_has_avx512(), "avx2": cpu_has_avx2(), "neon": cpu_has_neon(), "portable": True}
    return tuple([name for name in support if support[name]])
