# Numbered tiles, and boards of those numbers written as text for the batch call.

cimport cython

from fastboggle._core.board.native cimport Texts, text_at
from fastboggle._core.memory cimport new_buffer, span_of, zeroed

cdef enum:
    SHORT_TILE = 8  # bytes. Each tile has at least this much room, so most are copied in one move


@cython.final
cdef class TileSet:
    """The tiles of boards of one size, each with a whole-number weight for drawing at random.

    forms[0] is the tiles' canonical text. A cell with a multiplier writes them as forms[form_of[cell]] instead.
    """

    cdef uint32_t rows, columns, count
    cdef uint32_t* below  # the chance of drawing this tile or an earlier one, out of 2**32, less one
    cdef uint32_t* form_of  # by cell
    cdef uint32_t* sizes  # by form, then by tile
    cdef uint8_t* texts  # in the same order, `room` bytes apart
    cdef size_t room, widest

    def __cinit__(self, size, list forms not None, list weights not None, dict form_of not None):
        cdef bytes text
        cdef size_t i
        total, so_far = sum(weights), 0
        self.rows, self.columns = size
        if not 0 < <uint64_t>self.rows * self.columns <= 1 << 24:
            raise ValueError("bad size")
        if set(map(len, forms)) != {len(weights)} or total <= 0 or min(weights) < 0:
            raise ValueError("expected a weight for each tile")
        texts = [tile.encode() for form in forms for tile in form]
        self.count, self.widest = len(weights), max(map(len, texts))
        self.room = max(self.widest, <size_t>SHORT_TILE)
        self.below = <uint32_t*>zeroed(self.count, sizeof(uint32_t))
        self.form_of = <uint32_t*>zeroed(self.rows * self.columns, sizeof(uint32_t))
        self.sizes = <uint32_t*>zeroed(len(texts), sizeof(uint32_t))
        self.texts = <uint8_t*>zeroed(len(texts), self.room)
        for i in range(self.count):
            so_far += weights[i]
            self.below[i] = max((so_far << 32) // total - 1, 0)
        for i, text in enumerate(texts):
            self.sizes[i] = len(text)
            memcpy(self.texts + i * self.room, <const char*>text, len(text))
        for cell, form in form_of.items():
            self.form_of[index_in(cell, self.rows * self.columns)] = index_in(form, len(forms))

    def __dealloc__(self):
        free(self.below)
        free(self.form_of)
        free(self.sizes)
        free(self.texts)

    cdef inline uint32_t pick(self, uint64_t bits) noexcept nogil:
        """By weight, from the low 32 bits. A binary search with no branch on them."""
        cdef uint32_t first = 0, left = self.count, half
        while left > 1:
            half = left // 2
            first += half * (self.below[first + half - 1] < <uint32_t>bits)
            left -= half
        return first


cdef Py_ssize_t index_in(Py_ssize_t index, size_t count) except -1:
    """Each number from Python that will index an array passes through here, so the loops need no checks."""
    if <size_t>index >= count:
        raise IndexError(f"expected a number below {count}, not {index}")
    return index


@cython.final
cdef class BoardWriter:
    """Room for `count` boards, one a line. All must be written, in order, before `texts` is used."""

    cdef TileSet tile_set
    cdef size_t used
    cdef uint8_t* text
    cdef readonly Texts texts

    def __cinit__(self, TileSet tile_set not None, size_t count):
        line = <object>tile_set.rows * tile_set.columns * tile_set.widest + tile_set.rows + 1
        text = new_buffer("B", 1, count * line + SHORT_TILE)
        self.tile_set, self.text, self.texts = tile_set, <uint8_t*>span_of(text, 1).items, Texts()
        self.texts.owners.append(text)
        memset(self.texts.add_slots(count), 0, count * sizeof(self.texts.items[0]))

    cdef void write(self, size_t index, const uint32_t* tiles, size_t row_length) noexcept nogil:
        """The board's rows lie `row_length` apart in `tiles`. Writing board 0 starts the writer afresh."""
        cdef uint8_t* start = self.text + (self.used if index else 0)
        cdef uint8_t* out = start
        cdef const uint8_t* texts = self.tile_set.texts
        cdef const uint32_t* sizes = self.tile_set.sizes
        cdef const uint32_t* form_of = self.tile_set.form_of
        cdef size_t rows = self.tile_set.rows, columns = self.tile_set.columns
        cdef size_t count = self.tile_set.count, room = self.tile_set.room, column, tile, size
        for _ in range(rows):
            for column in range(columns):
                tile = form_of[column] * count + tiles[column]
                size = sizes[tile]
                if size <= SHORT_TILE:
                    memcpy(out, texts + tile * room, SHORT_TILE)
                else:
                    memcpy(out, texts + tile * room, size)
                out += size
            tiles += row_length
            form_of += columns
            out[0] = b"/"
            out += 1
        out -= rows > 1 or columns == 1  # a lone row keeps its slash, or it would read as a flat square
        self.texts.items[index] = text_at(start, out - start)
        out[0] = b"\n"
        self.used = out + 1 - self.text

    def lines(self):
        return self.text[:self.used]
