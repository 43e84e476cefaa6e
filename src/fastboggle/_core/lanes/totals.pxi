# From a board's hits to its totals.
#
# A word is hit once for each path that spells it. Each trie node has a found bit, its mark. One pass sets the marks and
# remembers which were already set, and a second drops those hits and clears the marks for the next board.

from libc.stdint cimport uint32_t, uint64_t

from fastboggle._core.bits cimport prefetch
from fastboggle._core.game cimport Game, Totals, add_up
from fastboggle._core.lanes.kernel cimport Context, extras_for, needs_all_paths
from fastboggle._core.trie.nodes cimport LONG, NODE_BITS
from fastboggle._core.values cimport add_points


cdef inline void mark_hits(Scratch* scratch, const uint32_t* hits, size_t vectors, uint32_t* marks) noexcept nogil:
    """Set each hit's bit. Vectors do the arithmetic first, which leaves little to do one by one."""
    cdef uint32_t old
    cdef size_t i, lane, place
    cdef vec some
    for i in range(vectors):
        some = v_load(hits + i * LANES)
        v_store(scratch.mark_places + i * LANES, (some & v_splat((1 << NODE_BITS) - 1)) >> 5)
        v_store(scratch.mark_bits + i * LANES, v_splat(1) << (some & v_splat(31)))
    for i in range(vectors):
        for lane in range(<size_t>LANES):
            place = scratch.mark_places[i * LANES + lane]
            old = marks[place]
            marks[place] = old | scratch.mark_bits[i * LANES + lane]
            scratch.old_marks[i * LANES + lane] = old


cdef inline vec unmark(Scratch* scratch, const uint32_t* hits, size_t at, uint32_t* marks) noexcept nogil:
    """Undo mark_hits for one vector. Returns it with each hit but the first of its kind as 0, which is EMPTY_NODE."""
    cdef size_t lane
    for lane in range(<size_t>LANES):
        marks[scratch.mark_places[at + lane]] = 0
    return v_load(hits + at) & v_is_zero(v_load(scratch.old_marks + at) & v_load(scratch.mark_bits + at))


cdef void drop_repeats(Scratch* scratch, Slot* slot, uint32_t* marks) noexcept nogil:
    cdef size_t i, kept = 0, vectors = whole_vectors(slot)
    cdef vec some
    cdef choice first
    mark_hits(scratch, slot.hits, vectors, marks)
    for i in range(vectors):
        some = unmark(scratch, slot.hits, i * LANES, marks)
        first = v_nonzero(some)
        v_store(slot.hits + kept, v_pack(first, some))
        kept += v_count(first)
    slot.hit_count = kept


cdef inline void request_longest(Scratch* scratch, Slot* slot, const uint32_t* keys, uint32_t size) noexcept nogil:
    """Prefetch the keys of the longest words. They are seldom in cache, so they are read a board later."""
    cdef size_t i, lane, kept = 0
    cdef vec some
    cdef choice longest
    for i in range((slot.hit_count + LANES - 1) // LANES):
        some = v_load(slot.hits + i * LANES)
        longest = v_at_least(some >> NODE_BITS, v_splat(size))
        v_store(scratch.longest + kept, v_pack(longest, some & v_splat((1 << NODE_BITS) - 1)))
        kept += v_count(longest)
    v_store(scratch.longest + kept, v_splat(0))
    scratch.waiting, scratch.longest_vectors = &slot.job.totals, (kept + LANES - 1) // LANES
    for i in range(scratch.longest_vectors):
        for lane in range(<size_t>LANES):
            prefetch(keys + scratch.longest[i * LANES + lane])


cdef inline void settle_longest(Scratch* scratch, const uint32_t* keys) noexcept nogil:
    cdef size_t i, lane
    cdef uint32_t best_key = 0
    if scratch.waiting != NULL:
        for i in range(scratch.longest_vectors):
            for lane in range(<size_t>LANES):
                best_key = max(best_key, keys[scratch.longest[i * LANES + lane]])
        scratch.waiting.best_key = best_key
        scratch.waiting = NULL


cdef inline bint add_up_sizes(Scratch* scratch, Slot* slot, const Context* context) noexcept nogil:
    """drop_repeats and add_up in one pass, from the hits' sizes. Fails, and leaves the hits, if a word is LONG."""
    cdef const Game* game = context.game
    cdef uint32_t* marks = context.marks
    cdef uint32_t[3][LANES] lanes
    cdef vec sizes, longest = v_splat(0), score = v_splat(0), repeats = v_splat(0)
    cdef size_t i, vectors = whole_vectors(slot)
    cdef uint32_t size = 1, total_score = 0, count = vectors * LANES
    mark_hits(scratch, slot.hits, vectors, marks)
    for i in range(vectors):
        sizes = unmark(scratch, slot.hits, i * LANES, marks) >> NODE_BITS
        v_store(scratch.old_marks + i * LANES, sizes)  # which has served its turn
        longest = v_max(longest, sizes)
        score = score + v_sixteen(game.small_points, sizes)
        repeats = repeats - v_is_zero(sizes)
    v_store(lanes[0], longest)
    v_store(lanes[1], score)
    v_store(lanes[2], repeats)
    for i in range(<size_t>LANES):
        size = max(size, lanes[0][i])
        total_score += lanes[1][i]
        count -= lanes[2][i]
    if size == LONG:
        return False
    slot.job.totals = Totals(total_score, count, 0)
    for i in range(slot.hit_count if slot.job.length_counts != NULL else 0):
        slot.job.length_counts[scratch.old_marks[i]] += scratch.old_marks[i] != 0
    if not context.skip_longest:
        settle_longest(scratch, game.keys)
        request_longest(scratch, slot, game.keys, size)
    return True


cdef int finish(Scratch* scratch, Slot* slot, const Context* context) except -1 nogil:
    """Add up the slot's board, if it has one. Its longest word may be left for settle_longest."""
    cdef const Game* game = context.game
    if slot.job == NULL or slot.checks >= MOST_CHECKS:
        slot.job, slot.hit_count, slot.checks = NULL, 0, 0
        return 0
    cdef uint64_t value_points = use_hits(scratch, slot, context) if needs_all_paths(context) else 0
    if context.ids != NULL:
        slot.job.first_id = context.ids.count
    cdef bint needs_keys = context.ids != NULL or context.word_counts != NULL or not game.has_small_points
    if needs_keys or not add_up_sizes(scratch, slot, context):
        drop_repeats(scratch, slot, context.marks)
        add_up(game, slot.hits, slot.hit_count, &slot.job.totals, extras_for(context, slot.job))
    slot.job.totals.score, slot.job.solved = add_points(slot.job.totals.score, value_points), True
    slot.job, slot.hit_count = NULL, 0
    return 0
