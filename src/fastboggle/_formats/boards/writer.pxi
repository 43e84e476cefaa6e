# Check tiles, and write them as canonical text, which tiles.py defines.

from fastboggle._core.board.brackets cimport Brackets, read_brackets
from fastboggle._core.board.tiles cimport FIRST_ONLY, LAST_ONLY, MOST_CHOICES, NO_VALUE, Shape
from fastboggle._core.utf8 cimport next_letter, put_utf8

from fastboggle import _limits

cdef enum:
    MIDDLE_DOT = 0xB7
    MOST_TILE_BYTES = 256  # that put_tile writes, even for a faulty tile

cdef int MOST_CELLS = _limits.CELLS, MOST_TILE_LETTERS = _limits.TILE_LETTERS, MOST_VALUE = _limits.LETTER_VALUE


cdef struct Fault:
    const char* kind  # the name of its message in faults.py
    Slice text
    int line  # from 0
    int row  # from 1, or 0 if the board shows no rows
    Shape found, expected  # for a fault of shape


cdef struct Writer:
    uint8_t* out
    bint is_prepared  # whether Python has normalised the text. If not, any letter that might need it is a fault
    bint inline_qu
    int cells
    int row_end, columns  # flat text gets a "/" after `row_end` tiles, and then after each row. Otherwise it is -1
    Fault fault


cdef inline bint fail(Writer* writer, const char* kind, Slice text=Slice(NULL, NULL)) noexcept nogil:
    """Like every function that writes, it returns whether all is well."""
    writer.fault.kind, writer.fault.text = kind, text
    return False


cdef inline void put_byte(Writer* writer, uint8_t byte) noexcept nogil:
    writer.out[0] = byte
    writer.out += 1


cdef bint put_letters(Writer* writer, Slice text, Slice tile, bint is_special) noexcept nogil:
    cdef Slice rest = text
    cdef const uint8_t* start
    cdef uint32_t letter, facts
    for _ in range(MOST_TILE_LETTERS):
        start = rest.start
        letter = next_letter(&rest.start, rest.end)
        facts = CHARACTERS[letter]
        if letter == MIDDLE_DOT and text.start < start and size_of(rest):
            facts = IS_LETTER if byte_before(start) in b"lL" and rest.start[0] in b"lL" else 0  # the Catalan l·l
        if not facts & IS_LETTER or not (writer.is_prepared or facts & HAS_FORM):
            return fail(writer, "form", tile) if is_special else fail(writer, "character", Slice(start, rest.start))
        writer.out += put_utf8(writer.out, facts & FORM_BITS if facts & HAS_FORM else letter)
        if rest.start == rest.end:
            return True
    return fail(writer, "long tile", tile if is_special else text)


cdef void put_multiplier(Writer* writer, uint8_t times, uint8_t kind) noexcept nogil:
    if times > 1:
        put_byte(writer, b":")
        put_byte(writer, b"d" if times == 2 else b"t" if times == 3 else 48 + times)
        put_byte(writer, kind)


cdef void put_scoring(Writer* writer, const Brackets* parts) noexcept nogil:
    if parts.trait.value != NO_VALUE:
        writer.out += snprintf(<char*>writer.out, 16, ":%d", <int>parts.trait.value)
    put_multiplier(writer, parts.trait.letter_times, b"l")
    put_multiplier(writer, parts.trait.word_times, b"w")


cdef bint put_long_tile(Writer* writer, Slice tile, Slice inside) noexcept nogil:
    cdef uint8_t* bracket = writer.out
    cdef const uint8_t* after
    cdef Py_ssize_t i
    cdef Brackets parts
    cdef Slice rest, choice
    cdef int choices = 0
    cdef bint is_special = False
    for i in range(size_of(inside)):
        is_special |= inside.start[i] in b":|-?*"
    if size_of(tile) == 1 and tile.start[0] in b":|":
        return fail(writer, "character", tile)
    if not read_brackets(inside.start, inside.end, MOST_VALUE, &parts):
        writer.fault.found.columns = parts.letters_end + 1 - tile.start
        return fail(writer, "value" if parts.trait.value > MOST_VALUE else "scoring", tile)
    rest = Slice(parts.letters, parts.letters_end)
    put_byte(writer, b"[")
    if parts.trait.only == LAST_ONLY:
        put_byte(writer, b"-")
    if parts.is_wildcard:
        put_byte(writer, b"?")
    while not parts.is_wildcard and next_part(&rest, b"|", b"|", &choice):
        choices += 1
        if not size_of(choice) or choices > MOST_CHOICES:
            return fail(writer, "choices" if size_of(choice) else "form", tile)
        if choices > 1:
            put_byte(writer, b"|")
        if not put_letters(writer, choice, tile, is_special):
            return False
    if parts.trait.only == FIRST_ONLY:
        put_byte(writer, b"-")
    put_scoring(writer, &parts)
    # One letter stands bare, unless it is [q], or could join the letter before it.
    after = bracket + 1
    if not CHARACTERS[next_letter(&after, writer.out)] & JOINS and after == writer.out and bracket[1] != b"q":
        writer.out -= 1
        memmove(bracket, bracket + 1, writer.out - bracket)
    else:
        put_byte(writer, b"]")
    return True


cdef inline bint put_tile(Writer* writer, Slice tile) noexcept nogil:
    """The text stands for one tile, with or without brackets. If it is empty, the tile is a hole."""
    cdef Slice inside = tile
    if writer.cells == writer.row_end:
        put_byte(writer, b"/")
        writer.row_end += writer.columns
    writer.cells += 1
    if writer.cells > MOST_CELLS:
        return fail(writer, "cells")
    if size_of(tile) == 1 and <uint8_t>((tile.start[0] | 32) - 97) < 26:
        put_byte(writer, tile.start[0] if tile.start[0] == b"I" else tile.start[0] | 32)
        return True
    if size_of(tile) > 2 and tile.start[0] == b"[" and byte_before(tile.end) == b"]":
        inside = Slice(tile.start + 1, tile.end - 1)
    if not size_of(inside) or size_of(inside) == 1 and inside.start[0] in b"._#-":
        put_byte(writer, b".")
        return True
    return put_long_tile(writer, tile, inside)


cdef bint put_run(Writer* writer, Slice run) noexcept nogil:
    """Tiles with nothing between them."""
    while run.start < run.end:
        if not put_tile(writer, next_tile(&run, writer.inline_qu)):
            return False
    return True


def canonical_tiles(bytes text not None, bint is_one, bint inline_qu):
    """For tiles.py: the tiles of prepared text that is a run of them, or just one. A fault is returned as a tuple."""
    cdef uint8_t[MOST_TILE_BYTES] tile
    cdef Slice run = slice_of(text)
    cdef Writer writer
    cdef list tiles = []
    memset(&writer, 0, sizeof(Writer))
    writer.is_prepared, writer.row_end = True, -1
    while (not tiles) if is_one else run.start < run.end:
        writer.out = tile
        if not put_tile(&writer, run if is_one else next_tile(&run, inline_qu)):
            return describe_fault(&writer.fault)
        tiles.append(PyUnicode_DecodeUTF8(<char*>tile, writer.out - &tile[0], NULL))
    return tiles


cdef tuple describe_fault(const Fault* fault):
    """The arguments of faults.explain."""
    text = fault.text.start[:min(size_of(fault.text), 400)].decode("utf-8", "ignore") if size_of(fault.text) else ""
    found, expected = (fault.found.rows, fault.found.columns), (fault.expected.rows, fault.expected.columns)
    return fault.kind.decode(), text, fault.line, fault.row, found, expected
