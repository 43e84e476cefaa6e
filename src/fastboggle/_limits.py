"""The limits that docs/input.md states."""

WORDS = 2**24 - 1  # a word's rank has 24 bits of a trie node
WORD_LETTERS = 255  # and its length has the other 8
WORD_LIST_BYTES = 2**30
DISTINCT_LETTERS = 16_384  # each must be spelled in at most three symbols
FOLDED_LETTERS = 4096  # in each of fold and keep
FOLD_LENGTH = 3  # the letters that one letter may fold to
CELLS = 4096 * 4096
TILE_LETTERS = 8
TILE_CHOICES = 4  # the core has room for no more
LETTER_VALUE = 100_000  # so that the values of the longest word add up within 32 bits
LENGTH_MULTIPLIER = 1_000
LINE_BYTES = 2**26
BOARD_BYTES = 2**28
DICE_BYTES = 2**20
VALUES_BYTES = 2**20
GZIP_RATIO = 100  # real lists pack 3 to 6 times
SWAPS = 3  # the core has a set of cells for each number of them
SWAP_CELLS = 64  # and such a set is one integer
SCORE = 2**63 - 1
