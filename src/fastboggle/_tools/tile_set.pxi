# Numbered tiles, and boards of those numbers written as text for the batch call.

from fastboggle._core.board.native cimport Texts, text_at
from fastboggle._core.memory cimport new_buffer, span_of, zeroed

cdef enum:
    TILE_ROOM = 40  # bytes: eight letters of four each, and brackets


cdef struct Tile:
    uint8_t[TILE_ROOM] text
    uint32_t size
    uint32_t below  # the chance of drawing this tile or an earlier one, out of 2**32, less one


cdef class TileSet:
    """Canonical tiles, each with a whole-number weight for drawing at random."""

    cdef Tile* tiles
    cdef uint32_t count, widest

    def __cinit__(self, list tiles not None, list weights not None):
        cdef bytes text
        cdef size_t i
        total, so_far = sum(weights), 0
        if not tiles or len(weights) != len(tiles) or total <= 0 or min(weights) < 0:
            raise ValueError("expected a weight for each tile")
        self.tiles = <Tile*>zeroed(len(tiles), sizeof(Tile))
        self.count = len(tiles)
        for i in range(self.count):
            text = tiles[i].encode()
            if len(text) > TILE_ROOM:
                raise ValueError("the tile is too long")
            memcpy(self.tiles[i].text, <const char*>text, len(text))
            so_far += weights[i]
            self.tiles[i].size, self.tiles[i].below = len(text), max((so_far << 32) // total - 1, 0)
            self.widest = max(self.widest, self.tiles[i].size)

    def __dealloc__(self):
        free(self.tiles)

    cdef uint32_t pick(self, uint64_t bits) noexcept nogil:
        """By weight, from the low 32 bits. A binary search with no branch on them."""
        cdef uint32_t first = 0, left = self.count, half
        while left > 1:
            half = left // 2
            first += half * (self.tiles[first + half - 1].below < <uint32_t>bits)
            left -= half
        return first


cdef class BoardWriter:
    """Room for `count` boards, one a line. All must be written, in order, before `texts` is used."""

    cdef TileSet tile_set
    cdef size_t rows, columns, used
    cdef uint8_t* text
    cdef readonly Texts texts

    def __cinit__(self, TileSet tile_set not None, size_t rows, size_t columns, size_t count):
        self.tile_set, self.rows, self.columns = tile_set, rows, columns
        text = new_buffer("B", 1, <object>count * (<object>rows * columns * tile_set.widest + rows + 1) + TILE_ROOM)
        self.text, self.texts = <uint8_t*>span_of(text, 1).items, Texts()
        self.texts.owners.append(text)
        memset(self.texts.add_slots(count), 0, count * sizeof(self.texts.items[0]))

    cdef void write(self, size_t index, const uint32_t* tiles) noexcept nogil:
        cdef uint8_t* start = self.text + self.used
        cdef uint8_t* out = start
        cdef const Tile* faces = self.tile_set.tiles
        cdef size_t columns = self.columns
        for _row in range(self.rows):
            for _column in range(columns):
                if faces[tiles[0]].size <= 8:
                    memcpy(out, faces[tiles[0]].text, 8)
                else:
                    memcpy(out, faces[tiles[0]].text, TILE_ROOM)
                out += faces[tiles[0]].size
                tiles += 1
            out[0] = b"/"
            out += 1
        out -= self.rows > 1 or columns == 1  # a lone row keeps its slash, or it would read as a flat square
        self.texts.items[index] = text_at(start, out - start)
        out[0] = b"\n"
        self.used += out + 1 - start

    def lines(self):
        return self.text[:self.used]
