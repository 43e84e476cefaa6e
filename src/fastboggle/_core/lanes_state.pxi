# The lane search, part one: the vector operations and the state. docs/design.md explains the whole.
#
# `form` is always a constant by the time the C compiler has inlined, so tests of it cost nothing.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from .game cimport Totals
from .lanes cimport LARGE, MEDIUM, MOST_VERTICES, PADDED, SMALL, Form, Job

cdef extern from * nogil:  # the including module names the header; _lanes/portable.h documents these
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
    TURN = RUN * LANES  # paths that a board advances at a time
    TEAM = 4  # boards that go through the stages of a move together
    WALKS = 2 * TEAM  # and while one team's nodes are on their way from memory, the other works
    CHECK_AFTER = 512 // TURN  # turns of one board. Each adds at most TURN paths to its stack, and as many hits
    STACK_ROOM = 2560
    HIT_ROOM = 16384
    MOST_CHECKS = 2048  # a board with a million paths is better off where finished branches are dropped
    INSIDE_TILE = 64  # a flag above any symbol; as a least size, it is above any word's


cdef struct Column:
    # One word of each path on a stack.
    uint32_t[16] floor  # TURN zeros or more, so that a short stack reads as paths with base 0 and no move
    uint32_t[STACK_ROOM] of


cdef struct Walk:
    # One board's search. Its vertices are its cells, then the tail symbols of its tiles; PADDED adds holes.
    uint32_t[2][MAP_WORDS] holders  # a node's mask -> the vertices that hold those symbols
    uint32_t[256] vertices  # vertex -> its neighbours, its symbol, and INSIDE_TILE
    # The stack of paths that have moves left. A SMALL path's sets are one word, unvisited << 16 | moves. Otherwise
    # they are moves, unvisited, and for LARGE the upper halves of both.
    Column base
    Column[4] sets
    uint32_t[HIT_ROOM + 16] hits  # size << NODE_BITS | node for each word met, repeats and all
    Job* job  # NULL between boards
    Py_ssize_t top
    size_t hit_count
    int checks
    Form form  # that `vertices` is laid out for
    uint32_t after  # for PADDED, the neighbours that follow vertex 0
    uint32_t before  # and those that precede vertex 31
    int vertex_count
    uint8_t[20] padding  # to a multiple of 64 bytes


cdef struct Flight:
    # One turn's paths in the middle of a move.
    uint32_t[TURN] node
    uint32_t[TURN] children
    uint32_t[TURN] link
    uint32_t[TURN] least_size
    uint32_t[4][TURN] sets  # always two words or more. Until find_moves, the moves are all unvisited neighbours


cdef struct Scratch:
    Walk[WALKS] walks
    Flight[WALKS] flights
    uint32_t[HIT_ROOM + 16] mark_places  # for each hit of the board being finished, its word of the marks
    uint32_t[HIT_ROOM + 16] mark_bits  # its bit there
    uint32_t[HIT_ROOM + 16] old_marks  # and what the word held before
    uint32_t[HIT_ROOM + 16] longest  # the nodes of the longest words of `waiting`, whose keys are on their way
    size_t longest_vectors
    Totals* waiting  # or NULL
    int rows  # the shape that `neighbours` is for
    int columns
    uint64_t[MOST_VERTICES] neighbours


cdef inline int width_of(Form form) noexcept nogil:
    return 16 if form == SMALL else 64 if form == LARGE else 32


cdef inline int bits_in_half(const Walk* walk, int half, Form form) noexcept nogil:
    """16 or 32: enough for the walk's vertices in the lower or the upper word of a set."""
    return 16 if form == SMALL or half and walk.vertex_count <= 48 else 32


cdef inline bint has_tails(Form form) noexcept nogil:
    return form == MEDIUM or form == LARGE


cdef inline const uint32_t* column_at(const Column* column, Py_ssize_t place) noexcept nogil:
    """A negative place is in the floor."""
    return <const uint32_t*>column + 16 + place
