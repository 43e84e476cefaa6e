# Reading and writing UTF-8 text.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from .bits cimport lowest_bit

cdef enum:
    NOT_UTF8 = 0x110000  # one past the last code point


cdef inline uint32_t next_letter(const uint8_t** cursor, const uint8_t* end) noexcept nogil:
    """Decode one code point and move past it. Needs cursor[0] < end, and reads nothing from `end` on."""
    cdef uint32_t letter = cursor[0][0]
    cdef int more
    cursor[0] += 1
    if letter < 0x80:
        return letter
    if letter < 0xC2 or letter > 0xF4:
        return NOT_UTF8
    more = 1 + (letter >= 0xE0) + (letter >= 0xF0)
    if end - cursor[0] < more:
        return NOT_UTF8
    letter &= 0x3F >> more
    for _ in range(more):
        if cursor[0][0] & 0xC0 != 0x80:
            return NOT_UTF8
        letter = letter << 6 | cursor[0][0] & 0x3F
        cursor[0] += 1
    if more > 1 and letter < (0x800 if more == 2 else 0x10000) or 0xD800 <= letter < 0xE000:
        return NOT_UTF8
    return min(letter, <uint32_t>NOT_UTF8)


cdef inline uint64_t eight_bytes(const uint8_t* text) noexcept nogil:
    """The first byte lowest, whatever the CPU's byte order. Compilers make one load of it."""
    cdef uint64_t word = 1
    cdef int i
    if (<uint8_t*>&word)[0]:
        memcpy(&word, text, 8)
        return word
    word = 0
    for i in range(8):
        word |= <uint64_t>text[i] << 8 * i
    return word


cdef inline size_t shared_prefix(const uint8_t* a, const uint8_t* b, size_t most) noexcept nogil:
    """How many leading bytes agree, up to `most`. Both must be readable for 8 bytes beyond that."""
    cdef size_t shared = 0
    cdef uint64_t difference
    while True:
        difference = eight_bytes(a + shared) ^ eight_bytes(b + shared)
        if difference:
            return min(most, shared + (<size_t>lowest_bit(difference) >> 3))
        shared += 8
        if shared >= most:
            return most


cdef inline size_t put_utf8(uint8_t* out, uint32_t letter) noexcept nogil:
    """Returns how many bytes it wrote, which is at most four."""
    cdef size_t more = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000), i
    letter = min(letter, 0x10FFFFu)
    out[0] = (0xFF80 >> more & 0xFF if more else 0) | letter >> 6 * more
    for i in range(more):
        out[more - i] = 0x80 | letter >> 6 * i & 0x3F
    return more + 1
