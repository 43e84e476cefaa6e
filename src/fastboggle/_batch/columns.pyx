"""Boards from the buffers of NumPy and Arrow, and results for Arrow's.

They are apart from Texts because typed memoryviews import `collections`, which start-up can do without.
"""

cimport cython
from cpython.buffer cimport PyBuffer_FillInfo
from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t
from libc.string cimport memcpy

from fastboggle._core.array cimport Array
from fastboggle._core.grid cimport MISSING, Text
from fastboggle._core.support cimport Watch, tick
from fastboggle._core.texts cimport Texts, text_at
from fastboggle._core.word_table cimport WordTable, word_size, word_text

from fastboggle._errors import InputError

ctypedef fused Signed:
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


def add_nulls(Texts texts not None, size_t count):
    for _ in range(count):
        texts.add_slots(1)[0] = Text(NULL, 0, MISSING)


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


def add_fixed_wide(Texts texts not None, const uint8_t[::1] data not None, Py_ssize_t count, Py_ssize_t letters):
    """Boards of `letters` 32-bit code points each, padded with zeros."""
    if count < 0 or letters < 0 or <object>count * letters * 4 != data.shape[0]:
        raise ValueError("the data does not match its shape")
    cdef Array narrow = Array(b"B", data.shape[0])  # only the pages that get written take memory
    cdef Watch watch = Watch(0, NULL)
    cdef uint8_t* out = <uint8_t*>narrow.data
    cdef Py_ssize_t i, at, size
    cdef uint32_t letter
    texts.owners.append(narrow)
    for i in range(count):
        size = 0
        for at in range(i * letters, (i + 1) * letters):
            memcpy(&letter, &data[4 * at], 4)
            out[size] = letter
            size += 1 if letter < 0x80 else put_utf8(out + size, letter)
        while size and not out[size - 1]:
            size -= 1
        texts.add_slots(1)[0] = text_at(out, size)
        out += size
        tick(&watch, letters)


def add_offsets(
    Texts texts not None, const uint8_t[::1] data not None, const Signed[::1] offsets not None,
    const uint8_t[::1] validity not None, size_t first, size_t count,
):
    """Rows of an Arrow string or large-string array. `validity` is empty if there are no nulls."""
    cdef const uint8_t* start = &data[0] if data.shape[0] else <const uint8_t*>b""
    cdef size_t i
    check_arrow(not count or first + count < <size_t>offsets.shape[0])
    check_arrow(not validity.shape[0] or first + count <= 8 * <size_t>validity.shape[0])
    texts.owners.append(data)
    for i in range(first, first + count):
        if is_null(validity, i):
            texts.add_slots(1)[0] = Text(NULL, 0, MISSING)
        else:
            check_arrow(0 <= offsets[i] <= offsets[i + 1] <= data.shape[0])
            texts.add_slots(1)[0] = text_at(start + offsets[i], offsets[i + 1] - offsets[i])


def add_views(
    Texts texts not None, const uint8_t[::1] views not None, list buffers not None,
    const uint8_t[::1] validity not None, size_t first, size_t count,
):
    """Rows of an Arrow string-view array: each is a length, then up to 12 bytes or the place of more."""
    cdef const uint8_t[::1] data = None
    cdef int32_t[4] view
    cdef int32_t current = -1
    cdef size_t i
    check_arrow(16 * (first + count) <= <size_t>views.shape[0] or not count)
    check_arrow(not validity.shape[0] or first + count <= 8 * <size_t>validity.shape[0])
    texts.owners += [views, *buffers]
    for i in range(first, first + count):
        memcpy(view, &views[16 * i], 16)
        if is_null(validity, i):
            texts.add_slots(1)[0] = Text(NULL, 0, MISSING)
        elif 0 <= view[0] <= 12:
            texts.add_slots(1)[0] = text_at(&views[16 * i + 4], view[0])
        else:
            check_arrow(0 <= view[2] < len(buffers))
            if view[2] != current:
                current, data = view[2], buffers[view[2]]
            check_arrow(view[0] > 0 and view[3] >= 0 and <int64_t>view[3] + view[0] <= data.shape[0])
            texts.add_slots(1)[0] = text_at(&data[view[3]], view[0])


@cython.internal
cdef class RawBytes:
    cdef object items

    def __cinit__(self, buffer):
        self.items = memoryview(buffer)
        if not self.items.c_contiguous:
            raise ValueError("the buffer has gaps")

    def __getbuffer__(self, Py_buffer* view, int flags):
        cdef Py_buffer* items = PyMemoryView_GET_BUFFER(self.items)
        PyBuffer_FillInfo(view, self, items.buf if items.len else <void*>b"", items.len, True, flags)


def raw_bytes(buffer):
    """A contiguous buffer as bytes, with no copy. memoryview.cast refuses item types such as 16s."""
    return memoryview(RawBytes(buffer))


def validity_bits(const Signed[::1] numbers not None):
    """A bit for each number, set unless it is negative, and how many are negative."""
    cdef Array bits = Array(b"B", (numbers.shape[0] + 7) // 8)
    cdef Py_ssize_t i, negatives = 0
    for i in range(numbers.shape[0]):
        (<uint8_t*>bits.data)[i >> 3] |= (numbers[i] >= 0) << (i & 7)
        negatives += numbers[i] < 0
    return bits, negatives


def spell(WordTable words not None, const int32_t[::1] ids):
    """The words with these ids end to end, and the offsets between them. A negative id gives no text."""
    cdef Array offsets = Array(b"q", ids.shape[0] + 1), text
    cdef int64_t* ends = <int64_t*>offsets.data
    cdef Py_ssize_t i
    for i in range(ids.shape[0]):
        ends[i + 1] = ends[i] + (word_size(words, ids[i]) if <uint32_t>ids[i] < words.count else 0)
    text = Array(b"B", ends[ids.shape[0]])
    for i in range(ids.shape[0]):
        if ends[i + 1] > ends[i]:
            memcpy(<uint8_t*>text.data + ends[i], word_text(words, ids[i]), ends[i + 1] - ends[i])
    return offsets, text
