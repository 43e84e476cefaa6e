from libc.stdint cimport int32_t, int64_t, uint32_t

from ..board.native cimport BoardReader
from ..board.tiles cimport TILE_BYTES, Shape, Text
from ..game cimport Game
from ..interrupts cimport Interrupts, Stop
from ..lanes.kernel cimport MOST_VERTICES, Context, Job, Kernel
from ..memory cimport IntList
from ..search.findings cimport Findings
from ..trie.native cimport Trie

cdef enum:
    BLOCK = 512  # boards read at a time: enough to keep the lanes full, and few enough to stay in cache


cdef enum Search:
    # To force one skips those above it. search_any_size chooses among the last four.
    ANY_SEARCH
    SIEVE  # only for batches
    LANES
    SWEEP
    DEPTH_FIRST
    EVERY_PATH
    WORD_BY_WORD


cdef struct CellOutputs:
    # For boards that all have one shape.
    Shape shape
    int32_t* cell_counts  # zeroed, or NULL if only the hints are wanted. A null or bad board gets -1 in every cell
    int32_t* start_counts
    IntList* hints  # or NULL. As in Findings, in step with the ids


cdef struct Tallies:
    # What is counted across a whole batch. Each array may be NULL, and is added to.
    int32_t* length_counts  # a row for each 2**shift boards. A null or bad board gets -1 throughout its row
    size_t columns
    int shift
    int64_t* word_counts  # by id


cdef inline int32_t* lengths_of(const Tallies* tallies, size_t board) noexcept nogil:
    if tallies == NULL or tallies.length_counts == NULL:
        return NULL
    return tallies.length_counts + (board >> tallies.shift) * tallies.columns


cdef struct Outputs:
    # Where to put each board's results. All but `scores` may be NULL. A null or bad board gets -1.
    int64_t* scores
    int64_t* counts
    int32_t* longest  # a word's id, or -1
    IntList* ids  # to which each board's words are appended
    bint keep_going  # if false, the boards after a bad one may be left unsolved
    const CellOutputs* cells
    const Tallies* tallies


cdef struct Setup:
    Game game
    const Kernel* kernel
    Search first_search  # tests force one, to hold each to the reference


cdef struct Block:
    Job[BLOCK] jobs
    uint32_t[BLOCK][MOST_VERTICES * TILE_BYTES >> 2] room  # for each job's tiles


cdef class Workspace:
    cdef const Setup* setup
    cdef BoardReader reader
    cdef Interrupts interrupts
    cdef Stop stop  # for a call that has no Deadline
    cdef Block* block
    cdef void* more_room  # for the tiles of one large board
    cdef void* scratch_memory
    cdef void* scratch  # the kernel's, aligned inside scratch_memory
    cdef Context context
    cdef const Tallies* tallies  # of the call in progress
    cdef Findings findings
    cdef IntList ids  # of the block's words, in the order in which its boards were finished
    cdef size_t[<int>WORD_BY_WORD + 1] boards_solved  # by each search
    cdef Workspace next_idle

    cdef int set_up(self, const Setup* setup, BoardReader reader) except -1
    cdef int solve(
        self, const Text* texts, size_t count, Shape shape, Outputs results, dict errors, size_t first_key
    ) except -1 nogil
    cdef int solve_block(
        self, const Text* texts, int count, Shape shape, const CellOutputs* cells, dict errors, size_t first_key
    ) except -1 nogil
    cdef int solve_any_size(self, Job* job) except -1 nogil
    cdef int store_block(self, int count, Outputs results, size_t first) except -1 nogil


cdef class Engine:
    cdef Setup setup
    cdef Trie trie
    cdef bint is_ascii  # whether each letter of the words is one byte
    cdef BoardReader reader
    cdef list sieve_plans  # none, or one once a batch has needed it
    cdef list buckets  # likewise, for the search with swaps
    cdef double sieve_wanted  # the cells for each worker, in all the batches that suited the sieve
    cdef Workspace idle  # the top of a stack, or None. A list would allocate memory at each call

    cdef Workspace take_workspace(self, double deadline)
    cdef void put_back(self, Workspace workspace) noexcept
    cdef int64_t score(self, board, size) except -1


cdef class Deadline:
    cdef Stop stop
