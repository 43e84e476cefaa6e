from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_GET_SIZE
from cpython.exc cimport PyErr_Clear
from libc.stdint cimport INT32_MAX, uint8_t

from .grid cimport RAW, UNREAD, Text


cdef extern from "Python.h":
    const char* PyUnicode_AsUTF8AndSize(object text, Py_ssize_t* size)  # NULL is handled below


cdef class Texts:
    cdef Text* items
    cdef size_t count
    cdef size_t room
    cdef tuple objects  # the caller's own boards, if the texts came from some
    cdef list owners  # of the memory that `items` point into

    cdef Text* add_slots(self, size_t count) except NULL


cdef inline Text text_at(const void* start, Py_ssize_t size) noexcept nogil:
    """Text too long to count in 32 bits is far past the limit, and is left for Python to refuse."""
    return Text(<const uint8_t*>start, size, RAW) if size <= INT32_MAX else Text(NULL, 0, UNREAD)


cdef inline Text text_of(object board) noexcept:
    """The text of a str or bytes, which stays valid as long as the object lives."""
    cdef const char* start = NULL
    cdef Py_ssize_t size = 0
    if isinstance(board, str):
        start = PyUnicode_AsUTF8AndSize(board, &size)
        if start == NULL:
            PyErr_Clear()  # a lone surrogate, which the Python reader will point out
    elif isinstance(board, bytes):
        start, size = PyBytes_AS_STRING(board), PyBytes_GET_SIZE(board)
    return Text(NULL, 0, UNREAD) if start == NULL else text_at(start, size)
