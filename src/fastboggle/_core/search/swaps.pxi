# The best moves when some tiles may be swapped for any letter.
#
# A walk of the trie would have to try every letter at every step. This goes word by word instead, from the most that a
# word could be worth downwards, and stops when none could beat the moves that it has. A word meets four tests in turn,
# the first two in swap_sifting.pxi:
#
#   1. The board must lack no more of its letters than there are swaps.
#   2. Each letter that the board lacks takes a swap, so the others must be laid with the swaps that are left.
#   3. Suppose that a path could use a cell twice. Then one pass from the word's end finds, for each number of swaps,
#      the cells from which the rest can be spelled. That is its reach, and it must not be empty.
#   4. A depth-first search within the reach finds its best path. Two more passes find the cells from which the rest can
#      still cross a multiplier, and once a path cannot win without one, it keeps to those.
#
# Here is the reach of "tax" on the row "t e x", whose cells are 0, 1 and 2. So one swap will do, starting from cell 0.
#
#                x         ax        tax
#     no swap    {2}       {}        {}
#     one swap   {0 1 2}   {1}       {0}

from libc.string cimport memcmp

from ..bits cimport lowest_bit
from ..interrupts cimport count_work
from ..memory cimport resized
from ..trie.nodes cimport LENGTH_SHIFT
from ..values cimport TOO_MANY_POINTS, VALUE_BITS, Worth, add_points, path_points, scale_by_length, tile_value
from .swaps_state cimport (
    MOST_SWAPS, BUCKET_WORDS, ListedWord, OddTile, Reach, Bucket, SwapBoard, SwapGrid, SwapMove, letter_size,
)

from fastboggle._errors import too_many_points


cdef inline bint is_better(const SwapMove* move, const SwapMove* other) noexcept nogil:
    if move.points != other.points:
        return move.points > other.points
    return move.swaps < other.swaps if move.swaps != other.swaps else move.key > other.key


cdef void sift_down(SwapMove* heap, size_t count, size_t place) noexcept nogil:
    cdef size_t child = 2 * place + 1
    while child < count:
        child += child + 1 < count and is_better(heap + child, heap + child + 1)
        if is_better(heap + child, heap + place):
            return
        heap[place], heap[child] = heap[child], heap[place]
        place, child = child, 2 * child + 1


