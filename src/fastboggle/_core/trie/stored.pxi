# A trie that lies in a file. One pass proves that it is the trie of the file's words, no branch more and none less.
# So all that holds of a built trie holds of it, and no search needs a check of its own.
# Takes Alphabet from alphabet.pxi; WordTable from words.pxi; Trie and FIRST_PAGE from builder.pxi.

from ..interrupts cimport Interrupts, count_work
from ..memory cimport Span, span_of, zeroed
from ..utf8 cimport next_letter, shared_prefix
from .letters cimport DEAD, MOST_SYMBOLS, SYMBOLS, Codes, code_of, code_size
from .nodes cimport LENGTH_SHIFT, LONG, NODE_BITS, ROOT, ROOT_BASE, SIZE_BITS, children_of

from fastboggle import _limits

cdef enum:
    MOST_WORD_BYTES = 4 * 255


cdef struct Walk:
    # The path to the latest word.
    const uint32_t* nodes
    const uint32_t* keys
    size_t size
    Codes codes  # of the words' own letters alone
    uint64_t all_unmet  # the sum of the masks below, those of earlier paths too
    uint32_t[MOST_SYMBOLS + 1] base  # by depth
    uint32_t[MOST_SYMBOLS + 1] unmet  # the node's children that no word has passed through yet
    uint8_t[MOST_SYMBOLS + 1] symbol  # that leads on from it, or DEAD
    int[MOST_WORD_BYTES + 1] depth_at  # by byte of the word, at the start of each letter
    int[MOST_WORD_BYTES + 1] length_at


cdef inline bint go_down(Walk* walk, size_t depth, uint8_t symbol, uint32_t key) noexcept nogil:
    """Whether the node at that depth has such a child, with that key, and with a link that is safe to follow."""
    if not walk.unmet[depth] >> symbol & 1:
        return False
    cdef size_t child = walk.base[depth] + symbol
    cdef uint32_t children = children_of(walk.nodes, child), link = walk.nodes[2 * child + 1]
    walk.unmet[depth] ^= 1u << symbol
    walk.all_unmet += <uint64_t>children - (1u << symbol)
    walk.symbol[depth], walk.symbol[depth + 1] = symbol, DEAD
    walk.base[depth + 1], walk.unmet[depth + 1] = link >> SIZE_BITS, children
    return (
        (walk.keys[child] == key) & (link & LONG == min(key >> LENGTH_SHIFT, <uint32_t>LONG))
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


cdef int walk_words(Walk* walk, Trie trie, size_t text_size) except -1 nogil:
    """Whether the words rise, and the trie is theirs."""
    cdef Interrupts interrupts = Interrupts(0, NULL)
    cdef const uint32_t* starts = trie.words.starts.items
    cdef const uint8_t* text = trie.words.text
    cdef const uint8_t* last = text
    cdef size_t word, size, shared, last_size = 0, count = trie.words.count
    cdef int length
    if starts[0]:
        return False
    for word in range(count):
        text, size = trie.words.text + starts[word], <size_t>starts[word + 1] - starts[word] - 1
        if starts[word + 1] > text_size or not 0 < size <= MOST_WORD_BYTES or text[size] != b"\n":
            return False
        shared = shared_prefix(last, text, min(size, last_size))
        if shared == size or shared < last_size and last[shared] > text[shared]:
            return False
        shared -= last[shared] & 0xC0 == 0x80 and word > 0  # back to the start of a letter. Most need one step at most
        while last[shared] & 0xC0 == 0x80 and word > 0:
            shared -= 1
        length = walk_word(walk, text, size, shared, count - word)
        if not length:
            return False
        trie.words_of_length[length] += 1
        last, last_size = text, size
        count_work(&interrupts, 16)
    return starts[count] == text_size and not walk.all_unmet


cdef bint has_sound_root(const uint32_t* nodes, const uint32_t* keys) noexcept nogil:
    """The searches read these first nodes whether or not a word leads there."""
    cdef uint32_t node
    for node in range(<uint32_t>FIRST_PAGE):
        if not (ROOT_BASE <= node < ROOT_BASE + SYMBOLS and children_of(nodes, ROOT) >> node - ROOT_BASE & 1):
            if keys[node] or node != ROOT and (nodes[2 * node] or nodes[2 * node + 1]):
                return False
    return nodes[2 * ROOT + 1] == ROOT_BASE << SIZE_BITS


def trie_arrays(Trie trie not None):
    """The nodes, the keys and the words' starts, in this machine's byte order."""
    nodes, keys = (<const char*>trie.nodes)[:8 * trie.size], (<const char*>trie.keys)[:4 * trie.size]
    return nodes + keys + (<const char*>trie.words.starts.items)[:4 * (<size_t>trie.words.count + 1)]


def mapped_trie(text, arrays, size_t size, Alphabet alphabet not None, str letters not None):
    """A WordTable and its Trie of `size` nodes over two views, or None if they are not sound.

    `arrays` is as from trie_arrays, and must come after the text in one mapping, to give it its padding.
    """
    cdef Span words = span_of(text, 1), numbers = span_of(arrays, sizeof(uint32_t))
    if not FIRST_PAGE <= size <= <size_t>1 << NODE_BITS or not 1 < numbers.count - 3 * size <= _limits.WORDS + 1:
        return None
    cdef WordTable table = WordTable([])
    cdef Trie trie = Trie(table, alphabet)
    free(table.text)
    free(table.starts.items)
    table.is_mapped, table.mapping, table.text = True, (text, arrays), <uint8_t*>words.items
    trie.nodes, trie.keys, trie.size = <uint32_t*>numbers.items, <uint32_t*>numbers.items + 2 * size, size
    table.starts.items, table.count = trie.keys + size, numbers.count - 3 * size - 1
    cdef Walk* walk = <Walk*>zeroed(0, sizeof(Walk) + alphabet.codes.count * sizeof(uint32_t))
    cdef uint32_t code
    cdef bint is_sound
    try:
        walk.nodes, walk.keys, walk.size, walk.codes = trie.nodes, trie.keys, size, alphabet.codes
        walk.base[0], walk.symbol[0], walk.codes.of_letter = ROOT_BASE, DEAD, <uint32_t*>(walk + 1)
        walk.all_unmet = walk.unmet[0] = children_of(trie.nodes, ROOT)
        for letter in letters:
            code = code_of(&alphabet.codes, ord(letter))
            if code and code & 255 != DEAD:
                walk.codes.of_letter[ord(letter)] = code
        for byte in letters.encode():
            table.has_byte[byte] = True
        with nogil:
            is_sound = has_sound_root(trie.nodes, trie.keys) and walk_words(walk, trie, words.count)
        return (table, trie) if is_sound else None
    finally:
        free(walk)
