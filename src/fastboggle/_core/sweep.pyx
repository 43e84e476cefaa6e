"""The search for large boards: walk the trie once for a band of cells, carrying every path that spells the prefix.

The loops over paths have no branch on the data. A path has no visited set, and is traced back when a letter repeats.
"""

from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from .alphabet cimport DEAD, SYMBOLS
from .field cimport SYMBOL_BITS, TILE_END, tail_of
from .finds cimport drop_if_finished, follow, is_wanted, open_children, record
from .support cimport lowest_bit, resized, tick, zeroed
from .trie cimport EMPTY_NODE, ROOT, child_of

cdef enum:
    FIRST_BAND = 1 << 13  # starting cells. A small band finishes the common branches cheaply
    LAST_BAND = 1 << 16  # and a large one shares each visit to a node among more paths, until it leaves the cache
    ROOM = 1 << 20  # paths
    PATHS_A_CELL = 1_000  # past this, or past ROOM, the board defeats pruning and is left to the other searches

cdef uint64_t EACH_BYTE = 0x0101010101010101


cdef struct Paths:
    int* cell
    uint32_t* near  # a mask of the head symbols around the cell
    uint32_t* before  # the path that this one extends


cdef struct Sweep:
    Finds* finds
    const Field* field
    uint32_t* near  # by cell
    uint64_t* around  # by cell, the head symbol in each direction, a byte each
    int* starts  # the cells of a band
    Paths paths  # a stack of lists, one for each node from the root down
    uint32_t* chosen  # the paths being extended, and the directions that each has left
    uint64_t* directions
    int64_t paths_left
    uint8_t[256] heads  # of the paths' tiles, counting from 1; a word has at most 255


cdef size_t choose(Sweep* sweep, size_t first, size_t end, int symbol) noexcept nogil:
    """List the paths that have `symbol` next to them, and return how many."""
    cdef const uint32_t* near = sweep.paths.near
    cdef uint32_t* chosen = sweep.chosen
    cdef size_t i, count = 0
    for i in range(first, end):
        chosen[count] = i
        count += near[i] >> symbol & 1
    return count


cdef size_t extend(Sweep* sweep, size_t count, size_t top, int symbol) noexcept nogil:
    """Move the chosen paths to each neighbour that starts with `symbol`.

    The new paths start at `top`, with no `near` yet; returns where they stop. Needs room for eight a path.
    """
    cdef int* cells = sweep.paths.cell
    cdef uint32_t* before = sweep.paths.before
    cdef const uint64_t* around = sweep.around
    cdef const int* steps = &sweep.field.steps[0]
    cdef uint32_t* chosen = sweep.chosen
    cdef uint64_t* directions = sweep.directions
    cdef uint64_t left, symbols = EACH_BYTE * symbol
    cdef size_t i, forks = 0
    cdef uint32_t path
    for i in range(count):
        directions[i] = around[cells[chosen[i]]]
    for i in range(count):
        path = chosen[i]
        # A byte that matches becomes 0, and is then the only kind that 0x80 minus it leaves with its top bit.
        left = EACH_BYTE * 0x80 - (directions[i] ^ symbols) & EACH_BYTE * 0x80
        cells[top + i], before[top + i] = cells[path] + steps[<unsigned int>lowest_bit(left) >> 3], path
        directions[i] = left & left - 1
    for i in range(count):
        chosen[forks] = i
        forks += directions[i] != 0
    count += top
    for i in range(forks):
        left, path = directions[chosen[i]], before[top + chosen[i]]
        while left:
            cells[count], before[count] = cells[path] + steps[<unsigned int>lowest_bit(left) >> 3], path
            count += 1
            left &= left - 1
    sweep.paths_left -= count - top
    return count


cdef size_t keep_useful(Sweep* sweep, size_t first, size_t end, uint32_t useful) noexcept nogil:
    """Look around new paths. Unless `useful` is 0, keep only those near one of its symbols. Returns the new end."""
    cdef Paths paths = sweep.paths
    cdef const uint32_t* near = sweep.near
    cdef uint32_t symbols
    cdef size_t i, top = first
    for i in range(first, end):  # a loop of its own, so that its cache misses overlap
        paths.near[i] = near[paths.cell[i]]
    if not useful:
        return end
    for i in range(first, end):
        symbols = paths.near[i]
        paths.cell[top], paths.near[top], paths.before[top] = paths.cell[i], symbols, paths.before[i]
        top += symbols & useful != 0
    return top


