# Give the search a tile in brackets: its symbols, and what else it has.

from ..trie.letters cimport DEAD, EITHER, WILD
from .brackets cimport Brackets, find_byte, read_brackets
from .tiles cimport HAS_EITHER, HAS_WILDCARD, MOST_CHOICES, MOST_TILE_SYMBOLS, NEXT_CHOICE

cdef int MOST_VALUE = _limits.LETTER_VALUE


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


cdef Reading read_bracketed(
    const Notation* notation, const uint8_t* text, const uint8_t* end, bint rewritten, Tiles* tiles
) noexcept nogil:
    """`text` is after the opening bracket, and `end` at the closing one."""
    cdef Brackets parts
    if not read_brackets(text, end, MOST_VALUE, &parts) or parts.is_scored and not notation.has_values:
        return NEEDS_REWRITING
    text, end = parts.letters, parts.letters_end
    if parts.is_scored or parts.trait.only:
        parts.trait.cell = tiles.cells
        tiles.trait[tiles.traits] = parts.trait
        tiles.traits += 1
        tiles.special |= parts.trait.only
    if parts.is_wildcard:
        return add_wildcard(tiles)
    if find_byte(text, end, b"|") < end:
        return add_choices(notation, text, end, rewritten, tiles)
    return add_letters(notation, text, end, rewritten, parts.is_scored and not parts.trait.only, tiles)
