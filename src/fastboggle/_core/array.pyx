"""Native integers that Python reads through the buffer protocol."""

from cpython.buffer cimport PyBUF_FORMAT, PyBUF_ND, PyBUF_STRIDES, PyBUF_WRITABLE
from libc.stdlib cimport free

from .support cimport zeroed

cdef dict ITEM_SIZES = {b"q": 8, b"i": 4, b"B": 1}


cdef class Array:
    """Zeros for the core to fill. The pages of a large one are first touched by the worker that fills them."""

    def __cinit__(self, bytes format not None, Py_ssize_t count):
        self.item_size = ITEM_SIZES[format]
        self.format = format
        self.data = zeroed(count, self.item_size)
        self.count = count

    def __dealloc__(self):
        free(self.data)

    def __len__(self):
        return self.count

    def __getbuffer__(self, Py_buffer* view, int flags):
        if flags & PyBUF_WRITABLE:
            raise BufferError("results are read-only")
        view.buf = self.data
        view.obj = self
        view.len = self.count * self.item_size
        view.itemsize = self.item_size
        view.readonly = True
        view.ndim = 1
        view.format = <char*>self.format if flags & PyBUF_FORMAT else <char*>NULL
        view.shape = &self.count if flags & PyBUF_ND else NULL
        view.strides = &self.item_size if flags & PyBUF_STRIDES == PyBUF_STRIDES else NULL
        view.suboffsets = NULL
        view.internal = NULL