cdef int make_heap(SwapSearch* search) except -1 nogil:
    cdef size_t i
    for i in range(search.count // 2):
        sift_down(search.moves, search.count, search.count // 2 - 1 - i)
        count_work(search.interrupts, 32)
    return 0


cdef int keep_move(SwapSearch* search) except -1 nogil:
    if search.count == search.top:
        search.moves[0] = search.best
        sift_down(search.moves, search.count, 0)
        return 0
    if search.count == search.room:
        search.moves = <SwapMove*>resized(search.moves, 2 * search.count + 16, sizeof(SwapMove))
        search.room = 2 * search.count + 16
    search.moves[search.count] = search.best
    search.count += 1
    return make_heap(search) if search.count == search.top else 0


cdef int sort_moves(SwapSearch* search) except -1 nogil:
    """Best first."""
    cdef size_t count = search.count
    make_heap(search)
    while count > 1:
        count -= 1
        search.moves[0], search.moves[count] = search.moves[count], search.moves[0]
        sift_down(search.moves, count, 0)
        count_work(search.interrupts, 256)
    return 0


cdef inline void set_bar(SwapSearch* search, uint32_t key) noexcept nogil:
    """What a word must do to be kept."""
    search.points_to_beat, search.swaps_in_a_tie, search.length = 0, search.swaps, key >> LENGTH_SHIFT
    if search.count == search.top:
        search.points_to_beat = search.moves.points
        search.swaps_in_a_tie = search.moves.swaps - (key < search.moves.key)


cdef inline uint64_t points_for(const SwapSearch* search, uint64_t value, Worth times) noexcept nogil:
    cdef const Game* game = search.game
    cdef uint64_t points = path_points(&game.values, min(value, <uint64_t>VALUE_BITS) + times)
    return add_points(scale_by_length(&game.values, points, search.length), game.points[search.length])


cdef inline int swaps_allowed(const SwapSearch* search, uint64_t value, Worth times) noexcept nogil:
    """The most with which a move of that worth passes the bar, or -1."""
    cdef uint64_t points = points_for(search, value, times)
    if points == search.points_to_beat:
        return min(search.swaps_in_a_tie, search.word_swaps)
    return search.word_swaps if points > search.points_to_beat else -1


cdef inline Worth most_times(const SwapBoard* board, uint64_t used, int tiles) noexcept nogil:
    """The most that word multipliers could give to so many more tiles."""
    cdef Worth times = 0
    cdef int i
    for i in range(board.of_words.count):
        if tiles and not used >> board.of_words.in_order[i] & 1:
            times += board.word_times[board.of_words.in_order[i]]
            tiles -= 1
    return times


cdef inline uint64_t most_gain(
    const SwapBoard* board, uint64_t used, uint64_t value, uint64_t top_value
) noexcept nogil:
    """The most that letter multipliers and odd tiles could add to letters of that value in all."""
    cdef uint64_t gain = 0, multiplied
    cdef int i, cell
    for i in range(board.of_letters.count):
        cell = board.of_letters.in_order[i]
        if not used >> cell & 1:
            multiplied = min(top_value, value)
            gain += board.surplus[cell] + multiplied * (board.letter_times[cell] - 1)
            value -= multiplied
    return gain


cdef uint64_t most_points(SwapSearch* search, const ListedWord* word) noexcept nogil:
    search.length = word.key >> LENGTH_SHIFT
    cdef uint64_t gain = most_gain(&search.board, 0, word.value, word.top_value)
    return points_for(search, word.value + gain, most_times(&search.board, 0, search.length))


cdef inline bint is_read_at(const SwapSearch* search, const OddTile* tile, int at) noexcept nogil:
    return at + tile.size <= search.size and not memcmp(tile.symbols, search.word + at, tile.size)


cdef uint64_t reach_oddly(const SwapSearch* search, Reach* reach, int swaps, uint64_t via, int at) noexcept nogil:
    """A step of find_reach, where an odd tile or a letter of several symbols may begin."""
    cdef const SwapBoard* board = &search.board
    cdef int i, level, after = min(at + letter_size(search.game, search.word[at]), search.size)
    cdef uint64_t cells = 0
    for level in range(swaps + 1):
        cells = reach.beside[after][level] & board.holders[search.word[at]] | search.reach.on[at][level] & via
        cells |= reach.beside[after][level - 1] if level else 0
        for i in range(board.odd_count):
            if is_read_at(search, board.odd_tiles + i, at):
                cells |= reach.beside[at + board.odd_tiles[i].size][level] & <uint64_t>1 << board.odd_tiles[i].cell
        reach.on[at][level], reach.beside[at][level] = cells, next_to(board.grid, cells)
    return cells


cdef bint find_reach(SwapSearch* search, Reach* reach, int swaps, uint64_t via) noexcept nogil:
    """Whether it is not empty. Unless `via` is 0, a walk must cross one of its cells, and the plain reach is needed.

    A place in the middle of a letter gets sets that nothing reads.
    """
    cdef SwapGrid grid = search.board.grid  # a copy, which the compiler knows that the stores below cannot change
    cdef uint64_t holders, cells = 0, after_swap
    cdef const uint64_t* onward
    cdef int at, level, symbol
    for level in range(MOST_SWAPS + 1):
        reach.beside[search.size][level] = 0 if via else grid.cells
    for at in range(search.size - 1, -1, -1):
        symbol, after_swap = search.word[at], 0
        if search.board.odd_heads >> symbol & 1:
            cells = reach_oddly(search, reach, swaps, via, at)
            continue
        holders, onward = search.board.holders[symbol], &reach.beside[at + 1][0]
        for level in range(MOST_SWAPS + 1):
            if level <= swaps:
                cells = onward[level] & holders | after_swap | search.reach.on[at][level] & via
                reach.on[at][level], reach.beside[at][level], after_swap = cells, next_to(grid, cells), onward[level]
    return cells != 0


cdef int lay_rest(SwapSearch* search, int at, uint64_t options, uint64_t used, Worth worth) except -1 nogil:
    """Go on from `trying`, which spells word[:at]. Recurses SWAP_CELLS times at most."""
    cdef const SwapBoard* board = &search.board
    cdef SwapMove* trying = &search.trying
    cdef const OddTile* odd
    cdef Worth times = worth - (worth & VALUE_BITS)
    cdef uint64_t value = (worth & VALUE_BITS) + search.value_from[at], bit
    cdef int i, cell, swaps = trying.swaps, size = trying.size, left = search.letters_from[at]
    cdef uint64_t gain = most_gain(board, used, search.value_from[at], search.top_value_from[at]) if left else 0
    cdef Worth more = most_times(board, used, left)
    cdef int spare = swaps_allowed(search, value + gain, times + more) - swaps
    if spare < 0:
        return 0
    if not left:
        search.best = trying[0]
        search.best.points = search.points_to_beat = points_for(search, value, times)
        search.swaps_in_a_tie = swaps - 1
        return 0
    count_work(search.interrupts, 16)
    options &= search.reach.on[at][spare] & ~used
    if more and swaps_allowed(search, value + gain, times) < swaps:
        options &= search.via_word_bonus.on[at][spare]
    if gain and swaps_allowed(search, value, times + more) < swaps:
        options &= search.via_letter_bonus.on[at][spare]
    cdef int after = at + letter_size(search.game, search.word[at])
    cdef uint64_t holders = board.holders[search.word[at]], letter = search.value_from[at] - search.value_from[after]
    for i in range(board.odd_count if board.odd_heads >> search.word[at] & 1 else 0):
        odd = board.odd_tiles + i
        bit = <uint64_t>1 << odd.cell
        if options & bit and is_read_at(search, odd, at):
            trying.path[size], trying.size, trying.swaps = odd.cell, size + 1, swaps
            lay_rest(search, at + odd.size, next_to(board.grid, bit), used | bit, worth + odd.worth)
    options &= holders | (search.reach.beside[after][spare - 1] if spare else 0)
    while options:
        cell, bit, options = lowest_bit(options), options & -options, options & options - 1
        trying.path[size], trying.size, trying.swaps = cell, size + 1, swaps + (not holders & bit)
        if trying.swaps > swaps:
            trying.swapped_cells[swaps], trying.swapped_letters[swaps] = cell, search.length - left
        more = letter * board.letter_times[cell] + board.word_times[cell]
        lay_rest(search, after, next_to(board.grid, bit), used | bit, worth + more)
    return 0


cdef int find_best_move(SwapSearch* search, const ListedWord* word, int swaps) except -1 nogil:
    """Of the word in hand, if it passes the bar."""
    cdef const SwapBoard* board = &search.board
    cdef uint32_t value
    cdef int at, after
    if not find_reach(search, &search.reach, swaps, 0):
        return 0
    if board.of_words.cells and not find_reach(search, &search.via_word_bonus, swaps, board.of_words.cells):
        if points_for(search, word.value + most_gain(board, 0, word.value, word.top_value), 0) < search.points_to_beat:
            return 0
    if board.of_letters.cells:
        find_reach(search, &search.via_letter_bonus, swaps, board.of_letters.cells)
    search.value_from[search.size] = search.top_value_from[search.size] = search.letters_from[search.size] = 0
    for at in range(search.size - 1, -1, -1):
        after = min(at + letter_size(search.game, search.word[at]), search.size)
        value = tile_value(&search.game.values, search.word + at, after - at)
        search.value_from[at] = search.value_from[after] + value
        search.letters_from[at] = search.letters_from[after] + 1
        value *= search.reach.on[at][swaps] & board.of_letters.cells != 0
        search.top_value_from[at] = max(search.top_value_from[after], value)
    search.trying.key, search.trying.size, search.trying.swaps, search.best.size = word.key, 0, 0, 0
    search.word_swaps = swaps
    lay_rest(search, 0, board.grid.cells, 0, 0)
    if search.best.size and search.best.points == TOO_MANY_POINTS:
        with gil:
            raise too_many_points()
    return keep_move(search) if search.best.size else 0


cdef int search_bucket(SwapSearch* search, const Bucket* bucket) except -1 nogil:
    """Returns False if no word in it has enough points. Then no bucket that is worth less has one either."""
    cdef uint16_t[BUCKET_WORDS] kept
    cdef uint64_t points = most_points(search, &bucket.most)
    cdef const ListedWord* word
    set_bar(search, bucket.most.key)
    if points < search.points_to_beat:
        return False
    cdef int swaps = search.swaps if points > search.points_to_beat else search.swaps_in_a_tie
    if swaps < 0:
        return True
    cdef size_t i, count = sift_bucket(&search.board, bucket, swaps, kept)
    for i in range(count):
        word = bucket.words + kept[i]
        search.word, search.size = bucket.symbols + word.start, word[1].start - word.start
        set_bar(search, word.key)
        if most_points(search, word) >= search.points_to_beat:
            find_best_move(search, word, swaps)
    count_work(search.interrupts, 8 * bucket.count + 256 * count)
    return True
