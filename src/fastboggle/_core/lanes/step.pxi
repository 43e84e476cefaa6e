# The stages of a step. search.pxi has a worked example.

from libc.stdint cimport uint32_t

from fastboggle._core.bits cimport prefetch
from fastboggle._core.lanes.kernel cimport LARGE, PADDED, SMALL, Form
from fastboggle._core.trie.nodes cimport LONG, NODE_BITS, SIZE_BITS


cdef inline Py_ssize_t push(
    Slot* slot, Py_ssize_t top, vec base, vec moves, const vec* sets, vec origin, Form form, bint tracked
) noexcept nogil:
    """Put the paths that have a move on the stack, and return its new top. Writes a whole vector."""
    cdef choice going = v_nonzero(moves | sets[2] if form == LARGE else moves)
    cdef int word
    v_store(slot.base.of + top, v_pack(going, base))
    for word in range(width_of(form) // 16):
        v_store(slot.sets[word].of + top, v_pack(going, sets[word]))
    if tracked:
        v_store(slot.track.origins.of + top, v_pack(going, origin))
    return top + v_count(going)


cdef inline vec take_first_move(
    const Slot* slot, vec* sets, Step* step, int at, uint32_t least_size, Form form
) noexcept nogil:
    """Move each path's lowest move from `sets` into `step`, and return that vertex's symbol."""
    cdef vec move = sets[0] & v_splat(0) - sets[0], upper_move = v_splat(0)
    cdef vec vertex, entry, around, upper_around, unvisited, in_upper
    sets[0] = sets[0] ^ move
    if form == SMALL:
        entry = v_sixteen(slot.vertices, v_bit_index(move))
        unvisited = sets[0] >> 16 ^ move
        v_store(step.sets[0] + at, entry & unvisited)
        v_store(step.sets[1] + at, unvisited << 16)
        return entry >> 16
    if form == LARGE:
        in_upper = v_is_zero(move)
        upper_move = sets[2] & v_splat(0) - sets[2] & in_upper
        sets[2] = sets[2] ^ upper_move
        vertex = v_bit_index(move | upper_move) & v_splat(31) | in_upper & v_splat(32)
    else:
        vertex = v_bit_index(move)
    v_row(slot.vertices, width_of(form), vertex, &entry, &around, &upper_around)
    if form == PADDED and LANES > 1:  # one lane is better off with the table
        around = padded_neighbours(slot, move, vertex)
    v_store(step.sets[0] + at, around & sets[1])
    v_store(step.sets[1] + at, sets[1] ^ move)
    if form == LARGE:
        v_store(step.sets[2] + at, upper_around & sets[3])
        v_store(step.sets[3] + at, sets[3] ^ upper_move)
    if has_tails(form):
        v_store(step.least_size + at, v_splat(least_size) | entry & v_splat(INSIDE_TILE))
        return entry & v_splat(INSIDE_TILE - 1)
    return entry


cdef inline Py_ssize_t take_moves(
    Slot* slot, Py_ssize_t start, Py_ssize_t top, Step* step, uint32_t least_size, Form form, bint tracked
) noexcept nogil:
    """Make one move from each of the WIDTH paths from `start` on, and push back at `top` those that have more.

    Returns the new top. Overwrites up to WIDTH paths from `top` on.
    """
    cdef vec[RUN] base, origin
    cdef vec[RUN][4] sets
    cdef vec symbol, moves
    cdef int i, word
    for i in range(RUN):  # all first, since `top` is above `start` when that is below the stack
        base[i] = v_load(part_at(&slot.base, start + i * LANES))
        origin[i] = v_load(part_at(&slot.track.origins, start + i * LANES)) if tracked else v_splat(0)
        for word in range(width_of(form) // 16):
            sets[i][word] = v_load(part_at(&slot.sets[word], start + i * LANES))
    for i in range(RUN):
        symbol = take_first_move(slot, sets[i], step, i * LANES, least_size, form)
        v_store(step.node + i * LANES, base[i] + symbol)  # the move is in the node's mask, so this child exists
        moves = sets[i][0] & v_splat(0xFFFF) if form == SMALL else sets[i][0]
        top = push(slot, top, base[i], moves, sets[i], origin[i], form, tracked)
        if tracked:
            v_store(step.origin + i * LANES, origin[i])
    return top


cdef inline void take_top_moves(Slot* slot, Step* step, uint32_t least_size, Form form, bint tracked) noexcept nogil:
    """On a short stack, the spare lanes read the zeros below it."""
    slot.top = take_moves(slot, slot.top - WIDTH, max(slot.top - WIDTH, 0), step, least_size, form, tracked)


cdef inline void request_nodes(const Step* step, const uint32_t* nodes) noexcept nogil:
    """Only for the upper half of the paths, which are the deeper. The others' nodes are mostly in cache."""
    cdef int i
    for i in range(WIDTH // 2):
        prefetch(nodes + 2 * <size_t>step.node[WIDTH // 2 + i])


cdef inline void read_nodes(Step* step, const uint32_t* nodes) noexcept nogil:
    cdef vec children, link
    cdef int i
    for i in range(RUN):
        v_gather(nodes, step.node + i * LANES, &children, &link)
        v_store(step.children + i * LANES, children)
        v_store(step.link + i * LANES, link)


cdef inline void find_moves(const Slot* slot, Step* step, int symbols, Form form) noexcept nogil:
    """Of each path's unvisited neighbours, keep those whose symbols its node has children for."""
    cdef vec[RUN] holders
    cdef int i, half
    for half in range(2 if form == LARGE else 1):
        v_map(slot.holders[half], step.children, holders, symbols, bits_in_half(slot, half, form))
        for i in range(RUN):
            v_store(step.sets[2 * half] + i * LANES, v_load(step.sets[2 * half] + i * LANES) & holders[i])


cdef inline void note_words(Slot* slot, const Step* step, uint32_t least_size, Form form, bint tracked) noexcept nogil:
    cdef size_t hit_count = slot.hit_count
    cdef vec link, least, origin
    cdef choice is_word
    cdef int i, half
    for i in range(RUN):
        link = v_load(step.link + i * LANES)
        least = v_load(step.least_size + i * LANES) if has_tails(form) else v_splat(least_size)
        is_word = v_at_least(link & v_splat(LONG), least)
        v_store(slot.hits + hit_count, v_pack(is_word, link << NODE_BITS | v_load(step.node + i * LANES)))
        if tracked:
            origin = v_load(step.origin + i * LANES)
            if form == SMALL:
                origin = origin | v_load(step.sets[1] + i * LANES)
            v_store(slot.track.hit_origins + hit_count, v_pack(is_word, origin))
            for half in range(width_of(form) // 32):
                v_store(
                    slot.track.hit_unvisited[half] + hit_count,
                    v_pack(is_word, v_load(step.sets[2 * half + 1] + i * LANES)),
                )
        hit_count += v_count(is_word)
    slot.hit_count = hit_count


cdef inline void push_new_paths(Slot* slot, const Step* step, Form form, bint tracked) noexcept nogil:
    cdef Py_ssize_t top = slot.top
    cdef vec[4] sets
    cdef vec moves, origin
    cdef int i, word
    for i in range(RUN):
        for word in range(width_of(form) // 16):
            sets[word] = v_load(step.sets[word] + i * LANES)
        moves = sets[0]
        if form == SMALL:
            sets[0] = moves | v_load(step.sets[1] + i * LANES)
        origin = v_load(step.origin + i * LANES) if tracked else v_splat(0)
        top = push(slot, top, v_load(step.link + i * LANES) >> SIZE_BITS, moves, sets, origin, form, tracked)
    slot.top = top
