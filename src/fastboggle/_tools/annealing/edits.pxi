# The small changes that annealing tries. Each keeps most of a board's words whole.
#
# A board here is an array of tile numbers with a border of holes, which are tile 0. A place is an index into it.

from fastboggle._core.board.neighbours cimport direction_count, offset_of

from .splitmix cimport below, draw, scramble

cdef enum:
    MOST_MOVED = 4  # tiles in one edit


cdef struct Place:
    bint is_free  # whether edits may change it
    uint32_t form  # as in TileSet: cells with the same multiplier have the same form
    float centrality  # how much a pair of tiles counts here. In sixteenths, so that sums of products are exact
    uint64_t key  # random. A board's hash is the sum of key x tile


cdef struct Places:
    Place* places
    uint32_t* free_places
    uint32_t free_count
    int directions
    int[8] offsets


cdef struct Edit:
    # Tiles move one step along `places`. The first goes round to the last place, unless a new tile comes in for it.
    int count
    bint brings_in
    uint32_t[MOST_MOVED] places
    uint32_t[MOST_MOVED] before
    uint32_t[MOST_MOVED] after


cdef inline bint draw_edit(
    Edit* edit, const Places* grid, const uint32_t* board, TileSet tile_set, bint may_bring_in, uint64_t* stream
) noexcept nogil:
    """Change a tile, swap any two, or move up to four along a path. Returns whether the board would differ."""
    cdef uint64_t bits = draw(stream), more_bits = draw(stream)
    cdef uint32_t kind = below(bits >> 32, 20) if may_bring_in else 7 + below(bits >> 32, 13), place, differences = 0
    cdef int i, length = 1 + <int>(kind >= 7) + <int>(kind >= 15) + <int>(kind >= 18)
    cdef bint is_new
    edit.places[0], edit.count = grid.free_places[below(bits, grid.free_count)], 1
    if 7 <= kind < 10:
        edit.places[1] = grid.free_places[below(more_bits >> 32, grid.free_count)]
        edit.count += edit.places[1] != edit.places[0]
    elif kind >= 10:
        for i in range(8):  # a step may lead to a place that is fixed, or on the path already
            place = edit.places[edit.count - 1] + grid.offsets[more_bits >> 32 + 3 * i & grid.directions - 1]
            is_new = (place != edit.places[0]) & (place != edit.places[edit.count // 2])
            edit.places[edit.count] = place
            edit.count += grid.places[place].is_free & is_new
            if edit.count == length:
                break
    for i in range(edit.count):
        edit.before[i] = board[edit.places[i]]
    for i in range(edit.count - 1):
        edit.after[i] = edit.before[i + 1]
        differences |= edit.after[i] ^ edit.before[i]
    edit.after[edit.count - 1] = edit.before[0]
    if may_bring_in and (kind < 7 or kind in (12, 15, 18)):
        edit.after[edit.count - 1] = tile_set.pick(more_bits)
    edit.brings_in = edit.after[edit.count - 1] != edit.before[0]
    return differences or edit.brings_in


cdef inline void put_tiles(uint32_t* board, const Edit* edit, const uint32_t* tiles) noexcept nogil:
    """Pass edit.after to make the edit, and edit.before to undo it."""
    cdef int i
    for i in range(edit.count):
        board[edit.places[i]] = tiles[i]


cdef inline uint64_t hash_after(uint64_t board_hash, const Places* grid, const Edit* edit) noexcept nogil:
    cdef int i
    for i in range(edit.count):
        board_hash += grid.places[edit.places[i]].key * (<uint64_t>edit.after[i] - edit.before[i])
    return board_hash


cdef inline uint32_t place_of(size_t cell, uint32_t columns) noexcept nogil:
    return (cell // columns + 1) * (columns + 2) + cell % columns + 1


cdef void lay_out_grid(Places* grid, TileSet tile_set, const uint32_t* board, bint diagonals) noexcept nogil:
    """Fill in all but `is_free`, which must be set already. `board` must have its fixed tiles."""
    cdef uint32_t cell, place, neighbour, neighbours
    cdef int way
    grid.directions = direction_count(diagonals)
    for way in range(grid.directions):
        grid.offsets[way] = offset_of(way, tile_set.columns + 2)
    for place in range((tile_set.rows + 2) * (tile_set.columns + 2)):
        grid.places[place].centrality = 0.5
    for cell in range(tile_set.rows * tile_set.columns):
        place, neighbours = place_of(cell, tile_set.columns), 0
        for way in range(grid.directions):
            neighbour = place + grid.offsets[way]
            neighbours += grid.places[neighbour].is_free or board[neighbour] != 0
        if grid.places[place].is_free or board[place] != 0:
            grid.places[place].centrality = <int>(16 * sqrt(neighbours / (0.75 * grid.directions))) / 16.0
        grid.places[place].form, grid.places[place].key = tile_set.form_of[cell], scramble(place)
        if grid.places[place].is_free:
            grid.free_places[grid.free_count] = place
            grid.free_count += 1
