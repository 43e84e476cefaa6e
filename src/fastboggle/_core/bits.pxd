# Sets of bits.

from libc.stdint cimport uint64_t


cdef extern from "bits.h" nogil:
    int lowest_bit(uint64_t bits)
    void prefetch(const void* address)


cdef inline bint has_bit(const uint64_t* bits, size_t place) noexcept nogil:
    return bits[place >> 6] >> (place & 63) & 1


cdef inline void flip_bit(uint64_t* bits, size_t place) noexcept nogil:
    bits[place >> 6] ^= <uint64_t>1 << (place & 63)
