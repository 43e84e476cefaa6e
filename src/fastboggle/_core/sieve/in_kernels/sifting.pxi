# Find a group's candidates: skip the words with a symbol that the block lacks, and apply the filters of the others.
#
# Where the processor does not let a load pass a store whose address is unknown, as in many virtual machines, a loop
# that packs its results runs one step at a time. So slow results go to fixed places, and are packed afterwards.

from libc.stdint cimport uint16_t, uint32_t, uint64_t, uint8_t
from libc.string cimport memcpy

from fastboggle._core.bits cimport bits_by_byte, count_bits, lowest_bit, prefetch
from fastboggle._core.interrupts cimport count_work
from fastboggle._core.sieve.plan cimport BOARD_BITS, FILTERS_A_WORD, WordGroup, symbols_of

# For each byte, the places of its set bits.
cdef uint32_t[256][8] BIT_PLACES


cdef void list_bit_places() noexcept nogil:
    cdef int byte, place
    for byte in range(256):
        for place in range(8):
            BIT_PLACES[byte][count_bits(byte & (1 << place) - 1)] = place


list_bit_places()


cdef inline size_t list_bits(uint64_t bits, uint32_t first, uint32_t* out) noexcept nogil:
    """Write `first` plus the place of each set bit, and return how many. It may write 16 more."""
    cdef uint64_t ends = bits_by_byte(bits) * 0x0101010101010101ull  # each byte counts the bits up to its own end
    cdef size_t i, j
    cdef uint32_t[8] places
    cdef vec sixteen
    if LANES == 16:
        for i in range(4):
            sixteen = v_lane_numbers() + v_splat(first + 16 * i)
            v_store(out + (ends << 8 >> 16 * i & 255), v_pack(v_chosen(bits >> 16 * i), sixteen))
    else:
        for i in range(8):
            for j in range(8):
                places[j] = first + 8 * i + BIT_PLACES[bits >> 8 * i & 255][j]
            memcpy(out + (ends << 8 >> 8 * i & 255), places, sizeof(places))
    return ends >> 56


cdef size_t list_possible(Sieve* sieve, const WordGroup* group, uint32_t present, size_t* start) noexcept nogil:
    """Fill sieve.possible with words from start[0] on, and return how many.

    Words are taken 512 at a time, and one OR rules out all of those that use a given symbol.
    """
    cdef uint32_t lacking, absent = ~present & ~0u >> 32 - sieve.plan.symbols
    cdef size_t i, first = start[0], count = 0
    cdef const uint64_t* users
    cdef part[PARTS] ruled_out
    cdef part some
    cdef uint64_t[8] bits
    while first < group.count and count < MOST_POSSIBLE:
        if not group.used_by_all[first // 512] & absent:
            lacking, users = absent, group.users + first // 64 * sieve.plan.symbols
            for i in range(<size_t>PARTS):
                ruled_out[i] = p_splat(0)
            while lacking:
                for i in range(<size_t>PARTS):
                    memcpy(&some, <const char*>(users + 8 * lowest_bit(lacking)) + i * sizeof(part), sizeof(part))
                    ruled_out[i] = p_or(ruled_out[i], some)
                lacking &= lacking - 1
            memcpy(bits, ruled_out, sizeof(bits))
            for i in range(min((group.count - first + 63) // 64, <size_t>8)):
                if ~bits[i]:
                    count += list_bits(~bits[i], first + 64 * i, sieve.possible + count)
        first += 512
    while count and sieve.possible[count - 1] >= group.count:
        count -= 1
    start[0] = first
    return count


cdef inline void test_words(
    const Sieve* sieve, const uint16_t* filters, size_t filter_count, const uint32_t* words, size_t count, part* sets,
    uint32_t* filled,
) noexcept nogil:
    """Give each word the set of boards that pass its filters, and a mask of that set's lanes that are not empty."""
    cdef size_t i, j, p
    cdef const uint16_t* own
    cdef part[PARTS] boards
    for i in range(count):
        own = filters + words[i] * filter_count
        prefetch(filters + words[i + 24] * filter_count)
        for p in range(<size_t>PARTS):
            boards[p] = set_of(sieve, own[0])[p]
            for j in range(1, filter_count):
                boards[p] = p_and(boards[p], set_of(sieve, own[j])[p])
        for p in range(<size_t>PARTS):
            sets[i * PARTS + p] = boards[p]
        filled[i] = filled_lanes(boards, SET_LANES, False)


cdef void add_candidates(Sieve* sieve, const WordGroup* group, const uint32_t* words, size_t count) noexcept nogil:
    """Test CHUNK words at most, and append the pieces of their sets."""
    cdef part[CHUNK * PARTS] sets
    cdef uint32_t* masks = lanes_of(sieve.filled)
    cdef size_t i, j, end = sieve.piece_count
    cdef uint64_t remaining
    cdef uint32_t mask
    cdef choice chosen
    cdef vec tags
    if group.filter_count == 3:  # as a constant, so that the loop over the filters is unrolled
        test_words(sieve, group.filters, 3, words, count, sets, masks)
    elif group.filter_count == 4:
        test_words(sieve, group.filters, 4, words, count, sets, masks)
    elif group.filter_count == 5:
        test_words(sieve, group.filters, 5, words, count, sets, masks)
    else:
        test_words(sieve, group.filters, FILTERS_A_WORD, words, count, sets, masks)
    remaining = filled_lanes(sieve.filled, CHUNK, False) & ~<uint64_t>0 >> CHUNK - count
    while remaining:
        i, remaining = lowest_bit(remaining), remaining & remaining - 1
        mask, tags = masks[i], v_lane_numbers() * v_splat(32) + v_splat(words[i] << BOARD_BITS)
        prefetch(symbols_of(group, words[i]))
        for j in range(<size_t>SET_LANES // LANES):
            chosen = v_chosen(mask >> j * LANES)
            v_store(sieve.pieces + end, v_pack(chosen, v_load(lanes_of(sets + i * PARTS) + j * LANES)))
            v_store(sieve.tags + end, v_pack(chosen, tags + v_splat(32 * LANES * j)))
            end += v_count(chosen)
    sieve.piece_count = end


cdef int sift_group(Sieve* sieve, const WordGroup* group) except -1 nogil:
    cdef size_t chunk, count, listed = 0
    while listed < group.count:
        count = list_possible(sieve, group, sieve.present, &listed)
        for chunk in range((count + CHUNK - 1) // CHUNK):
            add_candidates(sieve, group, sieve.possible + chunk * CHUNK, min(count - chunk * CHUNK, <size_t>CHUNK))
            if sieve.piece_count >= TRACE_AFTER:
                trace_candidates(sieve, group, False)
        count_work(sieve.interrupts, count)
    return trace_candidates(sieve, group, True) if sieve.piece_count else 0
