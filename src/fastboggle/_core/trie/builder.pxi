# Build the trie of nodes.pxd in one pass over the sorted words.
#
# The child for symbol s is at base + s, so a node with the children a and d leaves two gaps between them. The children
# of other nodes fill those gaps. Because the words are sorted, a node has all its children once the next word no
# longer passes through it. Only then are they given a base and written out.

from ..bits cimport lowest_bit
from ..interrupts cimport Interrupts, count_work
from ..memory cimport resized, zeroed
from ..utf8 cimport shared_prefix
from .letters cimport DEAD, MOST_SYMBOLS, SYMBOLS, code_of, code_size, encode_word
from .nodes cimport LENGTH_SHIFT, LONG, NODE_BITS, ROOT, ROOT_BASE, SIZE_BITS

from fastboggle._errors import InputError

cdef extern from * nogil:
    """
    #ifdef __linux__
    #include <sys/mman.h>
    #define prefer_huge_pages(start, size) ((void)madvise(start, size, MADV_HUGEPAGE))
    #else
    #define prefer_huge_pages(start, size) ((void)0)
    #endif
    """
    void prefer_huge_pages(void* start, size_t size)

cdef enum:
    HUGE_PAGE = 1 << 21  # bytes. Faulting in small pages would take a quarter of the build's time

    # Searches spend their time near the root, so each of the first depths fills pages of its own and stays in cache.
    PAGED_DEPTHS = 6
    PAGE = 1024  # nodes
    FIRST_PAGE = 128  # after the root and its children, and far enough in for no base to be negative


cdef struct Page:
    # A run of nodes that is being filled from one depth of the trie.
    size_t first  # the first free node
    size_t end
    uint64_t taken  # which of the 64 nodes from `first` on are in use


cdef struct Node:
    uint32_t children
    uint32_t link
    uint32_t key


cdef struct Level:
    # A node on the path to the latest word. It is written out once all its children are known.
    uint32_t children
    uint32_t key
    Node[SYMBOLS] child


cdef struct Builder:
    void* memory  # which holds the two arrays
    uint32_t* nodes
    uint32_t* keys
    size_t used
    size_t room
    Page[PAGED_DEPTHS] pages
    Level[MOST_SYMBOLS + 1] levels
    uint8_t[256] symbol_of  # for the bytes of a spelling, which are ASCII letters or else symbols already
    uint8_t[2][MOST_SYMBOLS + 16] spellings


cdef int make_room(Builder* builder, size_t room) except -1 nogil:
    cdef size_t size = 3 * sizeof(uint32_t) * room, alignment = HUGE_PAGE if size > HUGE_PAGE else 64
    cdef void* memory = resized(NULL, size + 2 * alignment, 1)
    cdef uint32_t* nodes = <uint32_t*>(<uintptr_t>memory + alignment - 1 & ~(alignment - 1))
    if alignment == HUGE_PAGE:
        prefer_huge_pages(nodes, size + alignment - 1 & ~(alignment - 1))
    if builder.memory != NULL:
        memcpy(nodes, builder.nodes, 2 * sizeof(uint32_t) * builder.used)
        memcpy(nodes + 2 * room, builder.keys, sizeof(uint32_t) * builder.used)
        free(builder.memory)
    builder.memory, builder.nodes, builder.keys, builder.room = memory, nodes, nodes + 2 * room, room
    return 0


