# Find the fields of a CSV row in place. The csv module would cost more for each row than solving its board.
#
# As in that module, a quote means something only at the start of a field, so the one in `5" tile` is plain text.

from libc.stdint cimport uint8_t

from .text.slices cimport Slice, byte_before

cdef enum FieldEnd:
    MORE_FIELDS
    END_OF_ROW
    STILL_IN_QUOTES  # at the end of the text
    TEXT_AFTER_QUOTES


cdef struct Field:
    Slice text  # without the quotes around it, and without spaces before it or at the end of the row
    bint is_quoted  # and so each quote inside is doubled


cdef inline FieldEnd next_field(Slice* rest, uint8_t delimiter, Field* field) noexcept nogil:
    """A row ends at a newline, which is taken too, or at the end of the text."""
    cdef const uint8_t* at = rest.start
    cdef const uint8_t* end = rest.end
    while at < end and at[0] == b" ":
        at += 1
    field.is_quoted = at < end and at[0] == b'"'
    at += field.is_quoted
    field.text.start = at
    if field.is_quoted:
        while at < end and (at[0] != b'"' or end - at > 1 and at[1] == b'"'):
            at += 1 + (at[0] == b'"')
        field.text.end = at
        if at == end:
            return STILL_IN_QUOTES
        at += 1
        while at < end and at[0] == b" ":
            at += 1
    else:
        while at < end and at[0] != delimiter and at[0] != b"\n":
            at += 1
        field.text.end = at
        if at == end or at[0] == b"\n":
            while field.text.start < field.text.end and byte_before(field.text.end) == b" ":
                field.text.end -= 1
    rest.start = at + (at < end)
    return END_OF_ROW if at == end or at[0] == b"\n" else MORE_FIELDS if at[0] == delimiter else TEXT_AFTER_QUOTES


cdef inline uint8_t* put_field(uint8_t* out, Field field) noexcept nogil:
    """Write the text that a field stands for."""
    cdef const uint8_t* at = field.text.start
    while at < field.text.end:
        out[0] = at[0]
        out += 1
        at += 1 + (field.is_quoted and at[0] == b'"')
    return out
