# Settle the candidates: trace each word on its board, one candidate in each lane.
#
# A lane holds, for each letter of the word, a mask of the cells that hold that letter. A pass forwards keeps only the
# cells that touch one kept for the letter before, and a pass backwards does the same the other way. A third pass tries
# for a path, taking the first unused cell each time. If it had no choice and fails, there is no path. The few lanes
# that had a choice and failed are settled one at a time, by backtracking.

from libc.stdint cimport uint32_t, uint64_t

from fastboggle._core.bits cimport lowest_bit
from fastboggle._core.interrupts cimport count_work
from fastboggle._core.sieve.plan cimport (
    BOARD_BITS, MOST_EFFORT, REPEATING, SIEVE_BOARDS, SIEVE_CELLS, BoardSum, Grid, SieveBlock, WordGroup, symbols_of,
)
from fastboggle._core.trie.nodes cimport LENGTH_SHIFT

cdef enum:
    MOST_ABREAST = 4  # parts that go through a step side by side, since each step waits for the one before


cdef inline int parts_a_letter(Geometry geometry) noexcept nogil:
    return TRACED_PARTS >> geometry.half


cdef inline int abreast(Geometry geometry) noexcept nogil:
    return min(parts_a_letter(geometry), <int>MOST_ABREAST)


cdef inline part around(Geometry geometry, part cells) noexcept nogil:
    """Their neighbours, and perhaps some bits past the last cell."""
    cdef part first_column = p_splat(geometry.first_column)
    cdef part right = p_without(p_left(cells, 1, geometry.half), first_column)
    cdef part beside = p_or(right, p_right(p_without(cells, first_column), 1, geometry.half))
    cdef part row = p_or(cells, p_and(beside, p_splat(~0u if geometry.diagonals else 0)))
    cdef part below = p_left(row, geometry.columns, geometry.half)
    return p_or(beside, p_or(below, p_right(row, geometry.columns, geometry.half)))


cdef inline part all_but_first(Geometry geometry, part cells) noexcept nogil:
    return p_and(cells, p_decrement(cells, geometry.half))


cdef inline void follow(Geometry geometry, const part* reached, int size, part* found) noexcept nogil:
    """The pass forwards alone, which settles a word with no repeats."""
    cdef part[MOST_ABREAST] cells
    cdef int i
    for i in range(abreast(geometry)):
        cells[i] = reached[i]
    for _ in range(size - 1):
        reached += parts_a_letter(geometry)
        for i in range(abreast(geometry)):
            cells[i] = p_and(reached[i], around(geometry, cells[i]))
    for i in range(abreast(geometry)):
        found[i] = cells[i]


cdef inline void narrow(Geometry geometry, part* reached, int size, int step) noexcept nogil:
    """One pass, whose letters are `step` parts apart. A letter's only cell is closed to the letters after it."""
    cdef part[MOST_ABREAST] cells, used
    cdef int i
    for i in range(abreast(geometry)):
        cells[i], used[i] = reached[i], p_splat(0)
    for _ in range(size - 1):
        reached += step
        for i in range(abreast(geometry)):
            used[i] = p_or(used[i], p_and(cells[i], p_is_zero(all_but_first(geometry, cells[i]), geometry.half)))
            reached[i] = cells[i] = p_without(p_and(reached[i], around(geometry, cells[i])), used[i])


cdef inline void try_paths(Geometry geometry, const part* reached, int size, part* found, part* untried) noexcept nogil:
    """A lane of `found` is not zero if it has a path, and one of `untried` if it had a choice."""
    cdef part[MOST_ABREAST] cell, used, skipped
    cdef part options, others
    cdef int i
    for i in range(abreast(geometry)):
        skipped[i] = all_but_first(geometry, reached[i])
        cell[i] = used[i] = p_xor(reached[i], skipped[i])
    for _ in range(size - 1):
        reached += parts_a_letter(geometry)
        for i in range(abreast(geometry)):
            options = p_without(p_and(reached[i], around(geometry, cell[i])), used[i])
            others = all_but_first(geometry, options)
            cell[i], skipped[i] = p_xor(options, others), p_or(skipped[i], others)
            used[i] = p_or(used[i], cell[i])
    for i in range(abreast(geometry)):
        found[i], untried[i] = cell[i], skipped[i]


cdef inline bint backtrack(const Sieve* sieve, size_t lane, bint half, int size, BoardSum* board_sum) noexcept nogil:
    """Whether one lane has a path. Needs two letters or more."""
    cdef const uint32_t* around = &sieve.grid.around[0]
    cdef uint32_t[SIEVE_CELLS] untried, used
    cdef uint32_t options = p_lane(sieve.reached, lane, half), taken = 0, effort = board_sum.effort
    cdef int letter = 0
    while effort <= MOST_EFFORT and (letter < size - 1 if options else letter > 0):
        if options:
            untried[letter], used[letter] = options & options - 1, taken
            taken |= options & -options
            letter += 1
            options = p_lane(sieve.reached, letter * TRACED + lane, half) & around[lowest_bit(options)] & ~taken
        else:
            letter -= 1
            options, taken = untried[letter], used[letter]
        effort += 1
    board_sum.effort = effort
    return options != 0


