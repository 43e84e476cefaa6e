"""The last resort, for boards that defeat prefix pruning: trace each word that is still possible by itself."""

from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free

from .alphabet cimport DEAD, MOST_SYMBOLS, SYMBOLS
from .field cimport SYMBOL_BITS, TILE_END, list_holders, symbol_count, tail_of
from .finds cimport is_wanted, open_children, record
from .support cimport lowest_bit, tick, zeroed
from .trace cimport Tracer, close_tracer, first_path, open_tracer
from .trie cimport ROOT, child_of


cdef struct Search:
    Finds* finds
    Tracer tracer
    uint32_t[SYMBOLS] followers  # for each symbol, those that can come next somewhere on the board
    uint32_t[SYMBOLS] spare  # how many of each symbol the board has beyond those in `word`
    uint8_t[MOST_SYMBOLS] word


cdef int list_followers(Search* search, const Field* field) except -1 nogil:
    cdef const uint8_t* tail
    cdef uint8_t symbol, neighbour
    cdef int cell, direction
    for cell in range(field.size):
        symbol, tail = field.tile[cell] & SYMBOL_BITS, tail_of(field, cell)
        if symbol == DEAD:
            continue
        while tail[0] != TILE_END:
            search.followers[symbol] |= 1u << tail[0]
            symbol = tail[0]
            tail += 1
        for direction in range(field.directions):
            neighbour = field.tile[cell + field.steps[direction]] & SYMBOL_BITS
            if neighbour != DEAD:
                search.followers[symbol] |= 1u << neighbour
        tick(search.finds.watch, 8)
    return 0


cdef int visit(Search* search, uint32_t node, int size) except -1 nogil:
    cdef uint32_t wanted = open_children(search.finds, node)
    cdef int symbol
    tick(search.finds.watch, 8)
    if size:
        wanted &= search.followers[search.word[size - 1]]
    if is_wanted(search.finds, node):
        if first_path(&search.tracer, search.word, size):
            record(search.finds, node)
        elif not search.tracer.field.tailed_heads:
            return 0  # no longer word starts this way either, unless this one could end inside a tile
    while wanted:
        symbol = lowest_bit(wanted)
        wanted &= wanted - 1
        if search.spare[symbol]:
            search.spare[symbol] -= 1
            search.word[size] = symbol
            visit(search, child_of(search.finds.nodes, node, symbol), size + 1)
            search.spare[symbol] += 1
    return 0


cdef int search_word_by_word(Finds* finds, Field* field) except -1 nogil:
    """Always complete."""
    cdef Search* search = <Search*>zeroed(0, sizeof(Search))
    cdef int symbol
    search.finds = finds
    try:
        list_holders(field)
        list_followers(search, field)
        for symbol in range(SYMBOLS):
            search.spare[symbol] = symbol_count(field, symbol)
        open_tracer(&search.tracer, field, finds.watch, MOST_SYMBOLS)
        return visit(search, ROOT, 0)
    finally:
        close_tracer(&search.tracer)
        free(search)
