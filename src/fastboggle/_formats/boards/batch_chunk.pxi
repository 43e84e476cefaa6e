# What the readers of a batch file fill.

from fastboggle._core.board.native cimport Texts, text_of
from fastboggle._core.board.tiles cimport STRING, Text
from fastboggle._core.memory cimport IntList, append


@cython.final
cdef class Chunk:
    """Some boards' texts, and the lines on which they start. `kept` has the other fields of their records.

    It has None for a board with no record, and may end early.
    """

    cdef readonly Texts texts
    cdef readonly list kept
    cdef int64_t first_line
    cdef IntList lines  # from the first. No chunk has 2**32, since a board must end within BOARD_BYTES

    def __cinit__(self):
        self.texts, self.kept = Texts(), []

    def __dealloc__(self):
        free(self.lines.items)

    cdef inline int add_text(self, Text board, int64_t line) except -1:
        """The caller must put what owns the text among texts.owners."""
        if not self.lines.count:
            self.first_line = line
        append(&self.lines, line - self.first_line)
        self.texts.add_slots(1)[0] = board
        return 0

    def add(self, board, int64_t line, other_fields=None):
        """A str is copied, since it takes four times the memory of its text."""
        cdef Text text = text_of(board)
        if other_fields is not None:
            self.kept += [None] * (len(self.texts) - len(self.kept))
            self.kept.append(other_fields)
        if text.kind == STRING:
            text.start = <uint8_t*>memcpy(self.texts.room_for(text.size), text.start, text.size)
            self.texts.use_room(text.size)
        self.add_text(text if text.kind == STRING else self.texts.own(board), line)

    def __len__(self):
        return self.texts.count

    def line_of(self, size_t index):
        if index >= self.lines.count:
            raise IndexError("board index out of range")
        return self.first_line + self.lines.items[index]
