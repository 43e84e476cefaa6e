from libc.stdint cimport uint8_t, uint32_t, uint64_t

from fastboggle._core.array cimport Array
from fastboggle._core.texts cimport Texts

cdef enum:
    TILE_ROOM = 40  # bytes: eight letters of four each, and brackets


cdef struct Tile:
    uint8_t[TILE_ROOM] text
    uint32_t size
    uint32_t below  # the chance of drawing this tile or an earlier one, out of 2**32, less one


cdef class TileSet:
    cdef Tile* tiles
    cdef uint32_t count
    cdef uint32_t widest

    cdef uint32_t pick(self, uint64_t bits) noexcept nogil


cdef class BoardWriter:
    cdef TileSet tile_set
    cdef size_t rows, columns
    cdef Array text
    cdef size_t used
    cdef readonly Texts texts

    cdef void write(self, size_t index, const uint32_t* tiles) noexcept nogil
