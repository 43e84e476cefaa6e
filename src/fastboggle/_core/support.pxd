# What every native loop needs: memory that raises MemoryError, and a way to be interrupted.

from cpython.exc cimport PyErr_CheckSignals, PyErr_NoMemory
from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, realloc


cdef extern from "bits.h" nogil:
    int lowest_bit(uint64_t bits)
    void prefetch(const void* address)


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


cdef inline bint has_bit(const uint64_t* bits, size_t place) noexcept nogil:
    return bits[place >> 6] >> (place & 63) & 1


cdef inline void flip_bit(uint64_t* bits, size_t place) noexcept nogil:
    bits[place >> 6] ^= <uint64_t>1 << (place & 63)


cdef struct Numbers:
    uint32_t* items
    size_t count
    size_t room


cdef inline int reserve(Numbers* numbers, size_t more) except -1 nogil:
    cdef size_t room = 2 * (numbers.count + more)
    if numbers.count + more > numbers.room:
        numbers.items = <uint32_t*>resized(numbers.items, room, sizeof(uint32_t))
        numbers.room = room
    return 0


cdef inline int append(Numbers* numbers, uint32_t number) except -1 nogil:
    reserve(numbers, 1)
    numbers.items[numbers.count] = number
    numbers.count += 1
    return 0


cdef enum:
    WATCH_PERIOD = 1 << 22  # steps of a few nanoseconds each, so the GIL is wanted some 50 times a second


cdef struct Watch:
    int64_t work  # steps since the last check
    bint* cancelled  # or NULL. Only the main thread sees signals; it passes them on by setting this under the GIL


cdef inline int tick(Watch* watch, int64_t steps) except -1 nogil:
    """Count work done, and now and then let Ctrl-C in."""
    watch.work += steps
    if watch.work >= WATCH_PERIOD:
        watch.work = 0
        with gil:
            PyErr_CheckSignals()
            if watch.cancelled != NULL and watch.cancelled[0]:
                raise KeyboardInterrupt
    return 0
