"""The lane search built for AVX-512."""

cdef extern from "lanes/kernels/avx512.h":
    pass

include "../search.pxi"
