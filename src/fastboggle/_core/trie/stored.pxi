# A trie that lies in a file. One pass proves that it is the trie of the file's words, no branch more and none less.
# So all that holds of a built trie holds of it, and no search needs a check of its own. Where the pass stands depends
# only on the latest word, so threads can each take a run of words.

from ..memory cimport Span, span_of
from ..utf8 cimport next_letter, shared_prefix
from .letters cimport DEAD, MOST_SYMBOLS, SYMBOLS, Codes, code_of, code_size
from .nodes cimport LENGTH_SHIFT, LONG, NODE_BITS, ROOT, ROOT_BASE, SIZE_BITS, children_of

from fastboggle import _limits

cdef enum:
    MOST_WORD_BYTES = 4 * 255
    MOST_RUNS = 256  # so even the longest list has short ones, between which Ctrl-C is seen


cdef struct Walk:
    # The path to the latest word.
    const uint32_t* nodes
    const uint32_t* keys
    size_t size
    Codes codes  # of the words' own letters alone
    uint32_t key_mask  # 0 while it finds its way to the start of its run, past the keys of other runs' words
    uint64_t all_unmet  # the masks of the nodes met, less the bit of each child. Over all the runs, it must come to 0
    uint32_t[256] words_of_length
    uint32_t[MOST_SYMBOLS + 1] base  # by depth
    uint32_t[MOST_SYMBOLS + 1] unmet  # the node's children after the one that was taken last
    uint8_t[MOST_SYMBOLS + 1] symbol  # that leads on from it, or DEAD
    int[MOST_WORD_BYTES + 1] depth_at  # by byte of the word, at the start of each letter
    int[MOST_WORD_BYTES + 1] length_at


cdef inline bint go_down(Walk* walk, size_t depth, uint8_t symbol, uint32_t key) noexcept nogil:
    """Whether the node at that depth has such a child, with that key, and with a link that is safe to follow."""
    if not walk.unmet[depth] >> symbol & 1:
        return False
    cdef size_t child = walk.base[depth] + symbol
    cdef uint32_t children = children_of(walk.nodes, child), link = walk.nodes[2 * child + 1]
    walk.unmet[depth] &= ~1u << symbol
    walk.all_unmet += <uint64_t>children - (1u << symbol)
    walk.symbol[depth], walk.symbol[depth + 1] = symbol, DEAD
    walk.base[depth + 1], walk.unmet[depth + 1] = link >> SIZE_BITS, children
    return (
        ((walk.keys[child] ^ key) & walk.key_mask == 0)
        & (link & LONG == min(walk.keys[child] >> LENGTH_SHIFT, <uint32_t>LONG))
        & (link >> SIZE_BITS <= (walk.size - SYMBOLS) * (children != 0))
    )


cdef inline int walk_word(Walk* walk, const uint8_t* text, size_t size, size_t shared, uint32_t rank) noexcept nogil:
    """Its length, or 0 for a fault. It shares whole letters with the last word, and a rare one may share symbols."""
    cdef const uint8_t* at = text + shared
    cdef int left, depth = walk.depth_at[shared], length = walk.length_at[shared]
    cdef uint32_t code, key
    while at < text + size:
        code, length = code_of(&walk.codes, next_letter(&at, text + size)), length + 1
        if not code or length > 255:
            return 0
        for left in range(code_size(code) - 1, -1, -1):
            key = (<uint32_t>length << LENGTH_SHIFT | rank) * ((at == text + size) & (left == 0))
            if (walk.symbol[depth] != code & 255 or key) and not go_down(walk, depth, code & 255, key):
                return 0
            depth, code = depth + 1, code >> 8
        walk.depth_at[at - text], walk.length_at[at - text] = depth, length
    return length


cdef bint walk_words(Walk* walk, WordTable words, size_t first, size_t end, size_t text_size) noexcept nogil:
    """Whether the words of a run rise, and the trie has their paths. It sets out along the word before the first."""
    cdef const uint32_t* starts = words.starts.items
    cdef const uint8_t* text
    cdef const uint8_t* last = words.text
    cdef size_t word, size, shared, last_size = 0
    cdef int length
    for word in range(first - (first > 0), end):
        if not starts[word] < starts[word + 1] <= text_size:
            return False
        text, size = words.text + starts[word], starts[word + 1] - starts[word] - 1
        if not 0 < size <= MOST_WORD_BYTES or text[size] != b"\n":
            return False
        shared = shared_prefix(last, text, min(size, last_size))
        if shared == size or shared < last_size and last[shared] > text[shared]:
            return False
        shared -= (last[shared] & 0xC0 == 0x80) & (shared > 0)  # back to the start of a letter. Most need one step
        while last[shared] & 0xC0 == 0x80 and shared:
            shared -= 1
        if word == first:
            walk.key_mask, walk.all_unmet = ~0u, 0
        length = walk_word(walk, text, size, shared, words.count - word)
        if not length:
            return False
        walk.words_of_length[length] += word >= first
        last, last_size = text, size
    return True


