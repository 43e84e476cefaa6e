# The core works on symbols, numbers below 32, so that a set of them fits in one integer. In most alphabets a letter is
# one symbol. In larger ones a rare letter is two or three, as symbols.py explains.

from libc.stdint cimport uint8_t, uint32_t

from ..utf8 cimport next_letter

cdef enum:
    SYMBOLS = 32
    DEAD = 32  # the symbol of a hole, or of a letter that no word uses. It is in no node's mask
    WILD = 33  # stands for a wildcard
    EITHER = 34  # and for an either/or tile
    MOST_SYMBOLS = 3 * 255  # in one word

    # A letter's code is its symbols in the low three bytes, their number, and a flag. Zero is an unknown letter.
    CODE_SIZE_SHIFT = 24
    CODE_JOINS = 1 << 26  # the letter can join the one before it, so raw text with it must be normalised first


cdef struct Codes:
    uint32_t* of_letter
    uint32_t count  # at least 128
    uint8_t[SYMBOLS] letter_size  # how many symbols a letter has, by its first


cdef inline uint32_t code_of(const Codes* codes, uint32_t letter) noexcept nogil:
    return codes.of_letter[letter] if letter < codes.count else 0


cdef inline int code_size(uint32_t code) noexcept nogil:
    return code >> CODE_SIZE_SHIFT & 3


cdef inline int encode_word(
    const Codes* codes, const uint8_t* text, size_t size, uint8_t* symbols, int* letters
) noexcept nogil:
    """Write a word's symbols, and return their number. `symbols` needs room for MOST_SYMBOLS.

    Returns -1 if the word has over 255 letters, or a letter without symbols.
    """
    cdef const uint8_t* end = text + size
    cdef uint32_t code
    cdef int count = 0, length = 0
    while text < end:
        code = code_of(codes, next_letter(&text, end))
        if not code or code & 255 == DEAD or length == 255:
            return -1
        symbols[count] = code & 255
        symbols[count + 1] = code >> 8 & 255
        symbols[count + 2] = code >> 16 & 255
        count += code_size(code)
        length += 1
    letters[0] = length
    return count
