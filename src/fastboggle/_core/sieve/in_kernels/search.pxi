# The sieve: go through the lexicon once for a block of 512 boards, instead of once for each board.
#
# A set of the block's boards is 512 bits, so one AND tests them all. A filter is a test that a board must pass if it
# has a certain word: that it has two e's, say, or that a triple, three symbols in a row, lies along some path.
#
#   tables.pxi       Work out the set of boards that pass each filter.
#   sifting.pxi      Skip the words with a symbol that the block lacks. For each other word, AND its filters' sets.
#   tracing.pxi      A word and a board that is left in its set are a candidate. Look for the candidate's path.
#   short_words.pxi  For words of three and four symbols, a few sets give the exact answer with no tracing.
#
# For "stead" and the three boards below, the sets are: "ste" 111, "tea" 110, "ead" 110. So the third board is out. Of
# the two candidates, the first has a path. The second has none, as its "ste" and its "tea" use different cells.
#
#     s t . . .     s t e . t     s t . . .
#     . e a d .     . . . . e     . e d . .
#     . . . . .     . . . d a     . . . a .
#
# The driver lays the words out (in_driver/), and sorts the boards so that a block's boards lack the same symbols.
# It counts the words, and does not list them. It is written once, and each kernel builds it after the lanes.

from libc.string cimport memset

from fastboggle._core.interrupts cimport Interrupts, count_work
from fastboggle._core.sieve.plan cimport DISTINCT, REPEATING, SHORT, Grid, Plan, SieveBlock


include "state.pxi"
include "tables.pxi"
include "tracing.pxi"
include "sifting.pxi"
include "short_words.pxi"


cdef int sieve_block(
    void* scratch, const Plan* plan, const Grid* grid, SieveBlock* block, Interrupts* interrupts
) except -1 nogil:
    cdef Sieve* sieve = <Sieve*>scratch
    cdef size_t board, p
    cdef int size
    sieve.plan, sieve.grid, sieve.block, sieve.interrupts, sieve.piece_count = plan, grid, block, interrupts, 0
    memset(block.sums, 0, sizeof(block.sums))
    memset(block.length_counts, 0, (max(plan.longest, 4) + 1) * sizeof(block.length_counts[0]) * block.counts_lengths)
    if is_square(grid, 4):
        make_tables(sieve, four_by_four())
    elif is_square(grid, 5):
        make_tables(sieve, five_by_five())
    else:
        make_tables(sieve, any_shape(grid))
    for size in range(1, grid.cells + 1):
        sift_group(sieve, &plan.groups[size][<int>DISTINCT])
        sift_group(sieve, &plan.groups[size][<int>REPEATING])
    for p in range(<size_t>PARTS):
        add_short_words(sieve, p, &plan.groups[4][<int>SHORT])
        add_short_words(sieve, p, &plan.groups[3][<int>SHORT])
    for board in range(block.count):
        count_work(interrupts, block.sums[board].effort)
    return 0
