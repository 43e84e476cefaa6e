# The vector operations, and the state of the lane search.
#
# `form` and `tracked` are constants by the time the C compiler has inlined, so tests of them cost nothing.

from libc.stdint cimport uint16_t, uint32_t, uint64_t, uint8_t

from fastboggle._core.game cimport Totals
from fastboggle._core.lanes.kernel cimport LARGE, MEDIUM, MOST_VERTICES, SMALL, Form, Job

cdef extern from * nogil:  # the including module names the header; kernels/portable.h documents these
    enum: LANE_BITS, MAP_WORDS, RUN
    ctypedef uint32_t vec
    ctypedef uint32_t choice
    void v_prepare()
    vec v_load(const uint32_t*)
    void v_store(uint32_t*, vec)
    vec v_splat(uint32_t)
    vec v_lane_numbers()
    vec v_max(vec, vec)
    vec v_is_zero(vec)
    choice v_nonzero(vec)
    choice v_at_least(vec, vec)
    choice v_chosen(uint32_t)
    size_t v_count(choice)
    vec v_pack(choice, vec)
    vec v_bit_index(vec)
    vec v_sixteen(const uint32_t*, vec)
    void v_gather(const uint32_t*, const uint32_t*, vec*, vec*)
    void v_set_map(uint32_t*, const uint32_t*, int, int)
    void v_map(const uint32_t*, const uint32_t*, vec*, int, int)
    void v_set_row(uint32_t*, int, int, uint8_t, uint32_t, uint32_t)
    void v_row(const uint32_t*, int, vec, vec*, vec*, vec*)

cdef enum:
    LANES = 1 << LANE_BITS
    WIDTH = RUN * LANES  # paths that a board advances in one step
    GROUP = 4  # slots that go through the stages of a step together
    SLOTS = 2 * GROUP
    CHECK_AFTER = 512 // WIDTH  # steps of one board. Each adds at most WIDTH paths to its stack, and as many hits
    MARGIN = (CHECK_AFTER + 1) * WIDTH
    STACK_ROOM = 2560
    HIT_ROOM = 16384
    MOST_CHECKS = 2048  # a board with a million paths is better off where finished branches are dropped
    # Marks a vertex inside a tile. It is larger than any word's size, so the test of the size also rejects the words
    # that end there.
    INSIDE_TILE = 64


cdef struct StackPart:
    # One 32-bit part of each path on a stack.
    uint32_t[16] zeros  # at least WIDTH, so that a step may read below a short stack and find paths with no moves
    uint32_t[STACK_ROOM] of


cdef struct Track:
    # What a tracked search adds to a slot.
    StackPart origins  # each path's first vertex
    uint32_t[HIT_ROOM + 16] hit_origins  # in the SMALL form, with the unvisited vertices above it
    uint32_t[2][HIT_ROOM + 16] hit_unvisited
    uint64_t[MOST_VERTICES] choices  # for each either/or tile, the vertices at which its choices begin
    uint8_t[MOST_VERTICES] either_cells  # and its cell
    int either_count
    uint32_t[2] wildcards  # a set of vertices
    uint32_t[13] padding  # to a multiple of 64 bytes


cdef struct Slot:
    # One board's search. Its vertices are its cells, then the tail symbols of its tiles; PADDED adds holes.
    uint32_t[2][MAP_WORDS] holders  # a map from a set of symbols to the vertices that hold them
    uint32_t[256] vertices  # for each vertex, its neighbours, its symbol, and INSIDE_TILE
    # The stack of paths that have moves left. A SMALL path's sets are one word, unvisited << 16 | moves. Otherwise
    # they are moves, unvisited, and for LARGE the upper halves of both.
    StackPart base
    StackPart[4] sets
    uint32_t[HIT_ROOM + 16] hits  # size << NODE_BITS | node for each word met, repeats and all
    Job* job  # NULL between boards
    Track* track
    Py_ssize_t top
    size_t hit_count
    int checks
    Form form  # that `vertices` is laid out for
    uint32_t after  # for PADDED, the later neighbours of vertex 0. Shifted, they are those of any vertex
    uint32_t before  # and the earlier neighbours of vertex 31
    int vertex_count
    uint8_t[12] padding  # to a multiple of 64 bytes


cdef struct Step:
    # The paths that one step has made.
    uint32_t[WIDTH] node
    uint32_t[WIDTH] children
    uint32_t[WIDTH] link
    uint32_t[WIDTH] least_size
    uint32_t[WIDTH] origin
    uint32_t[4][WIDTH] sets  # always two words or more. Until find_moves, the moves are all unvisited neighbours


cdef struct Merging:
    # For the tracked board that is being finished. All but `owners` are by hit.
    uint64_t[HIT_ROOM + 16] points
    uint64_t[HIT_ROOM + 16] cells
    uint64_t[HIT_ROOM + 16] starts
    uint32_t[HIT_ROOM + 16] places  # in `owners`
    uint32_t[HIT_ROOM + 16] firsts  # the first hit of the same word
    uint32_t[HIT_ROOM + 16] repeats  # a list of the hits that are not the first
    uint16_t[1 << 16] owners  # a hash table of hits


cdef struct Scratch:
    Slot[SLOTS] slots
    Step[SLOTS] steps
    Track[SLOTS] tracks
    Merging merging
    uint32_t[HIT_ROOM + 16] mark_places  # for each hit of the board being finished, its word of the marks
    uint32_t[HIT_ROOM + 16] mark_bits  # its bit there
    uint32_t[HIT_ROOM + 16] old_marks  # and what the word held before
    uint32_t[HIT_ROOM + 16] longest  # the nodes of the longest words of `waiting`, whose keys are on their way
    size_t longest_vectors
    Totals* waiting  # or NULL
    int rows  # the shape that the next three are for
    int columns
    uint32_t after
    uint32_t before
    uint64_t[MOST_VERTICES] neighbours  # by cell


cdef inline int width_of(Form form) noexcept nogil:
    return 16 if form == SMALL else 64 if form == LARGE else 32


cdef inline int bits_in_half(const Slot* slot, int half, Form form) noexcept nogil:
    """16 or 32: enough for the slot's vertices in the lower or the upper word of a set."""
    return 16 if form == SMALL or half and slot.vertex_count <= 48 else 32


cdef inline bint has_tails(Form form) noexcept nogil:
    return form == MEDIUM or form == LARGE


cdef inline const uint32_t* part_at(const StackPart* stack_part, Py_ssize_t place) noexcept nogil:
    """A negative place is among the zeros."""
    return <const uint32_t*>stack_part + 16 + place


cdef inline void set_vertex(Slot* slot, int vertex, uint32_t symbol, uint64_t neighbours, Form form) noexcept nogil:
    if form == SMALL:
        slot.vertices[vertex] = symbol << 16 | <uint32_t>neighbours
    else:
        v_set_row(slot.vertices, width_of(form), vertex, symbol, <uint32_t>neighbours, neighbours >> 32)


cdef inline size_t whole_vectors(Slot* slot) noexcept nogil:
    """Pad the hits with zeros, and return how many vectors they fill."""
    v_store(slot.hits + slot.hit_count, v_splat(0))
    return (slot.hit_count + LANES - 1) // LANES
