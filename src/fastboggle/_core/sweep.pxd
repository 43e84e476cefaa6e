from .field cimport Field
from .finds cimport Finds


cdef int search_by_sweeping(Finds* finds, const Field* field) except -1 nogil
