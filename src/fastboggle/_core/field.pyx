"""The padded form of a board, for the searches that take any size."""

from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from .alphabet cimport DEAD
from .grid cimport NEEDS_ROOM, READ, Grid, Reading, read_grid
from .support cimport resized, zeroed


cdef int lay_out(Field* field, const Grid* grid, bint diagonals) except -1 nogil:
    cdef int width = grid.columns + 1, row, tail, cell, at = 1
    field.rows, field.columns, field.width = grid.rows, grid.columns, width
    field.size = (grid.rows + 2) * width + 1
    field.directions = 8 if diagonals else 4
    field.steps = [1, width, -1, -width, width + 1, width - 1, -width - 1, -width + 1]
    field.tile = <uint8_t*>resized(NULL, field.size, 1)
    memset(field.tile, DEAD, field.size)
    for row in range(grid.rows):
        memcpy(field.tile + (row + 1) * width + 1, grid.head + row * grid.columns, grid.columns)

    field.tails = <uint8_t*>resized(NULL, 2 * <size_t>grid.tails + 1, 1)
    field.tails[0] = TILE_END
    if grid.tails:
        field.tail_at = <uint32_t*>resized(NULL, field.size, sizeof(uint32_t))
    for tail in range(grid.tails):
        cell = grid.tail_cell[tail] + grid.tail_cell[tail] // grid.columns + width + 1
        if field.tile[cell] & HAS_TAIL:
            at -= 1
        else:
            field.tailed_heads |= 1u << field.tile[cell]
            field.tile[cell] |= HAS_TAIL
            field.tail_at[cell] = at
        field.tails[at], field.tails[at + 1] = grid.tail_symbol[tail], TILE_END
        at += 2
    return 0


cdef int read_field(const Notation* notation, Text text, Shape shape, bint diagonals, Field* field) except -1 nogil:
    """Returns False if the text needs rewriting. Needs a zeroed field, and free_field afterwards even if this fails."""
    cdef Grid grid
    cdef Reading reading = NEEDS_ROOM
    cdef size_t room = text.size + 1
    grid.tail_cell = NULL
    try:
        while reading == NEEDS_ROOM:
            grid.tail_cell = <uint32_t*>resized(grid.tail_cell, room, sizeof(uint32_t) + 2)
            grid.head = <uint8_t*>(grid.tail_cell + room)
            grid.tail_symbol = grid.head + room
            reading = read_grid(notation, text, shape, &grid, room)
            room *= 2
        if reading == READ:
            lay_out(field, &grid, diagonals)
        return reading == READ
    finally:
        free(grid.tail_cell)


cdef void place_holders(Field* field, uint32_t* places) noexcept nogil:
    """Advance each symbol's place for each cell that holds it, and list the cell there if there is a list."""
    cdef const uint8_t* tail
    cdef int cell
    cdef uint8_t symbol
    for cell in range(field.size):
        symbol, tail = field.tile[cell] & SYMBOL_BITS, tail_of(field, cell)
        while symbol < DEAD:
            if field.holders != NULL:
                field.holders[places[symbol]] = cell
            places[symbol] += 1
            symbol = tail[0]
            tail += 1


cdef int list_holders(Field* field) except -1 nogil:
    cdef uint32_t[34] places
    cdef int symbol
    place_holders(field, field.holders_at + 1)
    for symbol in range(DEAD + 1):
        field.holders_at[symbol + 1] += field.holders_at[symbol]
    field.holders = <int*>zeroed(field.holders_at[DEAD], sizeof(int))
    memcpy(places, field.holders_at, sizeof(places))
    place_holders(field, places)
    return 0


cdef void free_field(Field* field) noexcept nogil:
    free(field.tile)
    free(field.tail_at)
    free(field.tails)
    free(field.holders)
    memset(field, 0, sizeof(Field))
