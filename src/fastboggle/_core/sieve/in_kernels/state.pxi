# The sieve's vector operations, and its state.

from libc.stdint cimport int64_t, uint32_t, uint8_t

from fastboggle._core.interrupts cimport Interrupts
from fastboggle._core.sieve.plan cimport MOST_CLUES, SIEVE_BOARDS, Grid, Plan, SieveBlock, WordGroup
from fastboggle._core.trie.letters cimport SYMBOLS
from fastboggle._core.trie.nodes cimport LENGTH_SHIFT

cdef extern from "sieve/in_kernels/wide.h" nogil:
    ctypedef struct wide:
        pass
    wide w_splat(uint32_t)
    wide w_and(wide, wide)
    wide w_or(wide, wide)
    wide w_xor(wide, wide)
    wide w_without(wide, wide)
    wide w_left(wide, int)
    wide w_right(wide, int)
    wide w_decrement(wide)
    wide w_is_zero(wide)
    void w_store(wide*, wide)
    size_t w_any(wide)
    void w_look_up(const uint32_t*, const uint32_t*, const uint8_t*, const uint32_t*, size_t, wide*, size_t)

cdef enum:
    WIDE_LANES = 16  # in a set, board b is bit b % 32 of lane b // 32
    CHUNK = 64  # words tested at a time, so that their sets stay in the fastest cache
    MOST_POSSIBLE = 2048  # words listed at a time
    TRACE_AFTER = 512  # pieces
    TOGETHER = 4  # wides of candidates that are traced at a time


cdef struct Cursor:
    # Goes through a group's possible words, which are those with no symbol that the block lacks.
    const WordGroup* group
    size_t looked_at  # in the group
    size_t listed  # in Sieve.possible
    size_t taken  # of those


cdef struct Sieve:
    # The block's tables. The first three have a set for each symbol and cell, at symbol * grid.cells + cell.
    wide[SYMBOLS * 32] holds  # the boards on which the cell holds the symbol
    wide[SYMBOLS * 32] touches  # on which one of its neighbours does
    wide[SYMBOLS * 32] touches_two  # and on which two or more do
    wide[MOST_CLUES] clues
    uint32_t[SIEVE_BOARDS + 1][SYMBOLS] cells_of  # by board and symbol, a mask of cells

    wide[32][TOGETHER] reached  # for each letter of the candidates being traced, the cells that it may be on
    # One group's candidates, as pieces. A piece is one lane of a word's set, and its tag is the word's number <<
    # BOARD_BITS | the lane's first board. There is room for each piece to become 32 candidates.
    uint32_t[(TRACE_AFTER + 2 * WIDE_LANES) * 32 + 80] pieces
    uint32_t[(TRACE_AFTER + 2 * WIDE_LANES) * 32 + 96] tags
    size_t piece_count
    uint32_t[MOST_POSSIBLE + 512 + 8] possible
    uint32_t present  # a mask of the block's symbols
    const Plan* plan
    const Grid* grid
    SieveBlock* block
    Interrupts* interrupts


cdef inline const wide* set_at(const wide* sets, size_t offset) noexcept nogil:
    """The offset is in steps of 8 bytes, which an x86 address can scale by for free."""
    return <const wide*>(<const char*>sets + 8 * offset)


cdef inline void count_boards_with(const Sieve* sieve, uint32_t key, size_t boards) noexcept nogil:
    """Needs word_counts."""
    sieve.block.word_counts[sieve.plan.words - (key & (1 << LENGTH_SHIFT) - 1)] += sieve.block.step * <int64_t>boards


cdef inline uint32_t* lanes_of(const wide* wides) noexcept nogil:
    return <uint32_t*>wides


cdef inline size_t lane_for(size_t board) noexcept nogil:
    """Where a board's 32 bits lie among the lanes of 32 wides, before or after `transpose`."""
    return board % 32 * WIDE_LANES + board // 32


cdef void transpose(wide* wides) noexcept nogil:
    """In each lane, swap bit i of wides[j] with bit j of wides[i]. So 32 bits a board become 32 sets, or back."""
    cdef uint32_t low_bits = 0xFFFF
    cdef int gap = 16, i, j
    cdef wide change
    while gap:
        for j in range(16):
            i = j + (j & -gap)
            change = w_and(w_xor(w_right(wides[i], gap), wides[i + gap]), w_splat(low_bits))
            wides[i], wides[i + gap] = w_xor(wides[i], w_left(change, gap)), w_xor(wides[i + gap], change)
        gap >>= 1
        low_bits ^= low_bits << gap
