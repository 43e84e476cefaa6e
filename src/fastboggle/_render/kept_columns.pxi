# Pass a record's other fields through to its row of results, from CSV or JSON to either.

from fastboggle._formats.csv_text cimport MORE_FIELDS, Field, FieldEnd, next_field, put_field
from fastboggle._formats.json_text cimport (
    Column, digits_end, find_member, likeness, next_item, put_unescaped, value_end, word_end
)
from fastboggle._formats.text.slices cimport Slice, size_of, skip_spaces


cdef inline uint8_t* put_slice(uint8_t* out, Slice text) noexcept:
    memcpy(out, text.start, size_of(text))
    return out + size_of(text)


cdef inline Slice slice_of(bytes text) noexcept:
    return Slice(<const uint8_t*>text, <const uint8_t*>text + len(text))


cdef bint is_formula(Slice text) noexcept:
    """Whether a spreadsheet would run it. A negative number is safe, and should stay a number."""
    cdef const uint8_t* at = skip_spaces(text.start, text.end)
    if at == text.end or at[0] != b"-":
        return at < text.end and at[0] in b"=+@"
    at = digits_end(at + 1, text.end)
    if at != NULL and at < text.end and at[0] in b".,":
        at = digits_end(at + 1, text.end)
    if at != NULL and at < text.end and at[0] in b"eE":
        at = digits_end(at + 1 + (text.end - at > 1 and at[1] in b"+-"), text.end)
    return at != text.end


cdef uint8_t* put_csv_text(uint8_t* out, Slice text) noexcept:
    cdef bint is_guarded = is_formula(text), is_quoted = is_guarded or size_of(text) and text.start[0] == b" "
    cdef uint8_t byte
    cdef Py_ssize_t i
    for i in range(size_of(text)):
        byte = text.start[i]
        is_quoted |= byte in b'",;\t\n\r'
    if not is_quoted:
        return put_slice(out, text)
    out = put(out, "\"'" if is_guarded else '"')
    for i in range(size_of(text)):
        byte = text.start[i]
        out[0] = out[1] = byte
        out += 1 + (byte == b'"')
    return put(out, '"')


cdef uint8_t* put_json_text(uint8_t* out, Slice text) noexcept:
    cdef uint8_t byte
    cdef Py_ssize_t i
    out = put(out, '"')
    for i in range(size_of(text)):
        byte = text.start[i]
        if byte < 32:
            out += snprintf(<char*>out, 7, "\\u%04x", <int>byte)
        else:
            out[0] = b"\\"
            out += byte in b'"\\'
            out[0] = byte
            out += 1
    return put(out, '"')


cdef bint is_taken(Slice name) noexcept:
    """Whether it is the name of a result, after any "input_". Each such field gets one more, so all stay distinct."""
    while word_end(name.start, name.end, "input_", 6):
        name.start += 6
    return 5 <= size_of(name) and (
        likeness(name, slice_of(b"board")) or likeness(name, slice_of(b"score"))
        or likeness(name, slice_of(b"longest")) or likeness(name, slice_of(b"count"))
    )


def kept_name(bytes name not None):
    return b"input_" + name if is_taken(slice_of(name)) else name


def csv_field(bytes text not None):
    field = bytearray(2 * len(text) + 4)
    cdef uint8_t* start = field
    return start[:put_csv_text(start, slice_of(text)) - start]


