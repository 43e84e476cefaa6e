# What the driver prepares for the sieve, and gets back from it. search.pxi explains the search and its terms.

from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from ..trie.letters cimport SYMBOLS

cdef enum:
    BOARD_BITS = 9
    SIEVE_BOARDS = 1 << BOARD_BITS  # in a block
    SIEVE_CELLS = 30  # the most on a board. With a gap after each row, its cells must also fit in 32 bits

    MOST_LETTERS = 2 * SIEVE_CELLS  # in a word, if every cell is Qu

    # A clue is a fact about a board. Its number is its set's offset in the table of clues, in steps of 8 bytes.
    CLUE_STEP = 8
    NO_CLUE = 0  # true of every board
    MOST_COPIES = 4  # next come "has 1, 2, 3 or 4 copies or more" for each symbol, and then the triples
    MOST_CLUES = 8192

    COUNT_BITS = 21  # of a sum, which is score << COUNT_BITS | count
    MOST_EFFORT = 1 << 14  # steps of backtracking on one board, after which the sieve gives it up


cdef enum WordKind:
    SHORT  # counted without tracing
    DISTINCT  # with no symbol twice, except in a row, so any walk that spells it is a path
    REPEATING
    WORD_KINDS


cdef struct WordGroup:
    # The words of one kind and size. Short ones are in order, and the others are sorted by the symbols that they use.
    WordKind kind
    int size  # in symbols
    size_t count
    size_t stride  # of `records`
    uint32_t* records  # for each word, its key and then its symbols. There is room to read 8 bytes past the end
    size_t clue_count  # for each word
    uint16_t* clues
    uint32_t* used_by_all  # for each 512 words, a mask of symbols
    size_t users_stride
    uint64_t* users  # for each symbol, a bit for each word that tells whether it uses it. Padded to a multiple of 512


cdef struct Plan:
    # A lexicon under a set of rules, laid out for the sieve.
    int symbols
    uint32_t words  # in the lexicon
    int longest  # of the words that it has room for, in letters
    WordGroup[SIEVE_CELLS + 1][<int>WORD_KINDS] groups  # by size
    uint64_t[MOST_LETTERS + 1] gains  # what a word adds to a sum, by its length in letters
    uint32_t[SYMBOLS][SYMBOLS] triple_ends  # [middle][first]: a mask of the last symbols, none less than the first
    uint16_t[SYMBOLS][SYMBOLS][SYMBOLS] triple_clues  # [middle][first][last], and the same for its reverse


cdef struct Grid:
    # The shape that a block's boards share. In a mask of cells, a gap follows each row.
    int rows
    int columns
    int cells  # rounded up to a multiple of 4, with holes
    int down  # what a step down adds to a cell's bit number
    bint diagonals
    uint32_t[32] bit  # by cell
    uint32_t[32] around  # by bit number, a mask of the neighbours
    uint8_t[32] neighbour_count  # by cell
    uint8_t[32][8] neighbours


cdef struct BoardSum:
    uint64_t sum
    uint32_t best_key
    uint32_t effort  # the rest means nothing if this is over MOST_EFFORT


cdef struct SieveBlock:
    size_t count
    (const uint8_t*)[SIEVE_BOARDS] boards  # a symbol for each cell of the grid
    int64_t* word_counts  # or NULL. By id, each word's count goes up by `step` for each board that has it
    int64_t step
    BoardSum[SIEVE_BOARDS] sums
    uint32_t[MOST_LETTERS + 1][SIEVE_BOARDS + 16] length_counts  # the 16 keep a board's counts apart in the cache


cdef inline uint16_t copies_clue(int symbol, int copies) noexcept nogil:
    return CLUE_STEP * (symbol * MOST_COPIES + copies)


cdef inline const uint8_t* symbols_of(const WordGroup* group, size_t word) noexcept nogil:
    return <const uint8_t*>(group.records + word * group.stride + 1)
