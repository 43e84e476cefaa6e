# The plain search. From each cell, step to each neighbour that is not yet on the path, for as long as the letters so
# far begin some word. A bitmask holds the cells of the path.

from ..bits cimport flip_bit, has_bit, lowest_bit
from ..board.padded cimport SYMBOL_BITS, TILE_END, next_choice, tail_of, trait_of
from ..board.tiles cimport FIRST_ONLY, LAST_ONLY
from ..interrupts cimport count_work
from ..memory cimport zeroed
from ..trie.letters cimport WILD
from ..trie.nodes cimport EMPTY_NODE, ROOT, child_of
from .findings cimport drop_if_finished, follow, is_wanted, open_children, record

cdef enum:
    # The search gives up on a board where nearly every path begins some word. Each starting cell earns it some
    # steps, and it can save up only so many.
    # Dice boards need about a hundred a cell, and the richest boards a few thousand.
    STEPS_A_CELL = 4_000
    MOST_SAVED = 1_000_000


cdef struct DepthFirst:
    Findings* findings
    const PaddedBoard* board
    uint64_t* visited  # a bit a cell: one word for a small board
    int64_t steps_left


cdef inline bint can_enter(const DepthFirst* search, uint32_t symbols, int cell) noexcept nogil:
    cdef uint64_t heads = symbols | <uint64_t>(symbols != 0) * 3 << WILD  # and EITHER, which comes next
    return heads >> (search.board.tile[cell] & SYMBOL_BITS) & 1 and not has_bit(search.visited, cell)


cdef int enter_as(DepthFirst* search, uint32_t parent, int cell, uint8_t symbol, const uint8_t* tail) except -1 nogil:
    """Extend the path that ends at `parent` by one reading of `cell`, and go on. Recurses once a letter at most."""
    cdef const PaddedBoard* board = search.board
    cdef Findings* findings = search.findings
    cdef uint32_t node = follow(findings, child_of(findings.nodes, parent, symbol), tail), wanted
    cdef int direction
    search.steps_left -= 1
    if node == EMPTY_NODE or search.steps_left < 0:
        return 0
    if is_wanted(findings, node):
        record(findings, node)
    wanted = open_children(findings, node)
    if wanted and not (board.special and trait_of(board, cell).only == LAST_ONLY):
        flip_bit(search.visited, cell)
        for direction in range(board.directions):
            if can_enter(search, wanted, cell + board.steps[direction]):
                enter_cell(search, node, cell + board.steps[direction])
                wanted = open_children(findings, node)
        flip_bit(search.visited, cell)
    return 0 if wanted else drop_if_finished(findings, parent, symbol, tail)


cdef int enter_wildcard(DepthFirst* search, uint32_t parent, int cell, int symbols_left) except -1 nogil:
    """Read it as each letter that the node allows. `symbols_left` of a letter are to come, or 0 at its start."""
    cdef uint32_t wanted = open_children(search.findings, parent)
    cdef int symbol, left
    while wanted:
        symbol = lowest_bit(wanted)
        wanted &= wanted - 1
        left = (symbols_left or search.findings.game.values.letter_size[symbol]) - 1
        if left > 0:
            enter_wildcard(search, child_of(search.findings.nodes, parent, symbol), cell, left)
            drop_if_finished(search.findings, parent, symbol, search.board.tails)
        else:
            enter_as(search, parent, cell, symbol, search.board.tails)
    return 0


cdef inline int enter_cell(DepthFirst* search, uint32_t parent, int cell) except -1 nogil:
    """Needs can_enter."""
    cdef uint8_t head = search.board.tile[cell] & SYMBOL_BITS
    cdef const uint8_t* tail = tail_of(search.board, cell)
    if search.board.special and parent != ROOT and trait_of(search.board, cell).only == FIRST_ONLY:
        return 0
    if head < WILD:
        return enter_as(search, parent, cell, head, tail)
    if head == WILD:
        return enter_wildcard(search, parent, cell, 0)
    while tail[0] != TILE_END:
        if open_children(search.findings, parent) >> tail[0] & 1:
            enter_as(search, parent, cell, tail[0], tail + 1)
        tail = next_choice(tail)
    return 0


cdef int search_depth_first(Findings* findings, const PaddedBoard* board) except -1 nogil:
    cdef uint64_t* visited = <uint64_t*>zeroed(board.size // 64, sizeof(uint64_t))
    cdef DepthFirst search = DepthFirst(findings, board, visited, MOST_SAVED)
    cdef int64_t allowed
    cdef int cell
    try:
        for cell in range(board.size):
            if can_enter(&search, open_children(findings, ROOT), cell):
                search.steps_left = allowed = min(search.steps_left + STEPS_A_CELL, <int64_t>MOST_SAVED)
                enter_cell(&search, ROOT, cell)
                count_work(findings.interrupts, 4 * (allowed - search.steps_left))
                if search.steps_left < 0:
                    return False
        return True
    finally:
        free(search.visited)
