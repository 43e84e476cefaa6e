# Roll boards by number: board i of a seed is the same, whichever others are rolled with it.

from fastboggle._core.interrupts cimport Interrupts, count_work
from fastboggle._core.memory cimport zeroed

from .chance cimport below, draw, stream_for


cdef struct Die:
    uint32_t first  # its faces are tiles in a row
    uint32_t faces


cdef class Roller:
    """`dice` has (first tile, number of faces) for each free cell. If it is empty, tiles are drawn by weight.

    `fixed` maps cells, in row order, to the tiles that they always have.
    """

    cdef TileSet tile_set
    cdef uint32_t rows, columns, free_count
    cdef bint has_dice
    cdef Die* dice
    cdef uint32_t* free_cells
    cdef uint32_t* template

    def __cinit__(self, TileSet tile_set not None, uint32_t rows, uint32_t columns, list dice not None, dict fixed):
        cdef size_t cell, cells = <size_t>rows * columns
        self.tile_set, self.rows, self.columns, self.has_dice = tile_set, rows, columns, bool(dice)
        self.dice = <Die*>zeroed(len(dice), sizeof(Die))
        self.free_cells = <uint32_t*>zeroed(cells, sizeof(uint32_t))
        self.template = <uint32_t*>zeroed(cells, sizeof(uint32_t))
        for cell in range(cells):
            if fixed and cell in fixed:
                self.template[cell] = range(tile_set.count)[fixed[cell]]
            else:
                self.free_cells[self.free_count] = cell
                self.free_count += 1
        if dice and len(dice) != <Py_ssize_t>self.free_count:
            raise ValueError("expected a die for each free cell")
        for cell, (first, faces) in enumerate(dice):
            if not 0 <= first < first + faces <= tile_set.count:
                raise ValueError("a die's faces must be in the tile set")
            self.dice[cell] = Die(first, faces)

    def __dealloc__(self):
        free(self.dice)
        free(self.free_cells)
        free(self.template)

    cdef void shake(self, uint64_t stream, uint32_t* shown, uint32_t* tiles) noexcept nogil:
        """Give each die a face, and a place by an inside-out Fisher-Yates shuffle."""
        cdef uint32_t i, place
        cdef uint64_t bits
        for i in range(self.free_count):
            bits = draw(&stream)
            if self.has_dice:
                place = below(bits >> 32, i + 1)
                shown[i] = shown[place]
                shown[place] = self.dice[i].first + below(bits, self.dice[i].faces)
            else:
                shown[i] = self.tile_set.pick(bits)
        for i in range(self.free_count):
            tiles[self.free_cells[i]] = shown[i]

    def roll(self, uint64_t seed, uint64_t first, size_t count):
        cdef size_t i, cells = <size_t>self.rows * self.columns
        cdef BoardWriter writer = BoardWriter(self.tile_set, self.rows, self.columns, count)
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef uint32_t* tiles = <uint32_t*>zeroed(2 * cells, sizeof(uint32_t))
        try:
            with nogil:
                memcpy(tiles, self.template, cells * sizeof(uint32_t))
                for i in range(count):
                    self.shake(stream_for(seed, first + i), tiles + cells, tiles)
                    writer.write(i, tiles)
                    count_work(&interrupts, cells)
        finally:
            free(tiles)
        return writer
