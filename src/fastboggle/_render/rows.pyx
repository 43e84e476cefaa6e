"""Write a batch's results as lines of text, CSV or JSON."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from fastboggle._core.board.native cimport Texts
from fastboggle._core.board.tiles cimport BYTES, Text
from fastboggle._core.memory cimport resized, span_of
from fastboggle._core.trie.native cimport WordTable, word_size, word_text


cdef enum:
    FRAME = 128  # bytes for a row's names, punctuation and two 19-digit numbers


cdef struct Style:
    # Words and clean boards are letters, digits and "/.[]?:|-", which neither CSV nor JSON needs to escape.
    const char* before_board  # NULL if there is no such column
    const char* before_score
    const char* before_longest
    const char* before_count
    const char* end
    const char* quote
    const char* nothing


cdef Style style_named(str name) except *:
    if name == "csv":
        return Style("", ",", ",", ",", "\n", "", "")
    if name == "jsonl":
        return Style('{"board": ', ', "score": ', ', "longest": ', ', "count": ', "}\n", '"', "null")
    return Style(NULL, "", " ", " ", "\n", "", "-")


cdef inline char* put(char* out, const char* text) noexcept:
    while text[0]:
        out[0] = text[0]
        out += 1
        text += 1
    return out


cdef inline char* put_quoted(char* out, const Style* style, const uint8_t* text, size_t size) noexcept:
    out = put(out, style.quote)
    memcpy(out, text, size)
    return put(out + size, style.quote)


cdef inline char* put_number(char* out, const Style* style, int64_t number) noexcept:
    cdef uint64_t rest = number
    cdef int digits = 1, i
    if number < 0:
        return put(out, style.nothing)
    while rest >= 10:
        rest //= 10
        digits += 1
    rest = number
    for i in range(digits):
        out[digits - 1 - i] = 48 + rest % 10
        rest //= 10
    return out + digits


cdef bint is_clean(Text board) noexcept:
    """The signs of special tiles count only inside brackets. Elsewhere, as in [-], they are holes or a size."""
    cdef uint8_t byte
    cdef int32_t i
    cdef bint in_tile = False
    for i in range(board.size):
        byte = board.start[i]
        if <uint8_t>((byte | 32) - 97) < 26 or byte >= 128 or byte in b"/.?":
            continue
        if byte in b"[]":
            in_tile = byte == b"["
        elif not (in_tile and byte in b":|-0123456789"):
            return False
        elif byte == b"-" and board.start[i - 1] == b"[" and i + 1 < board.size and board.start[i + 1] == b"]":
            return False
    return board.kind <= BYTES


def format_rows(
    str style_name not None, Texts boards not None, WordTable words not None, all_scores, all_longest, all_counts, label
):
    """A row for each score. label(index) gives the finished field for a board that is bad or is not clean."""
    cdef const int64_t* scores = <const int64_t*>span_of(all_scores, 8).items
    cdef const int32_t* longest = <const int32_t*>span_of(all_longest, 4).items
    cdef const int64_t* counts = <const int64_t*>span_of(all_counts, 8).items
    cdef Style style = style_named(style_name)
    cdef size_t used = 0, room = 0, needed
    cdef char* text = NULL
    cdef char* out
    cdef bytes field
    cdef bint has_word
    cdef size_t i, rows = span_of(all_scores, 8).count
    if not rows == span_of(all_longest, 4).count == span_of(all_counts, 8).count <= boards.count:
        raise ValueError("the columns differ in length")
    try:
        for i in range(rows):
            has_word, field = <uint32_t>longest[i] < words.count, None
            needed = used + FRAME + (word_size(words, longest[i]) if has_word else 0)
            if style.before_board != NULL:
                field = None if scores[i] >= 0 and is_clean(boards.items[i]) else label(i)
                needed += boards.items[i].size if field is None else len(field)
            if needed > room:
                text, room = <char*>resized(text, 2 * needed, 1), 2 * needed
            out = text + used
            if field is not None:
                out = put(out, style.before_board)
                memcpy(out, <const char*>field, len(field))
                out += len(field)
            elif style.before_board != NULL:
                out = put_quoted(put(out, style.before_board), &style, boards.items[i].start, boards.items[i].size)
            out = put(put_number(put(out, style.before_score), &style, scores[i]), style.before_longest)
            if has_word:
                out = put_quoted(out, &style, word_text(words, longest[i]), word_size(words, longest[i]))
            else:
                out = put(out, style.nothing)
            used = put(put_number(put(out, style.before_count), &style, counts[i]), style.end) - text
        return text[:used] if used else b""
    finally:
        free(text)
