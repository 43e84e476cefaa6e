# SplitMix64. What a seed rolls depends on every line here, so none may change.

from libc.stdint cimport uint32_t, uint64_t


cdef inline uint64_t scramble(uint64_t bits) noexcept nogil:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ull
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBull
    return bits ^ bits >> 31


cdef inline uint64_t stream_for(uint64_t seed, uint64_t number) noexcept nogil:
    """Each board or chain has a stream of its own, so the results do not depend on how the work is shared out."""
    return scramble(scramble(seed + 0x9E3779B97F4A7C15ull) + number)


cdef inline uint64_t draw(uint64_t* stream) noexcept nogil:
    stream[0] += 0x9E3779B97F4A7C15ull
    return scramble(stream[0])


cdef inline uint32_t below(uint64_t bits, uint32_t limit) noexcept nogil:
    """From the low 32 bits. The bias is at most limit / 2**32."""
    return (bits & 0xFFFFFFFFull) * limit >> 32
