"""The compiled module of this folder. It is built with no instruction-set flags, so any CPU can import it."""

from libc.stdint cimport uint8_t, uint64_t, uintptr_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

include "workspace.pxi"
include "engine.pxi"
include "batch_run.pxi"
include "sieving.pxi"
include "trail.pxi"
include "path_finder.pxi"
include "moves.pxi"

cdef extern from "lanes/kernels/cpu.h":
    bint cpu_has_avx2()
    bint cpu_has_avx512()
    bint cpu_has_neon()

cdef extern from "Python.h":
    void* PyInterpreterState_Get()
    void* PyInterpreterState_Main()

# To raise an error or to see Ctrl-C, a search takes back the GIL, in a way that would wait for ever in any other.
if PyInterpreterState_Get() != PyInterpreterState_Main():
    raise ImportError("fastboggle needs the main interpreter; for mod_wsgi, set WSGIApplicationGroup %{GLOBAL}")


def runnable_kernels():
    """The names of the kernels that this CPU can run, fastest first."""
    support = {"avx512": cpu_has_avx512(), "avx2": cpu_has_avx2(), "neon": cpu_has_neon(), "portable": True}
    return tuple([name for name in support if support[name]])
