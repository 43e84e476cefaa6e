"""Native integers that Python reads through the buffer protocol."""

from cpython.buffer cimport PyBUF_FORMAT, PyBUF_ND, PyBUF_STRIDES, PyBUF_WRITABLE, PyBuffer_FillInfo
from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.stdlib cimport free

from .support cimport zeroed

ctypedef fused Signed:
    int32_t
    int64_t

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


cdef class RawBytes:
    cdef object items

    def __cinit__(self, buffer):
        self.items = memoryview(buffer)
        if not self.items.c_contiguous:
            raise ValueError("the buffer has gaps")

    def __getbuffer__(self, Py_buffer* view, int flags):
        cdef Py_buffer* items = PyMemoryView_GET_BUFFER(self.items)
        PyBuffer_FillInfo(view, self, items.buf if items.len else <void*>b"", items.len, True, flags)


def raw_bytes(buffer):
    """A contiguous buffer as bytes, with no copy. memoryview.cast refuses item types such as 16s."""
    return memoryview(RawBytes(buffer))


def validity_bits(const Signed[::1] numbers not None):
    """A bit for each number, set unless it is negative, and how many are negative."""
    cdef Array bits = Array(b"B", (numbers.shape[0] + 7) // 8)
    cdef Py_ssize_t i, negatives = 0
    for i in range(numbers.shape[0]):
        (<uint8_t*>bits.data)[i >> 3] |= (numbers[i] >= 0) << (i & 7)
        negatives += numbers[i] < 0
    return bits, negatives
