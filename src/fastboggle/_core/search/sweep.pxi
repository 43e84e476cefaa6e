# The search for large boards. Depth first would visit the node for "the" once for each place that spells it. The sweep
# visits it once, with a list of all those paths, and makes each child's list from that one in loops with no branch.
#
# A path is its last cell and a link to the path that it extends. It has no set of visited cells: it can cross itself
# only where a letter repeats, and only then are the links followed back. The starting cells are taken a band of rows
# at a time, so that the lists stay in cache.

from ..bits cimport lowest_bit
from ..board.padded cimport SYMBOL_BITS, TILE_END, tail_of
from ..interrupts cimport count_work
from ..memory cimport resized, zeroed
from ..trie.letters cimport DEAD, SYMBOLS
from ..trie.nodes cimport EMPTY_NODE, ROOT, child_of
from .findings cimport drop_if_finished, follow, is_wanted, open_children, record

cdef enum:
    FIRST_BAND = 1 << 13  # starting cells. A small band finishes the common branches cheaply
    LAST_BAND = 1 << 16  # and a large one shares each visit to a node among more paths, until it leaves the cache
    ROOM = 1 << 20  # paths
    PATHS_A_CELL = 1_000  # past this, or past ROOM, the board has too many paths, and the sweep gives up

cdef uint64_t EACH_BYTE = 0x0101010101010101


cdef struct Paths:
    int* cell
    uint32_t* near  # a mask of the head symbols around the cell
    uint32_t* before  # the path that this one extends


cdef struct Sweep:
    Findings* findings
    const PaddedBoard* board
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
    cdef const int* steps = &sweep.board.steps[0]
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
    sweep.findings.interrupts.work += (end - first) * (length - earliest)
    return top


cdef int visit_node(Sweep* sweep, uint32_t node, size_t first, size_t end, int length) except -1 nogil:
    """Paths first..end have `length` tiles and spell the node's prefix."""
    cdef Findings* findings = sweep.findings
    cdef uint32_t wanted = open_children(findings, node), near = 0, useful, child
    cdef size_t i, top
    cdef int symbol
    if is_wanted(findings, node):
        record(findings, node)
    if wanted & wanted - 1:
        for i in range(first, end):
            near |= sweep.paths.near[i]
        wanted &= near
    if end + 8 * (end - first) >= ROOM:
        sweep.paths_left = -1
    while wanted and sweep.paths_left >= 0:
        symbol = lowest_bit(wanted)
        wanted &= wanted - 1
        child = child_of(findings.nodes, node, symbol)
        useful = open_children(findings, child)
        if is_wanted(findings, child) or sweep.board.tailed_heads >> symbol & 1:
            useful = 0
        top = extend(sweep, choose(sweep, first, end, symbol), end, symbol)
        sweep.heads[length + 1] = symbol
        top = drop_revisits(sweep, end, keep_useful(sweep, end, top, useful), length + 1)
        enter_tiles(sweep, node, symbol, end, top, length + 1)
        count_work(findings.interrupts, 16 + end - first)
    return 0


cdef size_t gather_tail(Sweep* sweep, size_t first, size_t end, const uint8_t* tail) noexcept nogil:
    """Move the paths whose last tile has this tail to the end of the list, and return where they begin."""
    cdef Paths paths = sweep.paths
    cdef const uint8_t* other
    cdef size_t at
    while first < end:
        other, at = tail_of(sweep.board, paths.cell[first]), 0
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


cdef int enter_tiles(Sweep* sweep, uint32_t parent, int symbol, size_t first, size_t end, int length) except -1 nogil:
    """Paths first..end have stepped onto tiles that start with `symbol`. Visit one node for each kind of tile."""
    cdef const uint8_t* tail
    cdef uint32_t node
    cdef size_t same
    while first < end and sweep.paths_left >= 0:
        tail, same = tail_of(sweep.board, sweep.paths.cell[first]), first
        if sweep.board.tailed_heads >> symbol & 1:
            same = gather_tail(sweep, first, end, tail)
            sweep.paths_left -= (end - first) // 8
            count_work(sweep.findings.interrupts, end - first)
        node = follow(sweep.findings, child_of(sweep.findings.nodes, parent, symbol), tail)
        if node != EMPTY_NODE:
            visit_node(sweep, node, same, end, length)
            drop_if_finished(sweep.findings, parent, symbol, tail)
        end = same
    return 0


cdef void sort_by_head(Sweep* sweep, int first_cell, int end_cell, uint32_t* ends) noexcept nogil:
    """List the cells in `starts`, symbol by symbol, and give where each symbol's cells end."""
    cdef const uint8_t* tile = sweep.board.tile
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
        if open_children(sweep.findings, ROOT) >> symbol & 1:
            memcpy(sweep.paths.cell, sweep.starts + first, count * sizeof(int))
            memset(sweep.paths.before, 0, count * sizeof(uint32_t))
            sweep.heads[1] = symbol
            enter_tiles(sweep, ROOT, symbol, 0, keep_useful(sweep, 0, count, 0), 1)
        first += count
    count_work(sweep.findings.interrupts, end_cell - first_cell)
    return sweep.paths_left >= 0


cdef int prepare_sweep(Sweep* sweep) except -1 nogil:
    cdef const PaddedBoard* board = sweep.board
    cdef int cell, direction, width = board.width
    cdef uint64_t symbol, near, around
    sweep.starts = <int*>resized(NULL, LAST_BAND, sizeof(int))
    sweep.paths.cell = <int*>resized(NULL, ROOM, sizeof(int))
    sweep.paths.near = <uint32_t*>resized(NULL, ROOM, sizeof(uint32_t))
    sweep.paths.before = <uint32_t*>resized(NULL, ROOM, sizeof(uint32_t))
    sweep.chosen = <uint32_t*>resized(NULL, ROOM, sizeof(uint32_t))
    sweep.directions = <uint64_t*>resized(NULL, ROOM, sizeof(uint64_t))
    sweep.near = <uint32_t*>zeroed(board.size, sizeof(uint32_t))
    sweep.around = <uint64_t*>zeroed(board.size, sizeof(uint64_t))
    for cell in range(width + 1, board.size - width - 1):
        near = around = 0
        for direction in range(8):
            symbol = board.tile[cell + board.steps[direction]] & SYMBOL_BITS if direction < board.directions else DEAD
            near |= <uint64_t>1 << symbol
            around |= symbol << 8 * direction
        sweep.near[cell], sweep.around[cell] = <uint32_t>near, around  # the cast drops DEAD
        count_work(sweep.findings.interrupts, 2)
    return 0


cdef int search_by_sweeping(Findings* findings, const PaddedBoard* board) except -1 nogil:
    cdef Sweep* sweep = <Sweep*>zeroed(0, sizeof(Sweep))
    cdef int cell = 0, band = FIRST_BAND
    sweep.findings, sweep.board = findings, board
    try:
        prepare_sweep(sweep)
        while cell < board.size:
            if not sweep_band(sweep, cell, min(cell + band, board.size)):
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
