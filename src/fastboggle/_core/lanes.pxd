# What a lane kernel offers. Each lanes_*.pyx exports a pointer to a Kernel as the capsule `kernel`.

from libc.stdint cimport uint32_t

from .game cimport Game, Totals
from .grid cimport Grid
from .support cimport Numbers, Watch

cdef enum:
    MOST_VERTICES = 64


cdef enum Form:
    # How a path's sets of vertices are held. The search is compiled once for each.
    SMALL  # 16 bits, for tiles of one symbol
    PADDED  # 32 bits, for tiles of one symbol, with a hole after each row so that a shift gives the neighbours
    MEDIUM  # 32 bits, for any tiles
    LARGE  # 64 bits, for any tiles
    TOO_LARGE


cdef struct Job:
    Grid grid
    Totals totals
    bint solved  # left false by a kernel when the board passes one of its bounds
    size_t first_id  # where the board's words begin in Context.ids


cdef struct Context:
    const Game* game
    uint32_t* marks  # a bit a node, all clear between boards
    Numbers* ids  # where to append the ids of the words found, or NULL
    Watch* watch
    bint skip_longest  # whether Totals.best_key may be left as 0


cdef struct Kernel:
    size_t scratch_size  # zeroed at first, aligned to 64 bytes, and used with one Game only
    int (*solve)(void* scratch, const Context* context, Job** jobs, int count, Form form) except -1 nogil


cdef inline Form form_for(const Grid* grid) noexcept nogil:
    cdef int vertices = grid.cells + grid.tails
    if not grid.tails and grid.cells + grid.rows - 1 <= 32:
        return SMALL if grid.cells <= 16 else PADDED
    return MEDIUM if vertices <= 32 else LARGE if vertices <= MOST_VERTICES else TOO_LARGE