cdef int start_page(Builder* builder, Page* page) except -1 nogil:
    if builder.used + PAGE > <size_t>1 << NODE_BITS:
        with gil:
            raise InputError(f"the words need more than the limit of {1 << NODE_BITS:,} trie nodes; use a shorter list")
    if builder.used + PAGE > builder.room:
        make_room(builder, builder.room + builder.room // 2 + PAGE)
    page[0] = Page(builder.used, builder.used + PAGE, 0)
    memset(builder.nodes + 2 * builder.used, 0, 2 * PAGE * sizeof(uint32_t))  # since the gaps may be saved in a file
    memset(builder.keys + builder.used, 0, PAGE * sizeof(uint32_t))
    builder.used += PAGE
    return 0


cdef inline size_t find_base(Page* page, uint32_t children) noexcept nogil:
    """Claim the first place where the children fit. Needs 64 + SYMBOLS nodes left on the page."""
    cdef int lowest = lowest_bit(children), offset, skip
    cdef uint64_t pattern = children >> lowest, rest = pattern & pattern - 1, blocked = page.taken
    cdef size_t base
    while rest:
        blocked |= page.taken >> lowest_bit(rest)
        rest &= rest - 1
    offset = lowest_bit(~blocked | <uint64_t>1 << 63)
    base = page.first + offset - lowest
    skip = max(0, offset - 31)  # give up the oldest gaps, so that the pattern lands below bit 63
    page.taken = page.taken >> skip | pattern << offset - skip
    offset = lowest_bit(~page.taken)
    page.taken >>= offset
    page.first += skip + offset
    return base


cdef inline size_t find_place(Page* page) noexcept nogil:
    """find_base for an only child, which most nodes are."""
    cdef size_t place = page.first
    cdef int skip = lowest_bit(~(page.taken | 1))
    page.taken >>= skip
    page.first += skip
    return place


cdef inline void write_node(Builder* builder, size_t place, Node node) noexcept nogil:
    builder.nodes[2 * place], builder.nodes[2 * place + 1], builder.keys[place] = node.children, node.link, node.key


cdef inline void write_children(Builder* builder, const Level* level, size_t base) noexcept nogil:
    cdef uint32_t rest = level.children
    while rest:
        write_node(builder, base + lowest_bit(rest), level.child[lowest_bit(rest)])
        rest &= rest - 1


cdef inline Node take_node(Level* level, uint32_t children, size_t base) noexcept nogil:
    cdef uint32_t key = level.key
    level.children = level.key = 0
    return Node(children, base << SIZE_BITS | min(key >> LENGTH_SHIFT, <uint32_t>LONG), key)


cdef inline int close_levels(Builder* builder, const uint8_t* spelling, size_t depth, size_t keep) except -1 nogil:
    """Finish the nodes of the latest word that are deeper than `keep`. The deepest has no children."""
    cdef Level* level = &builder.levels[depth]
    cdef Node node = take_node(level, 0, 0) if depth > keep else Node(0, 0, 0)
    cdef Page* page
    cdef size_t base, symbol
    while depth > keep:
        depth -= 1
        level -= 1
        symbol = builder.symbol_of[spelling[depth]]
        if level.children or depth == keep:
            level.children |= 1u << symbol
            level.child[symbol] = node
            if depth == keep:
                break
        page = &builder.pages[min(depth, <size_t>PAGED_DEPTHS) - 1]
        if page.first + 64 + SYMBOLS > page.end:
            start_page(builder, page)
        if level.children:
            base = find_base(page, level.children)
            write_children(builder, level, base)
        else:
            base = find_place(page) - symbol
            write_node(builder, base + symbol, node)
        node = take_node(level, level.children | 1u << symbol, base)
    return 0


cdef int add_words(Builder* builder, Trie trie, bint is_ascii) except -1 nogil:
    cdef Interrupts interrupts = Interrupts(0, NULL)
    cdef const uint8_t* previous = builder.spellings[1]
    cdef const uint8_t* spelling
    cdef size_t word, shared, previous_size = 0, count = trie.words.count
    cdef int size, length
    for word in range(count):
        if is_ascii:
            spelling = word_text(trie.words, word)
            size = length = word_size(trie.words, word)
        else:
            spelling = builder.spellings[word & 1]
            size = encode_word(
                &trie.alphabet.codes, word_text(trie.words, word), word_size(trie.words, word),
                builder.spellings[word & 1], &length,
            )
        if size < 0 or length > 255:
            with gil:
                raise InputError("a word passes the limit of 255 letters, or has a letter outside its alphabet")
        shared = shared_prefix(previous, spelling, min(previous_size, <size_t>size))
        if shared == <size_t>size:
            with gil:
                raise InputError("two words have the same letters")
        close_levels(builder, previous, previous_size, shared)
        builder.levels[size].key = <uint32_t>length << LENGTH_SHIFT | count - word
        trie.words_of_length[length] += 1
        previous, previous_size = spelling, size
        count_work(&interrupts, 4 * size)
    return close_levels(builder, previous, previous_size, 0)


cdef bint map_bytes(Builder* builder, WordTable words, Alphabet alphabet) noexcept nogil:
    """Fill symbol_of. Returns whether each byte of the words is a letter of one symbol, so needs no decoding."""
    cdef uint32_t code
    cdef int byte
    for byte in range(256):
        if words.has_byte[byte] and byte != b"\n":
            code = code_of(&alphabet.codes, byte)
            if byte > 127 or code_size(code) != 1 or code & 255 == DEAD:
                break
            builder.symbol_of[byte] = code & 255
    else:
        return True
    for byte in range(SYMBOLS):
        builder.symbol_of[byte] = byte
    return False


cdef class Trie:
    """Never written after it is built, and free of the rules, so threads and solvers share one."""

    def __cinit__(self, WordTable words not None, Alphabet alphabet not None):
        cdef Builder* builder = <Builder*>zeroed(0, sizeof(Builder))
        self.words, self.alphabet = words, alphabet
        try:
            with nogil:
                builder.used = FIRST_PAGE
                make_room(builder, FIRST_PAGE + PAGED_DEPTHS * PAGE + words.prefixes + words.prefixes // 4)
                memset(builder.nodes, 0, FIRST_PAGE * 2 * sizeof(uint32_t))
                memset(builder.keys, 0, FIRST_PAGE * sizeof(uint32_t))
                add_words(builder, self, map_bytes(builder, words, alphabet))
                builder.nodes[2 * ROOT] = builder.levels[0].children
                builder.nodes[2 * ROOT + 1] = ROOT_BASE << SIZE_BITS
                write_children(builder, &builder.levels[0], ROOT_BASE)
        finally:
            self.memory = builder.memory
            self.nodes, self.keys, self.size = builder.nodes, builder.keys, builder.used
            free(builder)

    def __dealloc__(self):
        free(self.memory)

    def length_counts(self):
        """How many words have each length, from 0 to 255."""
        return self.words_of_length
