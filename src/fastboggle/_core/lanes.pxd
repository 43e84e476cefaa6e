# What a lane kernel offers. Each lanes_*.pyx exports a pointer to a Kernel as the capsule `kernel`.

from libc.stdint cimport uint64_t

from .game cimport Game, Totals
from .grid cimport Grid
from .support cimport Numbers, Watch

cdef enum:
    MOST_VERTICES = 64


cdef struct Job:
    Grid grid
    Totals totals
    bint solved  # left false by a kernel when the board passes one of its bounds
    size_t first_id  # where the board's words begin in Context.ids


cdef struct Context:
    const Game* game
    uint64_t* marks  # a bit a node, all clear between boards
    Numbers* ids  # where to append the ids of the words found, or NULL
    Watch* watch


cdef struct Kernel:
    size_t scratch_size  # zeroed at first, aligned to 64 bytes, and used with one Game only
    int (*solve)(void* scratch, const Context* context, Job** jobs, int count, int width) except -1 nogil


cdef inline int width_for(const Grid* grid) noexcept nogil:
    """The size of vertex set that the board needs: 16, 32 or 64, or 0 if it is too large for the lanes."""
    cdef int vertices = grid.cells + grid.tails
    if vertices <= 16 and not grid.tails:
        return 16
    return 32 if vertices <= 32 else 64 if vertices <= MOST_VERTICES else 0
