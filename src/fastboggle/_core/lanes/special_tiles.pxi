# Wildcards and first-only and last-only tiles, for the tracked search.
#
# A wildcard is a vertex with the symbol 0 that no node's mask leads to. Instead, a path that has one beside it is
# pushed once more for each child of its node, with that child as its base and the wildcard as its move. The ordinary
# step then adds the symbol 0, and so lands on that child. This needs every letter to be one symbol.

from fastboggle._core.bits cimport lowest_bit
from fastboggle._core.board.tiles cimport FIRST_ONLY, LAST_ONLY
from fastboggle._core.trie.letters cimport SYMBOLS, WILD
from fastboggle._core.trie.nodes cimport ROOT, ROOT_BASE, SIZE_BITS, children_of


cdef inline void push_children(
    Slot* slot, uint32_t base, uint32_t children, const uint32_t* sets, uint32_t origin, Form form
) noexcept nogil:
    """Needs a move in `sets`. If the stack is nearly full, it leaves the board for check_bounds to give up."""
    cdef Py_ssize_t top = slot.top
    cdef choice chosen
    cdef int i, word
    if top > STACK_ROOM - MARGIN - 2 * SYMBOLS:
        slot.checks = MOST_CHECKS
        return
    if LANES == 1:
        while children:
            slot.base.of[slot.top] = base + lowest_bit(children)
            children &= children - 1
            slot.top += 1
    for i in range(SYMBOLS // LANES if LANES > 1 else 0):
        chosen = v_nonzero(v_splat(children >> i * LANES) >> v_lane_numbers() & v_splat(1))
        v_store(slot.base.of + slot.top, v_pack(chosen, v_splat(base + i * LANES) + v_lane_numbers()))
        slot.top += v_count(chosen)
    while top < slot.top:
        v_store(slot.track.origins.of + top, v_splat(origin))
        for word in range(width_of(form) // 16):
            v_store(slot.sets[word].of + top, v_splat(sets[word]))
        top += LANES


cdef inline void step_to_wildcards(Slot* slot, const Step* step, Form form) noexcept nogil:
    """Call it before find_moves, while the step's moves are still all its unvisited neighbours."""
    cdef const uint32_t* wildcards = slot.track.wildcards
    cdef uint32_t[WIDTH + LANES] lanes
    cdef uint32_t[4] sets
    cdef size_t i, lane, count = 0
    cdef vec near
    cdef choice chosen
    if not wildcards[0] | wildcards[1]:
        return
    for i in range(<size_t>RUN):
        near = v_load(step.sets[0] + i * LANES) & v_splat(wildcards[0])
        if form == LARGE:
            near = near | v_load(step.sets[2] + i * LANES) & v_splat(wildcards[1])
        chosen = v_nonzero(near & ~v_is_zero(v_load(step.children + i * LANES)))
        v_store(lanes + count, v_pack(chosen, v_splat(i * LANES) + v_lane_numbers()))
        count += v_count(chosen)
    for i in range(count):
        lane = lanes[i]
        sets[0], sets[1] = step.sets[0][lane] & wildcards[0], step.sets[1][lane]
        if form == SMALL:
            sets[0] |= sets[1]
        if form == LARGE:
            sets[2], sets[3] = step.sets[2][lane] & wildcards[1], step.sets[3][lane]
        push_children(slot, step.link[lane] >> SIZE_BITS, step.children[lane], sets, step.origin[lane], form)


cdef void draw_special_tiles(
    Slot* slot, uint32_t[48]* holding, const Scratch* scratch, const Game* game, const Tiles* tiles, Form form
) noexcept nogil:
    """Amend the graph and the first paths that a board of ordinary tiles would have."""
    cdef uint32_t[4] sets
    cdef int i, tail, cell, vertex, symbol
    cdef uint32_t bit
    for cell in range(tiles.cells):
        if tiles.head[cell] == WILD:
            bit = 1u << (cell & 31)
            set_vertex(slot, cell, 0, scratch.neighbours[cell], form)
            slot.track.wildcards[cell >> 5] |= bit
            sets[0], sets[1], sets[2], sets[3] = 0, 0xFFFFFFFFu, 0, 0xFFFFFFFFu
            sets[cell >> 5 << 1] = bit | 0xFFFF0000u if form == SMALL else bit
            # The symbol 0 has its path already, from start_paths.
            push_children(slot, ROOT_BASE, children_of(game.nodes, ROOT) & ~1u, sets, cell, form)
    for i in range(tiles.traits):
        cell = vertex = tiles.trait[i].cell
        symbol = tiles.head[cell]
        if tiles.trait[i].only == FIRST_ONLY:  # no way in
            holding[cell >> 5][symbol] &= ~(1u << (cell & 31))
            slot.track.wildcards[cell >> 5] &= ~(1u << (cell & 31))
        if tiles.trait[i].only == LAST_ONLY:  # no way out
            for tail in range(tiles.tails):
                if tiles.tail_cell[tail] == <uint32_t>cell:
                    vertex, symbol = tiles.cells + tail, tiles.tail_symbol[tail]
            set_vertex(slot, vertex, 0 if symbol == WILD else symbol, 0, form)
