"""The plain search: eight directions, depth first, with a bitmask of visited cells. It takes any board."""

from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free

from .field cimport SYMBOL_BITS, tail_of
from .finds cimport drop_if_finished, follow, is_wanted, open_children, record
from .support cimport flip_bit, has_bit, tick, zeroed
from .trie cimport EMPTY_NODE, ROOT, child_of

cdef enum:
    # The search gives up on a board that defeats prefix pruning. Each starting cell earns it some steps, and it can
    # save up only so many. Dice boards need about a hundred a cell, and the richest boards a few thousand.
    STEPS_A_CELL = 4_000
    MOST_SAVED = 1_000_000


cdef struct Search:
    Finds* finds
    const Field* field
    uint64_t* visited  # a bit a cell: one word for a small board
    int64_t steps_left


cdef inline bint can_enter(const Search* search, uint64_t symbols, int cell) noexcept nogil:
    return symbols >> (search.field.tile[cell] & SYMBOL_BITS) & 1 and not has_bit(search.visited, cell)


cdef int enter(Search* search, uint32_t parent, int cell) except -1 nogil:
    """Extend the path that ends at `parent` to `cell`, and from there onwards. Recurses once a letter at most."""
    cdef const Field* field = search.field
    cdef Finds* finds = search.finds
    cdef uint8_t symbol = field.tile[cell] & SYMBOL_BITS
    cdef const uint8_t* tail = tail_of(field, cell)
    cdef uint32_t node = follow(finds, child_of(finds.nodes, parent, symbol), tail), wanted
    cdef int direction
    search.steps_left -= 1
    if node == EMPTY_NODE or search.steps_left < 0:
        return 0
    if is_wanted(finds, node):
        record(finds, node)
    wanted = open_children(finds, node)
    if wanted:
        flip_bit(search.visited, cell)
        for direction in range(field.directions):
            if can_enter(search, wanted, cell + field.steps[direction]):
                enter(search, node, cell + field.steps[direction])
                wanted = open_children(finds, node)
        flip_bit(search.visited, cell)
    return 0 if wanted else drop_if_finished(finds, parent, symbol, tail)


cdef int search_depth_first(Finds* finds, const Field* field) except -1 nogil:
    """Returns whether the search was complete. If not, what it found and dropped is still right."""
    cdef Search search = Search(finds, field, <uint64_t*>zeroed(field.size // 64, sizeof(uint64_t)), MOST_SAVED)
    cdef int64_t allowed
    cdef int cell
    try:
        for cell in range(field.size):
            if can_enter(&search, open_children(finds, ROOT), cell):
                search.steps_left = allowed = min(search.steps_left + STEPS_A_CELL, <int64_t>MOST_SAVED)
                enter(&search, ROOT, cell)
                tick(finds.watch, 4 * (allowed - search.steps_left))
                if search.steps_left < 0:
                    return False
        return True
    finally:
        free(search.visited)
