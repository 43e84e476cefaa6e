# The parts of what brackets may hold: [th], [e:dl], [la:10], [e:5:4l:dw], [i|s], [rea-], [-ing] and [?:dw].

from libc.stdint cimport uint8_t

from .tiles cimport FIRST_ONLY, LAST_ONLY, NO_VALUE, Trait


cdef struct Brackets:
    const uint8_t* letters  # with "|" between choices
    const uint8_t* letters_end
    bint is_wildcard
    bint is_scored
    Trait trait


cdef inline const uint8_t* find_byte(const uint8_t* text, const uint8_t* end, uint8_t byte) noexcept nogil:
    """Gives `end` if there is none. Tiles are too short for memchr to pay."""
    while text < end and text[0] != byte:
        text += 1
    return text


cdef inline bint read_scoring(const uint8_t* text, const uint8_t* end, int most_value, Trait* trait) noexcept nogil:
    """Read what follows one colon: a value, or a multiplier such as dl or 4w, if the tile has none of that kind yet."""
    cdef uint8_t* times
    if end - text == 2 and text[0] in b"23456789dtDT" and (text[1] in b"lwLW" or text[1] in b"xX" and text[0] <= b"9"):
        times = &trait.letter_times if text[1] in b"lL" else &trait.word_times
        if times[0] > 1:
            return False
        times[0] = 2 if text[0] in b"dD" else 3 if text[0] in b"tT" else text[0] - 48
        return True
    if text == end or trait.value != NO_VALUE:
        return False
    trait.value = 0
    while text < end and b"0" <= text[0] <= b"9":
        trait.value = min(10 * trait.value + text[0] - 48, most_value + 1)
        text += 1
    return text == end and trait.value <= most_value


cdef inline bint read_brackets(const uint8_t* text, const uint8_t* end, int most_value, Brackets* parts) noexcept nogil:
    """From the text between the brackets. The letters are not checked.

    Returns whether the scoring is valid.
    """
    cdef const uint8_t* last = find_byte(text, end, b":")
    cdef const uint8_t* colon = last
    parts.trait, parts.is_scored = Trait(0, NO_VALUE, 1, 1, 0), last < end
    while colon < end:
        if not read_scoring(colon + 1, find_byte(colon + 1, end, b":"), most_value, &parts.trait):
            return False
        colon = find_byte(colon + 1, end, b":")
    if last - text > 1 and text[0] == b"-":
        parts.trait.only, text = LAST_ONLY, text + 1
    elif last - text > 1 and (last - 1)[0] == b"-":
        parts.trait.only, last = FIRST_ONLY, last - 1
    parts.letters, parts.letters_end, parts.is_wildcard = text, last, last - text == 1 and text[0] in b"?*"
    return True
