# Make the padded form of a board.

from ..memory cimport resized, zeroed
from ..trie.letters cimport DEAD
from .neighbours cimport direction_count, offset_of
from .padded cimport HAS_TAIL, SYMBOL_BITS, TILE_END, tail_of


cdef int pad_board(PaddedBoard* board, const Tiles* tiles, bint diagonals) except -1 nogil:
    """Needs a zeroed board, and free_board afterwards even if this fails."""
    cdef int width = tiles.columns + 1, row, tail, cell, direction, at = 1
    board.rows, board.columns, board.width = tiles.rows, tiles.columns, width
    board.size = (tiles.rows + 2) * width + 1
    board.directions = direction_count(diagonals)
    for direction in range(8):
        board.steps[direction] = offset_of(direction, width)
    board.tile = <uint8_t*>resized(NULL, board.size, 1)
    memset(board.tile, DEAD, board.size)
    for row in range(tiles.rows):
        memcpy(board.tile + (row + 1) * width + 1, tiles.head + row * tiles.columns, tiles.columns)

    board.tails = <uint8_t*>resized(NULL, 2 * <size_t>tiles.tails + 1, 1)
    board.tails[0] = TILE_END
    if tiles.tails:
        board.tail_at = <uint32_t*>resized(NULL, board.size, sizeof(uint32_t))
    for tail in range(tiles.tails):
        cell = tiles.tail_cell[tail] + tiles.tail_cell[tail] // tiles.columns + width + 1
        if board.tile[cell] & HAS_TAIL:
            at -= 1
        else:
            board.tailed_heads |= 1u << board.tile[cell]
            board.tile[cell] |= HAS_TAIL
            board.tail_at[cell] = at
        board.tails[at], board.tails[at + 1] = tiles.tail_symbol[tail], TILE_END
        at += 2
    return 0


cdef void place_holders(PaddedBoard* board, uint32_t* places) noexcept nogil:
    """Advance each symbol's place for each cell that holds it, and list the cell there if there is a list."""
    cdef const uint8_t* tail
    cdef int cell
    cdef uint8_t symbol
    for cell in range(board.size):
        symbol, tail = board.tile[cell] & SYMBOL_BITS, tail_of(board, cell)
        while symbol < DEAD:
            if board.holders != NULL:
                board.holders[places[symbol]] = cell
            places[symbol] += 1
            symbol = tail[0]
            tail += 1


cdef int list_holders(PaddedBoard* board) except -1 nogil:
    """For each symbol, list the cells that hold it."""
    cdef uint32_t[34] places
    cdef int symbol
    place_holders(board, board.holders_at + 1)
    for symbol in range(DEAD + 1):
        board.holders_at[symbol + 1] += board.holders_at[symbol]
    board.holders = <int*>zeroed(board.holders_at[DEAD], sizeof(int))
    memcpy(places, board.holders_at, sizeof(places))
    place_holders(board, places)
    return 0


cdef void free_board(PaddedBoard* board) noexcept nogil:
    free(board.tile)
    free(board.tail_at)
    free(board.tails)
    free(board.holders)
    memset(board, 0, sizeof(PaddedBoard))
