# Put a board into a slot: its tiles as a graph, and one path for each cell to start from.

from libc.stdint cimport uint32_t, uint64_t, uint8_t
from libc.string cimport memset

from fastboggle._core.board.neighbours cimport direction_count, neighbour_of, offset_of
from fastboggle._core.board.tiles cimport NEXT_CHOICE, Tiles
from fastboggle._core.game cimport Game
from fastboggle._core.lanes.kernel cimport LARGE, MEDIUM, MOST_VERTICES, PADDED, SMALL, Form, Job
from fastboggle._core.trie.letters cimport DEAD
from fastboggle._core.trie.nodes cimport ROOT_BASE


cdef void link_cells(Scratch* scratch, int rows, int columns, bint diagonals) noexcept nogil:
    """Work out the neighbours for one shape. They are kept, since a batch's boards mostly share it."""
    cdef int cell, direction, neighbour, offset
    scratch.rows, scratch.columns, scratch.after, scratch.before = rows, columns, 0, 0
    memset(scratch.neighbours, 0, sizeof(scratch.neighbours))
    for direction in range(direction_count(diagonals)):
        offset = offset_of(direction, columns + 1)
        if 0 < offset < 32:
            scratch.after |= 1u << offset
        elif -32 < offset < 0:
            scratch.before |= 1u << 31 + offset
        for cell in range(rows * columns):
            neighbour = neighbour_of(cell, direction, rows, columns)
            if neighbour >= 0:
                scratch.neighbours[cell] |= <uint64_t>1 << neighbour


cdef inline vec padded_neighbours(const Slot* slot, vec bit, vec vertex) noexcept nogil:
    return bit * v_splat(slot.after) | v_splat(slot.before) >> (~vertex & v_splat(31))


cdef inline int draw_padded(Slot* slot, uint32_t* holding, const Tiles* tiles) noexcept nogil:
    """Returns the number of vertices, holes and all."""
    cdef const uint8_t* head = tiles.head
    cdef int vertex = 0, column, rows = tiles.rows, columns = tiles.columns
    cdef uint32_t[LANES] around
    around[0] = 0
    for _ in range(rows):
        if vertex:
            set_vertex(slot, vertex - 1, DEAD, 0, PADDED)
        for column in range(columns):
            holding[head[column]] |= 1u << vertex + column
            if LANES == 1:
                v_store(around, padded_neighbours(slot, v_splat(1u << vertex + column), v_splat(vertex + column)))
            set_vertex(slot, vertex + column, head[column], around[0], PADDED)
        head += columns
        vertex += columns + 1
    return vertex - 1


cdef inline void draw_graph(
    Slot* slot, const uint64_t* neighbours, uint32_t[48]* holding, const Tiles* tiles, Form form, bint tracked
) noexcept nogil:
    """Paths enter a tile at its head, must go through its tail, and may end or leave only at its last vertex."""
    cdef const uint8_t* head = tiles.head
    cdef int vertex, tail, before, cells = tiles.cells
    cdef uint32_t cell, symbol
    for vertex in range(cells):
        symbol = head[vertex]
        holding[vertex >> 5 if form == LARGE else 0][symbol] |= 1u << (vertex & 31)
        set_vertex(slot, vertex, symbol, neighbours[vertex], form)
    for tail in range(tiles.tails if has_tails(form) else 0):
        vertex, cell = cells + tail, tiles.tail_cell[tail]
        if tail and tiles.tail_cell[tail - 1] == cell:
            before, symbol = vertex - 1, tiles.tail_symbol[tail - 1]
        else:
            before, symbol = cell, head[cell]
        if tracked and tiles.tail_symbol[tail] == NEXT_CHOICE:
            continue
        if not tracked or symbol < DEAD:  # else a choice begins here
            set_vertex(slot, before, symbol | INSIDE_TILE, <uint64_t>1 << vertex, form)
        set_vertex(slot, vertex, tiles.tail_symbol[tail], neighbours[cell], form)
        holding[vertex >> 5][tiles.tail_symbol[tail]] |= 1u << (vertex & 31)


cdef inline void start_paths(Slot* slot, int count, Form form, bint tracked) noexcept nogil:
    """One path at the root for each of the first vertices, whose only move is to that vertex."""
    cdef int i, half
    cdef vec moves
    for i in range((count + LANES - 1) // LANES):
        v_store(slot.base.of + i * LANES, v_splat(ROOT_BASE))
        if tracked:
            v_store(slot.track.origins.of + i * LANES, v_splat(i * LANES) + v_lane_numbers())
        moves = v_splat(1u << (i * LANES & 31)) << v_lane_numbers()
        if form == SMALL:
            v_store(slot.sets[0].of + i * LANES, moves | v_splat(0xFFFF0000u))
        for half in range(width_of(form) // 32):
            v_store(slot.sets[2 * half].of + i * LANES, moves if half == i * LANES >> 5 else v_splat(0))
            v_store(slot.sets[2 * half + 1].of + i * LANES, ~v_splat(0))
    slot.top = count
    slot.hit_count = slot.checks = 0


cdef inline void begin_as(
    Scratch* scratch, Slot* slot, const Game* game, Job* job, Form form, bint tracked
) noexcept nogil:
    cdef uint32_t[2][48] holding  # for each symbol, the vertices that hold it. 48 fills whole vectors
    cdef uint64_t[MOST_VERTICES] amended
    cdef const uint64_t* neighbours = scratch.neighbours
    cdef const Tiles* tiles = &job.tiles
    cdef int i, half, halves = 2 if form == LARGE else 1
    slot.job, slot.vertex_count = job, tiles.cells + tiles.tails
    if slot.form != form:  # a lane with no move may read any vertex, so each must hold a symbol
        slot.form = form
        memset(slot.vertices, 0, sizeof(slot.vertices))
    for half in range(halves):
        for i in range(48 // LANES):
            v_store(holding[half] + i * LANES, v_splat(0))
    if tiles.rows != scratch.rows or tiles.columns != scratch.columns:
        link_cells(scratch, tiles.rows, tiles.columns, game.diagonals)
    if form == PADDED:
        slot.after, slot.before = scratch.after, scratch.before
        start_paths(slot, draw_padded(slot, holding[0], tiles), form, False)
    elif tracked:
        slot.track.wildcards[0] = slot.track.wildcards[1] = slot.track.either_count = 0
        if tiles.special:
            link_special_tiles(slot.track, amended, scratch.neighbours, tiles)
            neighbours = amended
        draw_graph(slot, neighbours, holding, tiles, form, True)
        start_paths(slot, tiles.cells, form, True)
        if tiles.special:
            start_on_special_tiles(slot, neighbours, game, tiles, form)
    else:
        draw_graph(slot, neighbours, holding, tiles, form, False)
        start_paths(slot, tiles.cells, form, False)
    for half in range(halves):
        v_set_map(slot.holders[half], holding[half], game.symbols, bits_in_half(slot, half, form))


cdef void begin(Scratch* scratch, Slot* slot, const Game* game, Job* job, Form form, bint tracked) noexcept nogil:
    """Not inline: it runs only once a board, and a copy at each call would take most of the compiler's time."""
    if form == SMALL:
        begin_as(scratch, slot, game, job, SMALL, tracked)
    elif form == PADDED:
        begin_as(scratch, slot, game, job, PADDED, False)
    elif form == MEDIUM:
        begin_as(scratch, slot, game, job, MEDIUM, tracked)
    else:
        begin_as(scratch, slot, game, job, LARGE, tracked)