cdef inline void look_up_cells(Sieve* sieve, bint half, const WordGroup* group, const uint32_t* tags) noexcept nogil:
    """Fill `reached` with the cells that hold each letter, for TRACED candidates."""
    cdef uint32_t[TRACED] index_at, word_at
    cdef size_t i
    cdef vec some
    for i in range(<size_t>TRACED // LANES):
        some = v_load(tags + i * LANES)
        v_store(index_at + i * LANES, (some & v_splat(SIEVE_BOARDS - 1)) * v_splat(p_index_size(half)))
        v_store(word_at + i * LANES, (some >> BOARD_BITS) * v_splat(group.stride * sizeof(uint32_t)))
    p_match(sieve.indexes, index_at, symbols_of(group, 0), word_at, group.size, sieve.reached, half)


cdef inline uint64_t trace(
    Sieve* sieve, Geometry geometry, const WordGroup* group, const uint32_t* tags, uint64_t wanted
) noexcept nogil:
    """Of TRACED candidates, `wanted` has a bit for each that is not padding. Keep the bits of those with a path."""
    cdef part[TRACED_PARTS] found, untried
    cdef int i = 0, size = group.size, step = parts_a_letter(geometry)
    cdef part* reached = sieve.reached
    cdef uint64_t hits, unsettled
    look_up_cells(sieve, geometry.half, group, tags)
    while i < step:
        if group.kind == REPEATING:
            narrow(geometry, reached + i, size, step)
            narrow(geometry, reached + i + (size - 1) * step, size, -step)
            try_paths(geometry, reached + i, size, found + i, untried + i)
        else:
            follow(geometry, reached + i, size, found + i)
        i += abreast(geometry)
    hits = filled_lanes(found, TRACED, geometry.half) & wanted
    unsettled = filled_lanes(untried, TRACED, geometry.half) & wanted & ~hits if group.kind == REPEATING else 0
    while unsettled:
        i, unsettled = lowest_bit(unsettled), unsettled & unsettled - 1
        hits |= <uint64_t>backtrack(sieve, i, geometry.half, size, sieve.block.sums + tags[i] % SIEVE_BOARDS) << i
    return hits


cdef size_t list_candidates(uint32_t* pieces, uint32_t* tags, size_t count) noexcept nogil:
    """Turn the pieces into a tag for each of their bits, and return how many.

    Each piece gives up its first bit, and what is left of it goes to the back. So no branch depends on the bits.
    """
    cdef size_t i, taken, done = 0
    cdef vec[MOST_ABREAST] rest, tag
    cdef choice[MOST_ABREAST] unfinished
    cdef vec bits
    while done < count:
        taken = min(count - done, <size_t>MOST_ABREAST * LANES)
        for i in range(<size_t>MOST_ABREAST if taken < MOST_ABREAST * LANES else 0):
            v_store(pieces + count + i * LANES, v_splat(0))
        for i in range(<size_t>MOST_ABREAST):
            bits, tag[i] = v_load(pieces + done + i * LANES), v_load(tags + done + i * LANES)
            rest[i] = bits & bits - v_splat(1)
            unfinished[i] = v_nonzero(rest[i])
            v_store(tags + done + i * LANES, tag[i] + (v_bit_index(bits ^ rest[i]) & v_splat(31)))
        for i in range(<size_t>MOST_ABREAST):
            v_store(pieces + count, v_pack(unfinished[i], rest[i]))
            v_store(tags + count, v_pack(unfinished[i], tag[i]))
            count += v_count(unfinished[i])
        done += taken
    return count


cdef void credit(Sieve* sieve, const WordGroup* group, const uint32_t* tags, size_t count) noexcept nogil:
    """Add each hit to its board's sum. It reads one tag past the end."""
    cdef const uint32_t* records = group.records
    cdef const uint64_t* gains = &sieve.plan.gains[0]
    cdef SieveBlock* block = sieve.block
    cdef BoardSum* board_sum
    cdef uint32_t key, tag, next_tag = tags[0]
    cdef size_t i, stride = group.stride
    for i in range(count):
        tag, next_tag = next_tag, tags[i + 1]  # loaded early, so that it does not wait for this hit's stores
        key, board_sum = records[(tag >> BOARD_BITS) * stride], block.sums + tag % SIEVE_BOARDS
        board_sum.sum, board_sum.best_key = board_sum.sum + gains[key >> LENGTH_SHIFT], max(board_sum.best_key, key)
    for i in range(count if block.counts_lengths else 0):
        block.length_counts[records[(tags[i] >> BOARD_BITS) * stride] >> LENGTH_SHIFT][tags[i] % SIEVE_BOARDS] += 1
    for i in range(count if block.word_counts != NULL else 0):
        count_boards_with(sieve, records[(tags[i] >> BOARD_BITS) * stride], 1)


cdef int trace_candidates(Sieve* sieve, const WordGroup* group, bint is_last) except -1 nogil:
    """Those that do not fill a run of TRACED wait for the next call, unless this is the group's last."""
    cdef uint32_t* tags = sieve.tags
    cdef size_t i, done = 0, hit_count = 0, count = list_candidates(sieve.pieces, tags, sieve.piece_count)
    cdef uint64_t hits
    cdef choice chosen
    for i in range(<size_t>TRACED):
        tags[count + i] = 0
    while done + (1 if is_last else TRACED) <= count:
        hits = ~<uint64_t>0 >> TRACED - min(count - done, <size_t>TRACED)
        if is_square(sieve.grid, 4):
            hits = trace(sieve, four_by_four(), group, tags + done, hits)
        elif is_square(sieve.grid, 5):
            hits = trace(sieve, five_by_five(), group, tags + done, hits)
        else:
            hits = trace(sieve, any_shape(sieve.grid), group, tags + done, hits)
        for i in range(<size_t>TRACED // LANES):  # the hits move to the front, over tags that are done with
            chosen = v_chosen(hits >> i * LANES)
            v_store(tags + hit_count, v_pack(chosen, v_load(tags + done + i * LANES)))
            hit_count += v_count(chosen)
        done += TRACED
    credit(sieve, group, tags, hit_count)
    sieve.piece_count = 0 if is_last else count - done
    for i in range(sieve.piece_count):
        sieve.pieces[i], tags[i] = 1, tags[done + i]
    return count_work(sieve.interrupts, done * group.size)
