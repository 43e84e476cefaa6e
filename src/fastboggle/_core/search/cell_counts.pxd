# Counting the words that use each cell of a board of any size.
#
# On a large board a word's paths are far apart, so the counting is bound by cache misses. So a count is kept in one
# byte, which is carried into the caller's 32 bits only when it wraps.

from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

from ..board.padded cimport PaddedBoard, unpadded
from ..memory cimport zeroed


cdef struct Use:
    uint8_t words
    uint8_t starts
    uint16_t stamp  # of the last word that used the cell


cdef struct CellCounts:
    const PaddedBoard* board
    int32_t* words  # the caller's, by cell with no border; NULL if no counts are wanted
    int32_t* starts
    Use* uses  # by padded cell
    uint16_t stamp  # of the word at hand


cdef inline int open_counts(
    CellCounts* counts, const PaddedBoard* board, int32_t* words, int32_t* starts
) except -1 nogil:
    """Needs it zeroed, and free_counts afterwards."""
    counts.board, counts.words, counts.starts = board, words, starts
    counts.uses = <Use*>zeroed(board.size, sizeof(Use))
    return 0


cdef inline void begin_word(CellCounts* counts) noexcept nogil:
    cdef int cell
    counts.stamp += 1
    if not counts.stamp:  # it has wrapped
        for cell in range(counts.board.size):
            counts.uses[cell].stamp = 0
        counts.stamp = 1


cdef inline void count_use(const CellCounts* counts, uint32_t cell) noexcept nogil:
    """The word at hand passes through the cell. Saying so twice does no harm."""
    cdef Use* use = &counts.uses[cell]
    cdef int words = use.words + (use.stamp != counts.stamp)
    use.words, use.stamp = words, counts.stamp
    if words == 256:
        counts.words[unpadded(counts.board, cell)] += 256


cdef inline void count_start(const CellCounts* counts, uint32_t cell) noexcept nogil:
    """Once for each word and cell."""
    counts.uses[cell].starts += 1
    if not counts.uses[cell].starts:
        counts.starts[unpadded(counts.board, cell)] += 256


cdef inline void finish_counts(CellCounts* counts) noexcept nogil:
    cdef const PaddedBoard* board = counts.board
    cdef const Use* row_bytes
    cdef int row, column
    for row in range(board.rows):
        row_bytes = counts.uses + (row + 1) * board.width + 1
        for column in range(board.columns):
            counts.words[row * board.columns + column] += row_bytes[column].words
            counts.starts[row * board.columns + column] += row_bytes[column].starts


cdef inline void free_counts(CellCounts* counts) noexcept nogil:
    free(counts.uses)
    memset(counts, 0, sizeof(CellCounts))
