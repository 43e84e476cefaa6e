# Take the lines of a batch file that are plainly whole boards, with no Python object a line.

from fastboggle._core.board.native cimport Texts, text_at


cdef inline bint is_usual(Py_ssize_t tiles, Py_ssize_t cells) noexcept:
    return tiles == cells if cells else tiles in (9, 16, 25, 36)


cdef bint is_whole_board(const uint8_t* line, Py_ssize_t size, Py_ssize_t cells) noexcept:
    """False means only that Python must decide."""
    cdef Py_ssize_t i, tiles = 0, spaces = 0, group = 0
    cdef uint8_t byte
    if line[0] in b'{"':
        return False
    for i in range(size):
        byte = line[i]
        # The lead bytes are those of Latin, Greek and Cyrillic letters, among which there are no combining marks.
        if <uint8_t>((byte | 32) - 97) < 26 or byte == b"." or 0xC3 <= byte <= 0xC9 or 0xCE <= byte <= 0xD1:
            tiles += 1
        elif byte == b" ":
            spaces += 1
            group = group or tiles
            if tiles != spaces * group:
                return False
        elif byte & 0xC0 != 0x80:
            return memchr(line + i, b"/", size - i) != NULL
    return is_usual(tiles, cells) and (not spaces or group != 2 and tiles == (spaces + 1) * group)


def add_whole_lines(Texts texts not None, bytes block not None, Py_ssize_t start, Py_ssize_t cells):
    """Add the lines from `start` up to the first doubtful one, and return where that one starts.

    `cells` is the number that a size gives, or 0.
    """
    cdef const uint8_t* text = block
    cdef const uint8_t* end
    cdef Py_ssize_t size, before = texts.count
    while 0 <= start < len(block):
        end = <const uint8_t*>memchr(text + start, b"\n", len(block) - start)
        size = 0 if end == NULL else end - text - start
        while size and text[start + size - 1] == b" ":
            size -= 1
        if not size or not is_whole_board(text + start, size, cells):
            break
        if <Py_ssize_t>texts.count == before:
            texts.owners.append(block)
        texts.add_slots(1)[0] = text_at(text + start, size)
        start = end + 1 - text
    return start
