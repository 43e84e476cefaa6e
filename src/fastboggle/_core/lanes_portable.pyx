"""The lane search built for plain C."""

cdef extern from "portable.h":
    pass

include "lanes.pxi"
