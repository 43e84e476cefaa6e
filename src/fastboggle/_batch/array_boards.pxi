# Boards from the memory of an array whose items all have one size.

from fastboggle._core.board.native cimport Texts, text_at
from fastboggle._core.board.tiles cimport Text
from fastboggle._core.interrupts cimport Interrupts, count_work
from fastboggle._core.memory cimport new_buffer, span_of
from fastboggle._core.utf8 cimport eight_bytes, put_utf8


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


def add_fixed_wide(Texts texts not None, bytes data not None, Py_ssize_t count, Py_ssize_t letters, bint padded):
    """Boards of `letters` 32-bit code points each. A zero is padding, or else an empty string, which is a hole."""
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
            out[size] = letter if letter or padded else 46
            size += 1 if letter < 0x80 else put_utf8(out + size, letter)
        while size and not out[size - 1]:
            size -= 1
        texts.add_slots(1)[0] = text_at(out, size)
        out += size
        count_work(&interrupts, letters)


cdef inline uint64_t code_at(const uint8_t* item, int size, bint is_signed, bint is_big_endian) noexcept:
    """A negative number comes out as a huge one."""
    cdef uint64_t code = 0
    cdef int i
    if size == 8 and not is_big_endian:
        return eight_bytes(item)
    for i in range(size):
        code |= <uint64_t>item[size - 1 - i if is_big_endian else i] << 8 * i
    return code | ~<uint64_t>0 << 8 * size - 1 if is_signed and code >> 8 * size - 1 else code


def add_coded(
    Texts texts not None, bytes data not None, Py_ssize_t cells, int item_size, bint is_signed, bint is_big_endian,
    tuple tiles not None, refuse,
):
    """Boards of integers that stand for `tiles`, which are bytes. refuse(code) gives what stands in for a bad board."""
    if cells < 1 or item_size not in (1, 2, 4, 8) or len(data) % (<object>cells * item_size):
        raise ValueError("the data does not match its shape")
    cdef size_t known = len(tiles), longest = max([len(<bytes?>tile) for tile in tiles]), size
    cdef const uint8_t* item = data
    cdef uint64_t code = 0
    cdef Py_ssize_t cell
    cdef uint8_t* start
    cdef uint8_t* out
    cdef Text text
    for _ in range(len(data) // (cells * item_size)):
        out = start = texts.room_for(cells * longest)
        for cell in range(cells):
            code = code_at(item + cell * item_size, item_size, is_signed, is_big_endian)
            if code >= known:
                break
            size = PyBytes_GET_SIZE(<object>PyTuple_GET_ITEM(tiles, code))
            out[0] = PyBytes_AS_STRING(<object>PyTuple_GET_ITEM(tiles, code))[0]
            if size > 1:
                memcpy(out, PyBytes_AS_STRING(<object>PyTuple_GET_ITEM(tiles, code)), size)
            out += size
        texts.use_room(out - start)
        if code < known:
            text = text_at(start, out - start)
        else:
            text = texts.own(refuse(<int64_t>code) if is_signed else refuse(code))
        texts.add_slots(1)[0] = text
        item += cells * item_size
