# Scoring by letter values. A word is worth, on its best path:
#
#     floor(sum of (tile value x letter multiplier) x product of word multipliers x length multiplier)
#
# and then the points for its length. Arithmetic that would pass 2**63 - 1 gives TOO_MANY_POINTS, and stays there.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp

from .board.tiles cimport MOST_TILE_SYMBOLS, NO_VALUE, Trait
from .trie.letters cimport EITHER, SYMBOLS

cdef extern from *:
    """
    #define TOO_MANY_POINTS ((uint64_t)1 << 63)
    """
    const uint64_t TOO_MANY_POINTS

# What some tiles add to a word: their values, and above those the powers of 7, 5, 3 and 2 in their word multipliers. So
# the worth of a path is the plain sum of its tiles'. Each field has room for 255 tiles, given the limit on a value.
ctypedef uint64_t Worth

cdef enum:
    MOST_TIMES = 9  # of a multiplier
    VALUE_BITS = (1 << 28) - 1
    SEVENS_SHIFT = 28
    FIVES_SHIFT = 36
    THREES_SHIFT = 44
    TWOS_SHIFT = 53


cdef struct LongValue:
    # The value of several symbols together: a tile such as [qu], or one rare letter.
    uint8_t[MOST_TILE_SYMBOLS] symbols
    int size
    uint32_t value


cdef struct Values:
    bint are_used
    uint32_t[EITHER + 1] of_symbol  # 0 for a hole or a wildcard
    LongValue* long_values
    int long_count
    uint8_t[SYMBOLS] letter_size
    uint32_t[256] numerators  # of the length multiplier, by length
    uint32_t[256] denominators
    bint has_fractions
    uint32_t[8] powers_of_three


cdef inline const LongValue* entry_for(const Values* values, const uint8_t* symbols, int size) noexcept nogil:
    cdef int i
    for i in range(values.long_count):
        if values.long_values[i].size == size and not memcmp(values.long_values[i].symbols, symbols, size):
            return &values.long_values[i]
    return NULL


cdef inline uint32_t tile_value(const Values* values, const uint8_t* symbols, int size) noexcept nogil:
    """Its own entry, or else the sum of its letters'. Needs whole letters."""
    if size == 1:
        return values.of_symbol[symbols[0]]
    cdef const LongValue* entry = entry_for(values, symbols, size)
    cdef uint32_t total = 0
    cdef int at = 0, letter
    if entry != NULL:
        return entry.value
    while at < size:
        letter = max(1, values.letter_size[symbols[at]])
        entry = entry_for(values, symbols + at, letter) if letter > 1 else NULL
        total += values.of_symbol[symbols[at]] if entry == NULL else entry.value
        at += letter
    return total


cdef inline Worth worth_of_times(int times) noexcept nogil:
    """Of a word multiplier."""
    if times <= 3:
        return <Worth>(times == 2) << TWOS_SHIFT | <Worth>(times == 3) << THREES_SHIFT
    cdef Worth twos = (times % 2 == 0) + (times % 4 == 0) + (times == 8), threes = (times % 3 == 0) + (times == 9)
    cdef Worth fives = times == 5, sevens = times == 7
    return twos << TWOS_SHIFT | threes << THREES_SHIFT | fives << FIVES_SHIFT | sevens << SEVENS_SHIFT


cdef inline Worth worth_of(const Trait* trait, uint32_t usual_value) noexcept nogil:
    cdef Worth value = usual_value if trait.value == NO_VALUE else <uint32_t>trait.value
    return value * trait.letter_times + worth_of_times(trait.word_times)


cdef inline uint64_t add_points(uint64_t a, uint64_t b) noexcept nogil:
    return TOO_MANY_POINTS if (a | b | a + b) >= TOO_MANY_POINTS else a + b


cdef inline uint64_t multiply_points(uint64_t points, uint32_t times) noexcept nogil:
    return TOO_MANY_POINTS if times and points > (TOO_MANY_POINTS - 1) // times else points * times


cdef inline uint64_t multiply_often(uint64_t points, uint32_t times, int count) noexcept nogil:
    for _ in range(count):
        points = multiply_points(points, times)
    return points


cdef inline uint64_t path_points(const Values* values, Worth worth) noexcept nogil:
    """Before the length multiplier, which is the same for all of a word's paths."""
    cdef uint64_t points = worth & VALUE_BITS
    if not worth & ~(VALUE_BITS | <Worth>7 << THREES_SHIFT | <Worth>15 << TWOS_SHIFT):  # too few to overflow
        return (points << (worth >> TWOS_SHIFT)) * values.powers_of_three[worth >> THREES_SHIFT & 7]
    points = multiply_often(multiply_often(points, 2, worth >> TWOS_SHIFT), 3, worth >> THREES_SHIFT & 511)
    return multiply_often(multiply_often(points, 5, worth >> FIVES_SHIFT & 255), 7, worth >> SEVENS_SHIFT & 255)


cdef inline uint64_t scale_by_length(const Values* values, uint64_t points, int length) noexcept nogil:
    cdef uint32_t numerator = values.numerators[length], denominator = values.denominators[length]
    if points >> 32 == 0:
        return (points * numerator) // denominator if values.has_fractions else points * numerator
    if points == TOO_MANY_POINTS:
        return points if length else 0
    cdef uint64_t whole = multiply_points(points // denominator, numerator)
    return add_points(whole, points % denominator * numerator // denominator)
