# Chains of simulated annealing that step together, so that each step is one batch of boards.

from fastboggle._core.board.neighbours cimport neighbour_of
from fastboggle._core.memory cimport Span, span_of, zeroed

from .chance cimport below, draw, stream_for


cdef struct Chain:
    uint64_t stream
    int64_t value  # of `board`, or -1 before the first step
    uint32_t* board
    uint32_t* trial


cdef class Annealer:
    """Call `propose` and `settle` in turn, from one thread."""

    cdef TileSet tile_set
    cdef int rows, columns, cells, count
    cdef Chain* chains
    cdef uint32_t* tiles

    def __cinit__(self, TileSet tile_set not None, int rows, int columns, uint64_t seed, uint64_t first, int count):
        cdef int i
        if min(rows, columns, count) < 1 or <int64_t>rows * columns > 1 << 24:
            raise ValueError("bad size")
        self.tile_set, self.rows, self.columns, self.cells, self.count = tile_set, rows, columns, rows * columns, count
        self.chains = <Chain*>zeroed(count, sizeof(Chain))
        self.tiles = <uint32_t*>zeroed(2 * <size_t>count * self.cells, sizeof(uint32_t))
        for i in range(count):
            self.chains[i].stream, self.chains[i].value = stream_for(seed, first + i), -1
            self.chains[i].board = self.tiles + 2 * <size_t>i * self.cells
            self.chains[i].trial = self.chains[i].board + self.cells

    def __dealloc__(self):
        free(self.chains)
        free(self.tiles)

    cdef int near(self, Chain* chain, int cell) noexcept nogil:
        """One of the cell's neighbours, or the cell itself if the direction drawn leads off the board."""
        cdef int neighbour = neighbour_of(cell, below(draw(&chain.stream), 8), self.rows, self.columns)
        return cell if neighbour < 0 else neighbour

    cdef void edit(self, Chain* chain) noexcept nogil:
        """Change a tile, swap two, or move some neighbours along a chain: edits that keep most words whole."""
        cdef uint32_t* trial = chain.trial
        cdef uint64_t bits = draw(&chain.stream)
        cdef int cell = below(bits, self.cells), kind = below(bits >> 32, 20), other
        if kind < 7:
            trial[cell] = self.tile_set.pick(draw(&chain.stream))
        elif kind < 10:
            other = below(draw(&chain.stream), self.cells)
            trial[cell], trial[other] = trial[other], trial[cell]
        else:
            for _ in range(1 + <int>(kind >= 15) + <int>(kind >= 18)):
                other = self.near(chain, cell)
                trial[cell], trial[other] = trial[other], trial[cell]
                cell = other
            if kind % 3 == 0:
                trial[cell] = self.tile_set.pick(draw(&chain.stream))

    def propose(self):
        """A trial board for each chain."""
        cdef BoardWriter writer = BoardWriter(self.tile_set, self.rows, self.columns, self.count)
        cdef size_t size = self.cells * sizeof(uint32_t)
        cdef Chain* chain
        cdef int i, cell
        for i in range(self.count):
            chain = &self.chains[i]
            memcpy(chain.trial, chain.board, size)
            for cell in range(self.cells if chain.value < 0 else 0):
                chain.trial[cell] = self.tile_set.pick(draw(&chain.stream))
            for _ in range(16):  # a list of one letter allows no change at all
                self.edit(chain)
                if memcmp(chain.trial, chain.board, size):
                    break
            writer.write(i, chain.trial)
        return writer.texts

    def settle(self, scores, double temperature):
        """Take each better trial, and a worse one with the chance (new / old) ** (1 / temperature).

        Ratios, not differences, so that one schedule suits any list and any points.
        """
        cdef Chain* chain
        cdef Span span = span_of(scores, 8)
        cdef const int64_t* values = <const int64_t*>span.items
        cdef double luck
        cdef int i
        for i in range(<int>min(<size_t>self.count, span.count)):
            chain = &self.chains[i]
            luck = ((draw(&chain.stream) >> 11) + 1.0) / 9007199254740992.0
            if values[i] >= chain.value or log((values[i] + 0.01) / (chain.value + 0.01)) > temperature * log(luck):
                chain.board, chain.trial, chain.value = chain.trial, chain.board, values[i]
