# Read clean text into tiles.
#
# Clean text is what the Rewriter writes: known letters, holes and bracketed tiles, with "/" between the rows. So that
# the commonest input is read just once, it may also be flat, or have a row on each line. All else is declined.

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

cdef int MOST_CELLS = _limits.CELLS
cdef int MOST_TILE_LETTERS = _limits.TILE_LETTERS


cdef void set_plain(Notation* notation) noexcept nogil:
    cdef uint32_t code
    cdef int byte
    memset(notation.plain, NOT_PLAIN, 256)
    for byte in range(128):
        code = notation.codes.of_letter[byte]
        if code_size(code) == 1 and not code & CODE_JOINS and not (notation.qu and byte in b"qQ"):
            notation.plain[byte] = code & 255
        elif byte in b"._#-":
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


include "special_tiles.pxi"


cdef Reading read_tile(
    const Notation* notation, const uint8_t** cursor, const uint8_t* end, bint rewritten, Tiles* tiles
) noexcept nogil:
    """Read one letter, a wildcard, or a tile in brackets. Needs tiles.cells < tiles.room."""
    cdef const uint8_t* start = cursor[0]
    if start[0] == b"[":
        end = <const uint8_t*>memchr(start, b"]", end - start)
        if end == NULL:
            return NEEDS_REWRITING
        cursor[0] = end + 1
        return read_bracketed(notation, start + 1, end, rewritten, tiles)
    next_letter(cursor, end)
    if start[0] in b"?*":
        return add_wildcard(tiles)
    return add_letters(notation, start, cursor[0], rewritten, True, tiles)


cdef inline size_t read_plain(const uint8_t* plain, const uint8_t* text, size_t most, uint8_t* head) noexcept nogil:
    """Read tiles of one byte, and return how many."""
    cdef size_t i
    for i in range(most):
        if plain[text[i]] == NOT_PLAIN:
            return i
        head[i] = plain[text[i]]
    return most


cdef inline int square_side(int cells) noexcept nogil:
    cdef int side = 1
    while side * side < cells:
        side += 1
    return side


cdef Reading read_tiles(const Notation* notation, Text source, Shape shape, Tiles* tiles) noexcept nogil:
    if source.kind > REWRITTEN or not source.size:
        return NEEDS_REWRITING
    cdef const uint8_t* text = source.start
    cdef const uint8_t* end = text + source.size
    cdef const uint8_t* cursor
    cdef uint8_t* head = tiles.head
    cdef uint8_t separator = 0
    cdef size_t run, cells = 0, most = min(tiles.room, <size_t>MOST_CELLS), row_start = 0, columns = 0
    cdef Reading reading
    tiles.tails = tiles.traits = tiles.special = 0
    if text[source.size - 1] == b"\n":
        end -= 1
    while text < end:
        run = read_plain(notation.plain, text, min(<size_t>(end - text), most - cells), head + cells)
        cells += run
        text += run
        if text == end:
            break
        if text[0] in b"/\n":
            if not separator:
                separator, columns = text[0], cells
            if text[0] != separator or cells - row_start != columns or not columns:
                return NEEDS_REWRITING
            if separator == b"\n" and text + 1 == end:  # one line and a blank one is flat text, not one row
                return NEEDS_REWRITING
            row_start = cells
            text += 1
        elif cells == most:
            return NEEDS_ROOM if tiles.room < <size_t>MOST_CELLS else NEEDS_REWRITING
        else:
            tiles.cells, cursor = cells, text
            reading = read_tile(notation, &cursor, end, source.kind == REWRITTEN, tiles)
            if reading != READ:
                return reading
            cells += 1
            text = cursor

    tiles.cells = cells
    if separator:
        if cells != row_start and cells - row_start != columns:
            return NEEDS_REWRITING
        tiles.rows, tiles.columns = <uint32_t>cells // <uint32_t>columns, columns
        return NEEDS_REWRITING if shape.rows and (shape.rows != tiles.rows or shape.columns != tiles.columns) else READ
    if not shape.rows:
        shape.rows = shape.columns = square_side(cells)
    tiles.rows, tiles.columns = shape.rows, shape.columns
    return READ if <size_t>shape.rows * <size_t>shape.columns == cells else NEEDS_REWRITING
