# The quick tests that rule out most of a bucket's words.

from libc.string cimport memcpy

from ..bits cimport prefetch
from ..trie.letters cimport SYMBOLS
from .swaps_state cimport BUCKET_WORDS, ListedWord, Bucket, SwapBoard, SwapGrid


cdef inline uint64_t without_first(uint64_t bits) noexcept nogil:
    return bits & bits - 1


cdef inline size_t list_supplied(
    const SwapBoard* board, const Bucket* bucket, int swaps, uint16_t* kept
) noexcept nogil:
    """The words that lack no more letters than there are swaps."""
    cdef const uint64_t* needs = bucket.needs
    cdef uint64_t lacking, absent = ~board.supplies
    cdef size_t i, count = 0
    for i in range(bucket.count):
        lacking = needs[i] & absent
        for _ in range(swaps):
            lacking = without_first(lacking)
        kept[count] = i
        count += lacking == 0
    return count


cdef inline uint64_t near(SwapGrid grid, uint64_t cells) noexcept nogil:
    """More than next_to gives, in fewer steps."""
    cells = cells & grid.cells | cells << 1 & grid.has_left | cells >> 1 & grid.has_right
    return cells | cells << grid.down | cells >> grid.down


cdef inline size_t keep_walkable(
    const SwapBoard* board, const Bucket* bucket, int spare, const uint16_t* words, size_t count, uint16_t* kept
) noexcept nogil:
    """Those that a walk spells with `spare` swaps, if a symbol that the board is short of may lie anywhere."""
    cdef uint64_t lacking, holders, none, one, two  # where the next letter may go, by the most swaps spent
    cdef SwapGrid grid = board.grid
    cdef size_t i, at, kept_count = 0
    cdef const ListedWord* word
    for i in range(count):
        word, lacking = bucket.words + words[i], bucket.needs[words[i]] & ~board.supplies
        lacking |= lacking >> SYMBOLS
        none = one = two = ~<uint64_t>0
        for at in range(word.start, word[1].start):
            holders = board.holders[bucket.symbols[at]] | -(lacking >> bucket.symbols[at] & 1)
            two = near(grid, two & holders | one) if spare > 1 else 0
            one = near(grid, one & holders | none) if spare > 0 else 0
            none = near(grid, none & holders)
            if not (two if spare > 1 else one if spare else none):
                break
        kept[kept_count] = words[i]
        kept_count += none | one | two != 0
    return kept_count


cdef size_t sift_bucket(const SwapBoard* board, const Bucket* bucket, int swaps, uint16_t* kept) noexcept nogil:
    """Each call has a constant, so that its loop is unrolled."""
    cdef uint16_t[4][BUCKET_WORDS] by_spare  # the swaps that are left once the lacking letters have had theirs
    cdef size_t[4] counts = [0, 0, 0, 0]
    cdef uint64_t lacking
    cdef size_t i, spare, count = (
        list_supplied(board, bucket, 0, kept) if swaps == 0
        else list_supplied(board, bucket, 1, kept) if swaps == 1
        else list_supplied(board, bucket, 2, kept) if swaps == 2
        else list_supplied(board, bucket, 3, kept)
    )
    for i in range(count):
        lacking = bucket.needs[kept[i]] & ~board.supplies
        spare = swaps - (lacking != 0) - (without_first(lacking) != 0) - (without_first(without_first(lacking)) != 0)
        if bucket.needs[kept[i]] & board.odd_heads:  # a walk knows only plain tiles, and letters of one symbol
            spare = 3
        by_spare[spare][counts[spare]] = kept[i]
        counts[spare] += 1
        prefetch(bucket.symbols + bucket.words[kept[i]].start)
    memcpy(kept, by_spare[3], counts[3] * sizeof(uint16_t))
    count = counts[3] + keep_walkable(board, bucket, 2, by_spare[2], counts[2], kept + counts[3])
    count += keep_walkable(board, bucket, 1, by_spare[1], counts[1], kept + count)
    return count + keep_walkable(board, bucket, 0, by_spare[0], counts[0], kept + count)
