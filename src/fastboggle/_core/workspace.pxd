from libc.stdint cimport uint8_t, uint32_t

from .finds cimport Finds
from .game cimport Game
from .grid cimport Notation, Reading, Shape, Text
from .lanes cimport MOST_VERTICES, Context, Job, Kernel
from .support cimport Numbers, Watch

cdef enum:
    BLOCK = 512  # boards read at a time: enough to keep the lanes full, and few enough to stay in cache


cdef struct Setup:
    Game game
    Notation notation
    const Kernel* kernel


cdef struct Storage:
    uint8_t[MOST_VERTICES] head
    uint8_t[MOST_VERTICES] tail_symbol
    uint32_t[MOST_VERTICES] tail_cell


cdef struct Workspace:
    # All that a search writes. Each thread has its own, so that all of them can share one trie.
    const Setup* setup
    Watch watch
    Context context
    Finds finds
    Numbers ids
    void* scratch_memory
    void* scratch  # the kernel's, aligned inside scratch_memory
    Text[BLOCK] texts
    Reading[BLOCK] readings
    Job[BLOCK] jobs
    Storage[BLOCK] storage


cdef Workspace* new_workspace(const Setup* setup) except NULL nogil
cdef void free_workspace(Workspace* workspace) noexcept nogil
cdef Reading read_board(Workspace* workspace, int slot, Shape shape) noexcept nogil
cdef int solve_on_lanes(Workspace* workspace, int count) except -1 nogil
cdef int solve_any_size(Workspace* workspace, int slot, Shape shape) except -1 nogil
