# The sweep: the search for large boards, and for what depends on all of a word's paths.
#
# Depth first would visit the node for "the" once for each place that spells it. The sweep visits it once, with the list
# of all those paths, and makes each child's list from that one, in loops with few branches. It runs in one of two ways:
#
#   every path  The whole board at once. It comes to a word with all that word's paths, and so has its best points and
#               the cells that it can use.
#   in bands    When only the words are wanted. Paths start from a band of rows at a time, so that the lists stay in
#               cache, and a branch whose words are all found is left out of the later bands.
#
# A path is kept as its last link. It has a link for each symbol, so a tile of several symbols has several in a row.
# Where a list would grow too long, as among many wildcards, the words below that node are tried word by word.

from ..bits cimport lowest_bit, prefetch
from ..board.padded cimport HAS_TAIL, SYMBOL_BITS, TILE_END, ends_reading, next_choice, tail_of, trait_of, worth_at
from ..board.tiles cimport FIRST_ONLY, LAST_ONLY, MOST_CHOICES
from ..interrupts cimport count_work
from ..memory cimport resized, zeroed
from ..trie.letters cimport DEAD, EITHER, WILD
from ..trie.nodes cimport ROOT, child_of
from ..values cimport Values, Worth, path_points
from .cell_counts cimport CellCounts, Use, begin_word, count_start, count_use
from .findings cimport drop_children, drop_if_finished, is_wanted, open_children, record

# A link is three numbers in one, from the low bits up:
#
#   cell    26 bits, which is enough for the largest board with its border
#   before  26 bits: where the link of the symbol before is on the stack, or 0
#   rest    0 at the end of a tile. Else where the next symbol is in its tail, from 1, or for a wildcard how many are
#           to come
ctypedef uint64_t Link

cdef enum:
    BEFORE_SHIFT = 26
    REST_SHIFT = 52
    MOST_LINKS = 1 << 26
    CELL_ROOM = 1024  # at least MOST_SYMBOLS
    FIRST_BAND = 1 << 13  # starting cells. A small band finishes the common branches cheaply
    LAST_BAND = 1 << 16  # and a large one shares each visit to a node among more paths, until it leaves the cache
    AT_ONCE = 512  # paths that are extended together
    MARGIN = AT_ONCE * 8 * MOST_CHOICES + 1  # the most links that they can write

cdef uint64_t EACH_BYTE = 0x0101010101010101


cdef struct Sweep:
    WordByWord words  # with the findings, the prefix, and the tracer
    PaddedBoard* board
    bint in_bands
    uint32_t* near  # by cell, the symbols with which a neighbour's tile may begin
    uint64_t* around  # by cell, a byte for each direction: the head symbol, with HAS_TAIL unless the tile is plain
    Link* links  # a stack of lists, one for each node from the root down
    uint32_t* next_symbols  # by link, those with which its path may go on
    size_t most_links  # on the stack, which has a MARGIN beyond that
    size_t longest_list


cdef inline uint32_t cell_of(Link link) noexcept nogil:
    return link & MOST_LINKS - 1


cdef inline uint32_t before_of(Link link) noexcept nogil:
    return link >> BEFORE_SHIFT & MOST_LINKS - 1


cdef inline int rest_of(Link link) noexcept nogil:
    return link >> REST_SHIFT


cdef inline Link with_rest(Link link, const uint8_t* tail, size_t following) noexcept nogil:
    return link if ends_reading(tail[following]) else link | <Link>(following + 1) << REST_SHIFT


cdef size_t enter_tile(Sweep* search, size_t top, int symbol, Link link) noexcept nogil:
    """Push the link for each reading of its tile that begins with the symbol. Returns the stack's new top."""
    cdef const PaddedBoard* board = search.board
    cdef uint32_t cell = cell_of(link), earlier = before_of(link)
    cdef const uint8_t* tail = tail_of(board, cell)
    cdef const uint8_t* choice = tail
    cdef uint8_t head = board.tile[cell] & SYMBOL_BITS
    if earlier and board.special and trait_of(board, cell).only == FIRST_ONLY:
        return top
    if head < WILD:
        search.links[top] = with_rest(link, tail, 0)
        return top + (head == symbol)
    while earlier:  # drop_crossings would miss this cell if the path had read it as another letter
        if cell_of(search.links[earlier]) == cell:
            return top
        earlier = before_of(search.links[earlier])
    if head != EITHER:
        search.links[top] = link | <Link>(search.words.findings.game.values.letter_size[symbol] - 1) << REST_SHIFT
        return top + 1
    while choice[0] != TILE_END:
        search.links[top] = with_rest(link, tail, choice + 1 - tail)
        top, choice = top + (choice[0] == symbol), next_choice(choice)
    return top


