# What has been found on the board at hand. A branch of the trie is finished once all its words are found, and the
# searches then leave it out. That is what makes a large board quick: soon only the rare words are left to look for.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from ..bits cimport flip_bit, has_bit
from ..board.padded cimport ends_reading
from ..game cimport Game
from ..interrupts cimport Interrupts
from ..memory cimport IntList, append
from ..trie.nodes cimport EMPTY_NODE, child_of, children_of
from .cell_counts cimport CellCounts, free_counts


cdef struct Findings:
    const Game* game
    const uint32_t* nodes
    const uint32_t* keys
    uint32_t least_key
    Interrupts* interrupts
    uint64_t* marks  # a bit for each node, set once its word is found
    IntList marked  # those nodes
    uint32_t* finished  # by node, a mask of the children whose words are all found
    IntList touched  # the nodes with such a mask

    # What depends on all of a word's paths. Only the sweep of every path and word by word can give these.
    uint64_t value_points  # from letter values, if the rules have them
    CellCounts counts
    IntList* hints  # or NULL. For each word, the cell on which the tracer should first try its anchor, or 0


cdef inline bint is_wanted(const Findings* findings, uint32_t node) noexcept nogil:
    """Whether the node is a word that is long enough and not yet found."""
    return findings.keys[node] >= findings.least_key and not has_bit(findings.marks, node)


cdef inline int record(Findings* findings, uint32_t node) except -1 nogil:
    append(&findings.marked, node)
    flip_bit(findings.marks, node)
    return 0


cdef inline uint32_t open_children(const Findings* findings, uint32_t node) noexcept nogil:
    return children_of(findings.nodes, node) & ~findings.finished[node]


cdef inline uint32_t follow(const Findings* findings, uint32_t node, const uint8_t* tail) noexcept nogil:
    """The node at the end of a tile's tail, or EMPTY_NODE if nothing is left to find that way."""
    while not ends_reading(tail[0]):
        if not open_children(findings, node) >> tail[0] & 1:
            return EMPTY_NODE
        node = child_of(findings.nodes, node, tail[0])
        tail += 1
    return node


cdef inline int drop_children(Findings* findings, uint32_t node, uint32_t symbols) except -1 nogil:
    if not findings.finished[node]:
        append(&findings.touched, node)
    findings.finished[node] |= symbols
    return 0


cdef inline int drop_if_finished(
    Findings* findings, uint32_t node, uint8_t symbol, const uint8_t* tail
) except -1 nogil:
    """After a search through a tile, close each branch along it that is finished. Needs `symbol` in the node's mask."""
    cdef uint32_t child = child_of(findings.nodes, node, symbol)
    if not ends_reading(tail[0]) and open_children(findings, child) >> tail[0] & 1:
        drop_if_finished(findings, child, tail[0], tail + 1)
    if not open_children(findings, child) and not is_wanted(findings, child):
        drop_children(findings, node, 1u << symbol)
    return 0


cdef inline void forget(Findings* findings) noexcept nogil:
    """Undo from the lists, since clearing whole arrays would cost more than most boards."""
    cdef size_t i
    for i in range(findings.marked.count):
        flip_bit(findings.marks, findings.marked.items[i])
    for i in range(findings.touched.count):
        findings.finished[findings.touched.items[i]] = 0
    findings.marked.count = findings.touched.count = 0
    findings.value_points = 0
    free_counts(&findings.counts)
