from libc.stdint cimport uint8_t, uint64_t

from ..board.padded cimport PaddedBoard
from ..game cimport Game
from ..interrupts cimport Interrupts
from .findings cimport Findings
from .swaps_state cimport ListedWord, Bucket, SwapBoard, SwapSearch
from .tracer_state cimport Tracer

# Each search returns whether it was complete. If not, what it has found is still right, and the next goes on from it.
cdef int search_depth_first(Findings* findings, const PaddedBoard* board) except -1 nogil
cdef int search_by_sweeping(Findings* findings, PaddedBoard* board, bint in_bands) except -1 nogil
cdef int search_word_by_word(Findings* findings, PaddedBoard* board) except -1 nogil

cdef int open_tracer(
    Tracer* tracer, const Game* game, const PaddedBoard* board, Interrupts* interrupts, int most_symbols
) except -1 nogil
cdef void close_tracer(Tracer* tracer) noexcept nogil
cdef void set_word(Tracer* tracer, const uint8_t* word, int size) noexcept nogil
cdef int first_path(Tracer* tracer) except -1 nogil
cdef int next_path(Tracer* tracer) except -1 nogil
cdef int path_from(Tracer* tracer, int anchor, int cell) except -1 nogil
cdef int find_best_path(Tracer* tracer, int hint) except -1 nogil
cdef int keep_best_path(Tracer* tracer) except -1 nogil
cdef void keep_path(Tracer* tracer) noexcept nogil

cdef void make_swap_board(SwapBoard* board, const Game* game, const PaddedBoard* padded, uint64_t holes) noexcept nogil
cdef uint64_t most_points(SwapSearch* search, const ListedWord* word) noexcept nogil
cdef int search_bucket(SwapSearch* search, const Bucket* bucket) except -1 nogil
cdef int sort_moves(SwapSearch* search) except -1 nogil
