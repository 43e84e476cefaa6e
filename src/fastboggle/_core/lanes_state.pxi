# The lane search, part one: the vector operations and the state. docs/design.md explains the whole.
#
# `width` is always a literal 16, 32 or 64 by the time the C compiler has inlined, so tests of it cost nothing.

from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from .lanes cimport MOST_VERTICES, Job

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
    vec v_first(int)
    vec v_is_zero(vec)
    choice v_nonzero(vec)
    choice v_at_least(vec, vec)
    int v_count(choice)
    vec v_pack(choice, vec)
    vec v_bit_index(vec)
    vec v_sixteen(const uint32_t*, vec)
    void v_gather(const uint32_t*, const uint32_t*, vec*, vec*)
    void v_set_map(uint32_t*, const uint32_t*, int, int)
    void v_map(const uint32_t*, const vec*, vec*, int, int)
    void v_set_row(uint32_t*, int, int, uint8_t, uint32_t, uint32_t)
    void v_row(const uint32_t*, int, vec, vec*, vec*, vec*)

cdef enum:
    LANES = 1 << LANE_BITS
    WALKS = 4  # boards in flight, so that one's cache misses overlap the others' work
    FLIGHTS = WALKS * RUN
    STACK_ROOM = 1024 + 48  # not a power of two, or the stack's columns would share cache sets
    HIT_ROOM = 16384
    MOST_PATHS = 1 << 20  # a board with more is better off where finished branches are dropped
    INSIDE_TILE = 64  # a flag above any symbol; as a least size, it is above any word's


cdef struct Walk:
    # One board's search. Its vertices are its cells, then the tail symbols of its tiles.
    #
    # A path's vertex sets take width / 16 words. At width 16 that is visited << 16 | moves. Otherwise the words
    # alternate: moves, visited, and at width 64 the upper halves of both.
    uint32_t[2][MAP_WORDS] holders  # a node's mask -> the vertices that hold those symbols
    uint32_t[256] vertices  # vertex -> its neighbours, its symbol, and INSIDE_TILE
    uint32_t[STACK_ROOM] base  # the stack of paths that have moves left
    uint32_t[4][STACK_ROOM] sets
    uint32_t[HIT_ROOM + 16] hits  # size << NODE_BITS | node for each word met, repeats and all
    Job* job  # NULL when there are no more boards for this walk
    int64_t paths  # an upper bound on the paths walked so far
    int top
    int hit_count
    int fuel  # vectors that can be advanced before a queue might fill
    int[9] padding  # to a multiple of 64 bytes


cdef struct Flight:
    # One vector of paths in the middle of a move.
    uint32_t[LANES] node
    uint32_t[4][LANES] sets  # with all unvisited neighbours in place of the moves
    uint32_t[LANES] least_size


cdef struct Scratch:
    Walk[WALKS] walks
    Flight[FLIGHTS] flights
    int rows  # the shape that `neighbours` is for
    int columns
    uint64_t[MOST_VERTICES] neighbours
