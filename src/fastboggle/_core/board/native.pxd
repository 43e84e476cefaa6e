cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_GET_SIZE
from cpython.exc cimport PyErr_Clear
from libc.stdint cimport INT32_MAX, uint8_t, uint32_t

from ..interrupts cimport Interrupts
from ..trie.letters cimport Codes
from .padded cimport PaddedBoard
from .tiles cimport BYTES, NULL_BOARD, OBJECT, REWRITTEN, STRING, Shape, Text, Tiles


cdef extern from "Python.h":
    const char* PyUnicode_AsUTF8AndSize(object text, Py_ssize_t* size)  # NULL is handled below


cdef struct Notation:
    Codes codes
    bint qu
    bint has_values  # whether the rules have letter values. If so, a letter with none has CODE_JOINS
    uint8_t[256] plain  # the symbol of a byte that is a whole tile by itself, or else 255
    uint8_t* unused  # a bit for each code point, set once Python has found it to be a letter that no word uses


cdef class Rewriter:
    cdef size_t room_for(self, Text text) noexcept nogil
    cdef Text rewrite(self, Text text, Shape* shape, bint qu, uint8_t* room) noexcept nogil


@cython.final
cdef class BoardReader:
    cdef Notation notation
    cdef Rewriter rewriter
    cdef object rewrite, is_plain_letter

    cdef int read(
        self, Text text, Shape shape, Tiles* tiles, void** more_room, dict errors, size_t key, Interrupts* interrupts
    ) except -1 nogil
    cdef int read_clean(self, Text text, Shape shape, Tiles* tiles, void** more_room) except -1 nogil
    cdef int read_other(self, Text text, Shape shape, Tiles* tiles, void** more_room) except -1 nogil
    cdef int read_rewritten(
        self, Text text, Shape shape, Tiles* tiles, void** more_room, dict errors, size_t key
    ) except -1


cdef class BoardText:
    cdef str text
    cdef bint needs_python


@cython.final
cdef class Texts:
    cdef Text* items
    cdef size_t count
    cdef size_t room
    cdef list owners  # of the memory that `items` point into
    cdef uint8_t* spare  # the unused part of the latest page of copied text
    cdef size_t spare_size, page_size

    cdef Text* add_slots(self, size_t count) except NULL
    cdef uint8_t* room_for(self, size_t size) except NULL
    cdef void use_room(self, size_t size) noexcept
    cdef Text own(self, board) except *


cdef bint is_fit_to_print(Text board) noexcept nogil
cdef int pad_board(PaddedBoard* board, const Tiles* tiles, bint diagonals) except -1 nogil
cdef int list_holders(PaddedBoard* board) except -1 nogil
cdef void free_board(PaddedBoard* board) noexcept nogil


cdef inline Text text_at(const void* start, Py_ssize_t size) noexcept nogil:
    """Text too long to count in 32 bits is cut. It is still far past the limit, so it will be refused."""
    return Text(<const uint8_t*>start, min(size, <Py_ssize_t>INT32_MAX), BYTES)


cdef inline Text text_of(object board) noexcept:
    """The result is valid as long as the board lives."""
    cdef const char* start
    cdef Py_ssize_t size = 0
    if isinstance(board, str):
        start = PyUnicode_AsUTF8AndSize(board, &size)
        if start == NULL:
            PyErr_Clear()  # a lone surrogate, which the Python reader will point out
        elif size <= INT32_MAX:
            return Text(<const uint8_t*>start, size, STRING)
    elif isinstance(board, bytes):
        return text_at(PyBytes_AS_STRING(board), PyBytes_GET_SIZE(board))
    elif isinstance(board, BoardText) and not (<BoardText>board).needs_python:
        return text_of((<BoardText>board).text)
    return Text(<const uint8_t*><void*>board, 0, OBJECT)


cdef inline Shape shape_of(size) except *:
    cdef Shape shape = Shape(0, 0)
    if size is not None:
        shape.rows, shape.columns = size
        if shape.rows < 1 or shape.columns < 1:
            raise ValueError("a size must be positive")
    return shape
