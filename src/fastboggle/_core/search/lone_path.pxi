# A short cut for small boards, on which most words have only one path.
#
# It is find_viable with each set of cells in one integer, so it has no branch on the data. If that leaves one cell for
# each letter of the word, and they all differ, they are its only path, and the tracer has nothing to search or choose.

from ..bits cimport lowest_bit
from ..board.padded cimport SYMBOL_BITS, worth_at
from ..trie.letters cimport DEAD
from ..values cimport Worth, path_points

cdef enum:
    MOST_BITS = 64


cdef void list_small_holders(Tracer* tracer) noexcept nogil:
    """Leaves plain_symbols empty unless the short cut suits the board."""
    cdef const PaddedBoard* board = tracer.board
    cdef uint64_t in_long_tiles = 0
    cdef int cell, direction, count = 0
    if board.size > MOST_BITS or board.special:
        return
    for cell in range(board.size):
        tracer.holder_bits[board.tile[cell] & SYMBOL_BITS] |= <uint64_t>1 << cell
        if board.tile[cell] > DEAD:
            in_long_tiles |= <uint64_t>1 << (board.tile[cell] & SYMBOL_BITS)
    for direction in range(8):  # each has an opposite, so half serve. With no diagonals, the straight ones come twice
        if board.steps[direction % board.directions] > 0:
            tracer.shifts[count] = board.steps[direction % board.directions]
            count += 1
    tracer.plain_symbols = ~in_long_tiles


cdef inline uint64_t cells_around(const Tracer* tracer, uint64_t cells) noexcept nogil:
    cdef uint64_t around = 0
    cdef int i
    for i in range(4):
        around |= cells << tracer.shifts[i] | cells >> tracer.shifts[i]
    return around


cdef bint keep_lone_path(Tracer* tracer) noexcept nogil:
    """Like first_path and keep_best_path together, if it succeeds. Failure proves nothing."""
    cdef uint64_t[MOST_BITS] reached
    cdef uint64_t cells = ~<uint64_t>0, last = 0, used = 0, ambiguous = 0
    cdef uint32_t symbols = 0
    cdef Worth worth = 0
    cdef int at
    if not tracer.plain_symbols or tracer.size > MOST_BITS:
        return False
    for at in range(tracer.size):
        symbols |= 1u << tracer.word[at]
        reached[at] = last = cells & tracer.holder_bits[tracer.word[at]]
        cells = cells_around(tracer, last)
    if symbols & ~tracer.plain_symbols or not last:
        return False
    cells = ~<uint64_t>0
    for at in range(tracer.size - 1, -1, -1):
        cells &= reached[at]  # never empty, since each cell was reached from some other
        ambiguous |= cells & (cells - 1 | used)
        tracer.path[at], used = lowest_bit(cells), used | cells
        cells = cells_around(tracer, cells)
    if ambiguous:
        return False
    for at in range(tracer.size if tracer.game.values.are_used else 0):
        worth += worth_at(tracer.board, &tracer.game.values, tracer.path[at], tracer.word + at, 1)
    tracer.path_size, tracer.points = tracer.size, path_points(&tracer.game.values, worth)
    return True
