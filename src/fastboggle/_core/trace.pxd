from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from .field cimport Field
from .support cimport Watch


cdef struct Stage:
    # A stretch of the word that has been laid on the board, and the tile that was added last.
    int cell
    int low  # the stretch is word[low:high]
    int high
    int first_cell
    int last_cell
    int move_count
    int[8] moves  # untried, the most promising last


cdef struct Tracer:
    const Field* field  # with its holders listed
    Watch* watch
    uint64_t* taken  # a bit a cell
    uint16_t* numbers  # by cell, for has_room; NULL until a word has proved hard
    Stage* stages
    int depth
    const uint8_t* word  # in symbols
    int size

    # An attempt lays word[anchor] first, then the rest of one side, then the other side.
    int anchor
    bint forwards
    bint careful  # whether to pay for ordering the moves and for looking ahead
    uint32_t attempt  # varies the order in which starts and moves are tried
    uint32_t starts_tried
    int64_t steps_left


cdef int open_tracer(Tracer* tracer, const Field* field, Watch* watch, int most_symbols) except -1 nogil
cdef void close_tracer(Tracer* tracer) noexcept nogil
cdef int first_path(Tracer* tracer, const uint8_t* word, int size) except -1 nogil
cdef int next_path(Tracer* tracer) except -1 nogil
