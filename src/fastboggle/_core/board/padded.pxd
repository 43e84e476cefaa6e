# The form of a board for the searches that take any size.

from libc.stdint cimport uint8_t, uint32_t

cdef enum:
    SYMBOL_BITS = 63
    HAS_TAIL = 64
    TILE_END = 255


cdef struct PaddedBoard:
    # The cells lie inside a border of DEAD cells, so that a step never needs a bounds check.
    int rows
    int columns
    int width  # one border column serves both sides
    int size  # cells, with the border
    int directions
    int[8] steps  # what a step in each direction adds to a cell's number
    uint8_t* tile  # by cell: the head symbol, with HAS_TAIL
    uint32_t* tail_at  # for a cell with HAS_TAIL, where its tail is in `tails`
    uint8_t* tails  # each ends with TILE_END, and the first is empty
    uint32_t tailed_heads  # a mask of the symbols that begin a longer tile
    uint32_t[34] holders_at  # where each symbol's cells are in `holders`, once list_holders has run
    int* holders  # a cell is listed once for each symbol of its tile


cdef inline const uint8_t* tail_of(const PaddedBoard* board, int cell) noexcept nogil:
    return board.tails + (board.tail_at[cell] if board.tile[cell] & HAS_TAIL else 0)


cdef inline uint32_t symbol_count(const PaddedBoard* board, int symbol) noexcept nogil:
    return board.holders_at[symbol + 1] - board.holders_at[symbol]
