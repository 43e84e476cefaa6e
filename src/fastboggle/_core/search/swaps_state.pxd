# The state of the search for the best moves. swaps.pxi explains it. A set of cells has bit row * columns + column.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from ..board.tiles cimport MOST_CHOICES, MOST_TILE_SYMBOLS
from ..game cimport Game
from ..interrupts cimport Interrupts
from ..trie.letters cimport MOST_SYMBOLS, SYMBOLS
from ..values cimport Worth

cdef enum:
    MOST_SWAPS = 3
    SWAP_CELLS = 64  # the most on a board
    BUCKET_WORDS = 512  # the most in a bucket

ctypedef uint64_t BySwaps[MOST_SWAPS + 1]  # a set of cells for each number of swaps that may be spent


cdef struct ListedWord:
    uint32_t key  # as in the trie
    uint32_t start  # of its symbols. They end where the next word's start
    uint32_t value  # of all its letters
    uint32_t top_value  # the greatest value among them


cdef struct Bucket:
    # Words of one length that are worth about the same.
    const ListedWord* words
    const uint64_t* needs  # for each, a mask of the symbols that begin its letters, and above it those that begin two
    const uint8_t* symbols
    uint32_t count
    ListedWord most  # the greatest of each field


cdef struct OddTile:
    # A reading that is not just one symbol at its usual value.
    int cell
    int size
    Worth worth
    uint8_t[MOST_TILE_SYMBOLS] symbols


cdef struct Bonuses:
    # The cells with one kind of multiplier.
    uint64_t cells
    int count
    uint8_t[SWAP_CELLS] in_order  # greatest first


cdef struct SwapGrid:
    uint64_t cells  # without the holes
    uint64_t has_left, has_right  # the cells that are not in the first column, and not in the last
    uint64_t diagonals  # all ones, or none
    int down  # what a step down adds to a cell's number


cdef struct SwapBoard:
    SwapGrid grid
    uint64_t supplies  # like a word's needs
    uint64_t[SYMBOLS] holders  # the plain tiles
    uint32_t odd_heads  # a mask of the symbols that begin an odd tile, or a letter of several symbols
    int odd_count
    OddTile[SWAP_CELLS * MOST_CHOICES] odd_tiles
    uint8_t[SWAP_CELLS] letter_times
    Worth[SWAP_CELLS] word_times
    uint32_t[SWAP_CELLS] surplus  # the most that an odd tile earns over the usual values of its letters
    Bonuses of_words
    Bonuses of_letters  # with the cells that have a surplus


cdef struct SwapMove:
    uint64_t points
    uint32_t key
    uint8_t swaps
    uint8_t size
    uint8_t[SWAP_CELLS] path
    uint8_t[MOST_SWAPS] swapped_cells
    uint8_t[MOST_SWAPS] swapped_letters  # by their places in the word


cdef struct Reach:
    # By place in the word, the cells on which the rest of it can begin, and the cells next to those.
    BySwaps[MOST_SYMBOLS + 3] on
    BySwaps[MOST_SYMBOLS + 3] beside


cdef struct SwapSearch:
    const Game* game
    Interrupts* interrupts
    int swaps
    size_t top
    SwapMove* moves  # the best so far. Once there are `top`, they are a heap with the worst first
    size_t count
    size_t room
    SwapBoard board

    # The word in hand.
    const uint8_t* word
    int size
    int length
    int word_swaps  # as many as its reach has been found for
    uint64_t points_to_beat  # or to equal, with no more swaps than
    int swaps_in_a_tie
    SwapMove trying, best
    Reach reach, via_word_bonus, via_letter_bonus
    uint32_t[MOST_SYMBOLS + 1] value_from  # by place, of the rest of the word
    uint32_t[MOST_SYMBOLS + 1] top_value_from  # and of its top letter that could lie on a letter multiplier
    uint8_t[MOST_SYMBOLS + 1] letters_from


cdef inline int letter_size(const Game* game, uint8_t symbol) noexcept nogil:
    return max(1, game.values.letter_size[symbol])


cdef inline uint64_t with_copy(uint64_t mask, uint8_t symbol) noexcept nogil:
    """Add to a word's needs, or to a board's supplies."""
    return mask | <uint64_t>1 << symbol | (mask >> symbol & 1) << SYMBOLS + symbol
