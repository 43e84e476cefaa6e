# Cut a line into tokens and tiles. A token is what lies between spaces, commas, semicolons and quotes.

from fastboggle._core.board.tiles cimport Shape
from fastboggle._core.utf8 cimport NOT_UTF8, next_letter

from fastboggle import _limits


cdef struct Slice:
    # A part of a text, as pointers into it.
    const uint8_t* start
    const uint8_t* end


cdef inline Py_ssize_t size_of(Slice text) noexcept nogil:
    return text.end - text.start


cdef inline uint8_t byte_before(const uint8_t* at) noexcept nogil:
    return (at - 1)[0]


cdef inline bint has_byte(Slice text, uint8_t byte) noexcept nogil:
    return memchr(text.start, byte, size_of(text)) != NULL


cdef inline Py_ssize_t count_byte(Slice text, uint8_t byte) noexcept nogil:
    cdef Py_ssize_t start, i, count = 0
    cdef uint8_t few
    for start in range(0, size_of(text), 240):
        few = 0  # a one-byte sum, which compilers vectorise
        for i in range(start, min(start + 240, size_of(text))):
            few += text.start[i] == byte
        count += few
    return count


cdef inline bint is_space(uint8_t byte) noexcept nogil:
    """The ASCII characters that Python's str.split takes for spaces."""
    return 9 <= byte <= 13 or 28 <= byte <= 32


cdef inline Slice trimmed(Slice text) noexcept nogil:
    while text.start < text.end and is_space(text.start[0]):
        text.start += 1
    while text.start < text.end and is_space(byte_before(text.end)):
        text.end -= 1
    return text


cdef inline bint next_part(Slice* rest, uint8_t separator, Slice* part) noexcept nogil:
    """Take the text up to the separator. As in str.split, a part may be empty. The last leaves rest.start NULL."""
    cdef const uint8_t* at = rest.start
    if at == NULL:
        return False
    while at < rest.end and at[0] != separator:
        at += 1
    part[0] = Slice(rest.start, at)
    rest.start = at + 1 if at < rest.end else NULL
    return True


cdef int MOST_CELLS = _limits.CELLS
cdef uint8_t[256] IS_SEPARATOR = [is_space(byte) or byte in b'",;' for byte in range(256)]
cdef uint8_t[NOT_UTF8 + 1] IS_MARK  # Unicode's tables are Python's, which sets an entry when it meets the character


def add_mark(Py_UCS4 character):
    IS_MARK[<uint32_t>character] = True


cdef inline Slice slice_of(bytes text):
    return Slice(<const uint8_t*>text, <const uint8_t*>text + len(text))


cdef inline bint next_token(Slice* rest, Slice* token) noexcept nogil:
    cdef const uint8_t* at = rest.start
    while at < rest.end and IS_SEPARATOR[at[0]]:
        at += 1
    token.start = at
    while at < rest.end and not IS_SEPARATOR[at[0]]:
        at += 1
    token.end = rest.start = at
    return token.start < at


cdef inline bint is_blank(Slice text) noexcept nogil:
    while text.start < text.end and IS_SEPARATOR[text.start[0]]:
        text.start += 1
    return text.start == text.end


cdef inline bint starts_with_qu(Slice text) noexcept nogil:
    return size_of(text) > 1 and text.start[0] | 32 == b"q" and text.start[1] | 32 == b"u"


cdef inline Slice next_tile(Slice* run, bint inline_qu) noexcept nogil:
    """Take what is in brackets, or else one character and its marks. The run must not be empty."""
    cdef const uint8_t* start = run.start
    cdef const uint8_t* at = start + 1
    if start[0] == b"[":
        while at < run.end and at[0] not in b"[]":
            at += 1
        run.start = at + 1 if start + 1 < at < run.end and at[0] == b"]" else start + 1
    elif inline_qu and starts_with_qu(run[0]):
        run.start += 2
    else:
        next_letter(&run.start, run.end)
        at = run.start
        while at < run.end and at[0] >= 128 and IS_MARK[next_letter(&at, run.end)]:
            run.start = at
    return Slice(start, run.start)


cdef inline bint is_one_tile(Slice token) noexcept nogil:
    return size_of(token) < 2 or next_tile(&token, True).end == token.end


cdef int take_number(Slice* text) noexcept nogil:
    """0 if there is none. A number that is too large for any size comes out as just too large."""
    cdef int number = 0
    while text.start < text.end and b"0" <= text.start[0] <= b"9":
        number = min(10 * number + text.start[0] - 48, MOST_CELLS + 1)
        text.start += 1
    return number


cdef Shape header_of(Slice line) noexcept nogil:
    """Of a line that is just "rows columns", "rows x columns" or one number for both. Otherwise it has no rows."""
    line.start += size_of(line) and line.start[0] == b'"'
    cdef int rows = take_number(&line)
    while rows and line.start < line.end and line.start[0] in b' \t,;xX"':
        line.start += 1
    cdef int columns = take_number(&line) or rows
    return Shape(rows, columns) if rows and is_blank(line) and <int64_t>rows * columns <= MOST_CELLS else Shape(0, 0)


cdef enum:
    HAS_ROWS = 0  # in place of a number of tiles


cdef struct Width:
    int typed
    int with_qu  # if each "qu" is one tile


cdef Width width_of(Slice line) noexcept nogil:
    """The tiles in a line that is trimmed and not blank."""
    cdef Slice token, rest = line
    cdef int i, pairs = 0, count = 0, singles = 0
    cdef uint8_t others = 0
    for i in range(size_of(line)):  # these loops have no early exit, so that compilers vectorise them
        others |= <uint8_t>((line.start[i] | 32) - 97) >= 26
    if not others:
        for i in range(1, size_of(line)):
            pairs += (line.start[i - 1] | 32 == b"q") & (line.start[i] | 32 == b"u")
        return Width(size_of(line), size_of(line) - pairs)
    if has_byte(line, b"/") or line.start[0] in b"[(" and byte_before(line.end) in b"])" and (
        has_byte(line, b"'") or has_byte(line, b'"')
    ):
        return Width(HAS_ROWS, HAS_ROWS)
    while next_token(&rest, &token):
        count, singles = count + 1, singles + is_one_tile(token)
    if count > 1 and (2 * singles < count or 0 < count_byte(line, b";") < count - 1) and byte_before(line.end) != b",":
        return Width(HAS_ROWS, HAS_ROWS)
    if count == 1 and next_token(&line, &token):
        count = 0
        while size_of(token):
            count, pairs = count + 1, pairs + starts_with_qu(token)
            next_tile(&token, False)
    return Width(count, count - pairs)
