"""Passes over a batch's buffers that would cost as much as solving if Python made them."""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport free

from fastboggle._core.support cimport zeroed

cdef enum:
    DENSE = 1 << 14


def indexes_between(const int64_t[::1] values not None, int64_t least, int64_t most):
    cdef Py_ssize_t i
    return [i for i in range(values.shape[0]) if least <= values[i] <= most]


def count_values(const int64_t[::1] values not None):
    """How often each value occurs."""
    cdef int64_t* small = <int64_t*>zeroed(DENSE, sizeof(int64_t))
    cdef dict counts = {}
    cdef Py_ssize_t i
    try:
        for i in range(values.shape[0]):
            if 0 <= values[i] < DENSE:
                small[values[i]] += 1
            else:
                counts[values[i]] = counts.get(values[i], 0) + 1
        counts.update({i: small[i] for i in range(<Py_ssize_t>DENSE) if small[i]})
        return counts
    finally:
        free(small)


def count_ids(const int32_t[::1] ids not None, int64_t[::1] counts not None):
    """Add one to counts[id] for each id."""
    cdef Py_ssize_t i
    with nogil:
        for i in range(ids.shape[0]):
            if <uint32_t>ids[i] < counts.shape[0]:
                counts[ids[i]] += 1


def add_counts(const int64_t[::1] more not None, int64_t[::1] counts not None):
    cdef Py_ssize_t i
    for i in range(min(more.shape[0], counts.shape[0])):
        counts[i] += more[i]
