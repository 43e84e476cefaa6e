"""The lane search built for AVX2."""

cdef extern from "lanes/kernels/avx2.h":
    pass

include "../search.pxi"
