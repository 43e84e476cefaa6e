# Lay a lexicon out for the sieve. The driver does it once, when the first large batch comes.

from libc.stdint cimport uint16_t, uint8_t

from ..bits cimport lowest_bit
from ..board.native cimport Notation
from ..interrupts cimport count_work
from ..memory cimport reserve, resized, zeroed
from ..sieve.plan cimport (
    COUNT_BITS, DISTINCT, FILTER_STEP, FILTERS_A_WORD, MOST_COPIES, MOST_FILTERS, MOST_LETTERS, NO_FILTER, REPEATING,
    SHORT, SIEVE_CELLS, WORD_KINDS, Plan, WordGroup, WordKind, copies_filter,
)
from ..trie.letters cimport DEAD, SYMBOLS, code_size
from ..trie.nodes cimport LENGTH_SHIFT, ROOT, child_of, children_of

cdef enum:
    SORTED_SYMBOLS = 16  # how many decide the order of words, and of boards
    SORT_KEYS = 1 << SORTED_SYMBOLS
    NO_SYMBOL = 255


cdef Py_ssize_t sort_by_key(const uint16_t* keys, size_t count, uint32_t* order) except -1 nogil:
    """List the places of the keys that are not 0, and return how many. A few keys are sorted on fewer bits."""
    cdef int shift = 0
    cdef size_t i
    while shift < SORTED_SYMBOLS and count << 3 + shift < SORT_KEYS:
        shift += 1
    cdef uint32_t* starts = <uint32_t*>zeroed(SORT_KEYS >> shift, sizeof(uint32_t))
    for i in range(count):
        starts[(keys[i] >> shift) + 1] += keys[i] != 0
    for i in range(<size_t>SORT_KEYS >> shift):
        starts[i + 1] += starts[i]
    for i in range(count):
        if keys[i]:
            order[starts[keys[i] >> shift]] = i
            starts[keys[i] >> shift] += 1
    count = starts[SORT_KEYS >> shift]
    free(starts)
    return count


