# Make the padded form of a board.

from ..memory cimport resized, zeroed
from ..trie.letters cimport DEAD, WILD
from .neighbours cimport direction_count, offset_of
from .padded cimport HAS_TAIL, SYMBOL_BITS, TILE_END, tail_of
from .tiles cimport FIRST_ONLY, NO_VALUE, Trait


cdef inline int padded(const PaddedBoard* board, uint32_t cell) noexcept nogil:
    return cell + cell // board.columns + board.width + 1


cdef int copy_tails(PaddedBoard* board, const Tiles* tiles) except -1 nogil:
    cdef int tail, cell, at = 1
    board.tails = <uint8_t*>resized(NULL, 2 * <size_t>tiles.tails + at, 1)
    board.tails[0], board.has_tails = TILE_END, tiles.tails > 0
    if tiles.tails or tiles.special & FIRST_ONLY:
        board.tail_at = <uint32_t*>resized(NULL, board.size, sizeof(uint32_t))
    for tail in range(tiles.tails):
        cell = padded(board, tiles.tail_cell[tail])
        if board.tile[cell] & HAS_TAIL:
            at -= 1
        else:
            board.tailed_heads |= <uint32_t>(<uint64_t>1 << board.tile[cell])  # the cast drops EITHER
            board.tile[cell] |= HAS_TAIL
            board.tail_at[cell] = at
        board.tails[at], board.tails[at + 1] = tiles.tail_symbol[tail], TILE_END
        at += 2
    return 0


cdef int copy_traits(PaddedBoard* board, const Tiles* tiles) except -1 nogil:
    cdef int i, cell
    board.traits = <Trait*>resized(NULL, tiles.traits + 1, sizeof(Trait))
    board.traits[0] = Trait(0, NO_VALUE, 1, 1, 0)
    if tiles.traits:
        board.trait_at = <uint32_t*>zeroed(board.size, sizeof(uint32_t))
    for i in range(tiles.traits):
        cell = padded(board, tiles.trait[i].cell)
        board.traits[i + 1], board.trait_at[cell] = tiles.trait[i], i + 1
        if tiles.trait[i].only == FIRST_ONLY and board.tile[cell] != DEAD and not board.tile[cell] & HAS_TAIL:
            board.tile[cell] |= HAS_TAIL  # an empty one, to keep the cell out of the loops for ordinary tiles
            board.tail_at[cell] = 0
    return 0


cdef int pad_board(PaddedBoard* board, const Tiles* tiles, bint diagonals) except -1 nogil:
    """Needs a zeroed board, and free_board afterwards even if this fails."""
    cdef int width = tiles.columns + 1, row, direction
    board.rows, board.columns, board.width, board.special = tiles.rows, tiles.columns, width, tiles.special
    board.size = (tiles.rows + 2) * width + 1
    board.directions = direction_count(diagonals)
    for direction in range(8):
        board.steps[direction] = offset_of(direction, width)
    board.tile = <uint8_t*>resized(NULL, board.size, 1)
    memset(board.tile, DEAD, board.size)
    for row in range(tiles.rows):
        memcpy(board.tile + (row + 1) * width + 1, tiles.head + row * tiles.columns, tiles.columns)
    copy_tails(board, tiles)
    return copy_traits(board, tiles)


cdef void place_holders(PaddedBoard* board, uint32_t* places) noexcept nogil:
    """Advance each symbol's place for each cell that holds it, and list the cell there if there is a list."""
    cdef const uint8_t* tail
    cdef int cell
    cdef uint8_t symbol
    for cell in range(board.size):
        symbol, tail = board.tile[cell] & SYMBOL_BITS, tail_of(board, cell)
        while symbol != TILE_END:
            if symbol < DEAD or symbol == WILD:
                if board.holders != NULL:
                    board.holders[places[symbol]] = cell
                places[symbol] += 1
            symbol = tail[0]
            tail += 1


cdef int list_holders(PaddedBoard* board) except -1 nogil:
    """For each symbol, and for WILD, list the cells that hold it."""
    cdef uint32_t[WILD + 2] places
    cdef int symbol
    place_holders(board, board.holders_at + 1)
    for symbol in range(WILD + 1):
        board.holders_at[symbol + 1] += board.holders_at[symbol]
    board.holders = <int*>zeroed(board.holders_at[WILD + 1], sizeof(int))
    memcpy(places, board.holders_at, sizeof(places))
    place_holders(board, places)
    return 0


cdef void free_board(PaddedBoard* board) noexcept nogil:
    free(board.tile)
    free(board.tail_at)
    free(board.tails)
    free(board.holders)
    free(board.traits)
    free(board.trait_at)
    memset(board, 0, sizeof(PaddedBoard))
