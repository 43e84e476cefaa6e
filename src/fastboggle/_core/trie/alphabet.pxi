# The table from letters to symbols.

from ..memory cimport zeroed
from .letters cimport CODE_JOINS, CODE_SIZE_SHIFT, DEAD, SYMBOLS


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
            if spelling:
                self.codes.letter_size[spelling[0]] = len(spelling)
            code = int.from_bytes(spelling, "little") if spelling else DEAD
            code |= max(1, len(spelling)) << CODE_SIZE_SHIFT
            self.codes.of_letter[ord(letter)] = code | (CODE_JOINS if letter in joiners else 0)

    def __dealloc__(self):
        free(self.codes.of_letter)
