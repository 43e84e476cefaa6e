from libc.stdint cimport uint8_t, uint32_t

cdef enum:
    LINES_AHEAD = 24  # how far to prefetch in a list of offsets, since a long text is not in cache


cdef int compare_lines(const uint8_t* a, const uint8_t* b) noexcept nogil
cdef int sort_lines(const uint8_t* text, uint32_t* starts, size_t count) except -1 nogil
cdef uint32_t* sort_ids(const uint32_t* ids, size_t count, size_t limit, uint32_t* spare) noexcept nogil
