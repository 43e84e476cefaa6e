# The plain search. From each cell, step to each neighbour that is not yet on the path, for as long as the letters so
# far begin some word. A bitmask holds the cells of the path.

from ..bits cimport flip_bit, has_bit
from ..board.padded cimport SYMBOL_BITS, tail_of
from ..interrupts cimport count_work
from ..memory cimport zeroed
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


cdef inline bint can_enter(const DepthFirst* search, uint64_t symbols, int cell) noexcept nogil:
    return symbols >> (search.board.tile[cell] & SYMBOL_BITS) & 1 and not has_bit(search.visited, cell)


cdef int enter_cell(DepthFirst* search, uint32_t parent, int cell) except -1 nogil:
    """Extend the path that ends at `parent` to `cell`, and from there onwards. Recurses once a letter at most."""
    cdef const PaddedBoard* board = search.board
    cdef Findings* findings = search.findings
    cdef uint8_t symbol = board.tile[cell] & SYMBOL_BITS
    cdef const uint8_t* tail = tail_of(board, cell)
    cdef uint32_t node = follow(findings, child_of(findings.nodes, parent, symbol), tail), wanted
    cdef int direction
    search.steps_left -= 1
    if node == EMPTY_NODE or search.steps_left < 0:
        return 0
    if is_wanted(findings, node):
        record(findings, node)
    wanted = open_children(findings, node)
    if wanted:
        flip_bit(search.visited, cell)
        for direction in range(board.directions):
            if can_enter(search, wanted, cell + board.steps[direction]):
                enter_cell(search, node, cell + board.steps[direction])
                wanted = open_children(findings, node)
        flip_bit(search.visited, cell)
    return 0 if wanted else drop_if_finished(findings, parent, symbol, tail)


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
