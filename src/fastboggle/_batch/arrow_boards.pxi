# Boards from the buffers of an Arrow string column. Every offset is checked.
#
# The texts are copied, since Arrow may wrap memory that its owner goes on to change.

from fastboggle._core.board.native cimport Texts, text_at
from fastboggle._core.board.tiles cimport NULL_BOARD, Text
from fastboggle._core.memory cimport Span, new_buffer, span_of

from fastboggle._errors import InputError


cdef int check_arrow(bint is_valid) except -1:
    if not is_valid:
        raise InputError("the Arrow column is damaged: an offset points outside its buffers")
    return 0


cdef inline int is_null(Span validity, size_t row) except -1:
    """The validity bits are empty if there are no nulls."""
    check_arrow(not validity.count or row >> 3 < validity.count)
    return validity.count and not (<const uint8_t*>validity.items)[row >> 3] >> (row & 7) & 1


cdef inline int add_slice(Texts texts, Span data, int64_t start, int64_t end) except -1:
    check_arrow(0 <= start <= end <= <int64_t>data.count)
    cdef uint8_t* copy = texts.room_for(end - start)
    if start < end:
        memcpy(copy, <const char*>data.items + start, end - start)
    texts.use_room(end - start)
    texts.add_slots(1)[0] = text_at(copy, end - start)
    return 0


def add_nulls(Texts texts not None, size_t count):
    for _ in range(count):
        texts.add_slots(1)[0] = Text(NULL, 0, NULL_BOARD)


def mark_nulls(Texts texts not None, flags):
    """Make a null of each board whose byte in `flags` is set."""
    cdef Span span = span_of(flags, 1)
    cdef size_t i
    for i in range(min(span.count, texts.count)):
        if (<const uint8_t*>span.items)[i]:
            texts.items[i] = Text(NULL, 0, NULL_BOARD)


def dictionary_rows(indices, size_t width, bint is_signed, validity, size_t first, size_t count, uint64_t entries):
    """For rows of a dictionary array, the row of the dictionary that each stands for, or -1 for a null."""
    check_arrow(width in (1, 2, 4, 8))
    cdef Span span = span_of(indices, width), bits = span_of(validity, 1)
    check_arrow(not count or first + count <= span.count)
    rows = new_buffer("q", 8, count)
    cdef int64_t* out = <int64_t*>span_of(rows, 8).items
    cdef uint64_t index
    cdef size_t i
    for i in range(first, first + count):
        if is_null(bits, i):
            out[i - first] = -1
            continue
        index = (
            (<const uint8_t*>span.items)[i] if width == 1
            else (<const uint16_t*>span.items)[i] if width == 2
            else (<const uint32_t*>span.items)[i] if width == 4
            else (<const uint64_t*>span.items)[i]
        )
        check_arrow(index < entries and not (is_signed and index >> (8 * width - 1)))
        out[i - first] = index
    return rows


cdef inline int64_t row_to_read(size_t i, size_t first, Span picks, Span validity, size_t rows) except -2:
    """Counting from `first`, the row that pick i names, or with no picks row i itself. It is -1 for a null."""
    cdef int64_t step = (<const int64_t*>picks.items)[i] if i < picks.count else <int64_t>i
    if step < 0:
        return -1
    check_arrow(first < rows and <uint64_t>step < rows - first)
    return -1 if is_null(validity, first + step) else <int64_t>first + step


def add_offsets(Texts texts not None, data, offsets, bint is_large, validity, size_t first, size_t count, picks):
    """Rows of a string array, whose offsets have 32 bits, or of a large-string array, whose offsets have 64."""
    cdef Span text = span_of(data, 1), ends = span_of(offsets, 8 if is_large else 4), bits = span_of(validity, 1)
    cdef Span picked = span_of(picks, 8)
    cdef const int32_t* short_ends = <const int32_t*>ends.items
    cdef const int64_t* long_ends = <const int64_t*>ends.items
    cdef int64_t row
    cdef size_t i
    for i in range(count):
        row = row_to_read(i, first, picked, bits, ends.count - 1 if ends.count else 0)
        if row < 0:
            texts.add_slots(1)[0] = Text(NULL, 0, NULL_BOARD)
        elif is_large:
            add_slice(texts, text, long_ends[row], long_ends[row + 1])
        else:
            add_slice(texts, text, short_ends[row], short_ends[row + 1])


def add_views(Texts texts not None, views, list buffers not None, validity, size_t first, size_t count, picks):
    """Rows of a string-view array. A view is a length, and then up to 12 bytes or the place of more."""
    cdef Span rows = span_of(views, 16), bits = span_of(validity, 1), picked = span_of(picks, 8), text = Span(NULL, 0)
    cdef int32_t[4] view
    cdef int32_t current = -1
    cdef int64_t row
    cdef size_t i
    for i in range(count):
        row = row_to_read(i, first, picked, bits, rows.count)
        if row < 0:
            texts.add_slots(1)[0] = Text(NULL, 0, NULL_BOARD)
            continue
        memcpy(view, <const char*>rows.items + 16 * row, 16)
        if 0 <= view[0] <= 12:
            add_slice(texts, Span(&view[1], 12), 0, view[0])
        else:
            check_arrow(0 <= view[2] < len(buffers))
            if view[2] != current:
                current, text = view[2], span_of(buffers[view[2]], 1)
            add_slice(texts, text, view[3], <int64_t>view[3] + view[0])
