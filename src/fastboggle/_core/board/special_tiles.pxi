# What brackets may hold: [th], [e:dl], [la:10], [e:5:dw], [i|s], [rea-], [-ing] and [?:dw].

from ..trie.letters cimport EITHER, WILD
from .tiles cimport FIRST_ONLY, HAS_EITHER, HAS_WILDCARD, LAST_ONLY, MOST_CHOICES, NEXT_CHOICE, NO_VALUE, Trait

cdef int MOST_VALUE = _limits.LETTER_VALUE


cdef inline const uint8_t* find_byte(const uint8_t* text, const uint8_t* end, uint8_t byte) noexcept nogil:
    """Gives `end` if there is none. Tiles are too short for memchr to pay."""
    while text < end and text[0] != byte:
        text += 1
    return text


cdef inline Reading add_wildcard(Tiles* tiles) noexcept nogil:
    tiles.head[tiles.cells] = WILD
    tiles.special |= HAS_WILDCARD
    return READ


cdef Reading add_choices(
    const Notation* notation, const uint8_t* text, const uint8_t* end, bint rewritten, Tiles* tiles
) noexcept nogil:
    """A choice with a letter that no word uses is left out."""
    cdef uint8_t[MOST_TILE_SYMBOLS + 1] symbols
    cdef const uint8_t* bar
    cdef int i, size
    tiles.head[tiles.cells] = DEAD
    for _ in range(MOST_CHOICES):
        bar = find_byte(text, end, b"|")
        size = spell_tile(notation, text, bar, rewritten, symbols)
        if size < 0:
            break
        symbols[size] = NEXT_CHOICE
        for i in range(size + 1 if size else 0):
            tiles.head[tiles.cells] = EITHER
            tiles.special |= HAS_EITHER
            if add_tail(tiles, symbols[i]) != READ:
                return NEEDS_ROOM
        if bar == end:
            return READ
        text = bar + 1
    return NEEDS_REWRITING


cdef bint read_scoring(const uint8_t* text, const uint8_t* end, Trait* trait) noexcept nogil:
    """Read ":10", ":dw" or ":10:dw". `end` is at the closing bracket, which stops each test before it reads past."""
    if b"0" <= text[1] <= b"9":
        trait.value = 0
        text += 1
        while b"0" <= text[0] <= b"9" and trait.value <= MOST_VALUE:
            trait.value = 10 * trait.value + text[0] - 48
            text += 1
    if end - text == 3 and text[0] == b":" and text[1] in b"dtDT" and text[2] in b"lwLW":
        if text[2] in b"lL":
            trait.letter_times = 2 if text[1] in b"dD" else 3
        else:
            trait.word_times = 2 if text[1] in b"dD" else 3
        text = end
    return text == end and trait.value <= MOST_VALUE


cdef Reading read_bracketed(
    const Notation* notation, const uint8_t* text, const uint8_t* end, bint rewritten, Tiles* tiles
) noexcept nogil:
    """`text` is after the opening bracket, and `end` at the closing one."""
    cdef Trait trait = Trait(tiles.cells, NO_VALUE, 1, 1, 0)
    cdef const uint8_t* colon = find_byte(text, end, b":")
    cdef bint is_scored = colon < end
    if is_scored and not (notation.has_values and read_scoring(colon, end, &trait)):
        return NEEDS_REWRITING
    end = colon
    if end - text > 1 and text[0] == b"-":
        trait.only, text = LAST_ONLY, text + 1
    elif end - text > 1 and (end - 1)[0] == b"-":
        trait.only, end = FIRST_ONLY, end - 1
    if is_scored or trait.only:
        tiles.trait[tiles.traits] = trait
        tiles.traits += 1
        tiles.special |= trait.only
    if end - text == 1 and text[0] in b"?*":
        return add_wildcard(tiles)
    if find_byte(text, end, b"|") < end:
        return add_choices(notation, text, end, rewritten, tiles)
    return add_letters(notation, text, end, rewritten, is_scored and not trait.only, tiles)
