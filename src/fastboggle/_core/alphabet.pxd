from libc.stdint cimport uint8_t, uint32_t

cdef enum:
    SYMBOLS = 32
    DEAD = 32  # the symbol of a hole, or of a letter that no word uses. It is in no node's mask
    MOST_SYMBOLS = 3 * 255  # in one word

    # A letter's code is its symbols in the low three bytes, their number, and a flag. Zero is an unknown letter.
    CODE_SIZE_SHIFT = 24
    CODE_JOINS = 1 << 26  # the letter can join the one before it, so raw text with it must be normalised first


cdef struct Codes:
    uint32_t* of_letter
    uint32_t count  # at least 128


cdef class Alphabet:
    cdef Codes codes
    cdef int symbols  # how many first symbols or later ones are in use


cdef inline uint32_t code_of(const Codes* codes, uint32_t letter) noexcept nogil:
    return codes.of_letter[letter] if letter < codes.count else 0


cdef inline int code_size(uint32_t code) noexcept nogil:
    return code >> CODE_SIZE_SHIFT & 3


cdef int encode_word(
    const Codes* codes, const uint8_t* text, size_t size, uint8_t* symbols, int* letters
) noexcept nogil
