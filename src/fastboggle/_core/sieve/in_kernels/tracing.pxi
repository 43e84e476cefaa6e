# Settle the candidates: trace each word on its board, one candidate in each lane.
#
# A lane holds, for each letter of the word, a mask of the cells that hold that letter. A pass forwards keeps only the
# cells that touch one kept for the letter before, and a pass backwards does the same the other way. A third pass tries
# for a path, taking the first unused cell each time. If it had no choice and fails, there is no path. The few lanes
# that had a choice and failed are settled one at a time, by backtracking.
#
# Takes choice, vec, v_bit_index and more from ../../lanes/state.pxi; Sieve, count_boards_with, lanes_of and more from
# state.pxi.

from libc.stdint cimport uint32_t

from fastboggle._core.bits cimport lowest_bit, prefetch
from fastboggle._core.interrupts cimport count_work
from fastboggle._core.sieve.plan cimport (
    BOARD_BITS, MOST_EFFORT, REPEATING, SIEVE_BOARDS, SIEVE_CELLS, BoardSum, Grid, SieveBlock, WordGroup, symbols_of,
)
from fastboggle._core.trie.letters cimport SYMBOLS
from fastboggle._core.trie.nodes cimport LENGTH_SHIFT

cdef enum:
    TRACED = TOGETHER * WIDE_LANES
    # Wides that go through a pass side by side, since each letter must wait for the one before. More than four
    # registers' worth would spill.
    ABREAST = (LANES + 3) // 4


cdef inline wide around(wide cells, int down, wide diagonals) noexcept nogil:
    """Their neighbours, and some of the gaps between the rows."""
    cdef wide beside = w_or(w_left(cells, 1), w_right(cells, 1))
    cdef wide row = w_or(cells, w_and(beside, diagonals))
    return w_or(beside, w_or(w_left(row, down), w_right(row, down)))


cdef inline wide all_but_first(wide cells) noexcept nogil:
    return w_and(cells, w_decrement(cells))


cdef void follow(const Grid* grid, const wide* reached, int size, wide* found) noexcept nogil:
    """The pass forwards alone, which settles a word with no repeats."""
    cdef wide diagonals = w_splat(~0u if grid.diagonals else 0)
    cdef wide[ABREAST] cells
    cdef int i, down = grid.down
    for i in range(ABREAST):
        cells[i] = reached[i]
    for _ in range(size - 1):
        reached += TOGETHER
        for i in range(ABREAST):
            cells[i] = w_and(reached[i], around(cells[i], down, diagonals))
    for i in range(ABREAST):
        found[i] = cells[i]


cdef void narrow(const Grid* grid, wide* reached, int size, int step) noexcept nogil:
    """One pass, whose letters are `step` wides apart. A letter's only cell is closed to the letters after it."""
    cdef wide diagonals = w_splat(~0u if grid.diagonals else 0)
    cdef wide[ABREAST] cells, used
    cdef int i, down = grid.down
    for i in range(ABREAST):
        cells[i], used[i] = reached[i], w_splat(0)
    for _ in range(size - 1):
        reached += step
        for i in range(ABREAST):
            used[i] = w_or(used[i], w_and(cells[i], w_is_zero(all_but_first(cells[i]))))
            cells[i] = w_without(w_and(reached[i], around(cells[i], down, diagonals)), used[i])
            w_store(reached + i, cells[i])


cdef void try_paths(const Grid* grid, const wide* reached, int size, wide* found, wide* unsettled) noexcept nogil:
    """Sets each lane of `found` and of `unsettled` to zero or not."""
    cdef wide diagonals = w_splat(~0u if grid.diagonals else 0), options, others
    cdef wide[ABREAST] cell, used, passed_over
    cdef int i, down = grid.down
    for i in range(ABREAST):
        passed_over[i] = all_but_first(reached[i])
        cell[i] = used[i] = w_xor(reached[i], passed_over[i])
    for _ in range(size - 1):
        reached += TOGETHER
        for i in range(ABREAST):
            options = w_without(w_and(reached[i], around(cell[i], down, diagonals)), used[i])
            others = all_but_first(options)
            cell[i], passed_over[i] = w_xor(options, others), w_or(passed_over[i], others)
            used[i] = w_or(used[i], cell[i])
    for i in range(ABREAST):
        found[i], unsettled[i] = cell[i], w_and(passed_over[i], w_is_zero(cell[i]))


