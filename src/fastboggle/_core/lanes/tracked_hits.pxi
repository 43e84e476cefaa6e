# What a tracked search gets from its hits. Each is a word, a set of cells and a first cell.
#
# Values and multipliers depend only on the set, so a word's points are the most over its hits. The cells that a word
# can use are the union of its hits' sets.

from libc.stdint cimport int32_t, uint32_t, uint64_t, uint8_t

from fastboggle._core.board.tiles cimport MOST_TILE_SYMBOLS, NEXT_CHOICE, Tiles
from fastboggle._core.game cimport Game, node_of
from fastboggle._core.lanes.kernel cimport LARGE, MEDIUM, MOST_VERTICES, SMALL, Context, Form
from fastboggle._core.trie.letters cimport EITHER
from fastboggle._core.trie.nodes cimport LENGTH_SHIFT, LONG, NODE_BITS
from fastboggle._core.values cimport Values, Worth, add_points, path_points, scale_by_length, tile_value, worth_of

cdef enum:
    EIGHT_LANES = (8 + LANES - 1) // LANES  # vectors


cdef void tabulate_worths(Worth[16]* tables, const Values* values, const Tiles* tiles, int width) noexcept nogil:
    """For each four vertices, the worth of each subset of them. A reading's worth goes to its first vertex."""
    cdef Worth[MOST_VERTICES] worths
    cdef uint8_t[MOST_TILE_SYMBOLS] symbols
    cdef int i, cell, size, bit, first, tail = 0
    for cell in range(width):
        worths[cell] = values.of_symbol[tiles.head[cell]] if cell < tiles.cells else 0
    while tail < tiles.tails:
        cell = tiles.tail_cell[tail]
        symbols[0], size = tiles.head[cell], tiles.head[cell] != EITHER
        first = cell if size else tiles.cells + tail
        while tail < tiles.tails and tiles.tail_cell[tail] == <uint32_t>cell and tiles.tail_symbol[tail] != NEXT_CHOICE:
            symbols[size] = tiles.tail_symbol[tail]
            size, tail = size + 1, tail + 1
        worths[first] = tile_value(values, symbols, size)
        tail += first != cell  # past the NEXT_CHOICE
    for i in range(tiles.traits):
        worths[tiles.trait[i].cell] = worth_of(&tiles.trait[i], worths[tiles.trait[i].cell])
        for tail in range(tiles.tails if tiles.head[tiles.trait[i].cell] == EITHER else 0):
            if tiles.tail_cell[tail] == tiles.trait[i].cell and begins_choice(tiles, tail):
                worths[tiles.cells + tail] = worth_of(&tiles.trait[i], worths[tiles.cells + tail])
    for cell in range(width // 4):
        tables[cell][0] = 0
        for bit in range(4):
            for i in range(1 << bit):
                tables[cell][(1 << bit) + i] = tables[cell][i] + worths[4 * cell + bit]


cdef size_t list_repeats(Merging* merging, Slot* slot) noexcept nogil:
    """Fill `repeats` and their `firsts`, and return how many there are.

    Each hit is written to its place in a hash table, the last one first, so a place ends up with the first of its hits.
    A place is read only after it is written, so the table never needs clearing.
    """
    cdef uint32_t* places = merging.places
    cdef uint32_t* firsts = merging.firsts
    cdef const uint32_t* hits = slot.hits
    cdef size_t i, other, count = 0, kept = 0, displaced = 0, vectors = whole_vectors(slot)
    cdef uint32_t hit, shift = 19 if slot.hit_count < 256 else 16  # a small table stays in cache
    cdef vec numbers
    cdef choice chosen
    for i in range(vectors):
        v_store(places + i * LANES, v_load(hits + i * LANES) * v_splat(0x9E3779B1u) >> shift)
    for i in range(vectors * LANES):
        merging.owners[places[vectors * LANES - 1 - i]] = vectors * LANES - 1 - i
    for i in range(vectors * LANES):
        firsts[i] = merging.owners[places[i]]
    for i in range(vectors):
        numbers = v_splat(i * LANES) + v_lane_numbers()
        chosen = v_nonzero((v_load(firsts + i * LANES) ^ numbers) & ~v_is_zero(v_load(hits + i * LANES)))
        v_store(merging.repeats + count, v_pack(chosen, numbers))
        count += v_count(chosen)
    for i in range(count):
        hit = merging.repeats[i]
        if hits[firsts[hit]] != hits[hit]:  # another word has the place. The few such words are listed in `places`
            places[displaced], other = hit, 0
            while hits[places[other]] != hits[hit]:
                other += 1
            firsts[hit] = places[other]
            displaced += other == displaced
        merging.repeats[kept] = hit
        kept += firsts[hit] != hit
    return kept


cdef inline uint64_t cells_of(const Track* track, size_t hit, Form form) noexcept nogil:
    if form == SMALL:
        return ~track.hit_origins[hit] >> 16
    return ~track.hit_unvisited[0][hit] | (<uint64_t>~track.hit_unvisited[1][hit] << 32 if form == LARGE else 0)


cdef inline int length_of(const Game* game, uint32_t hit) noexcept nogil:
    """0 for no hit, or for a word that is too short, which the size in its hit could not show."""
    if hit >> NODE_BITS < LONG:
        return hit >> NODE_BITS
    return game.keys[node_of(hit)] >> LENGTH_SHIFT if game.keys[node_of(hit)] >= game.least_key else 0


cdef inline uint64_t add_up_values(
    Merging* merging, const Slot* slot, const Game* game, size_t repeats, Form form
) noexcept nogil:
    cdef Worth[MOST_VERTICES >> 2][16] tables
    cdef uint64_t* points = merging.points
    cdef uint64_t cells, total = 0
    cdef Worth worth
    cdef size_t i, hit
    cdef int four
    tabulate_worths(tables, &game.values, &slot.job.tiles, width_of(form))
    for i in range(slot.hit_count):
        cells, worth = cells_of(slot.track, i, form), 0
        for four in range(width_of(form) // 4):
            worth += tables[four][cells >> 4 * four & 15]
        points[i] = path_points(&game.values, worth)
    for i in range(repeats):
        hit = merging.repeats[i]
        points[merging.firsts[hit]], points[hit] = max(points[merging.firsts[hit]], points[hit]), 0
    for i in range(slot.hit_count):
        total = add_points(total, scale_by_length(&game.values, points[i], length_of(game, slot.hits[i])))
    return total


cdef inline void add_up_cells(
    Merging* merging, const Slot* slot, const Game* game, size_t repeats, Form form
) noexcept nogil:
    cdef size_t i, hit, first
    cdef uint64_t is_used
    cdef int tile
    for i in range(slot.hit_count):
        merging.cells[i] = cells_of(slot.track, i, form)
        merging.starts[i] = <uint64_t>1 << (slot.track.hit_origins[i] & 63)
    for tile in range(slot.track.either_count):
        for i in range(slot.hit_count):
            is_used = merging.cells[i] & slot.track.choices[tile] != 0
            merging.cells[i] |= is_used << slot.track.either_cells[tile]
    for i in range(slot.hit_count if game.least_size == LONG else 0):
        if not length_of(game, slot.hits[i]):
            merging.cells[i] = merging.starts[i] = 0
    for i in range(repeats):
        hit = merging.repeats[i]
        first = merging.firsts[hit]
        merging.cells[first], merging.cells[hit] = merging.cells[first] | merging.cells[hit], 0
        merging.starts[first], merging.starts[hit] = merging.starts[first] | merging.starts[hit], 0
    count_members(merging.cells, slot.hit_count, slot.job.cell_counts, slot.job.tiles.cells)
    count_members(merging.starts, slot.hit_count, slot.job.start_counts, slot.job.tiles.cells)


cdef void count_members(const uint64_t* sets, size_t count, int32_t* counts, int cells) noexcept nogil:
    """Byte j of lane k counts for the cell 8 * j + k, so a set is added to 32 counts at once. A byte holds 255."""
    cdef vec[EIGHT_LANES] counters
    cdef uint32_t[EIGHT_LANES * LANES] lanes
    cdef size_t i, first
    cdef int k, cell, half
    for half in range((cells + 31) // 32):
        for first in range(0, count, 255):
            for k in range(EIGHT_LANES):
                counters[k] = v_splat(0)
            for i in range(first, min(first + 255, count)):
                for k in range(EIGHT_LANES):
                    counters[k] = counters[k] + (
                        v_splat(sets[i] >> 32 * half) >> v_lane_numbers() + v_splat(k * LANES) & v_splat(0x01010101)
                    )
            for k in range(EIGHT_LANES):
                v_store(lanes + k * LANES, counters[k])
            for cell in range(min(cells - 32 * half, 32)):
                counts[32 * half + cell] += lanes[cell & 7] >> (cell & 24) & 255


cdef inline uint64_t use_hits_as(Scratch* scratch, Slot* slot, const Context* context, Form form) noexcept nogil:
    cdef size_t repeats = list_repeats(&scratch.merging, slot)
    if context.counts_cells:
        add_up_cells(&scratch.merging, slot, context.game, repeats, form)
    return add_up_values(&scratch.merging, slot, context.game, repeats, form) if context.game.values.are_used else 0


cdef uint64_t use_hits(Scratch* scratch, Slot* slot, const Context* context) noexcept nogil:
    """Count the cells if they are wanted, and return the points from letter values."""
    if slot.form == SMALL:
        return use_hits_as(scratch, slot, context, SMALL)
    if slot.form == MEDIUM:
        return use_hits_as(scratch, slot, context, MEDIUM)
    return use_hits_as(scratch, slot, context, LARGE)
