# Boards that are not yet read, as pointers into the caller's memory. A batch needs no Python object for each board.

from ..interrupts cimport Interrupts, count_work
from ..memory cimport resized


cdef class BoardText:
    """The base of fastboggle.Board, by which the core reads one with no call into Python."""

    def __init__(self, str text not None):
        if self.text is None:  # never replaced, since a batch may point into it
            self.text = text


def canonical_text(BoardText board not None):
    return board.text


cdef object board_of(Text text):
    """The board as it was given, or None for a null."""
    if text.kind == OBJECT:
        return <object><void*>text.start
    if text.kind == NULL_BOARD:
        return None
    return (<const char*>text.start)[:text.size].decode() if text.kind == STRING else text.start[:text.size]


cdef class Texts:
    """Fill one before any other thread sees it."""

    def __cinit__(self, tuple boards not None=()):
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef Text* slot = self.add_slots(len(boards))
        self.owners = [boards]
        for board in boards:
            slot[0] = text_of(board)
            slot += 1
            count_work(&interrupts, 4)

    def __dealloc__(self):
        free(self.items)

    cdef Text* add_slots(self, size_t count) except NULL:
        """The caller must fill them all, or drop this object."""
        if self.count + count >= self.room:
            self.items = <Text*>resized(self.items, 2 * self.count + count + 1, sizeof(Text))
            self.room = 2 * self.count + count + 1
        self.count += count
        return self.items + self.count - count

    def __len__(self):
        return self.count

    def item(self, Py_ssize_t index):
        if not 0 <= index < <Py_ssize_t>self.count:
            raise IndexError("board index out of range")
        return board_of(self.items[index])

    def extend(self, Texts other not None, size_t start, size_t stop):
        if other is self or not start <= stop <= other.count:
            raise ValueError("expected a range of other texts")
        self.owners.append(other)
        if start < stop:
            memcpy(self.add_slots(stop - start), other.items + start, (stop - start) * sizeof(Text))

    def add(self, bytes text not None):
        self.owners.append(text)
        self.add_slots(1)[0] = text_of(text)
