# The lane search, part four: from a board's hits to its totals.

from .game cimport add_up
from .lanes cimport Context


cdef inline size_t whole_vectors(Walk* walk) noexcept nogil:
    """Pad the hits with zeros, and return how many vectors they fill."""
    v_store(walk.hits + walk.hit_count, v_splat(0))
    return (walk.hit_count + LANES - 1) // LANES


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


cdef void drop_repeats(Scratch* scratch, Walk* walk, uint32_t* marks) noexcept nogil:
    cdef size_t i, kept = 0, vectors = whole_vectors(walk)
    cdef vec some
    cdef choice first
    mark_hits(scratch, walk.hits, vectors, marks)
    for i in range(vectors):
        some = unmark(scratch, walk.hits, i * LANES, marks)
        first = v_nonzero(some)
        v_store(walk.hits + kept, v_pack(first, some))
        kept += v_count(first)
    walk.hit_count = kept


cdef inline void request_longest(Scratch* scratch, Walk* walk, const uint32_t* keys, uint32_t size) noexcept nogil:
    """Only the words of the greatest size need their keys. Those are seldom in cache, so settle_longest reads them."""
    cdef size_t i, lane, kept = 0
    cdef vec some
    cdef choice longest
    for i in range((walk.hit_count + LANES - 1) // LANES):
        some = v_load(walk.hits + i * LANES)
        longest = v_at_least(some >> NODE_BITS, v_splat(size))
        v_store(scratch.longest + kept, v_pack(longest, some & v_splat((1 << NODE_BITS) - 1)))
        kept += v_count(longest)
    v_store(scratch.longest + kept, v_splat(0))
    scratch.waiting, scratch.longest_vectors = &walk.job.totals, (kept + LANES - 1) // LANES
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


cdef inline bint add_up_sizes(Scratch* scratch, Walk* walk, const Context* context) noexcept nogil:
    """drop_repeats and add_up in one pass, from the hits' sizes. Fails, and leaves the hits, if a word is LONG."""
    cdef const Game* game = context.game
    cdef uint32_t* marks = context.marks
    cdef uint32_t[3][LANES] lanes
    cdef vec sizes, longest = v_splat(0), score = v_splat(0), repeats = v_splat(0)
    cdef size_t i, vectors = whole_vectors(walk)
    cdef uint32_t size = 1, total_score = 0, count = vectors * LANES
    mark_hits(scratch, walk.hits, vectors, marks)
    for i in range(vectors):
        sizes = unmark(scratch, walk.hits, i * LANES, marks) >> NODE_BITS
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
    walk.job.totals = Totals(total_score, count, 0)
    if not context.skip_longest:
        settle_longest(scratch, game.keys)
        request_longest(scratch, walk, game.keys, size)
    return True


cdef int finish(Scratch* scratch, Walk* walk, const Context* context) except -1 nogil:
    """Solve the walk's job, if it has one, all but for settle_longest."""
    cdef const Game* game = context.game
    if walk.job == NULL:
        return 0
    if context.ids != NULL:
        walk.job.first_id = context.ids.count
    if context.ids != NULL or not game.has_small_points or not add_up_sizes(scratch, walk, context):
        drop_repeats(scratch, walk, context.marks)
        add_up(game, walk.hits, walk.hit_count, &walk.job.totals, context.ids)
    walk.job.solved = True
    walk.job, walk.hit_count = NULL, 0
    return 0
