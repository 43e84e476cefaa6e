# The lane search, part three: the stages of a move, each for one turn's paths. None has a branch on the data.

from .support cimport prefetch
from .trie cimport LONG, NODE_BITS, SIZE_BITS


cdef inline Py_ssize_t push(Walk* walk, Py_ssize_t top, vec base, vec moves, const vec* sets, Form form) noexcept nogil:
    """Put the paths that have a move on the stack, and return its new top. Writes a whole vector."""
    cdef choice going = v_nonzero(moves | sets[2] if form == LARGE else moves)
    cdef int word
    v_store(walk.base.of + top, v_pack(going, base))
    for word in range(width_of(form) // 16):
        v_store(walk.sets[word].of + top, v_pack(going, sets[word]))
    return top + v_count(going)


cdef inline vec take_first_move(
    const Walk* walk, vec* sets, Flight* flight, int at, uint32_t least_size, Form form
) noexcept nogil:
    """Move each path's lowest move from `sets` into `flight`, and return that vertex's symbol."""
    cdef vec move = sets[0] & v_splat(0) - sets[0], upper_move = v_splat(0)
    cdef vec vertex, entry, around, upper_around, unvisited, in_upper
    sets[0] = sets[0] ^ move
    if form == SMALL:
        entry = v_sixteen(walk.vertices, v_bit_index(move))
        unvisited = sets[0] >> 16 ^ move
        v_store(flight.sets[0] + at, entry & unvisited)
        v_store(flight.sets[1] + at, unvisited << 16)
        return entry >> 16
    if form == LARGE:
        in_upper = v_is_zero(move)
        upper_move = sets[2] & v_splat(0) - sets[2] & in_upper
        sets[2] = sets[2] ^ upper_move
        vertex = v_bit_index(move | upper_move) & v_splat(31) | in_upper & v_splat(32)
    else:
        vertex = v_bit_index(move)
    v_row(walk.vertices, width_of(form), vertex, &entry, &around, &upper_around)
    if form == PADDED and LANES > 1:  # one lane is better off with the table
        around = padded_neighbours(walk, move, vertex)
    v_store(flight.sets[0] + at, around & sets[1])
    v_store(flight.sets[1] + at, sets[1] ^ move)
    if form == LARGE:
        v_store(flight.sets[2] + at, upper_around & sets[3])
        v_store(flight.sets[3] + at, sets[3] ^ upper_move)
    if has_tails(form):
        v_store(flight.least_size + at, v_splat(least_size) | entry & v_splat(INSIDE_TILE))
        return entry & v_splat(INSIDE_TILE - 1)
    return entry


cdef inline Py_ssize_t step(
    Walk* walk, Py_ssize_t start, Py_ssize_t top, Flight* flight, uint32_t least_size, Form form
) noexcept nogil:
    """Make one move from each of the TURN paths from `start` on, and push back at `top` those that have more.

    Returns the new top. Overwrites up to TURN paths from `top` on.
    """
    cdef vec[RUN] base
    cdef vec[RUN][4] sets
    cdef vec symbol, moves
    cdef int i, word
    for i in range(RUN):  # all first, since `top` is above `start` when that is in the floor
        base[i] = v_load(column_at(&walk.base, start + i * LANES))
        for word in range(width_of(form) // 16):
            sets[i][word] = v_load(column_at(&walk.sets[word], start + i * LANES))
    for i in range(RUN):
        symbol = take_first_move(walk, sets[i], flight, i * LANES, least_size, form)
        v_store(flight.node + i * LANES, base[i] + symbol)  # the move is in the node's mask, so this child exists
        moves = sets[i][0] & v_splat(0xFFFF) if form == SMALL else sets[i][0]
        top = push(walk, top, base[i], moves, sets[i], form)
    return top


cdef inline void step_from_top(Walk* walk, Flight* flight, uint32_t least_size, Form form) noexcept nogil:
    """On a short stack, the spare lanes come from the floor."""
    walk.top = step(walk, walk.top - TURN, max(walk.top - TURN, 0), flight, least_size, form)


cdef inline void request_nodes(const Flight* flight, const uint32_t* nodes) noexcept nogil:
    """Only for the upper half of the paths, which are the deeper. The others' nodes are mostly in cache."""
    cdef int i
    for i in range(TURN // 2):
        prefetch(nodes + 2 * <size_t>flight.node[TURN // 2 + i])


cdef inline void read_nodes(Flight* flight, const uint32_t* nodes) noexcept nogil:
    cdef vec children, link
    cdef int i
    for i in range(RUN):
        v_gather(nodes, flight.node + i * LANES, &children, &link)
        v_store(flight.children + i * LANES, children)
        v_store(flight.link + i * LANES, link)


cdef inline void find_moves(const Walk* walk, Flight* flight, int symbols, Form form) noexcept nogil:
    """Of each path's unvisited neighbours, keep those whose symbols its node has children for."""
    cdef vec[RUN] holders
    cdef int i, half
    for half in range(2 if form == LARGE else 1):
        v_map(walk.holders[half], flight.children, holders, symbols, bits_in_half(walk, half, form))
        for i in range(RUN):
            v_store(flight.sets[2 * half] + i * LANES, v_load(flight.sets[2 * half] + i * LANES) & holders[i])


cdef inline void note_words(Walk* walk, const Flight* flight, uint32_t least_size, Form form) noexcept nogil:
    cdef size_t hit_count = walk.hit_count
    cdef vec link, least
    cdef choice is_word
    cdef int i
    for i in range(RUN):
        link = v_load(flight.link + i * LANES)
        least = v_load(flight.least_size + i * LANES) if has_tails(form) else v_splat(least_size)
        is_word = v_at_least(link & v_splat(LONG), least)
        v_store(walk.hits + hit_count, v_pack(is_word, link << NODE_BITS | v_load(flight.node + i * LANES)))
        hit_count += v_count(is_word)
    walk.hit_count = hit_count


cdef inline void land(Walk* walk, const Flight* flight, Form form) noexcept nogil:
    """Stack the paths that can go on."""
    cdef Py_ssize_t top = walk.top
    cdef vec[4] sets
    cdef vec moves
    cdef int i, word
    for i in range(RUN):
        for word in range(width_of(form) // 16):
            sets[word] = v_load(flight.sets[word] + i * LANES)
        moves = sets[0]
        if form == SMALL:
            sets[0] = moves | v_load(flight.sets[1] + i * LANES)
        top = push(walk, top, v_load(flight.link + i * LANES) >> SIZE_BITS, moves, sets, form)
    walk.top = top
