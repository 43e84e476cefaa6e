# Python runs signal handlers only when it has the GIL, so long native loops must take it now and then.

from cpython.exc cimport PyErr_CheckSignals
from cpython.time cimport monotonic
from libc.stdint cimport int64_t

cdef enum:
    CHECK_PERIOD = 1 << 22  # steps of a few nanoseconds each, so the GIL is wanted some 50 times a second


cdef struct Stop:
    # The reasons, other than a signal, for a call to end early.
    bint is_cancelled  # only the main thread sees signals; it passes them on by setting this under the GIL
    double deadline  # by time.monotonic, or 0 for none


cdef struct Interrupts:
    int64_t work  # steps since the last check
    const Stop* stop  # or NULL


cdef inline int check_stop(const Stop* stop) except -1:
    if stop != NULL and stop.is_cancelled:
        raise KeyboardInterrupt
    if stop != NULL and 0 < stop.deadline <= monotonic():
        raise TimeoutError("the search passed its timeout")
    return 0


cdef inline int count_work(Interrupts* interrupts, int64_t steps) except -1 nogil:
    """Raises KeyboardInterrupt soon after Ctrl-C, and TimeoutError soon after the deadline."""
    interrupts.work += steps
    if interrupts.work >= CHECK_PERIOD:
        interrupts.work = 0
        with gil:
            PyErr_CheckSignals()
            check_stop(interrupts.stop)
    return 0
