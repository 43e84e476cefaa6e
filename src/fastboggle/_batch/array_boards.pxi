# Boards from the memory of an array whose items all have one size.

from fastboggle._core.board.native cimport Texts, text_at
from fastboggle._core.board.tiles cimport Text
from fastboggle._core.interrupts cimport Interrupts, count_work
from fastboggle._core.memory cimport new_buffer, span_of


cdef size_t put_utf8(uint8_t* out, uint32_t letter) noexcept nogil:
    cdef size_t more = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000), i
    letter = min(letter, 0x10FFFFu)
    out[0] = (0xFF80 >> more & 0xFF if more else 0) | letter >> 6 * more
    for i in range(more):
        out[more - i] = 0x80 | letter >> 6 * i & 0x3F
    return more + 1


def add_fixed(Texts texts not None, bytes data not None, Py_ssize_t count, Py_ssize_t item_size, bint padded):
    """Boards of `item_size` bytes each, which may be `padded` with zeros as NumPy pads strings."""
    cdef const char* start = data
    cdef Py_ssize_t i, size
    if count < 0 or item_size < 0 or <object>count * item_size != len(data):
        raise ValueError("the data does not match its shape")
    texts.owners.append(data)
    cdef Text* slots = texts.add_slots(count)
    for i in range(count):
        size = item_size
        while padded and size and not start[i * item_size + size - 1]:
            size -= 1
        slots[i] = text_at(start + i * item_size, size)


def add_fixed_wide(Texts texts not None, bytes data not None, Py_ssize_t count, Py_ssize_t letters):
    """Boards of `letters` 32-bit code points each, padded with zeros."""
    if count < 0 or letters < 0 or <object>count * letters * 4 != len(data):
        raise ValueError("the data does not match its shape")
    narrow = new_buffer("B", 1, len(data))  # only the pages that get written take memory
    cdef Interrupts interrupts = Interrupts(0, NULL)
    cdef uint8_t* out = <uint8_t*>span_of(narrow, 1).items
    cdef const char* wide = data
    cdef Py_ssize_t i, at, size
    cdef uint32_t letter
    texts.owners.append(narrow)
    for i in range(count):
        size = 0
        for at in range(i * letters, (i + 1) * letters):
            memcpy(&letter, wide + 4 * at, 4)
            out[size] = letter
            size += 1 if letter < 0x80 else put_utf8(out + size, letter)
        while size and not out[size - 1]:
            size -= 1
        texts.add_slots(1)[0] = text_at(out, size)
        out += size
        count_work(&interrupts, letters)
