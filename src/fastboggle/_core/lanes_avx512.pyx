"""The lane search built for AVX-512."""

cdef extern from "avx512.h":
    pass

include "lanes.pxi"
