# Python runs signal handlers only when it has the GIL, so long native loops must take it now and then.

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t

cdef enum:
    CHECK_PERIOD = 1 << 22  # steps of a few nanoseconds each, so the GIL is wanted some 50 times a second


cdef struct Interrupts:
    int64_t work  # steps since the last check
    bint* cancelled  # or NULL. Only the main thread sees signals; it passes them on by setting this under the GIL


cdef inline int count_work(Interrupts* interrupts, int64_t steps) except -1 nogil:
    """Raises KeyboardInterrupt soon after Ctrl-C."""
    interrupts.work += steps
    if interrupts.work >= CHECK_PERIOD:
        interrupts.work = 0
        with gil:
            PyErr_CheckSignals()
            if interrupts.cancelled != NULL and interrupts.cancelled[0]:
                raise KeyboardInterrupt
    return 0
