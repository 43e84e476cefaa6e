# The search for what depends on all of a word's paths: its best points, and the cells that it can use.
#
# It visits each node of the trie once, with the list of every path that spells the node's prefix. So when it comes to a
# word, it has all that word's paths together. One pass over a node's list makes the lists of all its children.
#
# A path is kept as its last link. It has a link for each symbol, so a tile of several symbols has several in a row.
# Where a list would grow too long, as among many wildcards, the words below that node are tried word by word.

from ..bits cimport lowest_bit, prefetch
from ..board.padded cimport SYMBOL_BITS, TILE_END, ends_reading, next_choice, tail_of, trait_of, worth_at
from ..board.tiles cimport FIRST_ONLY, LAST_ONLY
from ..interrupts cimport count_work
from ..memory cimport resized, zeroed
from ..trie.letters cimport DEAD, EITHER, MOST_SYMBOLS, SYMBOLS, WILD
from ..trie.nodes cimport ROOT, child_of, children_of
from ..values cimport Values, Worth, path_points
from .cell_counts cimport CellCounts, Use, begin_word, count_start, count_use
from .findings cimport is_wanted, record

# A link is four numbers in one, from the low bits up:
#
#   cell    26 bits, which is enough for the largest board with its border
#   before  26 bits: where the link of the symbol before is on the stack, or 0
#   rest    7 bits: 0 at the end of a tile. Else where the next symbol is in its tail, from 1, or for a wildcard how
#           many are to come
#   symbol  5 bits
ctypedef uint64_t Link

cdef enum:
    BEFORE_SHIFT = 26
    REST_SHIFT = 52
    SYMBOL_SHIFT = 59
    MOST_LINKS = 1 << 26
    MOST_A_PATH = 8 * SYMBOLS + 8  # new links that one path can lead to, and some to spare
    AHEAD = 12  # how far to prefetch in a list of paths
    CELL_ROOM = 1024  # at least MOST_SYMBOLS


cdef struct EveryPath:
    WordByWord words  # with the findings, the prefix, and the tracer
    const PaddedBoard* board
    Link* links  # a stack of lists: for each node from the root down, those of all its children
    size_t room
    Link* fresh  # the links that one node's list leads to, before they are sorted by their symbols
    size_t most_fresh
    size_t most_links


cdef inline uint32_t cell_of(Link link) noexcept nogil:
    return link & MOST_LINKS - 1


cdef inline uint32_t before_of(Link link) noexcept nogil:
    return link >> BEFORE_SHIFT & MOST_LINKS - 1


cdef inline int rest_of(Link link) noexcept nogil:
    return link >> REST_SHIFT & 127


cdef inline size_t offer(Link* fresh, size_t count, uint64_t wanted, Link symbol, Link link) noexcept nogil:
    """Give the link its symbol, and keep it if that is wanted, with no branch. Returns the new count."""
    fresh[count] = link | symbol << SYMBOL_SHIFT
    return count + (wanted >> symbol & 1)


cdef size_t offer_any(EveryPath* search, size_t count, uint32_t wanted, Link link, int symbols_left) noexcept nogil:
    """A wildcard's symbols. At the start of a letter, `symbols_left` is 0, and each symbol gives its own."""
    cdef Link rest
    while wanted:
        rest = (symbols_left or search.words.findings.game.values.letter_size[lowest_bit(wanted)]) - 1
        count = offer(search.fresh, count, wanted, lowest_bit(wanted), link | rest << REST_SHIFT)
        wanted &= wanted - 1
    return count


cdef inline Link with_rest(Link link, const uint8_t* tail, size_t following) noexcept nogil:
    return link if ends_reading(tail[following]) else link | <Link>(following + 1) << REST_SHIFT


