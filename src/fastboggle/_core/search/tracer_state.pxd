# The state of the tracer. tracer.pxi explains it.

from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from ..board.padded cimport PaddedBoard
from ..board.tiles cimport MOST_CHOICES
from ..game cimport Game
from ..interrupts cimport Interrupts
from ..trie.letters cimport DEAD, MOST_SYMBOLS
from ..values cimport Worth


cdef struct Stage:
    # A stretch of the word that has been laid on the board, and the tile that was added last.
    int cell
    int low  # the stretch is word[low:high]
    int high
    int first_cell
    int last_cell
    int move_count
    Worth worth  # of the stretch, under rules with values
    uint32_t[8 * MOST_CHOICES] moves  # untried, the most promising last. Each is a cell << 5 | the size of a reading


cdef struct Ceiling:
    # The most that any path of the word could be worth.
    uint64_t value
    Worth[256] multipliers  # for each number of tiles, the most that their word multipliers could come to
    uint64_t[MOST_SYMBOLS + 1] before  # for each place in the word, the most that the values before it could add up to


cdef struct Tracer:
    const Game* game
    const PaddedBoard* board  # with its holders listed
    Interrupts* interrupts
    uint64_t* taken  # a bit a cell
    uint16_t* numbers  # by cell, for has_room; NULL until a word has proved hard
    Stage* stages
    int depth
    uint64_t[DEAD + 1] holder_bits  # for keep_lone_path: by symbol, the cells that have it as their head
    uint32_t plain_symbols  # and the symbols that begin no longer tile
    int[4] shifts  # and the steps to later neighbours

    const uint8_t* word  # in symbols
    int size
    uint8_t[MOST_SYMBOLS] letter_at  # for wildcards: the size of the letter that starts at each place, or 0
    uint64_t* viable  # NULL, or for each place, the cells that find_viable could not rule out
    uint32_t[MOST_SYMBOLS] viable_count  # and how many
    const int* route  # the cells that a path must begin with
    int route_size
    bint route_is_whole

    # An attempt lays word[anchor] first, then the rest of one side, then the other side.
    int anchor
    int pin  # the only cell to try for the anchor, or 0
    bint forwards
    bint careful  # whether to pay for ordering the moves and for looking ahead
    uint32_t attempt  # varies the order in which starts and moves are tried
    uint32_t starts_tried
    int cover  # the next way in which the current start's tile could lie over the anchor: size << 5 | symbols before
    int64_t steps_left

    # The path that keep_path or keep_best_path has kept.
    int[255] path
    int path_size
    uint64_t points  # before the length multiplier
    bint has_ceiling
    Ceiling ceiling
