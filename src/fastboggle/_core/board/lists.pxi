# Boards that are Python lists, packed into text of the kind ROWS, so that they can be read without the GIL.

from cpython.unicode cimport PyUnicode_CheckExact

from .tiles cimport NEXT_ROW, NEXT_TILE, ROW_OF_TILES

cdef enum:
    NO_ROOM = -1
    NOT_STRINGS = -2


cdef Py_ssize_t pack_items(items, bint are_rows, uint8_t* out, Py_ssize_t at, Py_ssize_t room) except -3:
    """Returns where the text ends, or why it failed."""
    cdef Text text
    cdef Py_ssize_t i
    for item in items:
        if room - at < 2:
            return NO_ROOM
        out[at] = NEXT_ROW if are_rows else NEXT_TILE
        if are_rows and (type(item) is list or type(item) is tuple):
            out[at + 1] = ROW_OF_TILES
            at = pack_items(item, False, out, at + 2, room)
            if at < 0:
                return at
            continue
        text = text_of(item) if PyUnicode_CheckExact(item) else Text(NULL, 0, OBJECT)
        if text.kind == OBJECT:
            return NOT_STRINGS
        if room - at <= text.size:
            return NO_ROOM
        for i in range(text.size):
            out[at + 1 + i] = text.start[i]
        at += 1 + text.size
    return at


cdef list unpack_rows(bytes text):
    cdef list rows = []
    for row in text.split(bytes([NEXT_ROW]))[1:]:
        parts = [part.decode("utf-8", "surrogateescape") for part in row.split(bytes([NEXT_TILE]))]
        rows.append(parts[1:] if row.startswith(bytes([ROW_OF_TILES])) else parts[0])
    return rows


def plain_copy(board, int depth=0):
    """A board that nobody can change: arrays become lists, and a row of ASCII codes becomes bytes."""
    if isinstance(board, (bytearray, memoryview)) and getattr(board, "ndim", 1) == 1:
        return bytes(board)
    if isinstance(board, (str, bytes)) or depth > 2:
        return board
    if hasattr(board, "tolist"):
        are_codes = str(getattr(board, "dtype", getattr(board, "format", ""))).endswith(("int8", "B", "b"))
        board = board.tolist()
        if are_codes and isinstance(board, list):
            return bytes_of_codes(board)
    return [plain_copy(item, depth + 1) for item in board] if isinstance(board, (list, tuple)) else board


cdef object bytes_of_codes(list codes):
    """Each code of a grid is one tile, so that none can pass for a separator, nor a space for a hole."""
    if all([type(code) is int for code in codes]):
        return bytes([code & 255 for code in codes])
    return [
        [bytes([code & 255 if code & 255 > 32 else 0]) if type(code) is int else code for code in row]
        if type(row) is list else row
        for row in codes
    ]
