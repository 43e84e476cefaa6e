# Read clean text into tiles.
#
# Clean text is what the Rewriter writes: known letters, holes and bracketed tiles, with "/" between the rows. So that
# the commonest input is read just once, it may also be flat, or have a row on each line. All else is declined.
#
# _formats/boards/grammar.py and tiles.py define the syntax.

from ..utf8 cimport next_letter

from fastboggle import _limits

cdef int MOST_CELLS = _limits.CELLS


cdef Reading read_tile(
    const Notation* notation, const uint8_t** cursor, const uint8_t* end, bint rewritten, Tiles* tiles
) noexcept nogil:
    """Read one letter, a wildcard, a dash, or a tile in brackets. Needs tiles.cells < tiles.room."""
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
    if start[0] == b"-":
        # The grammar refuses a-b-c and qu-b-c. Their second dash is within 8 bytes, even past "/[qu]/".
        if tiles.cells in (1, 2) and memchr(cursor[0], b"-", min(end - cursor[0], 8)) != NULL:
            return NEEDS_REWRITING
        tiles.head[tiles.cells] = DEAD
        return READ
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
        if separator == b"\n" and not shape.rows and tiles.rows != tiles.columns:  # the lines could be several boards
            return NEEDS_REWRITING
        return NEEDS_REWRITING if shape.rows and (shape.rows != tiles.rows or shape.columns != tiles.columns) else READ
    if not shape.rows:
        shape.rows = shape.columns = square_side(cells)
    tiles.rows, tiles.columns = shape.rows, shape.columns
    return READ if <size_t>shape.rows * <size_t>shape.columns == cells else NEEDS_REWRITING


cdef bint is_fit_to_print(Text board) noexcept nogil:
    """Of a board that has been read: whether it is clean text on one line, with "." for its holes."""
    cdef uint8_t byte
    cdef int i
    cdef bint in_tile = False
    for i in range(board.size):
        byte = board.start[i]
        if <uint8_t>((byte | 32) - 97) < 26 or byte >= 128 or byte in b"/.?":
            continue
        if byte in b"[]":  # the signs of special tiles count only inside. Elsewhere, as in [-], they are holes
            in_tile = byte == b"["
        elif not (in_tile and byte in b":|-0123456789"):
            return False
        elif byte == b"-" and board.start[i - 1] == b"[" and i + 1 < board.size and board.start[i + 1] == b"]":
            return False
    return board.kind <= BYTES
