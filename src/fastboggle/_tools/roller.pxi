# Roll boards by number: board i of a seed is the same, whichever others are rolled with it.

from fastboggle._core.driver.native cimport Deadline
from fastboggle._core.interrupts cimport Interrupts, count_work
from fastboggle._core.memory cimport zeroed

from .splitmix cimport below, draw, stream_for


cdef struct Die:
    uint32_t first  # its faces are tiles in a row
    uint32_t faces


cdef class Roller:
    """`fixed` maps cells, in row order, to the tiles that they always have. The others are free.

    A hand is the dice for the free cells, each as (first tile, number of faces). It may have more dice than are needed.
    Each board is rolled from one of the `hands`, which are all of one size. With none, tiles are drawn by weight.
    """

    cdef TileSet tile_set
    cdef uint32_t cells, free_count, hands, hand_size
    cdef Die* dice
    cdef uint32_t* free_cells
    cdef uint32_t* template

    def __cinit__(self, TileSet tile_set not None, list hands not None, dict fixed not None):
        cdef size_t cell, die
        self.tile_set, self.cells, self.hands = tile_set, tile_set.rows * tile_set.columns, len(hands)
        self.free_cells = <uint32_t*>zeroed(self.cells, sizeof(uint32_t))
        self.template = <uint32_t*>zeroed(self.cells, sizeof(uint32_t))
        for cell in range(self.cells):
            if fixed and cell in fixed:
                self.template[cell] = index_in(fixed[cell], tile_set.count)
            else:
                self.free_cells[self.free_count] = cell
                self.free_count += 1
        self.hand_size = len(hands[0]) if hands else self.free_count
        if self.hand_size < self.free_count or set(map(len, hands)) - {self.hand_size}:
            raise ValueError("expected a die for each free cell")
        self.dice = <Die*>zeroed(<size_t>self.hands * self.hand_size, sizeof(Die))
        for die, (first, faces) in enumerate([span for hand in hands for span in hand]):
            if not 0 <= first < first + faces <= tile_set.count:
                raise ValueError("a die's faces must be in the tile set")
            self.dice[die] = Die(first, faces)

    def __dealloc__(self):
        free(self.dice)
        free(self.free_cells)
        free(self.template)

    cdef void shake(self, uint64_t stream, uint32_t* shown, uint32_t* tiles) noexcept nogil:
        """Give each die a face, and a place by an inside-out Fisher-Yates shuffle. Places past the cells are unused."""
        cdef const Die* dice = self.dice
        cdef uint32_t i, place
        cdef uint64_t bits
        if self.hands > 1:
            dice += <size_t>below(draw(&stream), self.hands) * self.hand_size
        for i in range(self.hand_size):
            bits = draw(&stream)
            if self.hands:
                place = below(bits >> 32, i + 1)
                shown[i] = shown[place]
                shown[place] = dice[i].first + below(bits, dice[i].faces)
            else:
                shown[i] = self.tile_set.pick(bits)
        for i in range(self.free_count):
            tiles[self.free_cells[i]] = shown[i]

    def roll(self, uint64_t seed, uint64_t first, size_t count, Deadline deadline=None):
        cdef size_t i, cells = self.cells
        cdef BoardWriter writer = BoardWriter(self.tile_set, count)
        cdef Interrupts interrupts = Interrupts(0, NULL)
        if deadline is not None:
            interrupts.stop = &deadline.stop
        cdef uint32_t* tiles = <uint32_t*>zeroed(cells + self.hand_size, sizeof(uint32_t))
        try:
            with nogil:
                memcpy(tiles, self.template, cells * sizeof(uint32_t))
                for i in range(count):
                    self.shake(stream_for(seed, first + i), tiles + cells, tiles)
                    writer.write(i, tiles, self.tile_set.columns)
                    count_work(&interrupts, cells + self.hand_size)
        finally:
            free(tiles)
        return writer