cdef size_t extend_any_path(Sweep* search, size_t top, int symbol, size_t path) noexcept nogil:
    """Whatever the kinds of the tiles. The path may be in the middle of one."""
    cdef const PaddedBoard* board = search.board
    cdef int direction, cell = cell_of(search.links[path]), rest = rest_of(search.links[path])
    cdef Link link = cell | <Link>path << BEFORE_SHIFT
    cdef uint64_t heads = <uint64_t>1 << symbol | <uint64_t>3 << WILD  # and EITHER, which comes next
    if rest and board.tile[cell] & SYMBOL_BITS == WILD:
        search.links[top] = link | <Link>(rest - 1) << REST_SHIFT
        return top + 1
    if rest:
        search.links[top] = with_rest(link, tail_of(board, cell), rest)
        return top + (tail_of(board, cell)[rest - 1] == symbol)
    for direction in range(board.directions):
        if heads >> (search.around[cell] >> 8 * direction & SYMBOL_BITS) & 1:
            top = enter_tile(search, top, symbol, link + board.steps[direction])
    return top


cdef inline size_t extend_paths(Sweep* search, size_t top, int symbol, size_t first, size_t end) noexcept nogil:
    """Push each way in which up to AT_ONCE paths go on to the symbol, in the paths' order. Returns the new top."""
    cdef const PaddedBoard* board = search.board
    cdef const int* steps = &board.steps[0]
    cdef const uint32_t* next_symbols = search.next_symbols
    cdef Link* links = search.links
    cdef uint32_t[AT_ONCE] chosen
    cdef uint64_t[AT_ONCE] around
    cdef uint64_t left, symbols = EACH_BYTE * symbol
    cdef uint64_t odd_tiles = EACH_BYTE * HAS_TAIL if board.special or board.tailed_heads >> symbol & 1 else 0
    cdef size_t i, count = 0
    cdef Link link
    for i in range(first, end):
        chosen[count] = i
        count += next_symbols[i] >> symbol & 1
    for i in range(count):  # a loop of its own, so that its cache misses overlap
        around[i] = search.around[cell_of(links[chosen[i]])]
    for i in range(count):
        if around[i] & odd_tiles or rest_of(links[chosen[i]]):
            top = extend_any_path(search, top, symbol, chosen[i])
            continue
        link = cell_of(links[chosen[i]]) | <Link>chosen[i] << BEFORE_SHIFT
        # A byte that matches becomes 0, and is then the only kind that 0x80 minus it leaves with its top bit.
        left = EACH_BYTE * 0x80 - (around[i] ^ symbols) & EACH_BYTE * 0x80
        links[top], left = link + steps[<unsigned int>lowest_bit(left) >> 3], left & left - 1
        top += 1
        while True:  # there is often a second, so that takes no branch
            links[top] = link + steps[<unsigned int>lowest_bit(left | <uint64_t>1 << 63) >> 3]
            top, left = top + (left != 0), left & left - 1
            if not left:
                break
    return top


cdef inline size_t start_paths(Sweep* search, size_t top, int symbol, size_t first, size_t end) noexcept nogil:
    """The same for the cells from which paths start."""
    cdef const uint8_t* tiles = search.board.tile
    cdef size_t cell
    for cell in range(first, end):
        if tiles[cell] > DEAD:
            top = enter_tile(search, top, symbol, cell)
        else:
            search.links[top] = cell
            top += tiles[cell] == symbol
    return top


cdef size_t drop_crossings(Sweep* search, size_t first, size_t end, int size) noexcept nogil:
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


cdef uint64_t points_along(const Sweep* search, const int* cells, int size) noexcept nogil:
    """`cells` has the cell of each symbol of the word."""
    cdef const Values* values = &search.words.findings.game.values
    cdef int at, tile_start = 0
    cdef Worth worth = 0
    for at in range(1, size + 1):
        if at == size or cells[at] != cells[tile_start]:
            worth += worth_at(search.board, values, cells[tile_start], search.words.word + tile_start, at - tile_start)
            tile_start = at
    return path_points(values, worth)


cdef size_t list_cells(const Sweep* search, size_t* first, size_t end, int size, int* cells) noexcept nogil:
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


cdef int note_word(Sweep* search, uint32_t node, size_t first, size_t end, int size) except -1 nogil:
    """The hint is where first_path would have found the anchor of the best path: the first such cell on the board."""
    cdef Findings* findings = search.words.findings
    cdef bint has_values = findings.game.values.are_used, is_counted = findings.counts.words != NULL
    cdef int[CELL_ROOM] cells  # of a few paths, each `size` long
    cdef const int* path
    cdef uint64_t points = 0, best = 0
    cdef int anchor = 0, hint = 0, latest_start = 0
    cdef size_t i, count
    while search.in_bands and first < end:  # any one path will do
        if not rest_of(search.links[first]):
            return record(findings, node)
        first += 1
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


