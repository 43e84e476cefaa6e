# What the splitters of a batch file fill, and the splitters for files that say plainly where each board is.

from fastboggle._core.memory cimport IntList, append

from .csv_text cimport END_OF_ROW, MORE_FIELDS, STILL_IN_QUOTES, Field, FieldEnd, next_field, put_field
from .json_text cimport likeness

from fastboggle._errors import InputError


@cython.final
cdef class Chunk:
    """Some boards' texts, and the lines on which they start. If asked, it keeps the record that each was part of."""

    cdef readonly Texts texts, records
    cdef int64_t first_line
    cdef IntList lines  # from the first. No chunk has 2**32, since a board must end within BOARD_BYTES

    def __cinit__(self, bint keeps_records=False):
        self.texts, self.records = Texts(), Texts() if keeps_records else None

    def __dealloc__(self):
        free(self.lines.items)

    cdef int hold(self, bytes block) except -1:
        """Keep alive the memory that the last boards point into."""
        if self.texts.count:
            self.texts.owners.append(block)
            if self.records is not None:
                self.records.owners.append(block)
        return 0

    cdef inline int add(self, Text board, Slice record, int64_t line) except -1:
        if not self.lines.count:
            self.first_line = line
        append(&self.lines, line - self.first_line)
        self.texts.add_slots(1)[0] = board
        if self.records is not None:
            self.records.add_slots(1)[0] = text_at(record.start, size_of(record))
        return 0

    cdef int add_record(self, Slice record, const Column* column, int64_t line, refuse) except -1:
        """The board in a JSON object. If there is none, refuse(text) gives what stands in for it."""
        cdef Text board = Text(NULL, 0, OBJECT)
        cdef Slice value
        if find_member(record, column, &value):
            board = board_in_value(value, self.texts.room_for(size_of(value)))
            if board.kind != OBJECT and board.start == self.texts.room_for(0):
                self.texts.use_room(board.size)
        if board.kind == OBJECT:
            board = self.texts.own(refuse(record.start[:size_of(record)]))
        return self.add(board, record, line)

    def line_of(self, size_t index):
        if index >= self.lines.count:
            raise IndexError("board index out of range")
        return self.first_line + self.lines.items[index]


@cython.final
cdef class TableSplitter:
    """For one column of a CSV or TSV file, whose rows begin on `first_line`. `title` is that column's, or b""."""

    cdef object name
    cdef bytes title, held  # a row that ends inside quotes
    cdef uint8_t delimiter
    cdef Py_ssize_t column, most_characters
    cdef int64_t first_line, held_line

    def __cinit__(self, name, uint8_t delimiter, column, bytes title not None, first_line, most_characters):
        self.name, self.delimiter, self.column, self.title, self.held = name, delimiter, column, title, b""
        self.first_line, self.most_characters = first_line, most_characters

    def feed(self, Chunk chunk not None, int64_t line, bytes block not None):
        if self.held:
            line, block, self.held = self.held_line, self.held + block, b""
        cdef Slice rest = slice_of(block), row
        try:
            while line < self.first_line and size_of(rest):
                line, rest.start = line + 1, min(find_byte(rest.start, rest.end, b"\n") + 1, rest.end)
            while size_of(rest):
                row.start = rest.start
                if not self.take_row(chunk, &rest, line):
                    self.held, self.held_line = row.start[:rest.end - row.start], line
                    break
                line += count_newlines(Slice(row.start, rest.start))
        finally:
            chunk.hold(block)

    def finish(self, chunk):
        if self.held:
            raise self.fault(self.held_line, "a quote is never closed")

    cdef fault(self, line, reason):
        return InputError(f"{self.name}, line {line}: not valid CSV ({reason}); check its quotes")

    cdef int take_row(self, Chunk chunk, Slice* rest, int64_t line) except -1:
        """Returns False if the text ends inside quotes."""
        cdef const uint8_t* start = rest.start
        cdef Field field, board = Field(Slice(start, start), False)
        cdef FieldEnd end = MORE_FIELDS
        cdef Py_ssize_t number = 0
        cdef bint has_text = False
        cdef uint8_t* room
        while end == MORE_FIELDS:
            end = next_field(rest, self.delimiter, &field)
            if size_of(field.text) > self.most_characters:
                if len(field.text.start[:size_of(field.text)].decode("utf-8", "replace")) > self.most_characters:
                    raise self.fault(line, f"a field passes the limit of {self.most_characters:,} characters")
            has_text = has_text or size_of(trimmed(field.text))
            if number == self.column:
                board = field
            number += 1
        if end == STILL_IN_QUOTES:
            return False
        if end != END_OF_ROW:
            raise self.fault(line, "text follows a closing quote")
        if board.is_quoted and has_byte(board.text, b'"'):
            room = chunk.texts.room_for(size_of(board.text))
            board.text = Slice(room, put_field(room, board))
            chunk.texts.use_room(size_of(board.text))
        board.text = trimmed(board.text)
        # Files that are joined end to end repeat the header.
        if has_text and not (self.title and likeness(board.text, slice_of(self.title))):
            chunk.add(text_at(board.text.start, size_of(board.text)), Slice(start, rest.start), line)
        return True
