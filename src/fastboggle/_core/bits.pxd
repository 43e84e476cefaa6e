# Sets of bits.

from libc.stdint cimport uint64_t


cdef extern from "bits.h" nogil:
    int lowest_bit(uint64_t bits)
    void prefetch(const void* address)


cdef inline uint64_t bits_by_byte(uint64_t bits) noexcept nogil:
    """In each byte, the number of its set bits."""
    bits -= bits >> 1 & 0x5555555555555555ull
    bits = (bits & 0x3333333333333333ull) + (bits >> 2 & 0x3333333333333333ull)
    return bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0Full


cdef inline size_t count_bits(uint64_t bits) noexcept nogil:
    """Compilers know these steps, and use an instruction for them where there is one."""
    return bits_by_byte(bits) * 0x0101010101010101ull >> 56


cdef inline bint has_bit(const uint64_t* bits, size_t place) noexcept nogil:
    return bits[place >> 6] >> (place & 63) & 1


cdef inline void flip_bit(uint64_t* bits, size_t place) noexcept nogil:
    bits[place >> 6] ^= <uint64_t>1 << (place & 63)
