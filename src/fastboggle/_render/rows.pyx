"""Write a batch's results as lines of text, CSV or JSON."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from fastboggle._core.board.native cimport Rewriter, Texts, is_fit_to_print, shape_of
from fastboggle._core.board.tiles cimport BYTES, Shape, Text
from fastboggle._core.memory cimport new_buffer, resized, span_of
from fastboggle._core.trie.native cimport WordTable, sort_ids, word_size, word_text


cdef enum:
    FRAME = 192  # bytes for a row's names, punctuation and two 19-digit numbers


cdef struct Style:
    # Words and canonical boards have nothing that CSV or JSON needs to escape, and never start as a formula does.
    const char* quote
    const char* nothing
    const char* list_start
    const char* between_items
    const char* list_end
    const char* no_list
    const char* row_end


cdef Style style_named(str name) except *:
    if name == "jsonl":
        return Style('"', "null", "[", ", ", "]", "null", "}\n")
    if name == "csv":
        return Style("", "", "", " ", "", "", "\n")
    return Style("", "-", "", " ", "", "", "\n")


cdef list prefixes(str style, list names):
    """What goes before each field of a row."""
    if style == "jsonl":
        return [f'{", " if place else "{"}"{name}": '.encode() for place, name in enumerate(names)]
    return [b"", b"," if style == "csv" else b""] + [b"," if style == "csv" else b" "] * (len(names) - 2)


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

    cdef str name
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
        self.name, self.qu, self.turkish = style, qu, turkish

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

    cdef inline uint8_t* reserve(self, uint8_t* out, size_t more) except NULL:
        """Returns where `out` now lies."""
        cdef size_t used = out - self.text if self.room else 0
        if used + more + FRAME > self.room:
            self.text = <uint8_t*>resized(self.text, 2 * (used + more + FRAME), 1)
            self.room = 2 * (used + more + FRAME)
        return self.text + used

    cdef uint8_t* put_board(self, uint8_t* out, Text board, bint is_bad, size_t index, label) except NULL:
        if not is_bad and is_fit_to_print(board):
            return put_quoted(self.reserve(out, board.size), &self.style, board.start, board.size)
        board = Text(NULL, 0, BYTES) if is_bad else self.rewritten(board)
        if board.size:
            return self.put_canonical(self.reserve(out, 2 * <size_t>board.size), board)
        cdef bytes field = label(index)
        return <uint8_t*>memcpy(self.reserve(out, len(field)), <const char*>field, len(field)) + len(field)

    cdef inline uint8_t* put_word(self, uint8_t* out, uint32_t word) except NULL:
        if word >= self.words.count:
            return put_text(out, self.style.nothing)
        cdef size_t size = word_size(self.words, word)
        return put_quoted(self.reserve(out, size), &self.style, word_text(self.words, word), size)

    cdef uint8_t* put_list(
        self, uint8_t* out, bytes prefix, const uint32_t* items, Py_ssize_t count, bint are_words
    ) except NULL:
        """A count below 0 is for no list. In plain text, neither that nor an empty list leaves a trace."""
        cdef Py_ssize_t i
        if count > 0 or self.name != "text":
            out = put_text(out, prefix)
        if count < 0:
            return put_text(out, self.style.no_list)
        out = put_text(out, self.style.list_start)
        for i in range(count):
            out = put_text(self.reserve(out, 0), self.style.between_items) if i else out
            out = self.put_word(out, items[i]) if are_words else put_number(out, &self.style, items[i])
        return put_text(out, self.style.list_end)

    def rows(self, Texts boards not None, dict columns not None, word_offsets, label):
        """From a Results' own columns. label(index) gives the field for a board that is bad or needs Python."""
        cdef const int64_t* scores = <const int64_t*>span_of(columns["score"], 8).items
        cdef const uint32_t* longest = <const uint32_t*>span_of(columns["longest"], 4).items
        cdef const int64_t* counts = <const int64_t*>span_of(columns["count"], 8).items
        cdef const uint32_t* ids = <const uint32_t*>span_of(columns.get("words", b""), 4).items
        cdef const int64_t* offsets = <const int64_t*>span_of(word_offsets, 8).items
        cdef const uint32_t* lengths = <const uint32_t*>span_of(columns.get("length_counts", b""), 4).items
        cdef size_t i, width = columns["length_counts"].shape[1] if "length_counts" in columns else 0
        cdef bint has_boards = self.name != "text", has_words = "words" in columns
        spare = new_buffer("i", 4, 2 * max(0, 0, *columns["count"]) if has_words else 0)
        cdef uint32_t* room = <uint32_t*>span_of(spare, 4).items
        cdef const uint32_t* ordered
        cdef Py_ssize_t size
        cdef list before = prefixes(self.name, ["board", *columns])
        cdef uint8_t* out = self.text
        for i in range(min(span_of(columns["score"], 8).count, boards.count)):
            out = self.reserve(out, 0)
            if has_boards:
                out = self.put_board(put_text(out, <bytes>before[0]), boards.items[i], scores[i] < 0, i, label)
            out = put_number(put_text(out, <bytes>before[1]), &self.style, scores[i])
            out = self.put_word(put_text(out, <bytes>before[2]), longest[i])
            out = put_number(put_text(out, <bytes>before[3]), &self.style, counts[i])
            if has_words:
                ordered = sort_ids(ids + offsets[i], offsets[i + 1] - offsets[i], self.words.count, room)
                out = self.put_list(out, before[4], ordered, counts[i], True)
            if width:
                size = <Py_ssize_t>width if scores[i] >= 0 else -1
                out = self.put_list(out, before[4 + has_words], lengths + i * width, size, False)
            out = put_text(out, self.style.row_end)
        return self.text[:out - self.text] if self.room else b""
