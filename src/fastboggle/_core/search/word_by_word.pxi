# The last resort, for boards such as one of mostly a's, where nearly every path begins some word. Turn the search
# round: go through the words, skip those for which the board lacks a letter or a pair of neighbours, and give each of
# the others to the tracer. It never gives up.

from ..bits cimport lowest_bit
from ..board.native cimport list_holders
from ..board.padded cimport SYMBOL_BITS, TILE_END, symbol_count, tail_of
from ..board.tiles cimport HAS_EITHER, HAS_WILDCARD
from ..interrupts cimport count_work
from ..memory cimport append, zeroed
from ..trie.letters cimport DEAD, MOST_SYMBOLS, SYMBOLS, WILD
from ..trie.nodes cimport LENGTH_SHIFT, ROOT, child_of
from ..values cimport add_points, scale_by_length
from .cell_counts cimport CellCounts, begin_word, count_start, count_use
from .findings cimport is_wanted, open_children, record


cdef struct WordByWord:
    Findings* findings
    Tracer tracer
    uint32_t[SYMBOLS] followers  # for each symbol, those that can come next somewhere on the board
    uint32_t[SYMBOLS] spare  # at least as many of each symbol as the board has beyond those in `word`
    uint8_t[MOST_SYMBOLS] word


cdef int list_followers(WordByWord* search, const PaddedBoard* board) except -1 nogil:
    cdef const uint8_t* tail
    cdef uint8_t symbol, neighbour
    cdef int cell, direction
    if board.special & (HAS_WILDCARD | HAS_EITHER):
        memset(search.followers, 255, sizeof(search.followers))
        return 0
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


cdef int note_best(Findings* findings, uint32_t node, uint64_t points, int hint) except -1 nogil:
    """For a word that has just been recorded, given what its best path is worth."""
    points = scale_by_length(&findings.game.values, points, findings.keys[node] >> LENGTH_SHIFT)
    findings.value_points = add_points(findings.value_points, points)
    return 0 if findings.hints == NULL else append(findings.hints, hint)


cdef int count_cells(Findings* findings, Tracer* tracer) except -1 nogil:
    """The word may have billions of paths, so ask of each cell whether some path starts there, or passes there."""
    cdef uint32_t index
    cdef int at, cell, i
    cdef CellCounts* counts = &findings.counts
    begin_word(counts)
    find_viable(tracer)
    for at in range(tracer.size):
        for index in range(holder_count(tracer.board, tracer.word[at])):
            cell = holder(tracer.board, tracer.word[at], index)
            if cell and not (at and counts.uses[cell].stamp == counts.stamp) and path_from(tracer, at, cell):
                if at == 0:
                    count_start(counts, cell)
                for i in range(tracer.depth):
                    count_use(counts, tracer.stages[i].cell)
            count_work(findings.interrupts, 2)
    return 0


cdef int try_word(WordByWord* search, uint32_t node, int size) except -1 nogil:
    set_word(&search.tracer, search.word, size)
    if not first_path(&search.tracer):
        return False
    record(search.findings, node)
    keep_best_path(&search.tracer)
    note_best(search.findings, node, search.tracer.points, 0)
    if search.findings.counts.words != NULL:
        count_cells(search.findings, &search.tracer)
    return True


cdef int try_longer_words(WordByWord* search, uint32_t node, int size, uint32_t next_symbols) except -1 nogil:
    """Those that begin with word[:size], whose node this is, and go on with one of these symbols."""
    cdef uint32_t child, wanted = open_children(search.findings, node) & next_symbols
    cdef int symbol
    count_work(search.findings.interrupts, 8)
    if size:
        wanted &= search.followers[search.word[size - 1]]
    while wanted:
        symbol = lowest_bit(wanted)
        wanted &= wanted - 1
        if not search.spare[symbol]:
            continue
        search.spare[symbol] -= 1
        search.word[size], child = symbol, child_of(search.findings.nodes, node, symbol)
        # If a word is not there, no longer one that begins with it is, unless the shorter could end inside a tile.
        if not is_wanted(search.findings, child) or try_word(search, child, size + 1) or search.tracer.board.has_tails:
            try_longer_words(search, child, size + 1, ~0u)
        search.spare[symbol] += 1
    return 0


cdef int open_word_by_word(WordByWord* search, Findings* findings, PaddedBoard* board) except -1 nogil:
    """Needs it zeroed, and close_tracer afterwards even if this fails."""
    cdef int symbol
    search.findings = findings
    list_holders(board)
    list_followers(search, board)
    for symbol in range(SYMBOLS):
        search.spare[symbol] = symbol_count(board, symbol) + symbol_count(board, WILD) * findings.game.longest_letter
    return open_tracer(&search.tracer, findings.game, board, findings.interrupts, MOST_SYMBOLS)


cdef int search_word_by_word(Findings* findings, PaddedBoard* board) except -1 nogil:
    cdef WordByWord* search = <WordByWord*>zeroed(0, sizeof(WordByWord))
    try:
        open_word_by_word(search, findings, board)
        try_longer_words(search, ROOT, 0, ~0u)
        return True
    finally:
        close_tracer(&search.tracer)
        free(search)
