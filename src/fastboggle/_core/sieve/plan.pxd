# What the driver prepares for the sieve, and gets back from it. search.pxi explains the search and its terms.

from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from ..trie.letters cimport SYMBOLS

cdef enum:
    BOARD_BITS = 9
    SIEVE_BOARDS = 1 << BOARD_BITS  # in a block
    SIEVE_CELLS = 30  # the most on a board

    MOST_LETTERS = 2 * SIEVE_CELLS  # in a word, if every cell is Qu

    # A filter is a test of a board. Its number is its set's offset in the table of filters, in steps of 8 bytes.
    FILTER_STEP = 8
    NO_FILTER = 0  # true of every board
    MOST_COPIES = 4  # next come "has 1, 2, 3 or 4 copies or more" for each symbol, and then the triples
    MOST_FILTERS = 8192
    FILTERS_A_WORD = 6  # more would cost more than the tracing that they save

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
    size_t filter_count  # for each word
    uint16_t* filters
    uint32_t* used_by_all  # for each 512 words, a mask of symbols
    uint64_t* users  # for each 512 words and each symbol, a bit for each word that tells whether it uses the symbol


cdef struct Plan:
    # A lexicon under a set of rules, laid out for the sieve.
    int symbols
    uint32_t words  # in the lexicon
    int longest  # of the words that it has room for, in letters
    WordGroup[SIEVE_CELLS + 1][<int>WORD_KINDS] groups  # by size
    uint64_t[MOST_LETTERS + 1] gains  # what a word adds to a sum, by its length in letters
    uint32_t[SYMBOLS][SYMBOLS] triple_ends  # [middle][first]: a mask of the last symbols, none less than the first
    uint16_t[SYMBOLS][SYMBOLS][SYMBOLS] triple_filters  # [middle][first][last], and the same for its reverse


cdef struct Grid:
    # The shape that a block's boards share. In a mask of cells, they are numbered row by row.
    int rows
    int columns
    int cells
    bint diagonals
    uint32_t first_column  # a mask, which goes on for one row past the last
    uint32_t[32] around  # by cell, a mask of the neighbours


cdef struct BoardSum:
    uint64_t sum
    uint32_t best_key
    uint32_t effort  # the rest means nothing if this is over MOST_EFFORT


cdef struct SieveBlock:
    size_t count
    uint8_t[SIEVE_BOARDS + 1][32] boards  # a symbol for each cell. All else is DEAD. The last row is spare
    bint counts_lengths
    int64_t* word_counts  # or NULL. By id, each word's count goes up by `step` for each board that has it
    int64_t step
    BoardSum[SIEVE_BOARDS] sums
    uint32_t[MOST_LETTERS + 1][SIEVE_BOARDS + 16] length_counts  # the 16 keep a board's counts apart in the cache


cdef inline uint16_t copies_filter(int symbol, int copies) noexcept nogil:
    return FILTER_STEP * (symbol * MOST_COPIES + copies)


cdef inline uint32_t key_of(const WordGroup* group, size_t word) noexcept nogil:
    return group.records[word * group.stride]


cdef inline const uint8_t* symbols_of(const WordGroup* group, size_t word) noexcept nogil:
    return <const uint8_t*>(group.records + word * group.stride + 1)
