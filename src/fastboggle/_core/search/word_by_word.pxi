# The last resort, for boards such as one of mostly a's, where nearly every path begins some word. Turn the search
# round: go through the words, skip those for which the board lacks a letter or a pair of neighbours, and give each of
# the others to the tracer. It never gives up.

from ..bits cimport lowest_bit
from ..board.native cimport list_holders
from ..board.padded cimport SYMBOL_BITS, TILE_END, symbol_count, tail_of
from ..interrupts cimport count_work
from ..memory cimport zeroed
from ..trie.letters cimport DEAD, MOST_SYMBOLS, SYMBOLS
from ..trie.nodes cimport ROOT, child_of
from .findings cimport is_wanted, open_children, record


cdef struct WordByWord:
    Findings* findings
    Tracer tracer
    uint32_t[SYMBOLS] followers  # for each symbol, those that can come next somewhere on the board
    uint32_t[SYMBOLS] spare  # how many of each symbol the board has beyond those in `word`
    uint8_t[MOST_SYMBOLS] word


cdef int list_followers(WordByWord* search, const PaddedBoard* board) except -1 nogil:
    cdef const uint8_t* tail
    cdef uint8_t symbol, neighbour
    cdef int cell, direction
    for cell in range(board.size):
        symbol, tail = board.tile[cell] & SYMBOL_BITS, tail_of(board, cell)
        if symbol == DEAD:
            continue
        while tail[0] != TILE_END:
            search.followers[symbol] |= 1u << tail[0]
            symbol = tail[0]
            tail += 1
        for direction in range(board.directions):
            neighbour = board.tile[cell + board.steps[direction]] & SYMBOL_BITS
            if neighbour != DEAD:
                search.followers[symbol] |= 1u << neighbour
        count_work(search.findings.interrupts, 8)
    return 0


cdef int try_words(WordByWord* search, uint32_t node, int size) except -1 nogil:
    cdef uint32_t wanted = open_children(search.findings, node)
    cdef int symbol
    count_work(search.findings.interrupts, 8)
    if size:
        wanted &= search.followers[search.word[size - 1]]
    if is_wanted(search.findings, node):
        if first_path(&search.tracer, search.word, size):
            record(search.findings, node)
        elif not search.tracer.board.tailed_heads:
            return 0  # no longer word starts this way either, unless this one could end inside a tile
    while wanted:
        symbol = lowest_bit(wanted)
        wanted &= wanted - 1
        if search.spare[symbol]:
            search.spare[symbol] -= 1
            search.word[size] = symbol
            try_words(search, child_of(search.findings.nodes, node, symbol), size + 1)
            search.spare[symbol] += 1
    return 0


cdef int search_word_by_word(Findings* findings, PaddedBoard* board) except -1 nogil:
    cdef WordByWord* search = <WordByWord*>zeroed(0, sizeof(WordByWord))
    cdef int symbol
    search.findings = findings
    try:
        list_holders(board)
        list_followers(search, board)
        for symbol in range(SYMBOLS):
            search.spare[symbol] = symbol_count(board, symbol)
        open_tracer(&search.tracer, board, findings.interrupts, MOST_SYMBOLS)
        try_words(search, ROOT, 0)
        return True
    finally:
        close_tracer(&search.tracer)
        free(search)
