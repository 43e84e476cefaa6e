# Loops over a batch's buffers that would cost as much as solving if Python ran them.

from fastboggle._core.memory cimport Span, span_of, zeroed

cdef enum:
    DENSE = 1 << 14  # values below this are counted in an array, and the others in a dict


def indexes_between(numbers, int64_t least, int64_t most):
    cdef Span span = span_of(numbers, 8)
    cdef size_t i
    return [i for i in range(span.count) if least <= (<const int64_t*>span.items)[i] <= most]


def count_values(numbers):
    """How often each value occurs."""
    cdef Span span = span_of(numbers, 8)
    cdef const int64_t* values = <const int64_t*>span.items
    cdef int64_t* small = <int64_t*>zeroed(DENSE, sizeof(int64_t))
    cdef dict counts = {}
    cdef size_t i
    try:
        for i in range(span.count):
            if 0 <= values[i] < DENSE:
                small[values[i]] += 1
            else:
                counts[values[i]] = counts.get(values[i], 0) + 1
        counts.update({i: small[i] for i in range(<size_t>DENSE) if small[i]})
        return counts
    finally:
        free(small)


def add_counts(more, counts):
    cdef Span added = span_of(more, 8), totals = span_of(counts, 8)
    cdef size_t i
    for i in range(min(added.count, totals.count)):
        (<int64_t*>totals.items)[i] += (<const int64_t*>added.items)[i]
