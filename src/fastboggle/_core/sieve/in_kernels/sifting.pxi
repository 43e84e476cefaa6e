# Find a group's candidates: skip the words with a symbol that the block lacks, and test the clues of the others.
# Takes Cursor, Sieve, set_at and more from state.pxi; add_candidates and trace_candidates from tracing.pxi.

from libc.stdint cimport uint16_t, uint32_t, uint64_t, uint8_t
from libc.string cimport memcpy

from fastboggle._core.bits cimport lowest_bit
from fastboggle._core.interrupts cimport count_work
from fastboggle._core.sieve.plan cimport WordGroup

# For each byte, the places of its set bits, and how many it has.
cdef uint32_t[256][8] BIT_PLACES
cdef uint8_t[256] BIT_COUNTS


cdef void list_bit_places() noexcept nogil:
    cdef int byte, place
    for byte in range(256):
        BIT_COUNTS[byte] = 0
        for place in range(8):
            BIT_PLACES[byte][BIT_COUNTS[byte]] = place
            BIT_COUNTS[byte] += byte >> place & 1


list_bit_places()


cdef inline size_t list_bits(uint64_t bits, uint32_t first, uint32_t* out) noexcept nogil:
    """Write `first` plus the place of each set bit, and return how many. It may write 8 more."""
    cdef size_t i, byte, count = 0
    cdef uint32_t[8] places
    for _ in range(8):
        byte = bits & 255
        for i in range(8):
            places[i] = first + BIT_PLACES[byte][i]
        memcpy(out + count, places, sizeof(places))
        bits, first, count = bits >> 8, first + 8, count + BIT_COUNTS[byte]
    return count


cdef size_t list_possible(Sieve* sieve, const WordGroup* group, size_t* start) noexcept nogil:
    """Fill sieve.possible with words from start[0] on, and return how many. Gives 0 at the end of the group.

    Words are taken 512 at a time, and one OR rules out all of those that use a given symbol.
    """
    cdef uint32_t lacking, absent = ~sieve.present & ~0u >> 32 - sieve.plan.symbols
    cdef size_t i, first = start[0], count = 0
    cdef wide ruled_out, users
    cdef uint64_t[8] parts
    while first < group.count and count < MOST_POSSIBLE:
        if not group.used_by_all[first // 512] & absent:
            ruled_out, lacking = w_splat(0), absent
            while lacking:
                memcpy(&users, group.users + group.users_stride * lowest_bit(lacking) + first // 64, sizeof(wide))
                ruled_out, lacking = w_or(ruled_out, users), lacking & lacking - 1
            memcpy(parts, &ruled_out, sizeof(wide))
            for i in range(min((group.count - first + 63) // 64, <size_t>8)):
                if ~parts[i]:
                    count += list_bits(~parts[i], first + 64 * i, sieve.possible + count)
        first += 512
    while count and sieve.possible[count - 1] >= group.count:
        count -= 1
    start[0] = first
    return count


cdef size_t take_words(Sieve* sieve, Cursor* cursor, const uint32_t** words) noexcept nogil:
    """Point to the group's next possible words, CHUNK at most, and return their number."""
    if cursor.taken == cursor.listed:
        cursor.taken, cursor.listed = 0, list_possible(sieve, cursor.group, &cursor.looked_at)
    cdef size_t count = min(cursor.listed - cursor.taken, <size_t>CHUNK)
    words[0] = sieve.possible + cursor.taken
    cursor.taken += count
    return count


cdef inline size_t test_words(
    const wide* clues, const uint16_t* word_clues, size_t clue_count, const uint32_t* words, size_t count, wide* sets,
    uint32_t* kept,
) noexcept nogil:
    """Keep the words whose sets are not empty. Each is written anyway, and the next overwrites an empty one."""
    cdef size_t i, clue, kept_count = 0
    cdef const uint16_t* own
    cdef wide boards
    for i in range(count):
        own = word_clues + words[i] * clue_count
        boards = set_at(clues, own[0])[0]
        for clue in range(1, clue_count):
            boards = w_and(boards, set_at(clues, own[clue])[0])
        sets[kept_count], kept[kept_count] = boards, words[i]
        kept_count += w_any(boards)
    return kept_count


cdef int sift_group(Sieve* sieve, const WordGroup* group) except -1 nogil:
    cdef wide[CHUNK] sets
    cdef uint32_t[CHUNK] kept
    cdef const uint32_t* words
    cdef size_t i, kept_count, count = CHUNK
    cdef Cursor cursor = Cursor(group, 0, 0, 0)
    while count:
        count = take_words(sieve, &cursor, &words)
        if group.clue_count == 3:  # as a constant, so that the loop over the clues is unrolled
            kept_count = test_words(sieve.clues, group.clues, 3, words, count, sets, kept)
        elif group.clue_count == 4:
            kept_count = test_words(sieve.clues, group.clues, 4, words, count, sets, kept)
        elif group.clue_count == 5:
            kept_count = test_words(sieve.clues, group.clues, 5, words, count, sets, kept)
        else:
            kept_count = test_words(sieve.clues, group.clues, 6, words, count, sets, kept)
        for i in range(kept_count):
            add_candidates(sieve, group, kept[i], sets + i)
        count_work(sieve.interrupts, count)
    return trace_candidates(sieve, group)
