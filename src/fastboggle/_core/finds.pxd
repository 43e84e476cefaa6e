# What has been found on the board at hand, and which branches of the trie have nothing left to find.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from .field cimport TILE_END
from .support cimport Numbers, Watch, append, flip_bit, has_bit
from .trie cimport EMPTY_NODE, child_of, children_of


cdef struct Finds:
    const uint32_t* nodes
    const uint32_t* keys
    uint32_t least_key
    Watch* watch
    uint64_t* marks  # a bit a node
    Numbers marked
    uint32_t* finished  # by node, a mask of the children whose words are all found
    Numbers touched  # the nodes with such a mask


cdef inline bint is_wanted(const Finds* finds, uint32_t node) noexcept nogil:
    """Whether the node is a word that is long enough and not yet found."""
    return finds.keys[node] >= finds.least_key and not has_bit(finds.marks, node)


cdef inline int record(Finds* finds, uint32_t node) except -1 nogil:
    append(&finds.marked, node)
    flip_bit(finds.marks, node)
    return 0


cdef inline uint32_t open_children(const Finds* finds, uint32_t node) noexcept nogil:
    return children_of(finds.nodes, node) & ~finds.finished[node]


cdef inline uint32_t follow(const Finds* finds, uint32_t node, const uint8_t* tail) noexcept nogil:
    """The node at the end of a tile's tail, or EMPTY_NODE if nothing is left to find that way."""
    while tail[0] != TILE_END:
        if not open_children(finds, node) >> tail[0] & 1:
            return EMPTY_NODE
        node = child_of(finds.nodes, node, tail[0])
        tail += 1
    return node


cdef inline int drop_if_finished(Finds* finds, uint32_t node, uint8_t symbol, const uint8_t* tail) except -1 nogil:
    """After a search through a tile, close each branch along it that is finished. Needs `symbol` in the node's mask."""
    cdef uint32_t child = child_of(finds.nodes, node, symbol)
    if tail[0] != TILE_END and open_children(finds, child) >> tail[0] & 1:
        drop_if_finished(finds, child, tail[0], tail + 1)
    if not open_children(finds, child) and not is_wanted(finds, child):
        if not finds.finished[node]:
            append(&finds.touched, node)
        finds.finished[node] |= 1u << symbol
    return 0


cdef inline void forget(Finds* finds) noexcept nogil:
    """Undo from the lists, since clearing whole arrays would cost more than most boards."""
    cdef size_t i
    for i in range(finds.marked.count):
        flip_bit(finds.marks, finds.marked.items[i])
    for i in range(finds.touched.count):
        finds.finished[finds.touched.items[i]] = 0
    finds.marked.count = finds.touched.count = 0
