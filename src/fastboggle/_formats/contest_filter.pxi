# Drop the contest words that no board can hold, before anything is sorted or built.

from fastboggle._core.board.neighbours cimport direction_count, neighbour_of
from fastboggle._core.memory cimport new_buffer, span_of

cdef enum:
    START = 0  # in place of the letter before a word's first


def sift_words(bytes words not None, bytes boards not None):
    """Count the words, and keep in lower case those whose pairs of letters are all neighbours on some one board.

    `words` must be lines of ASCII letters, and `boards` 16 ASCII letters each; anything else gives nonsense, safely.
    """
    cdef uint64_t[32][32] boards_with  # by pair; board i has bit i % 64, so with more boards fewer words are dropped
    cdef const uint8_t* text = boards
    cdef Py_ssize_t board, cell, direction, other
    memset(boards_with, 0, sizeof(boards_with))
    for board in range(len(boards) // 16):
        for cell in range(16):
            boards_with[START][text[cell] & 31] |= <uint64_t>1 << (board & 63)
            for direction in range(direction_count(True)):
                other = neighbour_of(cell, direction, 4, 4)
                if other >= 0:
                    boards_with[text[cell] & 31][text[other] & 31] |= <uint64_t>1 << (board & 63)
        text += 16

    kept = new_buffer("B", 1, len(words))
    cdef uint8_t* out = <uint8_t*>span_of(kept, 1).items
    cdef uint64_t possible = ~<uint64_t>0
    cdef Py_ssize_t i, size = 0, word_start = 0, count = 0
    cdef uint8_t before = START
    text = words
    for i in range(len(words)):
        if text[i] != b"\n":
            possible &= boards_with[before][text[i] & 31]
            before = text[i] & 31
            out[size] = text[i] | 32
            size += 1
        elif size > word_start:
            out[size] = b"\n"
            size = word_start = size + 1 if possible else word_start
            count += 1
            possible, before = ~<uint64_t>0, START
    return count, out[:word_start]
