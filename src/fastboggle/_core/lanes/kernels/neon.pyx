"""The lane search built for NEON."""

cdef extern from "lanes/kernels/neon.h":
    pass

include "../search.pxi"