cdef bint backtrack(const Grid* grid, const uint32_t* reached, int size, BoardSum* board_sum) noexcept nogil:
    """Whether one lane has a path. Needs two letters or more."""
    cdef uint32_t[SIEVE_CELLS] untried, used
    cdef uint32_t options = reached[0], taken = 0, effort = board_sum.effort
    cdef int letter = 0
    while effort <= MOST_EFFORT and (letter < size - 1 if options else letter > 0):
        if options:
            untried[letter], used[letter] = options & options - 1, taken
            taken |= options & -options
            letter += 1
            options = reached[letter * TRACED] & grid.around[lowest_bit(options)] & ~taken
        else:
            letter -= 1
            options, taken = untried[letter], used[letter]
        effort += 1
    board_sum.effort = effort
    return options != 0


cdef inline size_t keep_where(const wide* wanted, const uint32_t* items, uint32_t* kept) noexcept nogil:
    """Of TRACED items, copy those whose lane of `wanted` is not zero. Returns how many."""
    cdef size_t i, count = 0
    cdef choice chosen
    for i in range(<size_t>TRACED // LANES):
        chosen = v_nonzero(v_load(lanes_of(wanted) + i * LANES))
        v_store(kept + count, v_pack(chosen, v_load(items + i * LANES)))
        count += v_count(chosen)
    return count


cdef void credit(Sieve* sieve, const WordGroup* group, const uint32_t* tags, size_t count) noexcept nogil:
    cdef const uint32_t* records = group.records
    cdef SieveBlock* block = sieve.block
    cdef uint32_t key
    cdef size_t i, board, stride = group.stride
    for i in range(count):
        key, board = records[(tags[i] >> BOARD_BITS) * stride], tags[i] % SIEVE_BOARDS
        block.length_counts[key >> LENGTH_SHIFT][board] += 1
        block.sums[board].best_key = max(block.sums[board].best_key, key)
    for i in range(count if block.word_counts != NULL else 0):
        count_boards_with(sieve, records[(tags[i] >> BOARD_BITS) * stride], 1)


cdef void look_up_cells(Sieve* sieve, const WordGroup* group, const uint32_t* tags) noexcept nogil:
    """Fill `reached` with the cells that hold each letter, for TRACED candidates."""
    cdef uint32_t[TRACED] table_at, word_at
    cdef size_t i
    cdef vec some
    for i in range(<size_t>TRACED // LANES):
        some = v_load(tags + i * LANES)
        v_store(table_at + i * LANES, (some & v_splat(SIEVE_BOARDS - 1)) * v_splat(SYMBOLS))
        v_store(word_at + i * LANES, (some >> BOARD_BITS) * v_splat(group.stride * sizeof(uint32_t)))
    for i in range(<size_t>TOGETHER):
        w_look_up(
            sieve.cells_of[0], table_at + i * WIDE_LANES, symbols_of(group, 0), word_at + i * WIDE_LANES, group.size,
            sieve.reached[0] + i, TOGETHER,
        )


cdef size_t trace_distinct(Sieve* sieve, int size, const uint32_t* tags, uint32_t* hits) noexcept nogil:
    """Copy the tags of the candidates that have a path, and return how many."""
    cdef wide[TOGETHER] found
    cdef size_t i
    for i in range(<size_t>TOGETHER // ABREAST):
        follow(sieve.grid, sieve.reached[0] + i * ABREAST, size, found + i * ABREAST)
    return keep_where(found, tags, hits)


cdef size_t trace_repeating(Sieve* sieve, int size, const uint32_t* tags, uint32_t* hits) noexcept nogil:
    """Copy the tags of the candidates that have a path, and return how many. A walk could use a cell twice here."""
    cdef wide[TOGETHER] found, unsettled
    cdef uint32_t[TRACED + LANES] doubts
    cdef wide* reached = sieve.reached[0]
    cdef BoardSum* board_sum
    cdef size_t i, count
    for i in range(<size_t>TOGETHER // ABREAST):
        narrow(sieve.grid, reached + i * ABREAST, size, TOGETHER)
        narrow(sieve.grid, reached + i * ABREAST + (size - 1) * TOGETHER, size, -TOGETHER)
        try_paths(sieve.grid, reached + i * ABREAST, size, found + i * ABREAST, unsettled + i * ABREAST)
    for i in range(<size_t>TRACED // LANES):
        v_store(doubts + i * LANES, v_lane_numbers() + v_splat(i * LANES))
    count = keep_where(found, tags, hits)
    for i in range(keep_where(unsettled, doubts, doubts)):
        hits[count] = tags[doubts[i]]
        board_sum = sieve.block.sums + hits[count] % SIEVE_BOARDS
        count += backtrack(sieve.grid, lanes_of(reached) + doubts[i], size, board_sum)
    return count


cdef size_t list_candidates(uint32_t* pieces, uint32_t* tags, size_t count) noexcept nogil:
    """Turn the pieces into a tag for each of their bits, and return how many.

    Each piece gives up its first bit, and what is left of it goes to the back. So no branch depends on the bits.
    """
    cdef size_t done = 0, taken
    cdef vec bits, rest, tag
    cdef choice unfinished
    while done < count:
        taken = min(count - done, <size_t>LANES)
        if taken < LANES:
            v_store(pieces + count, v_splat(0))
        bits, tag = v_load(pieces + done), v_load(tags + done)
        rest = bits & bits - v_splat(1)
        v_store(tags + done, tag + (v_bit_index(bits ^ rest) & v_splat(31)))
        unfinished = v_nonzero(rest)
        v_store(pieces + count, v_pack(unfinished, rest))
        v_store(tags + count, v_pack(unfinished, tag))
        count += v_count(unfinished)
        done += taken
    return count


cdef int trace_candidates(Sieve* sieve, const WordGroup* group) except -1 nogil:
    """The last TRACED are made up with copies of the first, which are given no cell to start from."""
    cdef size_t i, start = 0, hit_count, count = list_candidates(sieve.pieces, sieve.tags, sieve.piece_count)
    cdef uint32_t[TRACED + LANES] hits
    sieve.piece_count = 0
    for i in range(<size_t>TRACED):
        sieve.tags[count + i] = sieve.tags[0]
    while start < count:
        look_up_cells(sieve, group, sieve.tags + start)
        for i in range(count - start, <size_t>TRACED):
            lanes_of(sieve.reached[0])[i] = 0
        if group.kind == REPEATING:
            hit_count = trace_repeating(sieve, group.size, sieve.tags + start, hits)
        else:
            hit_count = trace_distinct(sieve, group.size, sieve.tags + start, hits)
        credit(sieve, group, hits, hit_count)
        count_work(sieve.interrupts, TRACED * group.size)
        start += TRACED
    return 0


cdef inline int add_candidates(Sieve* sieve, const WordGroup* group, uint32_t word, const wide* boards) except -1 nogil:
    """One word, on each board of a set. Call trace_candidates at the end of the group."""
    cdef size_t i, count = sieve.piece_count
    cdef vec pieces, tags = v_lane_numbers() * v_splat(32) + v_splat(word << BOARD_BITS)
    cdef choice chosen
    prefetch(symbols_of(group, word))
    for i in range(<size_t>WIDE_LANES // LANES):
        pieces = v_load(lanes_of(boards) + i * LANES)
        chosen = v_nonzero(pieces)
        v_store(sieve.pieces + count, v_pack(chosen, pieces))
        v_store(sieve.tags + count, v_pack(chosen, tags + v_splat(32 * LANES * i)))
        count += v_count(chosen)
    sieve.piece_count = count
    return trace_candidates(sieve, group) if count >= TRACE_AFTER else 0
