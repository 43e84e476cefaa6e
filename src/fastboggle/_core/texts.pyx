"""A batch of boards as pointers into the caller's memory, with no Python object a board."""

from libc.stdlib cimport free
from libc.string cimport memcpy

from .grid cimport MISSING
from .support cimport Watch, resized, tick


cdef class Texts:
    """Fill one before any other thread sees it."""

    def __cinit__(self, tuple boards=None):
        cdef Watch watch = Watch(0, NULL)
        cdef Text* slot
        self.owners, self.objects = [], boards
        if boards:
            slot = self.add_slots(len(boards))
            for board in boards:
                slot[0] = text_of(board)
                slot += 1
                tick(&watch, 4)

    def __dealloc__(self):
        free(self.items)

    cdef Text* add_slots(self, size_t count) except NULL:
        """The caller must fill them all, or drop this object."""
        if self.objects is not None and self.count + count > <size_t>len(self.objects):
            raise ValueError("texts that came from objects cannot be added to")
        if self.count + count >= self.room:
            self.items = <Text*>resized(self.items, 2 * self.count + count + 1, sizeof(Text))
            self.room = 2 * self.count + count + 1
        self.count += count
        return self.items + self.count - count

    def __len__(self):
        return self.count

    def item(self, Py_ssize_t index):
        """The board as it was given, or None for a null."""
        if not 0 <= index < <Py_ssize_t>self.count:
            raise IndexError("board index out of range")
        if self.objects is not None:
            return self.objects[index]
        return None if self.items[index].kind == MISSING else self.items[index].start[:self.items[index].size]

    def extend(self, Texts other not None, size_t start, size_t stop):
        if other is self or other.objects is not None or not start <= stop <= other.count:
            raise ValueError("expected a range of other texts")
        self.owners.append(other)
        if start < stop:
            memcpy(self.add_slots(stop - start), other.items + start, (stop - start) * sizeof(Text))

    def add(self, bytes text not None):
        self.owners.append(text)
        self.add_slots(1)[0] = text_of(text)
