# What the searches share: the lexicon under a set of rules, and a board's totals.

from libc.stdint cimport int32_t, int64_t, uint32_t

from .memory cimport IntList, reserve
from .trie.nodes cimport LENGTH_SHIFT, NODE_BITS
from .values cimport Values


cdef struct Game:
    const uint32_t* nodes
    const uint32_t* keys
    size_t trie_size
    uint32_t words  # how many
    int symbols  # how many the words use
    int longest_letter  # in symbols
    bint diagonals
    uint32_t least_key  # a word is long enough if its key is at least this
    uint32_t least_size  # the same test on the size in a node's link, which cannot tell lengths past LONG apart
    int64_t[256] points  # by length; 0 for 0. The points of all words together fit in 63 bits
    bint has_small_points  # whether all words shorter than LONG score under 65,536
    uint32_t[16] small_points
    Values values


cdef struct Totals:
    int64_t score  # negative if it would pass the limit
    uint32_t count
    uint32_t best_key  # 0 if there is no word


cdef struct Extras:
    # What may be wanted of a board's words besides its totals. Each is NULL if it is not, and is added to.
    IntList* ids
    int32_t* length_counts
    int64_t* word_counts  # by id


cdef inline uint32_t word_id(const Game* game, uint32_t key) noexcept nogil:
    return game.words - (key & (1 << LENGTH_SHIFT) - 1)


cdef inline uint32_t node_of(uint32_t hit) noexcept nogil:
    """A hit is a word that a search has met: its node, perhaps with its size in the bits above."""
    return hit & (1 << NODE_BITS) - 1


cdef inline int add_up(
    const Game* game, const uint32_t* hits, size_t count, Totals* totals, Extras extras
) except -1 nogil:
    """Needs distinct hits."""
    cdef IntList* ids = extras.ids
    cdef Totals sums = Totals(0, 0, 0)
    cdef uint32_t* next_ids = NULL
    cdef uint32_t key
    cdef size_t i
    if ids != NULL:
        reserve(ids, count + 1)
        next_ids = ids.items + ids.count
    for i in range(count):
        key = game.keys[node_of(hits[i])]
        if key >= game.least_key:
            if ids != NULL:
                next_ids[sums.count] = word_id(game, key)
            if extras.length_counts != NULL:
                extras.length_counts[key >> LENGTH_SHIFT] += 1
            if extras.word_counts != NULL:
                extras.word_counts[word_id(game, key)] += 1
            sums.score += game.points[key >> LENGTH_SHIFT]
            sums.count += 1
            sums.best_key = max(sums.best_key, key)
    if ids != NULL:
        ids.count += sums.count
    totals[0] = sums
    return 0
