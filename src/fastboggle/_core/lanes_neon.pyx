"""The lane search built for NEON."""

cdef extern from "neon.h":
    pass

include "lanes.pxi"
