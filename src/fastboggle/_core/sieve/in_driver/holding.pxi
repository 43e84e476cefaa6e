# Hold a batch's boards for the sieve, each with a key that sorts it among those that lack the same symbols.

from libc.stdint cimport uint16_t

from ..bits cimport prefetch
from ..board.neighbours cimport direction_count, neighbour_of
from ..board.tiles cimport Tiles
from ..memory cimport resized, zeroed
from ..sieve.plan cimport SIEVE_BOARDS, SIEVE_CELLS, BoardSum, Grid, SieveBlock
from ..trie.letters cimport DEAD


cdef void draw_grid(Grid* grid, int rows, int columns, bint diagonals) noexcept nogil:
    cdef int row, cell, direction, neighbour
    memset(grid, 0, sizeof(Grid))
    grid.rows, grid.columns, grid.cells, grid.diagonals = rows, columns, rows * columns, diagonals
    for row in range(rows + 1):
        grid.first_column |= 1u << row * columns
    for cell in range(grid.cells):
        for direction in range(direction_count(diagonals)):
            neighbour = neighbour_of(cell, direction, rows, columns)
            if neighbour >= 0:
                grid.around[cell] |= 1u << neighbour


cdef inline bint fits_the_sieve(const Tiles* tiles) noexcept nogil:
    return tiles.cells <= SIEVE_CELLS and not tiles.special and not tiles.traits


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
        self.rooms = <uint8_t*>resized(NULL, count + 1, self.room_size)  # copy_to reads past a room's end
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
        memcpy(self.room_of(number), tiles.head, tiles.cells)
        key %= SORT_KEYS
        key ^= key >> 8  # to Gray code order, in which each key differs from the next by one symbol
        key ^= key >> 4
        key ^= key >> 2
        key ^= key >> 1
        self.keys[number] = max(key, 1u)

    cdef void copy_to(self, SieveBlock* block, const uint32_t* numbers) noexcept nogil:
        """Copies of a constant size take an instruction or two. What they put past a board, the next one replaces."""
        cdef uint8_t* boards = <uint8_t*>block.boards
        cdef size_t i, cells = self.grid.cells
        for i in range(block.count):
            prefetch(self.room_of(numbers[min(i + 32, block.count - 1)]))
            memcpy(boards + 32 * i, self.room_of(numbers[i]), 32)
            memset(boards + 32 * i + cells, DEAD, 32)
        memset(boards + 32 * block.count, DEAD, 32 * (SIEVE_BOARDS - block.count))
