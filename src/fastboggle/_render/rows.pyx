"""Write a batch's results as lines of text, CSV or JSON."""

cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from fastboggle._core.board.native cimport Rewriter, Texts, is_fit_to_print, shape_of
from fastboggle._core.board.tiles cimport BYTES, Shape, Text
from fastboggle._core.memory cimport resized, span_of
from fastboggle._core.trie.native cimport WordTable, word_size, word_text


cdef enum:
    FRAME = 128  # bytes for a row's names, punctuation and two 19-digit numbers


cdef struct Style:
    # Words and canonical boards have nothing that CSV or JSON needs to escape, and never start as a formula does.
    const char* start
    const char* before_board  # NULL if there is no such column
    const char* before_score
    const char* before_longest
    const char* before_count
    const char* end
    const char* quote
    const char* nothing


cdef Style style_named(str name) except *:
    if name == "csv":
        return Style("", "", ",", ",", ",", "\n", "", "")
    if name == "jsonl":
        return Style("{", '"board": ', ', "score": ', ', "longest": ', ', "count": ', "}\n", '"', "null")
    return Style("", NULL, "", " ", " ", "\n", "", "-")


cdef inline uint8_t* put_text(uint8_t* out, const char* text) noexcept:
    while text[0]:
        out[0] = text[0]
        out += 1
        text += 1
    return out


cdef inline uint8_t* put_quoted(uint8_t* out, const Style* style, const uint8_t* text, size_t size) noexcept:
    out = put_text(out, style.quote)
    memcpy(out, text, size)
    return put_text(out + size, style.quote)


cdef inline uint8_t* put_number(uint8_t* out, const Style* style, int64_t number) noexcept:
    cdef uint64_t rest = number
    cdef int digits = 1, i
    if number < 0:
        return put_text(out, style.nothing)
    while rest >= 10:
        rest //= 10
        digits += 1
    rest = number
    for i in range(digits):
        out[digits - 1 - i] = 48 + rest % 10
        rest //= 10
    return out + digits


@cython.final
cdef class RowWriter:
    """A clean board is written as it was given, and any other as `rewriter` reads it. With `turkish`, I is ı."""

    cdef Style style
    cdef WordTable words
    cdef Rewriter rewriter
    cdef Shape shape
    cdef bint qu, turkish
    cdef uint8_t* text
    cdef uint8_t* board_room
    cdef size_t room, board_room_size

    def __cinit__(self, str style not None, WordTable words not None, Rewriter rewriter not None, size, qu, turkish):
        self.style, self.words, self.rewriter, self.shape = style_named(style), words, rewriter, shape_of(size)
        self.qu, self.turkish = qu, turkish

    def __dealloc__(self):
        free(self.text)
        free(self.board_room)

    cdef Text rewritten(self, Text board) except *:
        """Its size is 0 if only Python can read it."""
        cdef Shape shape = self.shape
        cdef size_t room = self.rewriter.room_for(board)
        if room > self.board_room_size:
            self.board_room, self.board_room_size = <uint8_t*>resized(self.board_room, room, 1), room
        board = self.rewriter.rewrite(board, &shape, self.qu, self.board_room) if room else Text(NULL, 0, BYTES)
        return board if is_fit_to_print(board) else Text(NULL, 0, BYTES)

    cdef uint8_t* put_canonical(self, uint8_t* out, Text board) noexcept:
        cdef uint8_t byte
        cdef Py_ssize_t i
        out = put_text(out, self.style.quote)
        for i in range(board.size):
            byte = board.start[i]
            out[0] = byte
            out = out + 1 if byte != b"I" else put_text(out, "\xc4\xb1" if self.turkish else "i")
        return put_text(out, self.style.quote)

    def rows(self, Texts boards not None, all_scores, all_longest, all_counts, label):
        """A row for each score. label(index) gives the finished field for a board that is bad or needs Python."""
        cdef const int64_t* scores = <const int64_t*>span_of(all_scores, 8).items
        cdef const int32_t* longest = <const int32_t*>span_of(all_longest, 4).items
        cdef const int64_t* counts = <const int64_t*>span_of(all_counts, 8).items
        cdef const Style* style = &self.style
        cdef WordTable words = self.words
        cdef size_t used = 0, needed, i, rows = span_of(all_scores, 8).count
        cdef uint8_t* out
        cdef bytes field
        cdef Text board
        cdef bint has_word, is_as_given = False
        if not rows == span_of(all_longest, 4).count == span_of(all_counts, 8).count <= boards.count:
            raise ValueError("the columns differ in length")
        for i in range(rows):
            has_word, field, board = <uint32_t>longest[i] < words.count, None, boards.items[i]
            needed = used + FRAME + (word_size(words, longest[i]) if has_word else 0)
            if style.before_board != NULL:
                is_as_given = is_fit_to_print(board)
                if scores[i] >= 0 and not is_as_given:
                    board = self.rewritten(board)
                field = None if scores[i] >= 0 and board.size else label(i)
                needed += 2 * <size_t>board.size if field is None else <size_t>len(field)
            if needed > self.room:
                self.text, self.room = <uint8_t*>resized(self.text, 2 * needed, 1), 2 * needed
            out = put_text(self.text + used, style.start)
            if style.before_board != NULL:
                out = put_text(out, style.before_board)
                if field is not None:
                    out = <uint8_t*>memcpy(out, <const char*>field, len(field)) + len(field)
                elif is_as_given:
                    out = put_quoted(out, style, board.start, board.size)
                else:
                    out = self.put_canonical(out, board)
            out = put_text(put_number(put_text(out, style.before_score), style, scores[i]), style.before_longest)
            if has_word:
                out = put_quoted(out, style, word_text(words, longest[i]), word_size(words, longest[i]))
            else:
                out = put_text(out, style.nothing)
            used = put_text(put_number(put_text(out, style.before_count), style, counts[i]), style.end) - self.text
        return self.text[:used] if used else b""
