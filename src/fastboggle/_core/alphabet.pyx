"""The table from letters to symbols."""

from libc.stdlib cimport free

from .support cimport zeroed
from .utf8 cimport next_letter


cdef class Alphabet:
    """`spellings` gives the symbols of each letter that may be met, and no symbols for a letter that no word uses.

    `joiners` are those of its letters that can combine with the letter before them.
    """

    def __cinit__(self, dict spellings not None, str joiners not None):
        cdef bytes spelling
        self.codes.count = max(127, max(map(ord, spellings), default=0)) + 1
        self.codes.of_letter = <uint32_t*>zeroed(self.codes.count, sizeof(uint32_t))
        for letter, spelling in spellings.items():
            if spelling and (len(spelling) > 3 or max(spelling) >= SYMBOLS):
                raise ValueError("a letter is at most three symbols below 32")
            self.symbols = max(self.symbols, max(spelling, default=0) + 1)
            code = int.from_bytes(spelling, "little") if spelling else DEAD
            code |= max(1, len(spelling)) << CODE_SIZE_SHIFT
            self.codes.of_letter[ord(letter)] = code | (CODE_JOINS if letter in joiners else 0)

    def __dealloc__(self):
        free(self.codes.of_letter)


cdef int encode_word(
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