cdef size_t drop_revisits(Sweep* sweep, size_t first, size_t end, int length) noexcept nogil:
    """Keep the paths whose last cell is new to them. Only a tile with the same head could be that cell."""
    cdef Paths paths = sweep.paths
    cdef size_t i, top = first
    cdef int cell, earliest = 1
    cdef uint32_t path
    cdef bint is_new
    while sweep.heads[earliest] != sweep.heads[length]:
        earliest += 1
    if earliest >= length - 1:
        return end
    for i in range(first, end):
        cell, path, is_new = paths.cell[i], paths.before[i], True
        paths.cell[top], paths.near[top], paths.before[top] = cell, paths.near[i], path
        for _ in range(earliest, length - 1):
            path = paths.before[path]
            is_new &= paths.cell[path] != cell
        top += is_new
    sweep.paths_left -= (end - first) * (length - earliest) // 8
    sweep.finds.watch.work += (end - first) * (length - earliest)
    return top


cdef int visit(Sweep* sweep, uint32_t node, size_t first, size_t end, int length) except -1 nogil:
    """Paths first..end have `length` tiles and spell the node's prefix."""
    cdef Finds* finds = sweep.finds
    cdef uint32_t wanted = open_children(finds, node), near = 0, useful, child
    cdef size_t i, top
    cdef int symbol
    if is_wanted(finds, node):
        record(finds, node)
    if wanted & wanted - 1:
        for i in range(first, end):
            near |= sweep.paths.near[i]
        wanted &= near
    if end + 8 * (end - first) >= ROOM:
        sweep.paths_left = -1
    while wanted and sweep.paths_left >= 0:
        symbol = lowest_bit(wanted)
        wanted &= wanted - 1
        child = child_of(finds.nodes, node, symbol)
        useful = 0 if is_wanted(finds, child) or sweep.field.tailed_heads >> symbol & 1 else open_children(finds, child)
        top = extend(sweep, choose(sweep, first, end, symbol), end, symbol)
        sweep.heads[length + 1] = symbol
        top = drop_revisits(sweep, end, keep_useful(sweep, end, top, useful), length + 1)
        enter(sweep, node, symbol, end, top, length + 1)
        tick(finds.watch, 16 + end - first)
    return 0


cdef size_t gather_tail(Sweep* sweep, size_t first, size_t end, const uint8_t* tail) noexcept nogil:
    """Move the paths whose last tile has this tail to the end of the list, and return where they begin."""
    cdef Paths paths = sweep.paths
    cdef const uint8_t* other
    cdef size_t at
    while first < end:
        other, at = tail_of(sweep.field, paths.cell[first]), 0
        while other[at] == tail[at] != TILE_END:
            at += 1
        if other[at] != tail[at]:
            first += 1
            continue
        end -= 1
        paths.cell[first], paths.cell[end] = paths.cell[end], paths.cell[first]
        paths.near[first], paths.near[end] = paths.near[end], paths.near[first]
        paths.before[first], paths.before[end] = paths.before[end], paths.before[first]
    return end


cdef int enter(Sweep* sweep, uint32_t parent, int symbol, size_t first, size_t end, int length) except -1 nogil:
    """Paths first..end have stepped onto tiles that start with `symbol`. Visit one node for each kind of tile."""
    cdef const uint8_t* tail
    cdef uint32_t node
    cdef size_t same
    while first < end and sweep.paths_left >= 0:
        tail, same = tail_of(sweep.field, sweep.paths.cell[first]), first
        if sweep.field.tailed_heads >> symbol & 1:
            same = gather_tail(sweep, first, end, tail)
            sweep.paths_left -= (end - first) // 8
            tick(sweep.finds.watch, end - first)
        node = follow(sweep.finds, child_of(sweep.finds.nodes, parent, symbol), tail)
        if node != EMPTY_NODE:
            visit(sweep, node, same, end, length)
            drop_if_finished(sweep.finds, parent, symbol, tail)
        end = same
    return 0