cdef bint has_valid_root(Trie trie) noexcept:
    """The searches read these first nodes whether or not a word leads there."""
    cdef const uint32_t* nodes = trie.nodes
    cdef uint32_t node
    for node in range(<uint32_t>FIRST_PAGE):
        if not (ROOT_BASE <= node < ROOT_BASE + SYMBOLS and children_of(nodes, ROOT) >> node - ROOT_BASE & 1):
            if trie.keys[node] or node != ROOT and (nodes[2 * node] or nodes[2 * node + 1]):
                return False
    return nodes[2 * ROOT + 1] == ROOT_BASE << SIZE_BITS


def trie_arrays(Trie trie not None):
    """The nodes, the keys and the words' starts, in this machine's byte order."""
    nodes, keys = (<const char*>trie.nodes)[:8 * trie.size], (<const char*>trie.keys)[:4 * trie.size]
    return nodes + keys + (<const char*>trie.words.starts.items)[:4 * (<size_t>trie.words.count + 1)]


def mapped_trie(text, arrays, size_t size, Alphabet alphabet not None, str letters not None, share):
    """A WordTable and its Trie of `size` nodes over two views, or None if they are not valid.

    `arrays` is as from trie_arrays, and must come after the text in one mapping, to give it its padding.
    share(task, count) calls task(0), task(1) and so on, on any threads, until one returns False.
    """
    cdef Span words = span_of(text, 1), numbers = span_of(arrays, sizeof(uint32_t))
    if not FIRST_PAGE <= size <= <size_t>1 << NODE_BITS or not 0 < numbers.count - 3 * size <= _limits.WORDS + 1:
        return None
    cdef WordTable table = WordTable([])
    cdef Trie trie = Trie(table, alphabet)
    free(table.text)
    free(table.starts.items)
    table.is_mapped, table.mapping, table.text = True, (text, arrays), <uint8_t*>words.items
    trie.nodes, trie.keys, trie.size = <uint32_t*>numbers.items, <uint32_t*>numbers.items + 2 * size, size
    table.starts.items, table.count = trie.keys + size, numbers.count - 3 * size - 1
    if table.starts.items[0] or table.starts.items[table.count] != words.count or not has_valid_root(trie):
        return None
    for byte in letters.encode():
        table.has_byte[byte] = True
    own_codes = memoryview(bytearray(alphabet.codes.count * sizeof(uint32_t))).cast("I")
    for letter in map(ord, letters):
        if code_of(&alphabet.codes, letter) & 255 != DEAD and letter < len(own_codes):
            own_codes[letter] = code_of(&alphabet.codes, letter)
    cdef size_t step = table.count // MOST_RUNS + 4, runs = (table.count + step - 1) // step
    valid_runs = {}

    def walk_run(size_t run):
        cdef Walk walk
        cdef size_t first = run * step, end = min(first + step, <size_t>table.count)
        cdef bint is_valid
        memset(&walk, 0, sizeof(Walk))
        walk.nodes, walk.keys, walk.size, walk.codes = trie.nodes, trie.keys, size, alphabet.codes
        walk.codes.of_letter = <uint32_t*>span_of(own_codes, sizeof(uint32_t)).items
        walk.base[0], walk.symbol[0], walk.unmet[0] = ROOT_BASE, DEAD, children_of(trie.nodes, ROOT)
        with nogil:
            is_valid = walk_words(&walk, table, first, end, words.count)
        if is_valid:
            valid_runs[run] = <int64_t>walk.all_unmet, walk.words_of_length
        return is_valid

    share(walk_run, runs)
    all_unmet = children_of(trie.nodes, ROOT) + sum([unmet for unmet, _ in valid_runs.values()])
    if <size_t>len(valid_runs) < runs or all_unmet:
        return None
    trie.words_of_length = list(map(sum, zip([0] * 256, *[lengths for _, lengths in valid_runs.values()])))
    return table, trie
