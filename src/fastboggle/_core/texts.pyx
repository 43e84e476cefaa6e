"""A batch of boards as pointers into the caller's memory, with no Python object a board."""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from .array cimport Array
from .grid cimport MISSING
from .support cimport Watch, resized, tick

from fastboggle._errors import InputError

ctypedef fused Offset:
    int32_t
    int64_t


cdef inline bint is_null(const uint8_t[::1] validity, size_t place) noexcept:
    return validity.shape[0] and not validity[place >> 3] >> (place & 7) & 1


cdef int check_arrow(bint sound) except -1:
    if not sound:
        raise InputError("the Arrow column is damaged: an offset points outside its buffers")
    return 0


cdef size_t put_utf8(uint8_t* out, uint32_t letter) noexcept nogil:
    cdef size_t more = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000), i
    letter = min(letter, 0x10FFFFu)
    out[0] = (0xFF80 >> more & 0xFF if more else 0) | letter >> 6 * more
    for i in range(more):
        out[more - i] = 0x80 | letter >> 6 * i & 0x3F
    return more + 1


cdef class Texts:
    """Fill one with the add_ methods before any other thread sees it."""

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

    def add_nulls(self, size_t count):
        for _ in range(count):
            self.add_slots(1)[0] = Text(NULL, 0, MISSING)

    def add(self, bytes text not None):
        self.owners.append(text)
        self.add_slots(1)[0] = text_of(text)

    def add_fixed(self, bytes data not None, Py_ssize_t count, Py_ssize_t item_size, bint padded):
        """Boards of `item_size` bytes each, which may be `padded` with zeros as NumPy pads strings."""
        cdef const char* start = data
        cdef Py_ssize_t i, size
        if count < 0 or item_size < 0 or <object>count * item_size != len(data):
            raise ValueError("the data does not match its shape")
        self.owners.append(data)
        cdef Text* slots = self.add_slots(count)
        for i in range(count):
            size = item_size
            while padded and size and not start[i * item_size + size - 1]:
                size -= 1
            slots[i] = text_at(start + i * item_size, size)

    def add_fixed_wide(self, const uint8_t[::1] data not None, Py_ssize_t count, Py_ssize_t letters):
        """Boards of `letters` 32-bit code points each, padded with zeros."""
        if count < 0 or letters < 0 or <object>count * letters * 4 != data.shape[0]:
            raise ValueError("the data does not match its shape")
        cdef Array narrow = Array(b"B", data.shape[0])  # only the pages that get written take memory
        cdef Watch watch = Watch(0, NULL)
        cdef uint8_t* out = <uint8_t*>narrow.data
        cdef Py_ssize_t i, at, size
        cdef uint32_t letter
        self.owners.append(narrow)
        for i in range(count):
            size = 0
            for at in range(i * letters, (i + 1) * letters):
                memcpy(&letter, &data[4 * at], 4)
                out[size] = letter
                size += 1 if letter < 0x80 else put_utf8(out + size, letter)
            while size and not out[size - 1]:
                size -= 1
            self.add_slots(1)[0] = text_at(out, size)
            out += size
            tick(&watch, letters)

    def add_offsets(
        self, const uint8_t[::1] data not None, const Offset[::1] offsets not None,
        const uint8_t[::1] validity not None, size_t first, size_t count,
    ):
        """Rows of an Arrow string or large-string array. `validity` is empty if there are no nulls."""
        cdef const uint8_t* start = &data[0] if data.shape[0] else <const uint8_t*>b""
        cdef size_t i
        check_arrow(not count or first + count < <size_t>offsets.shape[0])
        check_arrow(not validity.shape[0] or first + count <= 8 * <size_t>validity.shape[0])
        self.owners.append(data)
        for i in range(first, first + count):
            if is_null(validity, i):
                self.add_slots(1)[0] = Text(NULL, 0, MISSING)
            else:
                check_arrow(0 <= offsets[i] <= offsets[i + 1] <= data.shape[0])
                self.add_slots(1)[0] = text_at(start + offsets[i], offsets[i + 1] - offsets[i])

    def add_views(
        self, const uint8_t[::1] views not None, list buffers not None,
        const uint8_t[::1] validity not None, size_t first, size_t count,
    ):
        """Rows of an Arrow string-view array: each is a length, then up to 12 bytes or the place of more."""
        cdef const uint8_t[::1] data = None
        cdef int32_t[4] view
        cdef int32_t current = -1
        cdef size_t i
        check_arrow(16 * (first + count) <= <size_t>views.shape[0] or not count)
        check_arrow(not validity.shape[0] or first + count <= 8 * <size_t>validity.shape[0])
        self.owners += [views, *buffers]
        for i in range(first, first + count):
            memcpy(view, &views[16 * i], 16)
            if is_null(validity, i):
                self.add_slots(1)[0] = Text(NULL, 0, MISSING)
            elif 0 <= view[0] <= 12:
                self.add_slots(1)[0] = text_at(&views[16 * i + 4], view[0])
            else:
                check_arrow(0 <= view[2] < len(buffers))
                if view[2] != current:
                    current, data = view[2], buffers[view[2]]
                check_arrow(view[0] > 0 and view[3] >= 0 and <int64_t>view[3] + view[0] <= data.shape[0])
                self.add_slots(1)[0] = text_at(&data[view[3]], view[0])
