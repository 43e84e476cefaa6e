# The lane search, part two: a board's way in and out.

from libc.string cimport memset

from .alphabet cimport DEAD
from .game cimport Game, Totals, add_up, node_of
from .grid cimport Grid
from .lanes cimport Context
from .trie cimport LONG, NODE_BITS, ROOT_BASE, SIZE_BITS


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


cdef inline void set_vertex(Walk* walk, int vertex, uint32_t symbol, uint64_t neighbours, int width) noexcept nogil:
    if width == 16:
        walk.vertices[vertex] = symbol << 16 | <uint32_t>neighbours
    else:
        v_set_row(walk.vertices, width, vertex, symbol, <uint32_t>neighbours, neighbours >> 32)


cdef inline void draw_graph(Scratch* scratch, Walk* walk, const Game* game, const Grid* grid, int width) noexcept nogil:
    """Paths enter a tile at its head, must go through its tail, and may end or leave only at its last vertex."""
    cdef uint32_t[2][DEAD + 8] holding  # symbol -> the vertices that hold it
    cdef const uint8_t* head = grid.head
    cdef int vertex, tail, before, half, cells = grid.cells
    cdef uint32_t cell, symbol
    if grid.rows != scratch.rows or grid.columns != scratch.columns:
        link_cells(scratch, grid.rows, grid.columns, game.diagonals)
    memset(holding, 0, sizeof(holding[0]) * (2 if width == 64 else 1))
    for vertex in range(cells):
        symbol = head[vertex]
        holding[vertex >> 5 if width == 64 else 0][symbol] |= 1u << (vertex & 31)
        set_vertex(walk, vertex, symbol, scratch.neighbours[vertex], width)
    for tail in range(grid.tails if width > 16 else 0):
        vertex, cell = cells + tail, grid.tail_cell[tail]
        if tail and grid.tail_cell[tail - 1] == cell:
            before, symbol = vertex - 1, grid.tail_symbol[tail - 1]
        else:
            before, symbol = cell, head[cell]
        set_vertex(walk, before, symbol | INSIDE_TILE, <uint64_t>1 << vertex, width)
        set_vertex(walk, vertex, grid.tail_symbol[tail], scratch.neighbours[cell], width)
        holding[vertex >> 5][grid.tail_symbol[tail]] |= 1u << (vertex & 31)
    for half in range(2 if width == 64 else 1):
        v_set_map(walk.holders[half], holding[half], game.symbols, min(width, 32))


cdef inline void start_paths(Walk* walk, int cells, int width) noexcept nogil:
    """One path at the root for each cell, whose only move is to that cell."""
    cdef int i, word
    for i in range((cells + LANES - 1) // LANES):
        v_store(walk.base + i * LANES, v_splat(ROOT_BASE))
        for word in range(width // 16):
            v_store(&walk.sets[word][i * LANES], v_splat(0))
        v_store(&walk.sets[2 * (i * LANES >> 5)][i * LANES], v_splat(1u << (i * LANES & 31)) << v_lane_numbers())
    walk.top = cells
    walk.hit_count = walk.paths = 0


cdef inline int whole_vectors(Walk* walk) noexcept nogil:
    """Pad the hits with zeros, and return how many vectors they fill."""
    v_store(walk.hits + walk.hit_count, v_splat(0))
    return (walk.hit_count + LANES - 1) // LANES


cdef inline void blank_repeats(Walk* walk, uint64_t* marks) noexcept nogil:
    """Turn every hit but the first of its kind into 0, which is EMPTY_NODE."""
    cdef uint32_t* hits = walk.hits
    cdef uint64_t before
    cdef uint32_t hit
    cdef size_t i, vectors = whole_vectors(walk)
    cdef int lane
    for i in range(vectors):
        for lane in range(LANES):
            hit = hits[i * LANES + lane]
            before = marks[node_of(hit) >> 6]
            marks[node_of(hit) >> 6] = before | <uint64_t>1 << (hit & 63)
            hits[i * LANES + lane] = hit & <uint32_t>(before >> (hit & 63) & 1) - 1
    for i in range(vectors):
        for lane in range(LANES):
            marks[node_of(hits[i * LANES + lane]) >> 6] = 0


cdef inline void keep_hits_from(Walk* walk, uint32_t least_size) noexcept nogil:
    cdef int i, kept = 0
    cdef vec hits
    cdef choice chosen
    for i in range(whole_vectors(walk)):
        hits = v_load(walk.hits + i * LANES)
        chosen = v_at_least(hits >> NODE_BITS, v_splat(least_size))
        v_store(walk.hits + kept, v_pack(chosen, hits))
        kept += v_count(chosen)
    walk.hit_count = kept


cdef inline bint add_up_sizes(Walk* walk, const Game* game, Totals* totals) noexcept nogil:
    """The same as add_up, from the hits' sizes, so reading only the longest words' keys. Fails if a word is LONG."""
    cdef uint32_t[3][LANES] lanes
    cdef vec sizes, longest = v_splat(0), score = v_splat(0), count = v_splat(0)
    cdef uint32_t size = 1, total_score = 0, total_count = 0, best_key = 0
    cdef int i
    for i in range(whole_vectors(walk)):
        sizes = v_load(walk.hits + i * LANES) >> NODE_BITS
        longest = v_max(longest, sizes)
        score = score + v_sixteen(game.small_points, sizes)
        count = count - ~v_is_zero(sizes)
    v_store(lanes[0], longest)
    v_store(lanes[1], score)
    v_store(lanes[2], count)
    for i in range(LANES):
        size = max(size, lanes[0][i])
        total_score += lanes[1][i]
        total_count += lanes[2][i]
    if size == LONG:
        return False
    keep_hits_from(walk, size)
    for i in range(walk.hit_count):
        best_key = max(best_key, game.keys[node_of(walk.hits[i])])
    totals[0] = Totals(total_score, total_count, best_key)
    return True


cdef int finish(Walk* walk, const Context* context) except -1 nogil:
    cdef const Game* game = context.game
    blank_repeats(walk, context.marks)
    if context.ids != NULL:
        walk.job.first_id = context.ids.count
    if context.ids != NULL or not game.has_small_points or not add_up_sizes(walk, game, &walk.job.totals):
        keep_hits_from(walk, 1)
        add_up(game, walk.hits, walk.hit_count, &walk.job.totals, context.ids)
    walk.job.solved = True
    return 0
