# Which stretches of the tracer's word a tile can be read as.

from ..bits cimport lowest_bit
from ..board.padded cimport SYMBOL_BITS, TILE_END, ends_reading, next_choice, symbol_count, tail_of, trait_of
from ..board.tiles cimport FIRST_ONLY, LAST_ONLY
from ..trie.letters cimport DEAD, EITHER, WILD


cdef inline int reading_size(const uint8_t* symbols) noexcept nogil:
    cdef int size = 0
    while not ends_reading(symbols[size]):
        size += 1
    return size


cdef inline uint32_t sizes_of(const Tracer* tracer, int cell) noexcept nogil:
    """A mask of the numbers of symbols that the tile's readings have."""
    cdef uint8_t tile = tracer.board.tile[cell]
    cdef uint32_t sizes = 0
    if tile <= DEAD:
        return (tile < DEAD) << 1
    cdef const uint8_t* tail = tail_of(tracer.board, cell)
    if tile & SYMBOL_BITS == WILD:
        return (2u << tracer.game.longest_letter) - 2
    if tile & SYMBOL_BITS != EITHER:
        return 2u << reading_size(tail)
    while tail[0] != TILE_END:
        sizes |= 1u << reading_size(tail)
        tail = next_choice(tail)
    return sizes


cdef inline bint is_reading(const uint8_t* reading, const uint8_t* symbols, int size) noexcept nogil:
    cdef int i
    for i in range(size):
        if reading[i] != symbols[i]:  # which a reading's end is sure to be
            return False
    return ends_reading(reading[size])


cdef inline bint fits(const Tracer* tracer, int cell, int at, int size) noexcept nogil:
    """Whether the tile can be read as word[at:at + size]. Needs a size from sizes_of."""
    cdef const PaddedBoard* board = tracer.board
    cdef uint8_t head = board.tile[cell] & SYMBOL_BITS, only
    if at < 0 or at + size > tracer.size or head < WILD and head != tracer.word[at]:
        return False
    if board.special:
        only = trait_of(board, cell).only
        if only == FIRST_ONLY and at or only == LAST_ONLY and at + size < tracer.size:
            return False
    if head < WILD:
        return size == 1 or is_reading(tail_of(board, cell), tracer.word + at + 1, size - 1)
    if head == WILD:
        return tracer.letter_at[at] == size
    cdef const uint8_t* choice = tail_of(board, cell)
    while choice[0] != TILE_END and not is_reading(choice, tracer.word + at, size):
        choice = next_choice(choice)
    return choice[0] != TILE_END


cdef inline uint32_t fitting_sizes(const Tracer* tracer, int cell, int at) noexcept nogil:
    """Those of sizes_of with which the tile can begin at word[at]."""
    cdef uint32_t sizes = sizes_of(tracer, cell), left = sizes
    while left:
        if not fits(tracer, cell, at, lowest_bit(left)):
            sizes ^= 1u << lowest_bit(left)
        left &= left - 1
    return sizes


cdef inline uint32_t holder_count(const PaddedBoard* board, int symbol) noexcept nogil:
    return symbol_count(board, symbol) + symbol_count(board, WILD)


cdef inline int holder(const PaddedBoard* board, int symbol, uint32_t index) noexcept nogil:
    """The cells that hold the symbol, and then the wildcards. A cell that holds it twice is 0 the second time."""
    if index >= symbol_count(board, symbol):
        return board.holders[board.holders_at[WILD] + index - symbol_count(board, symbol)]
    cdef const int* place = board.holders + board.holders_at[symbol] + index
    return 0 if index and (place - 1)[0] == place[0] else place[0]
