from ..board.padded cimport PaddedBoard
from .findings cimport Findings

# Each search returns whether it was complete. If not, what it has found is still right, and the next goes on from it.
cdef int search_by_sweeping(Findings* findings, const PaddedBoard* board) except -1 nogil
cdef int search_depth_first(Findings* findings, const PaddedBoard* board) except -1 nogil
cdef int search_word_by_word(Findings* findings, PaddedBoard* board) except -1 nogil
