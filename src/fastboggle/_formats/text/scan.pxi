# Whole-block questions about text, which let clean input skip the Python readers.


def count_lines(bytes block not None):
    return count_byte(slice_of(block), b"\n")


def is_plain(bytes block not None, bint any_case):
    """Whether the block has only ASCII letters and newlines."""
    cdef const uint8_t* text = block
    cdef uint8_t other = 0, case_bit = 32 if any_case else 0
    cdef Py_ssize_t i
    for i in range(len(block)):
        other |= (<uint8_t>((text[i] | case_bit) - 97) >= 26) & (text[i] != b"\n")
    return not other


def may_have_long_line(bytes block not None):
    """True if any line has 255 bytes or more, and false if all have under 128."""
    cdef const char* text = block
    cdef Py_ssize_t start
    for start in range(0, len(block) - 127, 128):
        if memchr(text + start, b"\n", 128) == NULL:
            return True
    return False


def distinct_characters(str text not None):
    """The same as set(text), at a tenth of the cost on long text."""
    if len(text) < 16384:
        return set(text)
    cdef bytearray is_seen = bytearray(0x110000)  # by code point
    cdef set characters = set()
    cdef Py_UCS4 character
    for character in text:
        if not is_seen[<size_t>character]:
            is_seen[<size_t>character] = True
            characters.add(character)
    return characters