cdef size_t offer_tile(EveryPath* search, size_t count, uint32_t wanted, Link link) noexcept nogil:
    """Each reading of the link's tile, whatever its kind."""
    cdef const PaddedBoard* board = search.board
    cdef uint32_t cell = cell_of(link), earlier = before_of(link)
    cdef const uint8_t* tail = tail_of(board, cell)
    cdef const uint8_t* choice = tail
    cdef uint8_t head = board.tile[cell] & SYMBOL_BITS
    if earlier and board.special and trait_of(board, cell).only == FIRST_ONLY:
        return count
    if head < WILD:
        return offer(search.fresh, count, wanted, head, with_rest(link, tail, 0))
    while earlier:  # drop_crossings would miss this cell if the path had read it as another letter
        if cell_of(search.links[earlier]) == cell:
            return count
        earlier = before_of(search.links[earlier])
    if head != EITHER:
        return offer_any(search, count, wanted, link, 0)
    while choice[0] != TILE_END:
        count = offer(search.fresh, count, wanted, choice[0], with_rest(link, tail, choice + 1 - tail))
        choice = next_choice(choice)
    return count


cdef size_t offer_rest(EveryPath* search, size_t count, uint32_t wanted, Link link, int rest) noexcept nogil:
    """The next symbol of the tile that a path is in."""
    cdef const uint8_t* tail = tail_of(search.board, cell_of(link))
    if search.board.tile[cell_of(link)] & SYMBOL_BITS == WILD:
        return offer_any(search, count, wanted, link, rest)
    return offer(search.fresh, count, wanted, tail[rest - 1], with_rest(link, tail, rest))


cdef size_t extend_paths(EveryPath* search, uint32_t wanted, size_t first, size_t end) noexcept nogil:
    """Fill `fresh` and return its length. It stops soon after most_fresh."""
    cdef const PaddedBoard* board = search.board
    cdef const uint8_t* tiles = board.tile
    cdef const uint8_t* here
    cdef const Link* links = search.links
    cdef Link* fresh = search.fresh
    cdef Py_ssize_t[8] steps
    cdef uint8_t[8] symbols
    cdef Py_ssize_t width = board.width
    cdef int direction, directions = board.directions
    cdef size_t path, count = 0, most = search.most_fresh
    cdef uint64_t heads = wanted | <uint64_t>3 << WILD  # and EITHER, which comes next
    cdef Link link, symbol
    for direction in range(8):
        steps[direction] = board.steps[direction]
    for path in range(first, end):
        if count > most:
            break
        here = tiles + cell_of(links[min(path + AHEAD, end - 1)])
        prefetch(here - width)
        prefetch(here)
        prefetch(here + width)
        link, here = cell_of(links[path]) | <Link>path << BEFORE_SHIFT, tiles + cell_of(links[path])
        if rest_of(links[path]):
            count = offer_rest(search, count, wanted, link, rest_of(links[path]))
        elif not board.special or trait_of(board, cell_of(link)).only != LAST_ONLY:
            for direction in range(8):  # all the loads first, so that none waits for a store
                symbols[direction] = here[steps[direction]]
            for direction in range(8):
                symbol = symbols[direction]
                if symbol <= DEAD:
                    count = offer(fresh, count, wanted, symbol, link + steps[direction])
                elif heads >> (symbol & SYMBOL_BITS) & 1:
                    count = offer_tile(search, count, wanted, link + steps[direction])
                if direction == 3 and directions == 4:
                    break
    return count


cdef size_t start_links(EveryPath* search, uint32_t wanted) noexcept nogil:
    cdef size_t count = 0
    cdef int cell
    for cell in range(search.board.size):
        if count <= search.most_fresh:
            count = offer_tile(search, count, wanted, cell)
    return count


cdef size_t drop_crossings(EveryPath* search, size_t first, size_t end, int size) noexcept nogil:
    """Keep the paths whose last tile is new to them. It can only have been used where the word has the same symbol."""
    cdef Link* links = search.links
    cdef size_t i, kept = first
    cdef int earliest = 0
    cdef Link link, earlier
    cdef bint is_inside_tile, is_new
    while search.words.word[earliest] != search.words.word[size - 1]:
        earliest += 1
    if earliest >= size - 2:
        return end
    for i in range(first, end):
        link = links[kept] = links[i]
        earlier, is_new = links[before_of(link)], True
        is_inside_tile = cell_of(earlier) == cell_of(link)
        for _ in range(earliest, size - 2):
            earlier = links[before_of(earlier)]
            is_new &= cell_of(earlier) != cell_of(link)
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


