from .field cimport Field
from .finds cimport Finds


cdef int search_depth_first(Finds* finds, const Field* field) except -1 nogil
