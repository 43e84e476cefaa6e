# Memory for native code. Running out of it raises MemoryError, even without the GIL.

from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.exc cimport PyErr_NoMemory
from libc.stdint cimport uint32_t
from libc.stdlib cimport calloc, realloc


cdef inline void* checked(void* memory) except NULL nogil:
    if memory == NULL:
        with gil:
            PyErr_NoMemory()
    return memory


cdef inline void* zeroed(size_t count, size_t size) except NULL nogil:
    return checked(calloc(count + 1, size))


cdef inline void* resized(void* memory, size_t count, size_t size) except NULL nogil:
    """On failure `memory` is left as it was, so its owner can still free it."""
    return checked(realloc(memory, (count + 1) * size))


cdef struct IntList:
    # A list that grows.
    uint32_t* items
    size_t count
    size_t room


cdef inline int reserve(IntList* numbers, size_t more) except -1 nogil:
    cdef size_t room = 2 * (numbers.count + more)
    if numbers.count + more > numbers.room:
        numbers.items = <uint32_t*>resized(numbers.items, room, sizeof(uint32_t))
        numbers.room = room
    return 0


cdef inline int append(IntList* numbers, uint32_t number) except -1 nogil:
    reserve(numbers, 1)
    numbers.items[numbers.count] = number
    numbers.count += 1
    return 0


cdef struct Span:
    void* items
    size_t count


cdef inline Span span_of(object buffer, size_t item_size) except *:
    """The memory of a contiguous buffer. The caller must keep the buffer alive, and must not let it be resized.

    Cython's typed memoryviews would do this too, but add 200 KB to each module and an import to start-up.
    """
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE)
    cdef Span span = Span(view.buf, view.len // item_size)
    PyBuffer_Release(&view)
    return span


cdef inline object new_buffer(str format, size_t item_size, size_t count):
    """Zeros that native code may fill and Python can only read. Python shares its shortest bytes, hence the + 2."""
    return memoryview(bytes((<object>count + 2) * item_size)).cast(format)[:count]
