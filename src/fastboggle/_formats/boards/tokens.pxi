# Cut a board's text into tokens and tiles. A token is what lies between spaces, commas, semicolons and quotes.

from fastboggle._core.utf8 cimport NOT_UTF8, next_letter

cdef enum:
    FORM_BITS = (1 << 21) - 1
    HAS_FORM = 1 << 21  # wherever it stands, normalising makes it the one letter in the low bits
    IS_LETTER = 1 << 22
    IS_MARK = 1 << 23
    JOINS = 1 << 24  # it may become part of the letter before it

# What is known of each character. Unicode's tables are Python's, which fills in an entry when it first meets the
# character. An entry is only ever given one value, so other threads see either that or zero, which is no letter.
cdef uint32_t[NOT_UTF8 + 1] CHARACTERS
cdef uint8_t[256] IS_SEPARATOR = [is_space(byte) or byte in b'",;' for byte in range(256)]


def describe_character(Py_UCS4 character, str form not None, bint is_letter, bint is_mark, bint joins):
    """`form` is the prepared character, or "" if that depends on its neighbours."""
    cdef uint32_t facts = is_letter * IS_LETTER | is_mark * IS_MARK | joins * JOINS
    CHARACTERS[<uint32_t>character] = facts | (HAS_FORM | ord(form) if form else 0)


cdef inline Slice slice_of(bytes text):
    return Slice(<const uint8_t*>text, <const uint8_t*>text + len(text))


cdef inline bint is_separator(uint8_t byte) noexcept nogil:
    return IS_SEPARATOR[byte]


cdef inline bint next_token(Slice* rest, Slice* token) noexcept nogil:
    cdef const uint8_t* at = rest.start
    while at < rest.end and is_separator(at[0]):
        at += 1
    token.start = at
    while at < rest.end and not is_separator(at[0]):
        at += 1
    token.end = rest.start = at
    return token.start < at


cdef inline bint is_blank(Slice text) noexcept nogil:
    while text.start < text.end and is_separator(text.start[0]):
        text.start += 1
    return text.start == text.end


cdef inline int count_tokens(Slice text) noexcept nogil:
    cdef bint is_between = True, was_between
    cdef int i, count = 0
    for i in range(size_of(text)):
        was_between, is_between = is_between, is_separator(text.start[i])
        count += was_between & ~is_between
    return count


cdef inline bint has_byte(Slice text, uint8_t byte) noexcept nogil:
    return memchr(text.start, byte, size_of(text)) != NULL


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
        while at < run.end and at[0] >= 128 and CHARACTERS[next_letter(&at, run.end)] & IS_MARK:
            run.start = at
    return Slice(start, run.start)


cdef inline bint is_one_tile(Slice token) noexcept nogil:
    if size_of(token) < 2 or size_of(token) == 2 and starts_with_qu(token):
        return True
    return next_tile(&token, False).end == token.end


cdef struct Counts:
    # Of some tokens, or of the items of a list.
    int count
    int singles  # that are one tile as they stand
    int longs  # that are three letters or more
    int most_characters  # in any that is not one byte


cdef inline void add_token(Counts* counts, Slice token) noexcept nogil:
    cdef int characters = 0, letters = 0
    counts.count += 1
    if size_of(token) == 1:  # by far the commonest
        counts.singles += 1
        return
    counts.singles += is_one_tile(token)
    while token.start < token.end:
        characters += 1
        letters += CHARACTERS[next_letter(&token.start, token.end)] & (IS_LETTER | IS_MARK) == IS_LETTER
    counts.longs += 2 < letters == characters
    counts.most_characters = max(counts.most_characters, characters)


cdef Counts counts_of(Slice text) noexcept nogil:
    cdef Counts counts = Counts(0, 0, 0, 0)
    cdef Slice token
    while next_token(&text, &token):
        add_token(&counts, token)
    return counts


cdef inline bint is_literal(Slice text) noexcept nogil:
    """Whether it starts as JSON or a Python list does. A bracket that opens a tile has a letter after it."""
    cdef const uint8_t* first = skip_spaces(text.start, text.end)
    if first == text.end or first[0] != b"[":
        return first < text.end and first[0] in b"{("
    first = skip_spaces(first + 1, text.end)
    return first < text.end and first[0] in b"[(\"'"
