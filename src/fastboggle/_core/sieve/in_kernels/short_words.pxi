# Words of three and four symbols, which are most of those found, and need no tracing.
#
# A word of three is a triple. A word of four is on a board if some cell holds its third symbol, touches its fourth,
# and touches the end of a path that spells its first two. `touching` keeps a repeated symbol from using one cell twice,
# unless the two are first and last, and the plan leaves those words to be traced.
#
# Each board has a counter, and the counters are held as planes: a set for each binary digit.
#
# Takes Cursor, Sieve, count_boards_with and more from state.pxi; touching from tables.pxi; add_candidates and
# trace_candidates from tracing.pxi; take_words from sifting.pxi.

from libc.stdint cimport uint32_t, uint64_t, uint8_t
from libc.string cimport memcpy

from fastboggle._core.interrupts cimport count_work
from fastboggle._core.sieve.plan cimport SHORT, SIEVE_BOARDS, Grid, WordGroup, symbols_of

cdef enum:
    PLANES = 16  # no board of 30 cells has 65,536 paths of four


cdef inline wide add_to_plane(wide* plane, wide first, wide second) noexcept nogil:
    """Returns the carries."""
    cdef wide before = plane[0], half = w_xor(first, second)
    plane[0] = w_xor(before, half)
    return w_or(w_and(first, second), w_and(before, half))


cdef void count_sets(wide* planes, wide* sets) noexcept nogil:
    """Add CHUNK sets to the counters, in pairs, whose carries take their place and go to the next plane."""
    cdef size_t plane, i, count = CHUNK
    for plane in range(<size_t>PLANES):
        if count == 1:
            sets[1] = w_splat(0)
        count = (count + 1) // 2
        for i in range(count):
            sets[i] = add_to_plane(planes + plane, sets[2 * i], sets[2 * i + 1])


cdef inline size_t boards_in(const wide* boards) noexcept nogil:
    """Compilers know these steps for a count of bits, and use an instruction for it where there is one."""
    cdef uint64_t[8] parts
    cdef uint64_t bits
    cdef size_t i, count = 0
    memcpy(parts, boards, sizeof(parts))
    for i in range(8):
        bits = parts[i] - (parts[i] >> 1 & 0x5555555555555555ull)
        bits = (bits & 0x3333333333333333ull) + (bits >> 2 & 0x3333333333333333ull)
        count += (bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0Full) * 0x0101010101010101ull >> 56
    return count


cdef void find_after_pair(Sieve* sieve, const uint8_t* word, wide* after) noexcept nogil:
    """By cell, the boards on which a path that spells the word's first two symbols can go on to it."""
    cdef const Grid* grid = sieve.grid
    cdef const wide* first = touching(sieve, word[0], word[2])
    cdef const wide* second = sieve.holds + word[1] * grid.cells
    cdef wide[32] pair
    cdef wide found
    cdef size_t cell, i
    for cell in range(<size_t>grid.cells):
        pair[cell] = w_and(first[cell], second[cell])
    for cell in range(<size_t>grid.cells):
        found = w_splat(0)
        for i in range(grid.neighbour_count[cell]):
            found = w_or(found, pair[grid.neighbours[cell][i]])
        after[cell] = found


cdef inline wide boards_with_four(Sieve* sieve, const uint8_t* word, const wide* after_pair) noexcept nogil:
    cdef const wide* third = sieve.holds + word[2] * sieve.grid.cells
    cdef const wide* fourth = touching(sieve, word[3], word[1])
    cdef wide found = w_splat(0)
    cdef size_t quad, i, cell
    for quad in range(<size_t>sieve.grid.cells // 4):
        for i in range(4):
            cell = 4 * quad + i
            found = w_or(found, w_and(after_pair[cell], w_and(third[cell], fourth[cell])))
    return found


cdef int count_short_words(Sieve* sieve, const WordGroup* group, wide* planes, wide* with_a_word) except -1 nogil:
    """A board's first word may be its longest, so that one becomes a candidate instead of being counted here."""
    cdef wide[CHUNK] sets
    cdef wide[32] after_pair
    cdef size_t i, count = CHUNK
    cdef int pair, last_pair = -1
    cdef const uint32_t* words
    cdef const uint8_t* word
    cdef wide boards, firsts
    cdef Cursor cursor = Cursor(group, 0, 0, 0)
    while count:
        count = take_words(sieve, &cursor, &words)
        for i in range(count):
            word = symbols_of(group, words[i])
            if group.size == 3:
                boards = set_at(sieve.clues, sieve.plan.triple_clues[word[1]][word[0]][word[2]])[0]
            else:
                pair = word[0] | word[1] << 8 | (word[0] == word[2]) << 16
                if pair != last_pair:
                    find_after_pair(sieve, word, after_pair)
                boards, last_pair = boards_with_four(sieve, word, after_pair), pair
            sets[i] = w_and(boards, with_a_word[0])
            if w_any(w_xor(boards, sets[i])):
                firsts, with_a_word[0] = w_xor(boards, sets[i]), w_or(with_a_word[0], boards)
                add_candidates(sieve, group, words[i], &firsts)
        for i in range(count if sieve.block.word_counts != NULL else 0):
            count_boards_with(sieve, group.records[words[i] * group.stride], boards_in(sets + i))
        for i in range(count, <size_t>CHUNK):
            sets[i] = w_splat(0)
        count_sets(planes, sets)
        count_work(sieve.interrupts, count * 16)
    return trace_candidates(sieve, group)


cdef int add_short_words(Sieve* sieve) except -1 nogil:
    cdef wide[2 * PLANES] planes
    cdef wide with_a_word = w_splat(0)
    cdef uint32_t counts
    cdef size_t i
    for i in range(<size_t>2 * PLANES):
        planes[i] = w_splat(0)
    count_short_words(sieve, &sieve.plan.groups[4][<int>SHORT], planes + PLANES, &with_a_word)
    count_short_words(sieve, &sieve.plan.groups[3][<int>SHORT], planes, &with_a_word)
    transpose(planes)
    for i in range(<size_t>SIEVE_BOARDS):
        counts = lanes_of(planes)[lane_for(i)]
        sieve.block.length_counts[3][i] += counts & 0xFFFF
        sieve.block.length_counts[4][i] += counts >> PLANES
    return 0
