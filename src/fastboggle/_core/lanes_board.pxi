# The lane search, part two: a board's way in.

from libc.string cimport memset

from .alphabet cimport DEAD
from .game cimport Game
from .grid cimport Grid
from .trie cimport ROOT_BASE


cdef void link_cells(Scratch* scratch, int rows, int columns, bint diagonals) noexcept nogil:
    cdef int row, column, r, c
    scratch.rows, scratch.columns = rows, columns
    memset(scratch.neighbours, 0, sizeof(scratch.neighbours))
    for row in range(rows):
        for column in range(columns):
            for r in range(max(row - 1, 0), min(row + 2, rows)):
                for c in range(max(column - 1, 0), min(column + 2, columns)):
                    if (r != row) + (c != column) == 1 or diagonals and r != row:
                        scratch.neighbours[row * columns + column] |= <uint64_t>1 << r * columns + c


cdef inline void set_vertex(Walk* walk, int vertex, uint32_t symbol, uint64_t neighbours, Form form) noexcept nogil:
    if form == SMALL:
        walk.vertices[vertex] = symbol << 16 | <uint32_t>neighbours
    else:
        v_set_row(walk.vertices, width_of(form), vertex, symbol, <uint32_t>neighbours, neighbours >> 32)


cdef inline vec padded_neighbours(const Walk* walk, vec bit, vec vertex) noexcept nogil:
    return bit * v_splat(walk.after) | v_splat(walk.before) >> (~vertex & v_splat(31))


cdef inline int draw_padded(Walk* walk, uint32_t* holding, const Grid* grid, bint diagonals) noexcept nogil:
    """Returns the number of vertices, holes and all."""
    cdef const uint8_t* head = grid.head
    cdef int vertex = 0, column, rows = grid.rows, columns = grid.columns
    cdef uint32_t[LANES] around
    cdef uint64_t next_row = 0b111 if diagonals else 0b010
    around[0] = 0
    walk.after = 0b10 | next_row << columns
    walk.before = 1u << 30 | next_row << 29 >> columns
    for _ in range(rows):
        if vertex:
            set_vertex(walk, vertex - 1, DEAD, 0, PADDED)
        for column in range(columns):
            holding[head[column]] |= 1u << vertex + column
            if LANES == 1:
                v_store(around, padded_neighbours(walk, v_splat(1u << vertex + column), v_splat(vertex + column)))
            set_vertex(walk, vertex + column, head[column], around[0], PADDED)
        head += columns
        vertex += columns + 1
    return vertex - 1


cdef inline void draw_graph(
    const Scratch* scratch, Walk* walk, uint32_t[48]* holding, const Grid* grid, Form form
) noexcept nogil:
    """Paths enter a tile at its head, must go through its tail, and may end or leave only at its last vertex."""
    cdef const uint8_t* head = grid.head
    cdef int vertex, tail, before, cells = grid.cells
    cdef uint32_t cell, symbol
    for vertex in range(cells):
        symbol = head[vertex]
        holding[vertex >> 5 if form == LARGE else 0][symbol] |= 1u << (vertex & 31)
        set_vertex(walk, vertex, symbol, scratch.neighbours[vertex], form)
    for tail in range(grid.tails if has_tails(form) else 0):
        vertex, cell = cells + tail, grid.tail_cell[tail]
        if tail and grid.tail_cell[tail - 1] == cell:
            before, symbol = vertex - 1, grid.tail_symbol[tail - 1]
        else:
            before, symbol = cell, head[cell]
        set_vertex(walk, before, symbol | INSIDE_TILE, <uint64_t>1 << vertex, form)
        set_vertex(walk, vertex, grid.tail_symbol[tail], scratch.neighbours[cell], form)
        holding[vertex >> 5][grid.tail_symbol[tail]] |= 1u << (vertex & 31)


cdef inline void start_paths(Walk* walk, int count, Form form) noexcept nogil:
    """One path at the root for each of the first vertices, whose only move is to that vertex."""
    cdef int i, half
    cdef vec moves
    for i in range((count + LANES - 1) // LANES):
        v_store(walk.base.of + i * LANES, v_splat(ROOT_BASE))
        moves = v_splat(1u << (i * LANES & 31)) << v_lane_numbers()
        if form == SMALL:
            v_store(walk.sets[0].of + i * LANES, moves | v_splat(0xFFFF0000u))
        for half in range(width_of(form) // 32):
            v_store(walk.sets[2 * half].of + i * LANES, moves if half == i * LANES >> 5 else v_splat(0))
            v_store(walk.sets[2 * half + 1].of + i * LANES, ~v_splat(0))
    walk.top = count
    walk.hit_count = walk.checks = 0


cdef inline void begin(Scratch* scratch, Walk* walk, const Game* game, Job* job, Form form) noexcept nogil:
    cdef uint32_t[2][48] holding  # symbol -> the vertices that hold it, in whole vectors
    cdef const Grid* grid = &job.grid
    cdef int i, half, halves = 2 if form == LARGE else 1
    walk.job, walk.vertex_count = job, grid.cells + grid.tails
    if walk.form != form:  # a lane with no move may read any vertex, so each must hold a symbol
        walk.form = form
        memset(walk.vertices, 0, sizeof(walk.vertices))
    for half in range(halves):
        for i in range(48 // LANES):
            v_store(holding[half] + i * LANES, v_splat(0))
    if form == PADDED:
        start_paths(walk, draw_padded(walk, holding[0], grid, game.diagonals), form)
    else:
        if grid.rows != scratch.rows or grid.columns != scratch.columns:
            link_cells(scratch, grid.rows, grid.columns, game.diagonals)
        draw_graph(scratch, walk, holding, grid, form)
        start_paths(walk, grid.cells, form)
    for half in range(halves):
        v_set_map(walk.holders[half], holding[half], game.symbols, bits_in_half(walk, half, form))
