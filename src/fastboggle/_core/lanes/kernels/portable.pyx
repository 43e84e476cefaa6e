"""The lane search built for plain C."""

cdef extern from "lanes/kernels/portable.h":
    pass

include "../search.pxi"