cdef void sort_by_head(Sweep* sweep, int first_cell, int end_cell, uint32_t* ends) noexcept nogil:
    """List the cells in `starts`, symbol by symbol, and give where each symbol's cells end."""
    cdef const uint8_t* tile = sweep.field.tile
    cdef uint32_t total = 0
    cdef int symbol, cell
    memset(ends, 0, (DEAD + 1) * sizeof(uint32_t))
    for cell in range(first_cell, end_cell):
        ends[tile[cell] & SYMBOL_BITS] += 1
    for symbol in range(DEAD + 1):
        ends[symbol], total = total, total + ends[symbol]
    for cell in range(first_cell, end_cell):
        symbol = tile[cell] & SYMBOL_BITS
        sweep.starts[ends[symbol]] = cell
        ends[symbol] += 1


cdef int sweep_band(Sweep* sweep, int first_cell, int end_cell) except -1 nogil:
    cdef uint32_t[DEAD + 1] ends
    cdef size_t first = 0, count
    cdef int symbol
    sweep.paths_left = <int64_t>PATHS_A_CELL * max(end_cell - first_cell, <int>FIRST_BAND)
    sort_by_head(sweep, first_cell, end_cell, ends)
    for symbol in range(SYMBOLS):
        count = ends[symbol] - first
        if open_children(sweep.finds, ROOT) >> symbol & 1:
            memcpy(sweep.paths.cell, sweep.starts + first, count * sizeof(int))
            memset(sweep.paths.before, 0, count * sizeof(uint32_t))
            sweep.heads[1] = symbol
            enter(sweep, ROOT, symbol, 0, keep_useful(sweep, 0, count, 0), 1)
        first += count
    tick(sweep.finds.watch, end_cell - first_cell)
    return sweep.paths_left >= 0


cdef int prepare(Sweep* sweep) except -1 nogil:
    cdef const Field* field = sweep.field
    cdef int cell, direction, width = field.width
    cdef uint64_t symbol, near, around
    sweep.starts = <int*>resized(NULL, LAST_BAND, sizeof(int))
    sweep.paths.cell = <int*>resized(NULL, ROOM, sizeof(int))
    sweep.paths.near = <uint32_t*>resized(NULL, ROOM, sizeof(uint32_t))
    sweep.paths.before = <uint32_t*>resized(NULL, ROOM, sizeof(uint32_t))
    sweep.chosen = <uint32_t*>resized(NULL, ROOM, sizeof(uint32_t))
    sweep.directions = <uint64_t*>resized(NULL, ROOM, sizeof(uint64_t))
    sweep.near = <uint32_t*>zeroed(field.size, sizeof(uint32_t))
    sweep.around = <uint64_t*>zeroed(field.size, sizeof(uint64_t))
    for cell in range(width + 1, field.size - width - 1):
        near = around = 0
        for direction in range(8):
            symbol = field.tile[cell + field.steps[direction]] & SYMBOL_BITS if direction < field.directions else DEAD
            near |= <uint64_t>1 << symbol
            around |= symbol << 8 * direction
        sweep.near[cell], sweep.around[cell] = <uint32_t>near, around  # the cast drops DEAD
        tick(sweep.finds.watch, 2)
    return 0


cdef int search_by_sweeping(Finds* finds, const Field* field) except -1 nogil:
    """Returns whether the search was complete. If not, what it found and dropped is still right."""
    cdef Sweep* sweep = <Sweep*>zeroed(0, sizeof(Sweep))
    cdef int cell = 0, band = FIRST_BAND
    sweep.finds, sweep.field = finds, field
    try:
        prepare(sweep)
        while cell < field.size:
            if not sweep_band(sweep, cell, min(cell + band, field.size)):
                return False
            cell += band
            band = min(2 * band, <int>LAST_BAND)
        return True
    finally:
        free(sweep.starts)
        free(sweep.paths.cell)
        free(sweep.paths.near)
        free(sweep.paths.before)
        free(sweep.chosen)
        free(sweep.directions)
        free(sweep.near)
        free(sweep.around)
        free(sweep)
