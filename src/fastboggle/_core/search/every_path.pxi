# The search for what depends on all of a word's paths: its best points, and the cells that it can use.
#
# It visits each node of the trie once, with the list of every path that spells the node's prefix. So when it comes to a
# word, it has all that word's paths together. One pass over a node's list makes the lists of all its children.
#
# A path is kept as its last link. It has a link for each symbol, so a tile of several symbols has several in a row.
# Where a list would grow too long, as among many wildcards, the words below that node are tried word by word.

from ..bits cimport lowest_bit
from ..board.padded cimport SYMBOL_BITS, TILE_END, WILD_END, ends_reading, next_choice, tail_of, trait_of, worth_at
from ..board.tiles cimport FIRST_ONLY, LAST_ONLY
from ..interrupts cimport count_work
from ..memory cimport resized, zeroed
from ..trie.letters cimport DEAD, EITHER, MOST_SYMBOLS, SYMBOLS, WILD
from ..trie.nodes cimport ROOT, child_of, children_of
from ..values cimport Values, Worth, path_points
from .findings cimport count_use, is_wanted, record

cdef enum:
    MOST_A_PATH = 8 * SYMBOLS + 8  # new links that one path can lead to, and some to spare


cdef struct Link:
    uint32_t cell
    uint32_t before  # the link of the symbol before, or 0
    uint32_t rest  # where the tile's unread symbols are in the board's `tails`


cdef struct EveryPath:
    WordByWord words  # with the findings, the prefix, and the tracer
    const PaddedBoard* board
    Link* links  # a stack of lists: for each node from the root down, those of all its children
    size_t room
    Link* fresh  # the links that one node's list leads to, before they are sorted by their symbols
    uint8_t* fresh_symbols
    size_t most_fresh
    size_t most_links


cdef inline size_t offer(EveryPath* search, size_t count, uint64_t wanted, uint8_t symbol, Link link) noexcept nogil:
    """Keep the link if its symbol is wanted, with no branch. Returns the new count."""
    search.fresh[count], search.fresh_symbols[count] = link, symbol
    return count + (wanted >> symbol & 1)


cdef size_t offer_any(EveryPath* search, size_t count, uint32_t wanted, Link link, bint is_first) noexcept nogil:
    """A wildcard's symbol. The first of a letter says how many more are to come."""
    cdef int symbol
    while wanted:
        symbol = lowest_bit(wanted)
        if is_first:
            link.rest = WILD_END + 1 - search.words.findings.game.values.letter_size[symbol]
        count = offer(search, count, wanted, symbol, link)
        wanted &= wanted - 1
    return count


cdef size_t offer_tile(EveryPath* search, size_t count, uint32_t wanted, uint32_t cell, uint32_t path) noexcept nogil:
    """Extend a path to each reading of any tile."""
    cdef const PaddedBoard* board = search.board
    cdef const uint8_t* tail = tail_of(board, cell)
    cdef uint8_t head = board.tile[cell] & SYMBOL_BITS
    cdef uint32_t earlier = path
    if path and board.special and trait_of(board, cell).only == FIRST_ONLY:
        return count
    if head < WILD:
        return offer(search, count, wanted, head, Link(cell, path, tail - board.tails))
    while earlier:  # drop_crossings would miss this cell if the path had read it as another letter
        if search.links[earlier].cell == cell:
            return count
        earlier = search.links[earlier].before
    if head != EITHER:
        return offer_any(search, count, wanted, Link(cell, path, 0), True)
    while tail[0] != TILE_END:
        count = offer(search, count, wanted, tail[0], Link(cell, path, tail + 1 - board.tails))
        tail = next_choice(tail)
    return count


cdef size_t extend_paths(EveryPath* search, uint32_t wanted, size_t first, size_t end) noexcept nogil:
    """Fill `fresh` and return its length. It stops soon after most_fresh."""
    cdef const PaddedBoard* board = search.board
    cdef const uint8_t* tiles = board.tile
    cdef Link* fresh = search.fresh
    cdef uint8_t* fresh_symbols = search.fresh_symbols
    cdef int[8] steps
    cdef int direction, directions = board.directions
    cdef size_t path, count = 0
    cdef uint32_t cell
    cdef uint8_t symbol
    cdef Link link
    memcpy(steps, &board.steps[0], sizeof(steps))  # a copy that the stores below cannot alias
    for path in range(first, end):
        link = search.links[path]
        symbol = board.tails[link.rest]
        if count > search.most_fresh:
            break
        if symbol == WILD:
            count = offer_any(search, count, wanted, Link(link.cell, path, link.rest + 1), False)
        elif not ends_reading(symbol):
            count = offer(search, count, wanted, symbol, Link(link.cell, path, link.rest + 1))
        elif not board.special or trait_of(board, link.cell).only != LAST_ONLY:
            for direction in range(directions):
                cell = link.cell + steps[direction]
                symbol = tiles[cell]
                if symbol > DEAD:
                    count = offer_tile(search, count, wanted, cell, path)
                else:  # `offer`, with its pointers held in registers
                    fresh[count], fresh_symbols[count] = Link(cell, path, 0), symbol
                    count += <uint64_t>wanted >> symbol & 1
    return count


cdef size_t start_paths(EveryPath* search, uint32_t wanted) noexcept nogil:
    cdef size_t count = 0
    cdef int cell
    for cell in range(search.board.size):
        if count <= search.most_fresh:
            count = offer_tile(search, count, wanted, cell, 0)
    return count