@cython.final
cdef class KeptColumns:
    """`names` are those of the input's other fields, and `labels` what goes before each one's value in the output.

    A table's board is its field `index`. JSON has no `delimiter`, and its board is found by `column`.
    """

    cdef list names, labels
    cdef bytes key
    cdef Column column
    cdef Py_ssize_t index
    cdef uint8_t delimiter
    cdef bint is_to_json
    cdef size_t frame  # bytes for all the labels and punctuation
    cdef Slice* values
    cdef readonly bint has_left_out  # a field for which the output has no column

    def __cinit__(self, list names not None, list labels not None, index, delimiter, column, bint is_to_json):
        self.names, self.labels, self.index, self.is_to_json = names[:], labels[:], index, is_to_json
        self.key = column.encode(errors="replace") if isinstance(column, str) else b"board"
        self.column = Column(slice_of(self.key), column if isinstance(column, int) else 0)
        self.delimiter = ord(delimiter) if delimiter else 0
        for name, label in zip(names, labels, strict=True):
            self.frame += len(<bytes?>name) + len(<bytes?>label) + 16
        self.values = <Slice*>resized(NULL, len(names), sizeof(Slice))

    def __dealloc__(self):
        free(self.values)

    cdef inline size_t room_for(self, Text record) noexcept:
        """A byte may be written as six. Each field is first decoded into the last part of the room."""
        return self.frame + 8 * <size_t>record.size + 16

    cdef uint8_t* put_fields(self, uint8_t* out, Text text, Text found) except NULL:
        if text.start == NULL:  # a board that was in no record. C forbids even adding 0 to NULL
            text.start = <const uint8_t*>b""
        cdef Slice record = Slice(text.start, text.start + text.size), board
        cdef uint8_t* spare = out + self.room_for(text) - text.size
        if self.delimiter:
            return self.put_table_fields(out, record, spare)
        if record.start < found.start < record.end:  # as it is for a string with no escapes
            board.start = found.start - 1
        elif not find_member(record, &self.column, &board):
            board.start = NULL  # the row is a bad board's, and keeps its fields only if it is valid JSON
            if not size_of(record) or record.start[0] != b"{" or value_end(record.start, record.end, 0) != record.end:
                record = slice_of(b"{}")
        return self.put_members(out, record, board) if self.is_to_json else self.put_values(out, record, board, spare)

    cdef uint8_t* put_table_fields(self, uint8_t* out, Slice record, uint8_t* spare) except NULL:
        cdef Field field
        cdef FieldEnd end = MORE_FIELDS
        cdef Py_ssize_t number = 0, kept = 0
        while end == MORE_FIELDS or kept < len(self.labels):
            end, number = next_field(&record, self.delimiter, &field), number + 1  # past the end, it is empty
            if number == self.index + 1:
                continue
            if kept == len(self.labels):
                self.has_left_out |= size_of(field.text) > 0
                continue
            out, kept = put_slice(out, slice_of(<bytes>self.labels[kept])), kept + 1
            if field.is_quoted:
                field.text = Slice(spare, put_field(spare, field))
            out = put_json_text(out, field.text) if self.is_to_json else put_csv_text(out, field.text)
            out = put(out, ", " if self.is_to_json else ",")
        return out

    cdef inline Py_ssize_t place_of(self, Slice key, Py_ssize_t likely) except -2:
        """Among the names, or -1. Records mostly have their keys in one order."""
        cdef Py_ssize_t step, count = len(self.names)
        for step in range(count):
            likely = likely if likely < count else 0
            if likeness(key, slice_of(<bytes>self.names[likely])) == 2:
                return likely
            likely += 1
        return -1

    cdef uint8_t* put_members(self, uint8_t* out, Slice record, Slice board) except NULL:
        """Keys and values stay as they are written, but for the prefix that `is_taken` calls for."""
        cdef Slice key, value
        while next_item(&record, True, 1, &key, &value) > 0:
            if value.start != board.start:
                out = put(put_slice(put(out, '"input_' if is_taken(key) else '"'), key), '": ')
                out = put(put_slice(out, value), ", ")
        return out

    cdef uint8_t* put_values(self, uint8_t* out, Slice record, Slice board, uint8_t* spare) except NULL:
        cdef Slice key, value
        cdef Py_ssize_t place = -1
        memset(self.values, 0, len(self.names) * sizeof(Slice))
        while next_item(&record, True, 1, &key, &value) > 0:
            if value.start != board.start:
                place = self.place_of(key, place + 1)
                self.has_left_out |= place < 0
                if place >= 0 and not word_end(value.start, value.end, "null", 4):
                    self.values[place] = value
        for place in range(len(self.names)):
            value = self.values[place]
            if size_of(value) and value.start[0] == b'"':
                value = Slice(spare, put_unescaped(spare, Slice(value.start + 1, value.end - 1)))
            out = put(put_csv_text(out, value) if size_of(value) else out, ",")
        return out
