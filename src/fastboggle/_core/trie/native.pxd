from libc.stdint cimport uint8_t, uint32_t

from ..memory cimport IntList
from .letters cimport Codes


cdef class Alphabet:
    cdef Codes codes
    cdef int symbols  # how many are in use


cdef class WordTable:
    cdef uint8_t* text  # the words in order, each with a newline, then 16 readable bytes
    cdef IntList starts  # where each word begins, and where the text ends
    cdef uint32_t count
    cdef size_t prefixes  # distinct ones, in bytes: about the number of nodes in a trie
    cdef uint8_t[256] has_byte
    cdef list strings  # the words that have been asked for, by id
    cdef bint is_mapped  # if so, the text and the starts lie in `mapping`, as the arrays of its trie do
    cdef object mapping

    cdef int index(self, size_t size) except -1 nogil
    cdef bint is_sorted(self) noexcept nogil
    cdef int sort(self) except -1 nogil
    cdef bint begins_with(self, size_t line, const uint8_t* text, size_t size) noexcept
    cdef str string(self, uint32_t word)
    cdef tuple sorted_strings(self, const uint32_t* words, size_t count)


cdef class Trie:
    cdef void* memory
    cdef uint32_t* nodes
    cdef uint32_t* keys
    cdef size_t size  # in nodes, with the gaps between them, which are zero and never read
    cdef WordTable words
    cdef readonly Alphabet alphabet
    cdef uint32_t[256] words_of_length


cdef uint32_t* sort_ids(const uint32_t* ids, size_t count, size_t limit, uint32_t* spare) noexcept nogil


cdef inline size_t word_size(WordTable table, size_t word) noexcept nogil:
    return table.starts.items[word + 1] - table.starts.items[word] - 1


cdef inline const uint8_t* word_text(WordTable table, size_t word) noexcept nogil:
    return table.text + table.starts.items[word]