cdef size_t list_cells(const EveryPath* search, size_t* first, size_t end, int size, int* cells) noexcept nogil:
    """Take paths from first[0] on, and write out those that end with a whole tile. Returns how many.

    Each loop's steps are independent of each other, so that their cache misses overlap.
    """
    cdef const Link* links = search.links
    cdef const Use* uses = search.words.findings.counts.uses
    cdef Link[CELL_ROOM] paths
    cdef size_t i, count = 0, stop = min(end, first[0] + CELL_ROOM // size)
    cdef int at
    for i in range(first[0], stop):
        paths[count] = links[i]
        count += not rest_of(links[i])
    first[0] = stop
    for at in range(size - 1, -1, -1):
        for i in range(count):
            if uses != NULL:
                prefetch(uses + cell_of(paths[i]))
            cells[i * size + at], paths[i] = cell_of(paths[i]), links[before_of(paths[i])]
    return count


cdef int note_word(EveryPath* search, uint32_t node, size_t first, size_t end, int size) except -1 nogil:
    """The hint is where first_path would have found the anchor of the best path: the first such cell on the board."""
    cdef Findings* findings = search.words.findings
    cdef bint has_values = findings.game.values.are_used, is_counted = findings.counts.words != NULL
    cdef int[CELL_ROOM] cells  # of a few paths, each `size` long
    cdef const int* path
    cdef uint64_t points = 0, best = 0
    cdef int anchor = 0, hint = 0, latest_start = 0
    cdef size_t i, count
    if findings.hints != NULL:
        set_word(&search.words.tracer, search.words.word, size)
        anchor = first_anchor(&search.words.tracer)
    if is_counted:
        begin_word(&findings.counts)
    cdef CellCounts counts = findings.counts  # a copy, which the compiler can keep in registers
    while first < end:
        count = list_cells(search, &first, end, size, cells)
        for i in range(count * size if is_counted else 0):
            count_use(&counts, cells[i])
        for i in range(count):
            path = cells + i * size
            if is_counted and path[0] != latest_start:  # a list is in the order of its paths' first cells
                latest_start = path[0]
                count_start(&counts, latest_start)
            if has_values:
                points = points_along(search, path, size)
            if not hint or points > best or points == best and path[anchor] < hint:
                best, hint = points, path[anchor]
        count_work(findings.interrupts, 2 * count * size)
    if hint:
        record(findings, node)
        note_best(findings, node, best, hint)
    return 0


cdef int visit_children(EveryPath* search, uint32_t node, size_t count, size_t top, int size) except -1 nogil:
    """Sort the `count` fresh links by symbol onto the stack, from `top` on, and visit each child that has some."""
    cdef Findings* findings = search.words.findings
    cdef const Link* fresh = search.fresh
    cdef Link link
    cdef uint32_t[SYMBOLS] ends
    cdef uint32_t child, symbols = 0, left
    cdef size_t i, first = top, end
    cdef int symbol
    if count > search.most_fresh or top + count > search.most_links:
        return try_longer_words(&search.words, node, size)
    if top + count > search.room:
        search.links = <Link*>resized(search.links, 2 * (top + count), sizeof(Link))
        search.room, search.links[0] = 2 * (top + count), 0
    memset(ends, 0, sizeof(ends))
    for i in range(count):
        ends[fresh[i] >> SYMBOL_SHIFT] += 1
        symbols |= 1u << (fresh[i] >> SYMBOL_SHIFT)
    left = symbols
    while left:
        ends[lowest_bit(left)], top = top, top + ends[lowest_bit(left)]
        left &= left - 1
    for i in range(count):
        link = fresh[i]
        search.links[ends[link >> SYMBOL_SHIFT]] = link
        ends[link >> SYMBOL_SHIFT] += 1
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
    search.most_links = min(16 * <size_t>board.size + (1 << 18), <size_t>MOST_LINKS)
    try:
        open_word_by_word(&search.words, findings, board)
        search.fresh = <Link*>resized(NULL, search.most_fresh + MOST_A_PATH, sizeof(Link))
        visit_children(search, ROOT, start_links(search, children_of(findings.nodes, ROOT)), 1, 0)
        return True
    finally:
        close_tracer(&search.words.tracer)
        free(search.links)
        free(search.fresh)
        free(search)
