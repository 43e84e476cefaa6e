# Parts of a text, as pointers into it.

from libc.stdint cimport uint8_t


cdef struct Slice:
    const uint8_t* start
    const uint8_t* end


cdef inline Py_ssize_t size_of(Slice text) noexcept nogil:
    return text.end - text.start


cdef inline uint8_t byte_before(const uint8_t* at) noexcept nogil:
    return (at - 1)[0]


cdef inline Py_ssize_t count_newlines(Slice text) noexcept nogil:
    cdef Py_ssize_t i, count = 0
    for i in range(size_of(text)):
        count += text.start[i] == b"\n"
    return count


cdef inline bint is_space(uint8_t byte) noexcept nogil:
    """The ASCII characters that Python's str.split takes for spaces."""
    return 9 <= byte <= 13 or 28 <= byte <= 32


cdef inline bint is_digit(uint8_t byte) noexcept nogil:
    return 48 <= byte <= 57


cdef inline const uint8_t* skip_spaces(const uint8_t* at, const uint8_t* end) noexcept nogil:
    while at < end and is_space(at[0]):
        at += 1
    return at


cdef inline Slice trimmed(Slice text) noexcept nogil:
    text.start = skip_spaces(text.start, text.end)
    while text.start < text.end and is_space(byte_before(text.end)):
        text.end -= 1
    return text


cdef inline bint next_part(Slice* rest, uint8_t separator, uint8_t other, Slice* part) noexcept nogil:
    """Take the text up to either separator. As in str.split, a part may be empty. The last leaves rest.start NULL."""
    cdef const uint8_t* at = rest.start
    if at == NULL:
        return False
    while at < rest.end and at[0] != separator and at[0] != other:
        at += 1
    part[0] = Slice(rest.start, at)
    rest.start = at + 1 if at < rest.end else NULL
    return True