cdef int try_crowded_branches(Sweep* search, uint32_t node, uint32_t symbols, int size) except -1 nogil:
    """Those of the node's children that have not been visited. No later band needs to come to them."""
    cdef Findings* findings = search.words.findings
    if search.words.tracer.board == NULL:
        open_word_by_word(&search.words, findings, search.board)
    try_longer_words(&search.words, node, size, symbols)
    return drop_children(findings, node, symbols)


cdef inline uint32_t look_around(Sweep* search, size_t first, size_t end) noexcept nogil:
    """Fill next_symbols for these paths, and return their union."""
    cdef const Link* links = search.links
    cdef const uint32_t* near = search.near
    cdef uint32_t* next_symbols = search.next_symbols
    cdef uint32_t in_all = 0
    cdef size_t i
    for i in range(first, end):
        next_symbols[i] = near[cell_of(links[i])] | -<uint32_t>(rest_of(links[i]) != 0)
        in_all |= next_symbols[i]
    return in_all


cdef int visit_children(Sweep* search, uint32_t node, size_t first, size_t end, int size) except -1 nogil:
    """The paths from `first` to `end` spell the node's prefix, of `size` symbols. The root's are the band's cells."""
    cdef Findings* findings = search.words.findings
    cdef uint32_t child, wanted = open_children(findings, node) & (look_around(search, first, end) if size else ~0u)
    cdef size_t at, top, bottom = end if size else 1, most = min(bottom + search.longest_list, search.most_links)
    cdef int symbol
    while wanted:
        symbol, at, top = lowest_bit(wanted), first, bottom
        while at < end and top <= most:
            if size:
                top = extend_paths(search, top, symbol, at, min(at + AT_ONCE, end))
            else:
                top = start_paths(search, top, symbol, at, min(at + AT_ONCE, end))
            at += AT_ONCE
        if top > most:
            return try_crowded_branches(search, node, wanted, size)
        count_work(findings.interrupts, 16 + (end - first) + 2 * (top - bottom))
        search.words.word[size], child, wanted = symbol, child_of(findings.nodes, node, symbol), wanted & wanted - 1
        top = drop_crossings(search, bottom, top, size + 1)
        if is_wanted(findings, child):
            note_word(search, child, bottom, top, size + 1)
        if top > bottom and open_children(findings, child):
            visit_children(search, child, bottom, top, size + 1)
        if search.in_bands:
            drop_if_finished(findings, node, symbol, search.board.tails)
    return 0


cdef int describe_cells(Sweep* search) except -1 nogil:
    """A last-only tile has nothing near it."""
    cdef const PaddedBoard* board = search.board
    cdef uint64_t tile, heads, around
    cdef int cell, direction
    search.near = <uint32_t*>zeroed(board.size, sizeof(uint32_t))
    search.around = <uint64_t*>zeroed(board.size, sizeof(uint64_t))
    for cell in range(board.width + 1, board.size - board.width - 1):
        heads = around = 0
        for direction in range(8):
            tile = board.tile[cell + board.steps[direction]] if direction < board.directions else DEAD
            heads |= <uint64_t>1 << (tile & SYMBOL_BITS)
            around |= (tile | HAS_TAIL * (tile > DEAD)) << 8 * direction
        if not board.special or trait_of(board, cell).only != LAST_ONLY:
            search.near[cell] = ~0u if heads >> WILD else <uint32_t>heads  # the cast drops DEAD
        search.around[cell] = around
        count_work(search.words.findings.interrupts, 2)
    return 0


cdef int search_by_sweeping(Findings* findings, PaddedBoard* board, bint in_bands) except -1 nogil:
    """Needs nothing to have been found yet."""
    cdef Sweep* search = <Sweep*>zeroed(0, sizeof(Sweep))
    cdef int cell = 0, band = FIRST_BAND if in_bands else board.size
    cdef size_t cells = LAST_BAND if in_bands else board.size  # on a board of dice, no list is as long as this
    search.board, search.words.findings, search.in_bands = board, findings, in_bands
    search.longest_list = 4 * cells + 4096
    search.most_links = min(8 * cells + (1 << 17), <size_t>(MOST_LINKS - MARGIN))
    try:
        if findings.hints != NULL:  # which need the tracer
            open_word_by_word(&search.words, findings, board)
        search.links = <Link*>resized(NULL, search.most_links + MARGIN, sizeof(Link))  # most is never touched
        search.next_symbols = <uint32_t*>resized(NULL, search.most_links, sizeof(uint32_t))
        search.links[0] = 0
        describe_cells(search)
        while cell < board.size:
            visit_children(search, ROOT, cell, min(cell + band, board.size), 0)
            cell, band = cell + band, min(2 * band, <int>LAST_BAND)
        return True
    finally:
        close_tracer(&search.words.tracer)
        free(search.links)
        free(search.next_symbols)
        free(search.near)
        free(search.around)
        free(search)
