# The form of a board for the searches that take any size.

from libc.stdint cimport uint8_t, uint32_t

from ..trie.letters cimport WILD
from ..values cimport Values, Worth, tile_value, worth_of
from .tiles cimport NEXT_CHOICE, Trait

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
    uint8_t* tile  # by cell: the head symbol, with HAS_TAIL if it has a tail or is first-only
    uint32_t* tail_at  # for a cell with HAS_TAIL, where its tail is in `tails`
    uint8_t* tails  # each ends with TILE_END, and the first is empty
    uint32_t tailed_heads  # a mask of the symbols that begin a longer tile
    bint has_tails
    int special  # as in Tiles
    Trait* traits  # the first is that of an ordinary tile
    uint32_t* trait_at  # by cell, or NULL if all are ordinary
    uint32_t[WILD + 2] holders_at  # where each symbol's cells are in `holders`, once list_holders has run
    int* holders  # a cell is listed once for each symbol of its tile


cdef inline const uint8_t* tail_of(const PaddedBoard* board, int cell) noexcept nogil:
    return board.tails + (board.tail_at[cell] if board.tile[cell] & HAS_TAIL else 0)


cdef inline uint32_t symbol_count(const PaddedBoard* board, int symbol) noexcept nogil:
    return board.holders_at[symbol + 1] - board.holders_at[symbol]


cdef inline bint ends_reading(uint8_t symbol) noexcept nogil:
    """A reading is one way to read a tile: its letters, or one of its choices."""
    return symbol >= NEXT_CHOICE


cdef inline const uint8_t* next_choice(const uint8_t* choice) noexcept nogil:
    """In an either/or tile's tail. After the last choice, it gives the TILE_END."""
    while choice[0] != NEXT_CHOICE:
        choice += 1
    return choice + 1


cdef inline const Trait* trait_of(const PaddedBoard* board, int cell) noexcept nogil:
    return board.traits + (board.trait_at[cell] if board.trait_at != NULL else 0)


cdef inline Worth worth_at(
    const PaddedBoard* board, const Values* values, int cell, const uint8_t* symbols, int size
) noexcept nogil:
    """Of the cell, when it is read as these symbols."""
    cdef bint is_wild = board.tile[cell] & SYMBOL_BITS == WILD
    return worth_of(trait_of(board, cell), 0 if is_wild else tile_value(values, symbols, size))


cdef inline int unpadded(const PaddedBoard* board, int cell) noexcept nogil:
    """The cell's number on the board with no border."""
    return cell - board.width - cell // board.width
