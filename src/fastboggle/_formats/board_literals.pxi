# Take a board out of JSON, or out of a Python list that is written as text.

from fastboggle._core.board.native cimport text_at
from fastboggle._core.board.tiles cimport NEXT_ROW, NEXT_TILE, OBJECT, ROW_OF_TILES, ROWS, Text

from .json_text cimport Column, find_member, has_escapes, put_unescaped, skip_json_space, string_end


cdef inline bint is_literal(Slice text) noexcept nogil:
    """A bracket that opens a tile has a letter after it."""
    cdef const uint8_t* first = skip_spaces(text.start, text.end)
    if first == text.end or first[0] != b"[":
        return first < text.end and first[0] in b"{("
    first = skip_spaces(first + 1, text.end)
    return first < text.end and first[0] in b"[(\"'"


cdef uint8_t* put_items(uint8_t* out, Slice* rest, bint are_rows) noexcept nogil:
    """Write a list or tuple as ROWS text, which is no longer. Gives NULL for anything but a plain list of strings."""
    cdef uint8_t close = b"]" if rest.start[0] == b"[" else b")"
    cdef const uint8_t* at = skip_json_space(rest.start + 1, rest.end)
    cdef Py_ssize_t i
    cdef bint has_comma = False
    while at < rest.end and at[0] != close:
        out[0] = NEXT_ROW if are_rows else NEXT_TILE
        if at[0] in b"\"'":
            rest.start = string_end(at, rest.end)
            if rest.start == NULL:
                return NULL
            for i in range(rest.start - at):
                if at[i] >= ROW_OF_TILES:  # not UTF-8, and it would be taken for a mark
                    return NULL
            out = put_unescaped(out + 1, Slice(at + 1, rest.start - 1))
        elif are_rows and at[0] in b"[(":
            out[1], rest.start = ROW_OF_TILES, at
            out = put_items(out + 2, rest, False)
            if out == NULL:
                return NULL
        else:
            return NULL
        at = skip_json_space(rest.start, rest.end)
        if at == rest.end or at[0] != close and at[0] != b",":
            return NULL
        if at[0] == b",":
            has_comma, at = True, skip_json_space(at + 1, rest.end)
    rest.start = at + (at < rest.end)
    return out if at < rest.end and (has_comma or close == b"]") else NULL  # ("ab") is a str


cdef Text board_in_value(Slice value, uint8_t* room) noexcept nogil:
    """From a list or a valid JSON string, with as much room as that takes. For any other value the kind is OBJECT."""
    cdef uint8_t* end
    if value.start[0] == b'"':
        value = Slice(value.start + 1, value.end - 1)
        if has_escapes(value):
            value = Slice(room, put_unescaped(room, value))
        return text_at(value.start, size_of(value))
    end = put_items(room, &value, True) if value.start[0] in b"[(" else NULL
    return Text(room, end - room, ROWS) if end != NULL and value.start == value.end else Text(NULL, 0, OBJECT)


cdef Text board_in_literal(Slice text, uint8_t* room) noexcept nogil:
    cdef const uint8_t* name = <const uint8_t*>b"board"
    cdef Column column = Column(Slice(name, name + 5), 0)
    text = trimmed(text)
    if text.start[0] == b"{" and not find_member(text, &column, &text):
        return Text(NULL, 0, OBJECT)
    return board_in_value(text, room)
