# Boards from the buffers of an Arrow string column. Nothing is copied, and every offset is checked.

from fastboggle._core.board.native cimport Texts, text_at
from fastboggle._core.board.tiles cimport NULL_BOARD, Text
from fastboggle._core.memory cimport Span, span_of

from fastboggle._errors import InputError


cdef int check_arrow(bint sound) except -1:
    if not sound:
        raise InputError("the Arrow column is damaged: an offset points outside its buffers")
    return 0


cdef inline int is_null(Span validity, size_t row) except -1:
    """The validity bits are empty if there are no nulls."""
    check_arrow(not validity.count or row >> 3 < validity.count)
    return validity.count and not (<const uint8_t*>validity.items)[row >> 3] >> (row & 7) & 1


cdef inline Text slice_of(Span data, int64_t start, int64_t end) except *:
    check_arrow(0 <= start <= end <= <int64_t>data.count)
    return text_at(<const char*>data.items + start if start < end else <const char*>b"", end - start)


def add_nulls(Texts texts not None, size_t count):
    for _ in range(count):
        texts.add_slots(1)[0] = Text(NULL, 0, NULL_BOARD)


def add_offsets(Texts texts not None, data, offsets, bint is_large, validity, size_t first, size_t count):
    """Rows of a string array, whose offsets have 32 bits, or of a large-string array, whose offsets have 64."""
    cdef Span text = span_of(data, 1), ends = span_of(offsets, 8 if is_large else 4), bits = span_of(validity, 1)
    cdef const int32_t* short_ends = <const int32_t*>ends.items
    cdef const int64_t* long_ends = <const int64_t*>ends.items
    cdef size_t i
    check_arrow(not count or first + count < ends.count)
    texts.owners.append(data)
    for i in range(first, first + count):
        if is_null(bits, i):
            texts.add_slots(1)[0] = Text(NULL, 0, NULL_BOARD)
        elif is_large:
            texts.add_slots(1)[0] = slice_of(text, long_ends[i], long_ends[i + 1])
        else:
            texts.add_slots(1)[0] = slice_of(text, short_ends[i], short_ends[i + 1])


def add_views(Texts texts not None, views, list buffers not None, validity, size_t first, size_t count):
    """Rows of a string-view array. A view is a length, and then up to 12 bytes or the place of more."""
    cdef Span rows = span_of(views, 16), bits = span_of(validity, 1), text = Span(NULL, 0)
    cdef int32_t[4] view
    cdef int32_t current = -1
    cdef size_t i
    check_arrow(not count or first + count <= rows.count)
    texts.owners += [views, *buffers]
    for i in range(first, first + count):
        memcpy(view, <const char*>rows.items + 16 * i, 16)
        if is_null(bits, i):
            texts.add_slots(1)[0] = Text(NULL, 0, NULL_BOARD)
        elif 0 <= view[0] <= 12:
            texts.add_slots(1)[0] = text_at(<const char*>rows.items + 16 * i + 4, view[0])
        else:
            check_arrow(0 <= view[2] < len(buffers))
            if view[2] != current:
                current, text = view[2], span_of(buffers[view[2]], 1)
            texts.add_slots(1)[0] = slice_of(text, view[3], <int64_t>view[3] + view[0])
