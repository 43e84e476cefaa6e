from libc.stdint cimport uint8_t, uint32_t

# A node is two 32-bit integers of `nodes`, which is all that a step reads, and one of `keys`:
#
#   children  a mask of the symbols that can come next
#   link      base << 4 | size. The child for symbol s is node base + s. Size is 0, or a word's length up to LONG
#   key       0, or a word's length << 24 | rank. Rank counts down from the number of words, so the greatest key is
#             the longest word, and the first on a tie
cdef enum:
    SIZE_BITS = 4
    LONG = 15
    NODE_BITS = 28
    LENGTH_SHIFT = 24

    EMPTY_NODE = 0  # no word and no children. So are the next 32, which makes base 0 a dead end for every symbol
    ROOT = 33
    ROOT_BASE = 34  # every symbol has a node here, DEAD too; it is empty if no word starts so


cdef inline uint32_t children_of(const uint32_t* nodes, size_t node) noexcept nogil:
    return nodes[2 * node]


cdef inline uint32_t child_of(const uint32_t* nodes, size_t node, uint8_t symbol) noexcept nogil:
    """Needs the symbol to be in the node's mask."""
    return (nodes[2 * node + 1] >> SIZE_BITS) + symbol
