"""The lane search built for AVX2."""

cdef extern from "avx2.h":
    pass

include "lanes.pxi"
