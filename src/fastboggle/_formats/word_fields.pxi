# Cut the word out of each line of a word list, where that takes no judgement. Python reads the other lines.
#
# Every scan stops at a newline, and a block ends in one, so none needs a check of its bounds.

from fastboggle._core.memory cimport new_buffer, span_of


cdef inline const uint8_t* past_spaces(const uint8_t* text) noexcept nogil:
    while text[0] == b" ":
        text += 1
    return text


cdef inline const uint8_t* past_letters(const uint8_t* text) noexcept nogil:
    """What is not ASCII passes too, to be judged later, except in the two ranges that have quotation marks."""
    while <uint8_t>((text[0] | 32) - 97) < 26 or (
        text[0] >= 0x80 and text[0] != 0xC2 and not (text[0] == 0xE2 and text[1] == 0x80)
    ):
        text += 1
    return text


cdef inline const uint8_t* past_field(const uint8_t* text, uint8_t delimiter) noexcept nogil:
    """The start of the next field, or NULL if there is none or this one is not simple."""
    text = past_spaces(text)
    if delimiter == b" ":
        if text[0] < 32:
            return NULL
        while text[0] > 32:
            text += 1
        return text + 1 if text[0] == b" " else NULL
    if text[0] == b'"':
        text += 1
        while text[0] not in b'"\n':
            text += 1
        return text + 2 if text[0] == b'"' and text[1] == delimiter else NULL
    while text[0] != delimiter and text[0] != b"\n":
        text += 1
    return text + 1 if text[0] == delimiter else NULL


cdef inline size_t find_field(const uint8_t** word, uint8_t delimiter, Py_ssize_t column) noexcept nogil:
    """Move from the start of a line to its word, and return the word's size, or 0 to decline the line."""
    cdef const uint8_t* text = word[0]
    cdef const uint8_t* end
    while text[0] in b' \t"':
        text += 1
    if text[0] in b"#/":  # perhaps a comment
        return 0
    text = word[0]
    for _ in range(column):
        text = past_field(text, delimiter)
        if text == NULL:
            return 0
    text = past_spaces(text)
    cdef bint is_quoted = text[0] in b"\"'"
    word[0] = text + is_quoted
    end = past_letters(word[0])
    if is_quoted and end[0] != text[0]:
        return 0
    text = end + is_quoted
    while (text[0] in b" \t,;|") if not delimiter else (text[0] == b" " != delimiter):
        text += 1
    return end - word[0] if text[0] == b"\n" or (delimiter and text[0] == delimiter) else 0


cdef inline Py_ssize_t find_stem(const uint8_t* line, object is_non_word) except -1:
    """The size of a Hunspell entry's stem, or 0 to decline the line."""
    cdef const uint8_t* end = past_letters(line)
    cdef const uint8_t* text = end + 1
    if end[0] == b"/":
        if is_non_word is None:
            return end - line
        while text[0] not in b" \t\n":
            text += 1
        return 0 if is_non_word(end[1:text - end]) else end - line
    if end[0] == b" " and past_letters(text) == text + 2 and text[2] == b":" and text[0] < 0x80:  # as in po:noun
        return end - line
    return end - line if past_spaces(end)[0] in b"\t\n" else 0


cdef bint has_only_letters(const uint8_t* text, size_t size) noexcept nogil:
    """Whether past_letters would pass every line whole. It has no branch, so that compilers vectorise it."""
    cdef uint8_t other = 0
    cdef size_t i
    for i in range(size):
        other |= (<uint8_t>((text[i] | 32) - 97) >= 26) & (text[i] < 0x80) & (text[i] != b"\n")
        other |= (text[i] == 0xC2) | (text[i] == 0xE2)
    return not other


def cut_words(
    bytes block not None, Py_ssize_t first, read_line, uint8_t delimiter=0, Py_ssize_t column=0, is_non_word=None
):
    """Each line's word, on a line of its own. read_line(number, line) gives the part to keep of a declined line.

    With no delimiter a line is one field. A space stands for any run of spaces, and "/" for Hunspell's entries, whose
    flags go to `is_non_word`.
    """
    if (block and not block.endswith(b"\n")) or delimiter == b"\n":
        raise ValueError("a block must be whole lines")
    if not column and has_only_letters(block, len(block)):
        return block
    kept = new_buffer("B", 1, len(block))
    cdef uint8_t* out = <uint8_t*>span_of(kept, 1).items
    cdef const uint8_t* line = block
    cdef const uint8_t* end = line + len(block)
    cdef const uint8_t* word
    cdef const uint8_t* line_end
    cdef size_t size, filled = 0
    cdef bytes entry
    while line < end:
        word = line
        size = find_stem(line, is_non_word) if delimiter == b"/" else find_field(&word, delimiter, column)
        line_end = word + size
        if line_end[0] != b"\n":
            line_end = <const uint8_t*>memchr(line_end, b"\n", end - line_end)
        if not size and past_spaces(line) < line_end:
            entry = read_line(first, line[:line_end - line].decode("utf-8")).encode()
            word, size = entry, len(entry)
            if size > <size_t>(line_end - line):
                raise ValueError("an entry must be part of its line")
        memcpy(out + filled, word, size)
        out[filled + size] = b"\n"
        filled += size + 1
        line, first = line_end + 1, first + 1
    return out[:filled]