@cython.final
cdef class SievePlan:
    """Here q stands for the tile [qu], so that the tile is one cell with one symbol, like any other."""

    cdef Plan plan
    cdef bint fits
    cdef const Game* game
    cdef int q, u  # NO_SYMBOL unless the rules read q as qu
    cdef uint32_t[256] sort_bits  # by symbol. Above the sorted ones is a bit for q
    # While it is being built:
    cdef IntList[SIEVE_CELLS + 1][<int>WORD_KINDS] found  # each group's records, in order
    cdef uint8_t[32] path
    cdef size_t[SYMBOLS] uses  # of each symbol, in the words that are short enough to be found often
    cdef size_t filters
    cdef uint64_t all_points
    cdef Interrupts interrupts

    def __dealloc__(self):
        cdef int size, kind
        for size in range(SIEVE_CELLS + 1):
            for kind in range(<int>WORD_KINDS):
                free(self.found[size][kind].items)
                free(self.plan.groups[size][kind].records)
                free(self.plan.groups[size][kind].filters)
                free(self.plan.groups[size][kind].users)
                free(self.plan.groups[size][kind].used_by_all)

    cdef int build(self, const Game* game, const Notation* notation) except -1 nogil:
        """Leaves `fits` false if the words or their points are too many for a sum."""
        cdef uint32_t q = notation.codes.of_letter[ord("q")], u = notation.codes.of_letter[ord("u")]
        cdef int length, size, kind
        self.q = self.u = NO_SYMBOL
        if notation.qu and code_size(q) == code_size(u) == 1 and q & 255 < DEAD and u & 255 < DEAD:
            self.q, self.u = q & 255, u & 255
        self.game, self.plan.symbols, self.filters = game, game.symbols, 1 + SYMBOLS * MOST_COPIES
        self.plan.words = game.words
        if game.words >> COUNT_BITS:
            return 0
        self.find_words(ROOT, 0, 0, DISTINCT)
        self.choose_sorting()
        for size in range(1, SIEVE_CELLS + 1):
            for kind in range(<int>WORD_KINDS):
                self.make_group(size, <WordKind>kind)
        for length in range(MOST_LETTERS + 1):
            self.plan.gains[length] = <uint64_t>game.points[length] << COUNT_BITS | 1
        self.fits = self.all_points >> 64 - COUNT_BITS == 0
        return 0

    cdef int find_words(self, size_t node, int size, uint32_t earlier, WordKind kind) except -1 nogil:
        """At and below the path's node in the trie. `earlier` is a mask of all but the last of the path's symbols."""
        cdef const uint32_t* nodes = self.game.nodes
        cdef uint32_t children = children_of(nodes, node) if size < SIEVE_CELLS else 0
        cdef uint32_t on_path = earlier | 1u << self.path[size - 1] if size else 0
        cdef size_t child
        cdef int symbol
        count_work(&self.interrupts, 16)
        if self.game.keys[node] >= self.game.least_key:
            self.add_word(self.game.keys[node], size, kind)
        while children:
            symbol, children = lowest_bit(children), children & children - 1
            child, self.path[size] = child_of(nodes, node, symbol), symbol
            if symbol == self.q:
                if not children_of(nodes, child) >> self.u & 1:
                    continue
                child = child_of(nodes, child, self.u)
            self.find_words(child, size + 1, on_path, REPEATING if earlier >> symbol & 1 else kind)
        return 0

    cdef int add_word(self, uint32_t key, int size, WordKind kind) except -1 nogil:
        """The short words of one size must all be worth the same, so none has qu."""
        cdef int i
        if key >> LENGTH_SHIFT == <uint32_t>size:
            if size == 3 and self.triple_filter(self.path) != NO_FILTER or size == 4 and self.path[0] != self.path[3]:
                kind = SHORT
        cdef IntList* records = &self.found[size][<int>kind]
        reserve(records, 1 + sizeof(self.path) // 4)
        records.items[records.count] = key
        memcpy(records.items + records.count + 1, self.path, sizeof(self.path))
        records.count += 1 + (size + 3) // 4
        self.plan.longest = max(self.plan.longest, <int>(key >> LENGTH_SHIFT))
        self.all_points += self.game.points[key >> LENGTH_SHIFT]
        if size <= 8:
            for i in range(size):
                self.uses[self.path[i]] += 1
        return 0

    cdef void choose_sorting(self) noexcept nogil:
        """The more words use a symbol, the more is saved by a block that lacks it."""
        cdef int symbol, other, rank
        for symbol in range(SYMBOLS):
            rank = 0
            for other in range(SYMBOLS):
                rank += self.uses[other] > self.uses[symbol] or self.uses[other] == self.uses[symbol] and other < symbol
            self.sort_bits[symbol] = 1 << SORTED_SYMBOLS - 1 >> rank
        self.sort_bits[self.q] |= SORT_KEYS

    cdef inline uint32_t sort_key(self, const uint8_t* symbols, size_t count) noexcept nogil:
        cdef uint32_t key = 0
        cdef size_t i
        for i in range(count):
            key |= self.sort_bits[symbols[i]]
        return key

    cdef int make_group(self, int size, WordKind kind) except -1 nogil:
        """Sorted, the words that a block may have lie close together in memory."""
        cdef WordGroup* group = &self.plan.groups[size][<int>kind]
        cdef IntList* found = &self.found[size][<int>kind]
        cdef uint32_t key
        cdef size_t i, stride = 1 + (size + 3) // 4, count = found.count // stride
        group.kind, group.size, group.count, group.stride = kind, size, count, stride
        group.filter_count = min(max(size - 2 + (kind == REPEATING), 3), <int>FILTERS_A_WORD)
        group.records = <uint32_t*>zeroed(found.count + 2, sizeof(uint32_t))
        group.filters = <uint16_t*>zeroed(count * group.filter_count, sizeof(uint16_t))
        group.users = <uint64_t*>zeroed((count + 511) // 512 * 8 * self.plan.symbols, sizeof(uint64_t))
        group.used_by_all = <uint32_t*>resized(NULL, count // 512 + 1, sizeof(uint32_t))
        memset(group.used_by_all, 255, (count // 512 + 1) * sizeof(uint32_t))
        reserve(found, 2 * count)  # for the order and the keys
        cdef uint32_t* order = found.items + found.count
        cdef uint16_t* keys = <uint16_t*>(order + count)
        for i in range(count):
            key = self.sort_key(<const uint8_t*>(found.items + i * stride + 1), size) % SORT_KEYS
            keys[i] = 1 if kind == SHORT else max(key, 1u)
        sort_by_key(keys, count, order)
        for i in range(count):
            memcpy(group.records + i * stride, found.items + order[i] * stride, stride * sizeof(uint32_t))
            self.describe(group, i)
            count_work(&self.interrupts, 8 * size)
        free(found.items)
        found.items = NULL
        return 0

    cdef inline void describe(self, WordGroup* group, size_t word) noexcept nogil:
        """Note the word's symbols, and choose its filters: one or two on copies, and triples spread along it."""
        cdef const uint8_t* symbols = <const uint8_t*>(group.records + word * group.stride + 1)
        cdef uint64_t* users = group.users + word // 512 * 8 * self.plan.symbols + word % 512 // 64
        cdef uint16_t* filters = group.filters + word * group.filter_count
        cdef int i, symbol, copies, size = group.size, triples = group.filter_count
        cdef uint32_t bit, counted, once = 0, twice = 0, thrice = 0, four_times = 0
        for i in range(size):
            bit = 1u << symbols[i]
            four_times, thrice = four_times | thrice & bit, thrice | twice & bit
            twice, once = twice | once & bit, once | bit
        for i in range(size):
            users[8 * symbols[i]] |= <uint64_t>1 << word % 64
        group.used_by_all[word // 512] &= once
        counted = once if size < 3 else twice
        while counted and (triples > size - 2 or triples > FILTERS_A_WORD - 2 and size > 7):
            symbol, counted, triples = lowest_bit(counted), counted & counted - 1, triples - 1
            copies = 1 + (twice >> symbol & 1) + (thrice >> symbol & 1) + (four_times >> symbol & 1)
            filters[triples] = copies_filter(symbol, copies)
        triples = min(triples, size - 2)
        cdef uint32_t step = (256 * (size - 3) + triples - 2) // max(triples - 1, 1)  # in 256ths
        for i in range(triples):
            filters[i] = self.triple_filter(symbols + (i * step >> 8))

    cdef inline uint16_t triple_filter(self, const uint8_t* symbols) noexcept nogil:
        """NO_FILTER once the table is full, which only leaves more to be traced."""
        cdef int first = symbols[0], middle = symbols[1], last = symbols[2]
        cdef uint16_t* filter = &self.plan.triple_filters[middle][first][last]
        if filter[0] == NO_FILTER and self.filters < MOST_FILTERS:
            filter[0] = self.plan.triple_filters[middle][last][first] = self.filters * FILTER_STEP
            self.plan.triple_ends[middle][min(first, last)] |= 1u << max(first, last)
            self.filters += 1
        return filter[0]
