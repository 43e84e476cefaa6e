# Boards that are not yet read, as pointers into the caller's memory. A batch needs no Python object for each board.

from cpython.bytes cimport PyBytes_FromStringAndSize

from ..interrupts cimport Stop, check_stop, count_work
from ..memory cimport resized
from .tiles cimport ROWS


cdef class BoardText:
    """The base of fastboggle.Board, by which the core reads one with no call into Python, unless it needs that."""

    def __init__(self, str text not None, bint needs_python=False):
        if self.text is None:  # never replaced, since a batch may point into it
            self.text, self.needs_python = text, needs_python


def canonical_text(BoardText board not None):
    return board.text


cdef object board_of(Text text):
    """The board as it was given, or None for a null."""
    if text.kind == OBJECT:
        return <object><void*>text.start
    if text.kind == NULL_BOARD:
        return None
    if text.kind == ROWS:
        return unpack_rows(text.start[:text.size])
    return (<const char*>text.start)[:text.size].decode() if text.kind == STRING else text.start[:text.size]


cdef class Texts:
    """Fill one before any other thread sees it. A board that could be changed later is copied."""

    def __cinit__(self, tuple boards not None=()):
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef Text* slot = self.add_slots(len(boards))
        self.owners = [boards]
        for board in boards:
            slot[0] = text_of(board)
            if slot.kind == OBJECT:
                slot[0] = self.own(board)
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

    cdef uint8_t* room_for(self, size_t size) except NULL:
        """Memory that lasts as long as this object. It is offered again, until use_room takes it."""
        if size >= self.spare_size:
            self.page_size = max(size + 1, min(2 * self.page_size + 256, <size_t>1 << 20))
            self.owners.append(PyBytes_FromStringAndSize(NULL, self.page_size + 1))  # Python shares shorter bytes
            self.spare = <uint8_t*>PyBytes_AS_STRING(self.owners[len(self.owners) - 1])
            self.spare_size = self.page_size
        return self.spare

    cdef void use_room(self, size_t size) noexcept:
        self.spare += size
        self.spare_size -= size

    cdef Text own(self, board) except *:
        """The text of any object, as it is now."""
        cdef Py_ssize_t size = NOT_STRINGS
        if type(board) is list or type(board) is tuple:
            self.room_for(0)
            size = pack_items(board, True, self.spare, 0, self.spare_size)
        while size == NO_ROOM and self.spare_size < INT32_MAX // 4:
            self.room_for(2 * self.spare_size)
            size = pack_items(board, True, self.spare, 0, self.spare_size)
        if size >= 0:
            self.use_room(size)
            return Text(self.spare - size, size, ROWS)
        if not isinstance(board, (str, BoardText)):
            board = plain_copy(board)
        self.owners.append(board)
        return text_of(board)

    def take(self, boards, most, double deadline=0):
        """Add up to `most` from an iterator, which may yield one list again and again, changing it in between."""
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef Stop stop = Stop(False, deadline)
        cdef Text text
        cdef long long left = most
        for board in boards:
            text = self.own(board)
            self.add_slots(1)[0] = text
            count_work(&interrupts, 32)
            check_stop(&stop)  # at each board, since any may be slow to come
            left -= 1
            if left <= 0:
                break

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

    def part(self, size_t start, size_t stop):
        cdef Texts part = self if start == 0 and stop == self.count else Texts()
        if part is not self:
            part.extend(self, start, stop)
        return part