cdef size_t drop_crossings(EveryPath* search, size_t first, size_t end, int size) noexcept nogil:
    """Keep the paths whose last tile is new to them. It can only have been used where the word has the same symbol."""
    cdef Link* links = search.links
    cdef size_t i, kept = first
    cdef int earliest = 0
    cdef uint32_t path
    cdef bint is_inside_tile, is_new
    while search.words.word[earliest] != search.words.word[size - 1]:
        earliest += 1
    if earliest >= size - 2:
        return end
    for i in range(first, end):
        links[kept], path, is_new = links[i], links[i].before, True
        is_inside_tile = links[path].cell == links[i].cell
        for _ in range(earliest, size - 2):
            path = links[path].before
            is_new &= links[path].cell != links[i].cell
        kept += is_new | is_inside_tile
    search.words.findings.interrupts.work += (end - first) * (size - earliest)
    return kept


cdef uint64_t points_along(const EveryPath* search, const int* cells, int size) noexcept nogil:
    """`cells` has the cell of each symbol of the word."""
    cdef const Values* values = &search.words.findings.game.values
    cdef int at, tile_start = 0
    cdef Worth worth = 0
    for at in range(1, size + 1):
        if at == size or cells[at] != cells[tile_start]:
            worth += worth_at(search.board, values, cells[tile_start], search.words.word + tile_start, at - tile_start)
            tile_start = at
    return path_points(values, worth)


cdef int note_word(EveryPath* search, uint32_t node, size_t first, size_t end, int size) except -1 nogil:
    """The hint is where first_path would have found the anchor of the best path: the first such cell on the board."""
    cdef Findings* findings = search.words.findings
    cdef const Link* links = search.links
    cdef int[MOST_SYMBOLS] cells
    cdef uint64_t points = 0, best = 0
    cdef int at, anchor = 0, hint = 0, latest_start = 0
    cdef size_t i, path
    if findings.hints != NULL:
        set_word(&search.words.tracer, search.words.word, size)
        anchor = first_anchor(&search.words.tracer)
    for i in range(first, end):
        if not ends_reading(search.board.tails[links[i].rest]):
            continue
        if not hint:
            record(findings, node)
        path = i
        for at in range(size - 1, -1, -1):
            cells[at], path = links[path].cell, links[path].before
            if findings.uses != NULL:
                count_use(findings, cells[at])
        if findings.uses != NULL:  # a list is in the order of its paths' first cells
            findings.starts[cells[0]] += cells[0] != latest_start
            latest_start = cells[0]
        if findings.game.values.are_used:
            points = points_along(search, cells, size)
        if not hint or points > best or points == best and cells[anchor] < hint:
            best, hint = points, cells[anchor]
    count_work(findings.interrupts, (end - first) * size)
    return note_best(findings, node, best, hint) if hint else 0


cdef int visit_children(EveryPath* search, uint32_t node, size_t count, size_t top, int size) except -1 nogil:
    """Sort the `count` fresh links by symbol onto the stack, from `top` on, and visit each child that has some."""
    cdef Findings* findings = search.words.findings
    cdef uint32_t[SYMBOLS] ends
    cdef uint32_t child, symbols = 0, left
    cdef size_t i, first = top, end
    cdef int symbol
    if count > search.most_fresh or top + count > search.most_links:
        return try_longer_words(&search.words, node, size)
    if top + count > search.room:
        search.links = <Link*>resized(search.links, 2 * (top + count), sizeof(Link))
        search.room = 2 * (top + count)
    memset(ends, 0, sizeof(ends))
    for i in range(count):
        ends[search.fresh_symbols[i]] += 1
        symbols |= 1u << search.fresh_symbols[i]
    left = symbols
    while left:
        ends[lowest_bit(left)], top = top, top + ends[lowest_bit(left)]
        left &= left - 1
    for i in range(count):
        search.links[ends[search.fresh_symbols[i]]] = search.fresh[i]
        ends[search.fresh_symbols[i]] += 1
    while symbols:
        symbol = lowest_bit(symbols)
        symbols &= symbols - 1
        search.words.word[size], child = symbol, child_of(findings.nodes, node, symbol)
        end = drop_crossings(search, first, ends[symbol], size + 1)
        if is_wanted(findings, child):
            note_word(search, child, first, end, size + 1)
        if children_of(findings.nodes, child):
            count = extend_paths(search, children_of(findings.nodes, child), first, end)
            count_work(findings.interrupts, 8 + 4 * (end - first) + count)
            if count:
                visit_children(search, child, count, top, size + 1)
        first = ends[symbol]
    return 0


cdef int search_every_path(Findings* findings, PaddedBoard* board) except -1 nogil:
    """Needs nothing to have been found yet."""
    cdef EveryPath* search = <EveryPath*>zeroed(0, sizeof(EveryPath))
    # On a board of dice, the longest list is about a path a cell.
    search.board, search.most_fresh = board, 4 * <size_t>board.size + 4096
    search.most_links = 16 * <size_t>board.size + (1 << 18)
    try:
        open_word_by_word(&search.words, findings, board)
        search.fresh = <Link*>resized(NULL, search.most_fresh + MOST_A_PATH, sizeof(Link))
        search.fresh_symbols = <uint8_t*>resized(NULL, search.most_fresh + MOST_A_PATH, 1)
        visit_children(search, ROOT, start_paths(search, children_of(findings.nodes, ROOT)), 1, 0)
        return True
    finally:
        close_tracer(&search.words.tracer)
        free(search.links)
        free(search.fresh)
        free(search.fresh_symbols)
        free(search)
