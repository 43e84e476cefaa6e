# Give the search the symbols of a tile's letters.

from ..trie.letters cimport CODE_JOINS, CODE_SIZE_SHIFT, DEAD, code_of, code_size
from ..utf8 cimport next_letter
from .tiles cimport MOST_TILE_SYMBOLS

from fastboggle import _limits

cdef enum:
    NOT_PLAIN = 255

cdef enum Reading:
    READ
    NEEDS_ROOM
    NEEDS_REWRITING

cdef int MOST_TILE_LETTERS = _limits.TILE_LETTERS


cdef void set_plain(Notation* notation) noexcept nogil:
    cdef uint32_t code
    cdef int byte
    memset(notation.plain, NOT_PLAIN, 256)
    for byte in range(128):
        code = notation.codes.of_letter[byte]
        if code_size(code) == 1 and not code & CODE_JOINS and not (notation.qu and byte in b"qQ"):
            notation.plain[byte] = code & 255
        elif byte in b"._#":
            notation.plain[byte] = DEAD


cdef inline Reading add_tail(Tiles* tiles, uint8_t symbol) noexcept nogil:
    if <size_t>tiles.tails == tiles.room:
        return NEEDS_ROOM
    tiles.tail_symbol[tiles.tails], tiles.tail_cell[tiles.tails] = symbol, tiles.cells
    tiles.tails += 1
    return READ


cdef inline int spell_tile(
    const Notation* notation, const uint8_t* text, const uint8_t* end, bint rewritten, uint8_t* symbols
) noexcept nogil:
    """Write the letters' symbols and return how many: 0 if no word uses one of the letters, and -1 to decline them."""
    cdef uint32_t letter, code
    cdef int i, size = 0, letters = 0
    cdef bint is_dead = False
    if text >= end:
        return -1
    while text < end:
        letter = next_letter(&text, end)
        code = code_of(&notation.codes, letter)
        if not code and notation.unused[letter >> 3] >> (letter & 7) & 1:
            code = DEAD | 1 << CODE_SIZE_SHIFT
        letters += 1
        if not rewritten and (not code or code & CODE_JOINS or letters > MOST_TILE_LETTERS):
            return -1
        is_dead |= not code or code & 255 == DEAD or size + code_size(code) > MOST_TILE_SYMBOLS
        for i in range(0 if is_dead else code_size(code)):
            symbols[size] = code >> 8 * i & 255
            size += 1
    return 0 if is_dead else size


cdef inline Reading add_letters(
    const Notation* notation, const uint8_t* text, const uint8_t* end, bint rewritten, bint is_bare, Tiles* tiles
) noexcept nogil:
    """Make them the tile at tiles.cells. One letter that no word uses makes it a hole."""
    cdef uint8_t[MOST_TILE_SYMBOLS] symbols
    if is_bare and notation.qu and end - text == 1 and text[0] in b"qQ":
        text = <const uint8_t*>b"qu"
        end = text + 2
    cdef int i, size = spell_tile(notation, text, end, rewritten, symbols)
    if size < 0:
        return NEEDS_REWRITING
    tiles.head[tiles.cells] = symbols[0] if size else DEAD
    for i in range(1, size):
        if add_tail(tiles, symbols[i]) != READ:
            return NEEDS_ROOM
    return READ
