# What the driver sees of a kernel. Each module in kernels/ exports a pointer to a Kernel as the capsule `kernel`.

from libc.stdint cimport int32_t, int64_t, uint32_t

from ..board.tiles cimport Tiles
from ..game cimport Extras, Game, Totals
from ..interrupts cimport Interrupts
from ..memory cimport IntList
from ..sieve.plan cimport Grid, Plan, SieveBlock

cdef enum:
    MOST_VERTICES = 64  # a vertex is one symbol of one tile


cdef enum Form:
    # How a path's sets of vertices are held. The search is compiled once for each.
    SMALL  # 16 bits, for tiles of one symbol
    PADDED  # 32 bits, for tiles of one symbol, with a hole after each row so that a shift gives the neighbours
    MEDIUM  # 32 bits, for any tiles
    LARGE  # 64 bits, for any tiles
    TOO_LARGE


cdef struct Job:
    # One board to solve.
    Tiles tiles
    Totals totals
    bint solved  # left false by a kernel when the board has too many paths or words for it
    size_t first_id  # where the board's words begin in Context.ids
    int32_t* cell_counts  # zeroed, if Context.counts_cells
    int32_t* start_counts
    int32_t* length_counts  # to add to, or NULL


cdef struct Context:
    # What the jobs of one call share.
    const Game* game
    uint32_t* marks  # a found bit for each node of the trie, all clear between boards
    IntList* ids  # where to append the ids of the words found, or NULL
    int64_t* word_counts  # as in Extras
    Interrupts* interrupts
    bint skip_longest  # whether Totals.best_key may be left as 0
    bint counts_cells


cdef struct Kernel:
    size_t scratch_size  # zeroed at first, aligned to 64 bytes, and used with one Game only
    int (*solve)(void* scratch, const Context* context, Job** jobs, int count, Form form, bint tracked) except -1 nogil
    int lanes  # in a vector
    size_t sieve_size  # of the sieve's scratch, of which the same is true
    int (*sieve)(void* scratch, const Plan* plan, const Grid* grid, SieveBlock* block, Interrupts*) except -1 nogil


cdef inline bint needs_all_paths(const Context* context) noexcept nogil:
    return context.counts_cells or context.game.values.are_used


cdef inline Extras extras_for(const Context* context, const Job* job) noexcept nogil:
    return Extras(context.ids, job.length_counts, context.word_counts)


cdef inline Form form_for(const Tiles* tiles, bint tracked) noexcept nogil:
    """A tracked search keeps the cells of each hit, and takes special tiles. Plain totals pay nothing for that."""
    cdef int vertices = tiles.cells + tiles.tails
    if not tiles.tails and tiles.cells <= 16:
        return SMALL
    if not tiles.tails and not tracked and tiles.cells + tiles.rows - 1 <= 32:
        return PADDED
    return MEDIUM if vertices <= 32 else LARGE if vertices <= MOST_VERTICES else TOO_LARGE
