# Find the members of a JSON object in place. The json module would cost more for each line than solving its board.
#
# These functions accept just what that module does, which is left to explain what they refuse.

from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memchr, memcmp

from fastboggle._core.utf8 cimport put_utf8

from .text.slices cimport Slice, is_digit, size_of

cdef enum:
    MOST_JSON_DEPTH = 200
    MOST_KEY_BYTES = 1024  # a longer key with escapes is taken for no column's name


cdef struct Column:
    # Which member of an object holds the board.
    Slice name
    Py_ssize_t number  # from 1, or 0 to go by the name


cdef inline const uint8_t* skip_json_space(const uint8_t* at, const uint8_t* end) noexcept nogil:
    while at < end and at[0] <= 32 and at[0] in b" \t\n\r":
        at += 1
    return at


cdef inline int hex_number(const uint8_t* four) noexcept nogil:
    """-1 unless all four are hexadecimal digits."""
    cdef int i, number = 0
    for i in range(4):
        if not is_digit(four[i]) and not 97 <= four[i] | 32 <= 102:
            return -1
        number = 16 * number + (four[i] - 48 if is_digit(four[i]) else (four[i] | 32) - 87)
    return number


cdef inline const uint8_t* string_end(const uint8_t* at, const uint8_t* end) noexcept nogil:
    """`at` is at the opening quote. This and the other _end functions give NULL for text that is not valid."""
    cdef uint8_t quote = at[0]
    at += 1
    while at < end and at[0] >= 32:
        if at[0] == quote:
            return at + 1
        if at[0] == b"\\":
            at += 1
            if at == end or not (at[0] in b'"\\/bfnrt' or at[0] == b"u" and end - at > 4 and hex_number(at + 1) >= 0):
                return NULL
        at += 1
    return NULL


cdef inline const uint8_t* digits_end(const uint8_t* at, const uint8_t* end) noexcept nogil:
    if at == end or not is_digit(at[0]):
        return NULL
    while at < end and is_digit(at[0]):
        at += 1
    return at


cdef inline const uint8_t* number_end(const uint8_t* at, const uint8_t* end) noexcept nogil:
    at += at < end and at[0] == b"-"
    at = at + 1 if at < end and at[0] == b"0" else digits_end(at, end)
    if at != NULL and at < end and at[0] == b".":
        at = digits_end(at + 1, end)
    if at != NULL and at < end and at[0] in b"eE":
        at = digits_end(at + 1 + (end - at > 1 and at[1] in b"+-"), end)
    return at


cdef inline const uint8_t* word_end(const uint8_t* at, const uint8_t* end, const char* word, int size) noexcept nogil:
    return at + size if end - at >= size and memcmp(at, word, size) == 0 else NULL


cdef inline const uint8_t* value_end(const uint8_t* at, const uint8_t* end, int depth) noexcept nogil:
    cdef Slice rest = Slice(at, end), key, value
    cdef int step = 1
    if at == end or depth > MOST_JSON_DEPTH:
        return NULL
    if at[0] == b'"':
        return string_end(at, end)
    if at[0] in b"{[":
        while step > 0:
            step = next_item(&rest, at[0] == b"{", depth + 1, &key, &value)
        return rest.start if step == 0 else NULL
    if at[0] in b"tn":
        return word_end(at, end, "true" if at[0] == b"t" else "null", 4)
    if at[0] == b"f":
        return word_end(at, end, "false", 5)
    if at[0] == b"N":
        return word_end(at, end, "NaN", 3)
    if at[0] == b"I" or at[0] == b"-" and end - at > 1 and at[1] == b"I":
        return word_end(at + (at[0] == b"-"), end, "Infinity", 8)
    return number_end(at, end)


cdef inline int next_item(Slice* rest, bint is_object, int depth, Slice* key, Slice* value) noexcept nogil:
    """Take an object's next key, without its quotes, and value; or an array's next value.

    `rest` starts at the opening bracket, or where the last call left it. Returns 1, or 0 after the closing bracket,
    or -1 for a fault.
    """
    cdef uint8_t close = b"}" if is_object else b"]"
    cdef const uint8_t* end = rest.end
    cdef const uint8_t* at = rest.start
    if at[0] != close:
        at = skip_json_space(at + 1, end)
    if at == end:
        return -1
    if at[0] == close and rest.start[0] != b",":
        rest.start = at + 1
        return 0
    if is_object:
        key.start, at = at + 1, string_end(at, end) if at[0] == b'"' else NULL
        if at == NULL:
            return -1
        key.end, at = at - 1, skip_json_space(at, end)
        if at == end or at[0] != b":":
            return -1
        at = skip_json_space(at + 1, end)
    value[0] = Slice(at, value_end(at, end, depth))
    if value.end == NULL:
        return -1
    rest.start = skip_json_space(value.end, end)
    return 1 if rest.start < end and (rest.start[0] == b"," or rest.start[0] == close) else -1


cdef inline bint has_escapes(Slice text) noexcept nogil:
    return memchr(text.start, b"\\", size_of(text)) != NULL


cdef inline uint8_t* put_unescaped(uint8_t* out, Slice text) noexcept nogil:
    """Write what lies between the quotes of a valid string. It gets no longer. Half a surrogate pair becomes U+FFFD."""
    cdef const uint8_t* at = text.start
    cdef uint32_t letter
    while at < text.end:
        if at[0] != b"\\":
            out[0], out, at = at[0], out + 1, at + 1
        elif at[1] != b"u":
            letter = at[1]
            out[0] = 8 if letter == b"b" else 12 if letter == b"f" else 10 if letter == b"n" else letter
            out[0] = 13 if letter == b"r" else 9 if letter == b"t" else out[0]
            out, at = out + 1, at + 2
        else:
            letter, at = hex_number(at + 2), at + 6
            if letter >> 10 == 0x36 and word_end(at, text.end, "\\u", 2) and hex_number(at + 2) >> 10 == 0x37:
                letter, at = 0x10000 + ((letter & 0x3FF) << 10 | hex_number(at + 2) & 0x3FF), at + 6
            out += put_utf8(out, 0xFFFD if letter >> 11 == 0x1B else letter)
    return out


cdef inline int likeness(Slice key, Slice name) noexcept nogil:
    """2 if a key spells the name, 1 if it does but for the case of ASCII letters, and otherwise 0."""
    cdef uint8_t[MOST_KEY_BYTES] plain
    cdef Py_ssize_t i
    cdef int result = 2
    if size_of(name) < size_of(key) <= MOST_KEY_BYTES and has_escapes(key):
        key = Slice(&plain[0], put_unescaped(plain, key))
    if size_of(key) != size_of(name):
        return 0
    for i in range(size_of(key)):
        if key.start[i] != name.start[i]:
            if key.start[i] ^ name.start[i] != 32 or not 97 <= key.start[i] | 32 <= 122:
                return 0
            result = 1
    return result


cdef inline bint find_member(Slice record, const Column* column, Slice* found) noexcept nogil:
    """False unless the text is one valid object that has the member. Of equal keys the last counts, as in Python."""
    cdef Slice key, value
    cdef Py_ssize_t number = 0
    cdef int best = 0, match, step = 1 if size_of(record) and record.start[0] == b"{" else -1
    while step > 0:
        step, number = next_item(&record, True, 1, &key, &value), number + 1
        if step > 0:
            match = number == column.number if column.number else likeness(key, column.name)
            if match > best or match == 2:
                best, found[0] = match, value
    return best and step == 0 and skip_json_space(record.start, record.end) == record.end
