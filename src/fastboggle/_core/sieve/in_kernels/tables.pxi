# Turn a block's boards into sets: where each symbol lies, and which boards pass each filter.
# Each step works on one part of the sets at a time, so that its tables fit in the fastest cache.

from libc.stdint cimport uint16_t, uint32_t, uint8_t

from fastboggle._core.bits cimport lowest_bit
from fastboggle._core.sieve.plan cimport MOST_COPIES, NO_FILTER, SIEVE_BOARDS, copies_filter
from fastboggle._core.trie.letters cimport SYMBOLS


cdef void find_symbols(Sieve* sieve, size_t p, size_t cells) noexcept nogil:
    """Four cells at a time, make a set for each bit of the symbols. A symbol's set is where all its bits match."""
    cdef size_t board, quad, i, bit, symbol
    cdef part[32] planes
    cdef part[SYMBOLS] matches
    cdef const uint8_t* four
    for quad in range((cells + 3) // 4):
        for board in range(<size_t>PART_BOARDS):
            four = sieve.block.boards[p * PART_BOARDS + board] + 4 * quad
            lanes_of(planes)[lane_for(board)] = four[0] | four[1] << 8 | four[2] << 16 | <uint32_t>four[3] << 24
        transpose(planes)
        for i in range(min(cells - 4 * quad, <size_t>4)):
            matches[0] = p_without(p_splat(~0u), planes[8 * i + 5])  # not DEAD
            for bit in range(5):
                for symbol in range(<size_t>1 << bit):
                    matches[symbol + (1 << bit)] = p_and(matches[symbol], planes[8 * i + bit])
                    matches[symbol] = p_without(matches[symbol], planes[8 * i + bit])
            for symbol in range(<size_t>sieve.plan.symbols):
                sieve.holds[p][symbol * cells + 4 * quad + i] = matches[symbol]


cdef bint count_copies(Sieve* sieve, size_t p, size_t cells, int symbol) noexcept nogil:
    """Returns whether any board has one."""
    cdef const part* holds = sieve.holds[p] + symbol * cells
    cdef part[MOST_COPIES] at_least
    cdef size_t cell, i
    for i in range(<size_t>MOST_COPIES):
        at_least[i] = p_splat(0)
    for cell in range(cells):
        for i in range(MOST_COPIES - 1, 0, -1):
            at_least[i] = p_or(at_least[i], p_and(at_least[i - 1], holds[cell]))
        at_least[0] = p_or(at_least[0], holds[cell])
    for i in range(<size_t>MOST_COPIES):
        set_of(sieve, copies_filter(symbol, i + 1))[p] = at_least[i]
    return p_filled(at_least[0], False) != 0


cdef void find_touching(Sieve* sieve, size_t p, size_t cells, int symbol) noexcept nogil:
    cdef size_t cell, first = symbol * cells
    cdef uint32_t neighbours
    cdef part one, two, held
    for cell in range(cells):
        one = two = p_splat(0)
        neighbours = sieve.grid.around[cell]
        while neighbours:
            held, neighbours = sieve.holds[p][first + lowest_bit(neighbours)], neighbours & neighbours - 1
            one, two = p_or(one, held), p_or(two, p_and(one, held))
        sieve.touches[p][first + cell], sieve.touches_two[p][first + cell] = one, two


cdef inline const part* touching(Sieve* sieve, size_t p, size_t cells, size_t symbol, size_t other) noexcept nogil:
    """By cell, the boards on which a path that comes to it from `other` can go on to `symbol`."""
    return (&sieve.touches_two[p][0] if symbol == other else &sieve.touches[p][0]) + symbol * cells


cdef inline void intersect(Geometry geometry, const part* first, const part* second, part* both) noexcept nogil:
    """Cell by cell."""
    cdef int run, i, cell
    for run in range(geometry.runs):
        for i in range(geometry.run_length):
            cell = run * geometry.run_length + i
            both[cell] = p_and(first[cell], second[cell])


cdef inline part in_any_cell(Geometry geometry, const part* first, const part* second) noexcept nogil:
    """The boards that are in both sets of some cell."""
    cdef part found = p_splat(0), in_run
    cdef int run, i, cell
    for run in range(geometry.runs):
        in_run = p_splat(0)
        for i in range(geometry.run_length):
            cell = run * geometry.run_length + i
            in_run = p_or(in_run, p_and(first[cell], second[cell]))
        found = p_or(found, in_run)
    return found


cdef inline void find_triples(Sieve* sieve, Geometry geometry, size_t p, size_t first, size_t middle) noexcept nogil:
    """A triple with a symbol that the block lacks keeps an old set. No word that needs it is listed."""
    cdef const uint16_t* numbers = sieve.plan.triple_filters[middle][first]
    cdef uint32_t ends = sieve.plan.triple_ends[middle][first] & sieve.present
    cdef size_t last, cells = padded_cells(geometry)
    cdef part[32] pair  # the boards on which a path can spell the first two, and end at the cell
    if ends:
        intersect(geometry, sieve.holds[p] + middle * cells, sieve.touches[p] + first * cells, pair)
    while ends:
        last, ends = lowest_bit(ends), ends & ends - 1
        set_of(sieve, numbers[last])[p] = in_any_cell(geometry, pair, touching(sieve, p, cells, last, first))


cdef inline void make_tables(Sieve* sieve, Geometry geometry) noexcept nogil:
    cdef size_t board, p, i, j, count = 0, cells = padded_cells(geometry)
    cdef uint8_t[SYMBOLS] present
    for board in range(<size_t>SIEVE_BOARDS):
        p_index_row(sieve.indexes + board * p_index_size(geometry.half), sieve.block.boards[board], geometry.half)
    sieve.present = 0
    for p in range(<size_t>PARTS):
        set_of(sieve, NO_FILTER)[p] = p_splat(~0u)
        find_symbols(sieve, p, cells)
        sieve.present_in[p] = 0
        for i in range(<size_t>sieve.plan.symbols):
            sieve.present_in[p] |= <uint32_t>count_copies(sieve, p, cells, i) << i
        sieve.present |= sieve.present_in[p]
    for i in range(<size_t>sieve.plan.symbols):
        present[count] = i
        count += sieve.present >> i & 1
    for p in range(<size_t>PARTS):
        for i in range(count):
            find_touching(sieve, p, cells, present[i])
        for i in range(count):
            for j in range(count):
                find_triples(sieve, geometry, p, present[j], present[i])
