# The sieve's vector operations, its state, and the shapes that it is compiled for.

from libc.stdint cimport int64_t, uint32_t, uint64_t, uint8_t

from fastboggle._core.interrupts cimport Interrupts
from fastboggle._core.sieve.plan cimport MOST_FILTERS, SIEVE_BOARDS, Grid, Plan, SieveBlock
from fastboggle._core.trie.letters cimport SYMBOLS
from fastboggle._core.trie.nodes cimport LENGTH_SHIFT

cdef extern from "sieve/in_kernels/parts.h" nogil:
    enum: PARTS
    ctypedef struct part:
        pass
    part p_splat(uint32_t)
    part p_and(part, part)
    part p_or(part, part)
    part p_xor(part, part)
    part p_without(part, part)
    part p_left(part, int, bint)
    part p_right(part, int, bint)
    part p_decrement(part, bint)
    part p_is_zero(part, bint)
    uint32_t p_lane(const void*, size_t, bint)
    uint32_t p_filled(part, bint)
    size_t p_index_size(bint)
    void p_index_row(uint8_t*, const uint8_t*, bint)
    void p_match(const uint8_t*, const uint32_t*, const uint8_t*, const uint32_t*, size_t, part*, bint)

cdef enum:
    # A set of boards is PARTS parts. Board b is bit b % 32 of the set's lane b // 32.
    SET_LANES = 16
    PART_LANES = SET_LANES // PARTS
    PART_BOARDS = 32 * PART_LANES
    CHUNK = 64  # words tested at a time, so that their sets stay in the fastest cache
    CHUNK_PARTS = CHUNK // PART_LANES  # with a lane for each
    MOST_POSSIBLE = 2048  # words listed at a time
    TRACE_AFTER = 512  # pieces
    TRACED = 64  # candidates at a time
    TRACED_PARTS = TRACED // PART_LANES  # of 32-bit lanes
    MOST_CANDIDATES = (TRACE_AFTER + CHUNK * SET_LANES) * 32 + 2 * TRACED  # with room to write past the end


cdef struct Sieve:
    # The block's tables. For each part, the first three have an entry at symbol * padded cells + cell.
    part[PARTS][SYMBOLS * 32 + 5] holds  # the boards on which the cell holds the symbol
    part[PARTS][SYMBOLS * 32 + 5] touches  # on which one of its neighbours does
    part[PARTS][SYMBOLS * 32 + 6] touches_two  # and on which two or more do. The padding spreads them over the cache
    part[MOST_FILTERS][PARTS] filters
    uint8_t[SIEVE_BOARDS * 128] indexes  # for each board, what p_match needs to find a symbol's cells

    part[CHUNK_PARTS] filled  # for each word being tested, a mask of its set's lanes that are not empty
    part[32 * TRACED_PARTS] reached  # for each letter of the candidates being traced, the cells it may be on
    # One group's candidates, as pieces. A piece is one lane of a word's set, and its tag is the word's number <<
    # BOARD_BITS | the lane's first board. There is room for each piece to become 32 candidates.
    uint32_t[MOST_CANDIDATES] pieces
    uint32_t[MOST_CANDIDATES] tags
    uint32_t[MOST_POSSIBLE + 512 + CHUNK] possible  # words with no symbol that the block lacks
    size_t piece_count
    uint32_t present  # a mask of the block's symbols
    uint32_t[PARTS] present_in  # and of each part's
    const Plan* plan
    const Grid* grid
    SieveBlock* block
    Interrupts* interrupts


cdef struct Geometry:
    # What the hot loops need of the grid. They take it by value and are inlined, so that for a 4x4 or a 5x5 board the
    # compiler makes a copy in which all of this is constant.
    int rows
    int columns
    bint diagonals
    uint32_t first_column  # the grid's, in each lane
    bint half  # whether a lane of cells has 16 bits, and not 32
    int runs  # loops over the cells go in `runs` of `run_length`, so that the inner loop can be unrolled
    int run_length


cdef inline Geometry four_by_four() noexcept nogil:
    return Geometry(4, 4, True, 0x11111111, True, 4, 4)


cdef inline Geometry five_by_five() noexcept nogil:
    return Geometry(5, 5, True, 0x2108421, False, 5, 5)


cdef inline Geometry any_shape(const Grid* grid) noexcept nogil:
    return Geometry(grid.rows, grid.columns, grid.diagonals, grid.first_column, False, (grid.cells + 3) // 4, 4)


cdef inline bint is_square(const Grid* grid, int side) noexcept nogil:
    return grid.rows == grid.columns == side and grid.diagonals


cdef inline size_t padded_cells(Geometry geometry) noexcept nogil:
    """The cells past the board's last are holes."""
    return geometry.runs * geometry.run_length


cdef inline part* set_of(const Sieve* sieve, size_t filter_number) noexcept nogil:
    """The number is an offset in steps of 8 bytes, which an x86 address can scale by for free."""
    return <part*>(<char*>&sieve.filters[0][0] + 8 * filter_number)


cdef inline uint64_t filled_lanes(const part* parts, size_t lanes, bint half) noexcept nogil:
    """A bit for each of so many lanes, 64 at most, that is not zero."""
    cdef size_t i, part_lanes = PART_LANES << half
    cdef uint64_t bits = 0
    for i in range(lanes // part_lanes):
        bits |= <uint64_t>p_filled(parts[i], half) << i * part_lanes
    return bits


cdef inline void count_boards_with(const Sieve* sieve, uint32_t key, size_t boards) noexcept nogil:
    """Needs word_counts."""
    sieve.block.word_counts[sieve.plan.words - (key & (1 << LENGTH_SHIFT) - 1)] += sieve.block.step * <int64_t>boards


cdef inline uint32_t* lanes_of(const part* parts) noexcept nogil:
    return <uint32_t*>parts


cdef inline size_t lane_for(size_t board) noexcept nogil:
    """Where the 32 bits of a part's board lie among the lanes of 32 parts, before or after `transpose`."""
    return board % 32 * PART_LANES + board // 32


cdef void transpose(part* parts) noexcept nogil:
    """In each lane, swap bit i of parts[j] with bit j of parts[i]. So 32 bits a board become 32 sets, or back."""
    cdef uint32_t low_bits = 0xFFFF
    cdef int gap = 16, i, j
    cdef part change
    while gap:
        for j in range(16):
            i = j + (j & -gap)
            change = p_and(p_xor(p_right(parts[i], gap, False), parts[i + gap]), p_splat(low_bits))
            parts[i], parts[i + gap] = p_xor(parts[i], p_left(change, gap, False)), p_xor(parts[i + gap], change)
        gap >>= 1
        low_bits ^= low_bits << gap
