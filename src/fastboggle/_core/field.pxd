from libc.stdint cimport uint8_t, uint32_t

from .grid cimport Notation, Shape, Text

cdef enum:
    SYMBOL_BITS = 63
    HAS_TAIL = 64
    TILE_END = 255


cdef struct Field:
    # A grid of any size inside a border of DEAD cells, so that a step never needs a bounds check.
    int rows
    int columns
    int width  # one border column serves both sides
    int size  # cells, with the border
    int directions
    int[8] steps  # the straight ones first
    uint8_t* tile  # the head symbol, with HAS_TAIL
    uint32_t* tail_at  # for a cell with HAS_TAIL, where its tail is in `tails`
    uint8_t* tails  # each ends with TILE_END, and the first is empty
    uint32_t tailed_heads  # a mask of the symbols that begin a longer tile
    uint32_t[34] holders_at  # where each symbol's cells are in `holders`, once list_holders has run
    int* holders  # a cell is listed once for each symbol of its tile


cdef int read_field(const Notation* notation, Text text, Shape shape, bint diagonals, Field* field) except -1 nogil
cdef int list_holders(Field* field) except -1 nogil
cdef void free_field(Field* field) noexcept nogil


cdef inline const uint8_t* tail_of(const Field* field, int cell) noexcept nogil:
    return field.tails + (field.tail_at[cell] if field.tile[cell] & HAS_TAIL else 0)


cdef inline uint32_t symbol_count(const Field* field, int symbol) noexcept nogil:
    return field.holders_at[symbol + 1] - field.holders_at[symbol]
