from .field cimport Field
from .finds cimport Finds


cdef int search_word_by_word(Finds* finds, Field* field) except -1 nogil
