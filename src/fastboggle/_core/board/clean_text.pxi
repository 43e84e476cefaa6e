# Read clean text into tiles.
#
# Clean text is flat, or is rows with one kind of separator, and is made of known letters, holes and bracketed tiles.
# All else is declined, never guessed at.

from ..trie.letters cimport CODE_JOINS, CODE_SIZE_SHIFT, DEAD, code_of, code_size
from ..utf8 cimport next_letter

from fastboggle import _limits

cdef enum:
    NOT_PLAIN = 255

cdef enum Reading:
    READ
    NEEDS_ROOM
    NEEDS_REWRITING

cdef int MOST_CELLS = _limits.CELLS
cdef int MOST_TILE_LETTERS = _limits.TILE_LETTERS


cdef void set_notation(Notation* notation, const Codes* codes, bint qu) noexcept nogil:
    cdef int byte
    notation.codes, notation.qu = codes[0], qu
    memset(notation.plain, NOT_PLAIN, 256)
    for byte in range(128):
        if code_size(codes.of_letter[byte]) == 1 and not (qu and byte in b"qQ"):
            notation.plain[byte] = codes.of_letter[byte] & 255
        elif byte in b"._#-":
            notation.plain[byte] = DEAD


cdef inline Reading add_letter(Tiles* tiles, uint32_t code, bint first) noexcept nogil:
    """Add to the tile at tiles.cells. One dead letter makes the tile a hole."""
    cdef int i
    if first or code & 255 == DEAD:
        tiles.head[tiles.cells] = code & 255
    if tiles.head[tiles.cells] == DEAD:
        while tiles.tails and tiles.tail_cell[tiles.tails - 1] == <uint32_t>tiles.cells:
            tiles.tails -= 1
        return READ
    for i in range(first, code_size(code)):
        if <size_t>tiles.tails == tiles.room:
            return NEEDS_ROOM
        tiles.tail_symbol[tiles.tails] = code >> 8 * i & 255
        tiles.tail_cell[tiles.tails] = tiles.cells
        tiles.tails += 1
    return READ


cdef Reading read_tile(
    const Notation* notation, const uint8_t** cursor, const uint8_t* end, bint rewritten, Tiles* tiles
) noexcept nogil:
    """Read one letter, or several in brackets."""
    cdef bint bracketed = cursor[0][0] == b"["
    cdef int letters = 0
    cdef uint32_t letter, code
    cursor[0] += bracketed
    while cursor[0] < end:
        letter = next_letter(cursor, end)
        if letter == b"]" and letters:
            return READ
        code = code_of(&notation.codes, letter)
        if not rewritten and (not code or code & CODE_JOINS or letters == MOST_TILE_LETTERS):
            break
        if add_letter(tiles, code if code else DEAD | 1 << CODE_SIZE_SHIFT, letters == 0) != READ:
            return NEEDS_ROOM
        if not bracketed:
            if notation.qu and letter in b"qQ":
                return add_letter(tiles, notation.codes.of_letter[ord("u")], False)
            return READ
        letters += 1
    return NEEDS_REWRITING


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
    tiles.tails = 0
    if text[source.size - 1] == b"\n":
        end -= 1
    while text < end:
        run = read_plain(notation.plain, text, min(<size_t>(end - text), most - cells), head + cells)
        cells += run
        text += run
        if text == end:
            break
        if text[0] in b"/ \n":
            if not separator:
                separator, columns = text[0], cells
            if text[0] != separator or cells - row_start != columns or not columns:
                return NEEDS_REWRITING
            # "abcd " is flat, and "a b c d" and "qu qu qu qu" are four tiles, not four rows.
            if separator != b"/" and (text + 1 == end or columns == 1 or separator == b" " and columns == 2):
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
