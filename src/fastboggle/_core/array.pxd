cdef class Array:
    cdef void* data
    cdef Py_ssize_t count
    cdef Py_ssize_t item_size
    cdef bytes format
