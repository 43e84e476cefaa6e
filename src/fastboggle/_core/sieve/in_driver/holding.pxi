# Hold a batch's boards for the sieve, each with a key that sorts it among those that lack the same symbols.
# Takes SievePlan and SORT_KEYS from planning.pxi.

from libc.stdint cimport uint16_t

from ..bits cimport lowest_bit
from ..board.neighbours cimport direction_count, neighbour_of
from ..board.tiles cimport Tiles
from ..memory cimport resized, zeroed
from ..sieve.plan cimport SIEVE_CELLS, BoardSum, Grid
from ..trie.letters cimport DEAD


cdef void draw_grid(Grid* grid, int rows, int columns, bint diagonals) noexcept nogil:
    cdef int cell, direction, neighbour
    memset(grid, 0, sizeof(Grid))
    grid.rows, grid.columns, grid.cells = rows, columns, (rows * columns + 3) // 4 * 4
    grid.down, grid.diagonals = columns + 1, diagonals
    for cell in range(rows * columns):
        grid.bit[cell] = 1u << cell + cell // columns
    for cell in range(rows * columns):
        for direction in range(direction_count(diagonals)):
            neighbour = neighbour_of(cell, direction, rows, columns)
            if neighbour >= 0:
                grid.around[lowest_bit(grid.bit[cell])] |= grid.bit[neighbour]
                grid.neighbours[cell][grid.neighbour_count[cell]] = neighbour
                grid.neighbour_count[cell] += 1


cdef inline bint fits_the_sieve(const Tiles* tiles) noexcept nogil:
    cdef bint is_small = tiles.cells <= SIEVE_CELLS and tiles.cells + tiles.rows - 1 <= 32
    return is_small and not tiles.special and not tiles.traits


cdef bint has_only_qu_tails(const Tiles* tiles, int q, int u) noexcept nogil:
    """Whether every q is the tile [qu], and every other tile is one symbol."""
    cdef int cell, tail = 0
    for cell in range(tiles.cells):
        if tiles.head[cell] == q:
            if tail == tiles.tails or tiles.tail_cell[tail] != <uint32_t>cell or tiles.tail_symbol[tail] != u:
                return False
            tail += 1
    return tail == tiles.tails


@cython.final
cdef class HeldBoards:
    """Numbered boards of one shape. A board's room holds its symbols until it is sieved, and then its sum."""

    cdef SievePlan plan
    cdef Grid grid
    cdef size_t room_size
    cdef uint8_t* rooms
    cdef uint16_t* keys  # 0 for a number with no board
    cdef uint32_t* order

    def __cinit__(self, SievePlan plan not None, size_t count, int rows, int columns):
        draw_grid(&self.grid, rows, columns, plan.game.diagonals)
        self.plan, self.room_size = plan, max(<size_t>self.grid.cells, sizeof(BoardSum))
        self.rooms = <uint8_t*>resized(NULL, count, self.room_size)
        self.keys = <uint16_t*>zeroed(count, sizeof(uint16_t))
        self.order = <uint32_t*>resized(NULL, count, sizeof(uint32_t))

    def __dealloc__(self):
        free(self.rooms)
        free(self.keys)
        free(self.order)

    cdef inline uint8_t* room_of(self, size_t number) noexcept nogil:
        return self.rooms + number * self.room_size

    cdef inline void add(self, size_t number, const Tiles* tiles) noexcept nogil:
        """If the sieve can take the board."""
        if tiles.rows != self.grid.rows or tiles.columns != self.grid.columns or not fits_the_sieve(tiles):
            return
        cdef uint32_t key = self.plan.sort_key(tiles.head, tiles.cells)
        if (tiles.tails or key >= SORT_KEYS) and not has_only_qu_tails(tiles, self.plan.q, self.plan.u):
            return
        memset(self.room_of(number) + self.grid.cells - 4, DEAD, 4)
        memcpy(self.room_of(number), tiles.head, tiles.cells)
        key %= SORT_KEYS
        key ^= key >> 8  # to Gray code order, in which each key differs from the next by one symbol
        key ^= key >> 4
        key ^= key >> 2
        key ^= key >> 1
        self.keys[number] = max(key, 1u)
