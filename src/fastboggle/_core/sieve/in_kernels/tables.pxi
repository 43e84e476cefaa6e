# Turn a block's boards into sets: where each symbol lies, and which boards bear out each clue.
# Takes Sieve, lane_for, lanes_of and more from state.pxi.

from libc.stdint cimport uint16_t, uint32_t, uint8_t
from libc.string cimport memset

from fastboggle._core.bits cimport lowest_bit
from fastboggle._core.sieve.plan cimport CLUE_STEP, MOST_COPIES, NO_CLUE, Grid, Plan, SieveBlock, copies_clue
from fastboggle._core.trie.letters cimport DEAD, SYMBOLS


cdef void mark_cells(Sieve* sieve, const SieveBlock* block) noexcept nogil:
    """A hole is symbol 32, so it marks the next board's first entry, which is cleared afterwards."""
    cdef const uint32_t* bit = &sieve.grid.bit[0]
    cdef size_t board, cell, i, quads = sieve.grid.cells // 4
    cdef const uint8_t* symbols
    cdef uint32_t* cells_of
    for board in range(block.count):
        symbols, cells_of = block.boards[board], sieve.cells_of[board]
        memset(cells_of, 0, sizeof(sieve.cells_of[0]))
        for cell in range(quads):
            for i in range(4):
                cells_of[symbols[4 * cell + i]] |= bit[4 * cell + i]


cdef void find_symbols(Sieve* sieve, const SieveBlock* block) noexcept nogil:
    """Four cells at a time, make a set for each bit of the symbols. A symbol's set is where all its bits match."""
    cdef size_t board, quad, i, bit, symbol, cells = sieve.grid.cells
    cdef wide[32] planes
    cdef wide[SYMBOLS] matches
    cdef const uint8_t* four
    for quad in range(cells // 4):
        for i in range(32):
            planes[i] = w_splat(DEAD * 0x01010101u)
        for board in range(block.count):
            four = block.boards[board] + 4 * quad
            lanes_of(planes)[lane_for(board)] = four[0] | four[1] << 8 | four[2] << 16 | <uint32_t>four[3] << 24
        transpose(planes)
        for i in range(4):
            matches[0] = w_without(w_splat(~0u), planes[8 * i + 5])  # not DEAD
            for bit in range(5):
                for symbol in range(<size_t>1 << bit):
                    matches[symbol + (1 << bit)] = w_and(matches[symbol], planes[8 * i + bit])
                    matches[symbol] = w_without(matches[symbol], planes[8 * i + bit])
            for symbol in range(<size_t>sieve.plan.symbols):
                sieve.holds[symbol * cells + 4 * quad + i] = matches[symbol]


cdef bint count_copies(Sieve* sieve, int symbol) noexcept nogil:
    """Returns whether any board has one."""
    cdef const wide* holds = sieve.holds + symbol * sieve.grid.cells
    cdef wide[MOST_COPIES] at_least
    cdef int cell, i
    for i in range(MOST_COPIES):
        at_least[i] = w_splat(0)
    for cell in range(sieve.grid.cells):
        for i in range(MOST_COPIES - 1, 0, -1):
            at_least[i] = w_or(at_least[i], w_and(at_least[i - 1], holds[cell]))
        at_least[0] = w_or(at_least[0], holds[cell])
    for i in range(MOST_COPIES):
        w_store(sieve.clues + copies_clue(symbol, i + 1) // CLUE_STEP, at_least[i])
    return w_any(at_least[0])


cdef void find_touching(Sieve* sieve, int symbol) noexcept nogil:
    cdef const Grid* grid = sieve.grid
    cdef size_t cell, i, first = symbol * grid.cells
    cdef wide one, two, held
    for cell in range(<size_t>grid.cells):
        one = two = w_splat(0)
        for i in range(grid.neighbour_count[cell]):
            held = sieve.holds[first + grid.neighbours[cell][i]]
            one, two = w_or(one, held), w_or(two, w_and(one, held))
        sieve.touches[first + cell], sieve.touches_two[first + cell] = one, two


cdef inline const wide* touching(Sieve* sieve, size_t symbol, size_t other) noexcept nogil:
    """By cell, the boards on which a path that comes to it from `other` can go on to `symbol`."""
    return (&sieve.touches_two[0] if symbol == other else &sieve.touches[0]) + symbol * sieve.grid.cells


cdef inline uint32_t ends_within(const Plan* plan, int middle, int first, uint32_t symbols) noexcept nogil:
    return plan.triple_ends[middle][first] & symbols if symbols >> middle & symbols >> first & 1 else 0


cdef void find_triples(Sieve* sieve, int first, int middle, uint32_t present_before) noexcept nogil:
    """A triple with a symbol that the block lacks is on no board. Its set is cleared once, and then left alone."""
    cdef const uint16_t* clues = sieve.plan.triple_clues[middle][first]
    cdef uint32_t ends = ends_within(sieve.plan, middle, first, sieve.present)
    cdef uint32_t stale = ends_within(sieve.plan, middle, first, present_before) & ~ends
    cdef size_t cell, i, last, cells = sieve.grid.cells
    cdef const wide* onward
    cdef wide[32] pair  # the boards on which a path can spell the first two, and end at the cell
    cdef wide found
    while stale:
        sieve.clues[clues[lowest_bit(stale)] // CLUE_STEP] = w_splat(0)
        stale &= stale - 1
    for cell in range(cells if ends else 0):
        pair[cell] = w_and(sieve.holds[middle * cells + cell], sieve.touches[first * cells + cell])
    while ends:
        last, found = lowest_bit(ends), w_splat(0)
        onward = touching(sieve, last, first)
        for cell in range(cells // 4):
            for i in range(4):
                found = w_or(found, w_and(pair[4 * cell + i], onward[4 * cell + i]))
        sieve.clues[clues[last] // CLUE_STEP] = found
        ends &= ends - 1


cdef void make_tables(Sieve* sieve, const SieveBlock* block) noexcept nogil:
    cdef uint32_t present_before = sieve.present
    cdef int symbol, first
    mark_cells(sieve, block)
    find_symbols(sieve, block)
    sieve.clues[NO_CLUE], sieve.present = w_splat(~0u), 0
    for symbol in range(sieve.plan.symbols):
        if count_copies(sieve, symbol):
            sieve.present |= 1u << symbol
            find_touching(sieve, symbol)
    for first in range(sieve.plan.symbols):
        for symbol in range(sieve.plan.symbols):
            find_triples(sieve, first, symbol, present_before)
