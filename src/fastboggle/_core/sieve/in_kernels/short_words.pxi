# Words of three and four symbols, which are most of those found, and need no tracing.
#
# A word of three is a triple. A word of four is on a board if some cell holds its third symbol, touches its fourth,
# and touches the end of a path that spells its first two. `touching` keeps a repeated symbol from using one cell twice,
# unless the two are first and last, and the plan leaves those words to be traced.
#
# They come after the longer words, when few boards can still have one of them as their longest.

from libc.stdint cimport uint32_t, uint8_t
from libc.string cimport memset

from fastboggle._core.bits cimport count_bits, lowest_bit
from fastboggle._core.interrupts cimport count_work
from fastboggle._core.sieve.plan cimport BoardSum, WordGroup, key_of, symbols_of
from fastboggle._core.trie.nodes cimport LENGTH_SHIFT

cdef enum:
    PLANES = 16  # no board of 30 cells has 65,536 paths of four


cdef inline void spread(Geometry geometry, const part* sets, part* neighbours) noexcept nogil:
    """Give each cell the union of its neighbours' sets."""
    cdef part[32] rows  # what a cell gives to those above and below it
    cdef part left, right, diagonals = p_splat(~0u if geometry.diagonals else 0)
    cdef int row, column, cell, columns = geometry.columns
    for row in range(geometry.rows):
        for column in range(columns):
            cell = row * columns + column
            left = sets[cell - 1] if column else p_splat(0)
            right = sets[cell + 1] if column + 1 < columns else p_splat(0)
            neighbours[cell] = p_or(left, right)
            rows[cell] = p_or(sets[cell], p_and(neighbours[cell], diagonals))
            if row:
                neighbours[cell] = p_or(neighbours[cell], rows[cell - columns])
                neighbours[cell - columns] = p_or(neighbours[cell - columns], rows[cell])
    for cell in range(geometry.rows * columns, <int>padded_cells(geometry)):
        neighbours[cell] = p_splat(0)


cdef inline void find_fours(
    Sieve* sieve, Geometry geometry, size_t p, const WordGroup* group, const uint32_t* words, size_t count, part* sets
) noexcept nogil:
    cdef part[32] ends, after_pair  # by cell, the boards on which the first two symbols can end there, or beside it
    cdef const uint8_t* word
    cdef size_t i, cells = padded_cells(geometry)
    cdef int pair, last_pair = -1
    for i in range(count):
        word = symbols_of(group, words[i])
        pair = word[0] | word[1] << 8 | (word[0] == word[2]) << 16
        if pair != last_pair:
            intersect(geometry, sieve.holds[p] + word[1] * cells, touching(sieve, p, cells, word[0], word[2]), ends)
            spread(geometry, ends, after_pair)
            last_pair = pair
        intersect(geometry, after_pair, sieve.holds[p] + word[2] * cells, ends)
        sets[i] = in_any_cell(geometry, ends, touching(sieve, p, cells, word[3], word[1]))


cdef void find_short_words(
    Sieve* sieve, size_t p, const WordGroup* group, const uint32_t* words, size_t count, part* sets
) noexcept nogil:
    """Give each word one part of the set of boards that have it."""
    cdef const uint8_t* word
    cdef size_t i
    if group.size == 3:
        for i in range(count):
            word = symbols_of(group, words[i])
            sets[i] = set_of(sieve, sieve.plan.triple_filters[word[1]][word[0]][word[2]])[p]
    elif is_square(sieve.grid, 4):
        find_fours(sieve, four_by_four(), p, group, words, count, sets)
    elif is_square(sieve.grid, 5):
        find_fours(sieve, five_by_five(), p, group, words, count, sets)
    else:
        find_fours(sieve, any_shape(sieve.grid), p, group, words, count, sets)


cdef void offer_as_longest(BoardSum* sums, part boards, uint32_t key) noexcept nogil:
    cdef uint32_t bits
    cdef size_t lane, board
    for lane in range(<size_t>PART_LANES):
        bits = lanes_of(&boards)[lane]
        while bits:
            board, bits = 32 * lane + lowest_bit(bits), bits & bits - 1
            sums[board].best_key = max(sums[board].best_key, key)


cdef void count_sets(part* planes, part* sets, size_t count) noexcept nogil:
    """Add CHUNK sets at most to the counters, in pairs, whose carries take their place and go to the next plane."""
    cdef size_t plane, i
    cdef part digits, odd
    for plane in range(<size_t>PLANES):
        if count % 2:
            sets[count] = p_splat(0)
        count, digits = (count + 1) // 2, planes[plane]
        for i in range(count):
            odd = p_xor(sets[2 * i], sets[2 * i + 1])
            sets[i], digits = p_or(p_and(sets[2 * i], sets[2 * i + 1]), p_and(digits, odd)), p_xor(digits, odd)
        planes[plane] = digits


cdef void credit_short_words(
    Sieve* sieve, size_t p, const WordGroup* group, const uint32_t* words, size_t count, part* sets, part* unbeaten
) noexcept nogil:
    """`unbeaten` is the boards that have no longer word. The words are in order, so only a board's first can win."""
    cdef size_t i, lane, boards
    for i in range(count if p_filled(unbeaten[0], False) else 0):
        if p_filled(p_and(sets[i], unbeaten[0]), False):
            offer_as_longest(sieve.block.sums + p * PART_BOARDS, p_and(sets[i], unbeaten[0]), key_of(group, words[i]))
            unbeaten[0] = p_without(unbeaten[0], sets[i])
    for i in range(count if sieve.block.word_counts != NULL else 0):
        boards = 0
        for lane in range(<size_t>PART_LANES):
            boards += count_bits(lanes_of(sets + i)[lane])
        count_boards_with(sieve, key_of(group, words[i]), boards)


cdef int add_short_words(Sieve* sieve, size_t p, const WordGroup* group) except -1 nogil:
    """For one part of the block, which lacks more symbols than the whole does."""
    cdef BoardSum* sums = sieve.block.sums + p * PART_BOARDS
    cdef part[32] planes  # a counter for each board, held as a set for each binary digit
    cdef part[CHUNK] sets
    cdef part unbeaten
    cdef const uint32_t* words
    cdef size_t i, count, left, listed = 0, size = group.size
    cdef uint32_t found, recent = 0
    memset(planes, 0, sizeof(planes))
    for i in range(<size_t>PART_BOARDS):
        recent = recent >> 1 | <uint32_t>(sums[i].best_key >> LENGTH_SHIFT <= size) << 31
        lanes_of(&unbeaten)[i // 32] = recent
    while listed < group.count:
        words, left = sieve.possible, list_possible(sieve, group, sieve.present_in[p], &listed)
        count_work(sieve.interrupts, left * 8)
        while left:
            count = min(left, <size_t>CHUNK)
            find_short_words(sieve, p, group, words, count, sets)
            credit_short_words(sieve, p, group, words, count, sets, &unbeaten)
            count_sets(planes, sets, count)
            words, left = words + count, left - count
    transpose(planes)
    for i in range(<size_t>PART_BOARDS):
        found = lanes_of(planes)[lane_for(i)]
        sums[i].sum += found * sieve.plan.gains[size]
        sieve.block.length_counts[size][p * PART_BOARDS + i] += found
    return 0
