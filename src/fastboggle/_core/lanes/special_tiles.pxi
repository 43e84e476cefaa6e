# Special tiles, for the tracked search.
#
# A wildcard is a vertex with the symbol 0 that no node's mask leads to. Instead, a path that has one beside it is
# pushed once more for each child of its node, with that child as its base and the wildcard as its move. The ordinary
# step then adds the symbol 0, and so lands on that child. This needs every letter to be one symbol.
#
# Each choice of an either/or tile has vertices of its own, so a hit shows which was read. A path that has entered one
# choice is kept out of the others. A first-only tile has no way in, and a last-only tile no way out.

from libc.stdint cimport uint32_t, uint64_t

from fastboggle._core.bits cimport lowest_bit
from fastboggle._core.board.tiles cimport FIRST_ONLY, LAST_ONLY, NEXT_CHOICE, Tiles
from fastboggle._core.game cimport Game
from fastboggle._core.lanes.kernel cimport LARGE, SMALL, Form
from fastboggle._core.trie.letters cimport DEAD, EITHER, SYMBOLS, WILD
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


cdef inline void keep_to_one_choice(const Track* track, Step* step, Form form) noexcept nogil:
    cdef vec entered, unused
    cdef int tile, i, half
    for tile in range(track.either_count if has_tails(form) else 0):
        for i in range(RUN):
            entered = v_splat(0)
            for half in range(width_of(form) // 32):
                unused = v_load(step.sets[2 * half + 1] + i * LANES)
                entered = entered | ~unused & v_splat(track.choices[tile] >> 32 * half)
            for half in range(width_of(form) // 32):
                unused = v_is_zero(entered) | ~v_splat(track.choices[tile] >> 32 * half)
                v_store(step.sets[2 * half] + i * LANES, v_load(step.sets[2 * half] + i * LANES) & unused)


cdef inline bint begins_choice(const Tiles* tiles, int tail) noexcept nogil:
    """For a tail symbol of an either/or tile, each of whose choices ends with NEXT_CHOICE."""
    return not tail or tiles.tail_cell[tail - 1] != tiles.tail_cell[tail] or tiles.tail_symbol[tail - 1] == NEXT_CHOICE


cdef void link_special_tiles(Track* track, uint64_t* amended, const uint64_t* usual, const Tiles* tiles) noexcept nogil:
    """List the either/or tiles, and give each cell the vertices to which a path can go from it."""
    cdef uint64_t closed = 0
    cdef int i, cell
    for i in range(tiles.tails):
        cell = tiles.tail_cell[i]
        if tiles.head[cell] == EITHER and begins_choice(tiles, i):
            if not track.either_count or track.either_cells[track.either_count - 1] != cell:
                track.either_cells[track.either_count], track.choices[track.either_count] = cell, 0
                track.either_count += 1
            track.choices[track.either_count - 1] |= <uint64_t>1 << tiles.cells + i
    for i in range(tiles.traits):
        closed |= <uint64_t>(tiles.trait[i].only == FIRST_ONLY) << tiles.trait[i].cell
    for cell in range(tiles.cells):
        amended[cell] = usual[cell] & ~closed
        for i in range(track.either_count):
            amended[cell] |= track.choices[i] if amended[cell] >> track.either_cells[i] & 1 else 0
    for i in range(tiles.traits):
        if tiles.trait[i].only == LAST_ONLY:
            amended[tiles.trait[i].cell] = 0


cdef inline void start_at(Slot* slot, int vertex, uint32_t symbols, int cell, Form form) noexcept nogil:
    cdef uint32_t[4] sets = [0, 0xFFFFFFFFu, 0, 0xFFFFFFFFu]
    sets[vertex >> 5 << 1] = 1u << (vertex & 31) | (0xFFFF0000u if form == SMALL else 0)
    push_children(slot, ROOT_BASE, symbols, sets, cell, form)


cdef void start_on_special_tiles(
    Slot* slot, const uint64_t* neighbours, const Game* game, const Tiles* tiles, Form form
) noexcept nogil:
    """Their cells get symbols that a node can have, and their first paths. start_paths has given each cell one."""
    cdef uint64_t choices
    cdef int i, cell
    for cell in range(tiles.cells):
        if tiles.head[cell] == WILD:
            set_vertex(slot, cell, 0, neighbours[cell], form)
            slot.track.wildcards[cell >> 5] |= 1u << (cell & 31)
            start_at(slot, cell, children_of(game.nodes, ROOT) & ~1u, cell, form)
    for i in range(slot.track.either_count):
        set_vertex(slot, slot.track.either_cells[i], DEAD, 0, form)
        choices = slot.track.choices[i]
        while choices:
            start_at(slot, lowest_bit(choices), 1, slot.track.either_cells[i], form)
            choices &= choices - 1
