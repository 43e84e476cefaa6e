# A trie under a set of rules: the core as Python sees it.

cimport cython
from cpython.pycapsule cimport PyCapsule_GetPointer

from ..board.native cimport shape_of, text_of
from ..board.tiles cimport MOST_TILE_SYMBOLS
from ..memory cimport new_buffer, span_of, zeroed
from ..trie.letters cimport MOST_SYMBOLS, SYMBOLS, Codes, encode_word
from ..trie.nodes cimport LENGTH_SHIFT, LONG
from ..values cimport LongValue, Values

SEARCHES = ("sieve", "lanes", "sweep", "depth-first", "every-path", "word-by-word")


cdef int set_values(Values* values, const Codes* codes, dict letter_values, list multipliers) except -1:
    cdef uint8_t[MOST_SYMBOLS] symbols
    cdef int i, size, letters
    cdef bytes text
    values.are_used, values.long_values = True, <LongValue*>zeroed(len(letter_values), sizeof(LongValue))
    for tile, value in letter_values.items():
        text = tile.encode()
        size = encode_word(codes, text, len(text), symbols, &letters)  # -1 if no word could use the tile
        if size == 1:
            values.of_symbol[symbols[0]] = value
        elif 1 < size <= MOST_TILE_SYMBOLS:
            memcpy(values.long_values[values.long_count].symbols, symbols, size)
            values.long_values[values.long_count].size, values.long_values[values.long_count].value = size, value
            values.long_count += 1
    for i in range(256):
        values.numerators[i], values.denominators[i] = multipliers[i]
        values.has_fractions |= values.denominators[i] > 1
    for i in range(8):
        values.powers_of_three[i] = 3 * values.powers_of_three[i - 1] if i else 1
    return 0


@cython.final
cdef class Engine:
    """`points` has an item for each length from 0 to 255, and all the words' points must add up to under 2**63.

    `letter_values` is None, or maps folded tiles to values within the limit. `multipliers` then has a numerator and a
    positive denominator for each length, and 0 for the length 0. `search` is None, or the name of the one to try first.
    """

    def __cinit__(
        self, Trie trie not None, BoardReader reader not None, list points not None, int min_length, bint diagonals,
        dict letter_values, list multipliers, kernel, search,
    ):
        cdef Game* game = &self.setup.game
        cdef int length
        if not 1 <= min_length <= 255 or len(points) != 256:
            raise ValueError("lengths run from 1 to 255")
        self.trie, self.reader, self.sieve_plans, self.buckets = trie, reader, [], []
        self.setup.kernel = <const Kernel*>PyCapsule_GetPointer(kernel, "fastboggle.kernel")
        self.setup.first_search = ANY_SEARCH if search is None else <Search><int>(SEARCHES.index(search) + 1)
        game.nodes, game.keys, game.trie_size, game.words = trie.nodes, trie.keys, trie.size, trie.words.count
        game.symbols, game.diagonals = trie.alphabet.symbols, diagonals
        game.least_key = <uint32_t>min_length << LENGTH_SHIFT
        game.least_size = min(min_length, <int>LONG)
        game.has_small_points = max(points[:LONG]) < 65536
        for length in range(1, 256):
            game.points[length] = <int64_t>points[length]
        for length in range(16):
            game.small_points[length] = <uint32_t>game.points[length]
        for length in range(SYMBOLS):
            game.values.letter_size[length] = trie.alphabet.codes.letter_size[length]
            game.longest_letter = max(game.longest_letter, game.values.letter_size[length])
        if letter_values is not None:
            set_values(&game.values, &trie.alphabet.codes, letter_values, multipliers)
        self.is_ascii = trie.words.ascii_letters() is not None

    def __dealloc__(self):
        free(self.setup.game.values.long_values)

    cdef Workspace take_workspace(self, double deadline):
        """For one call alone. Put it back afterwards; after an error it may just be dropped."""
        cdef Workspace workspace
        with cython.critical_section(self):  # no Python runs in here, so a fork never leaves it locked
            workspace = self.idle
            if workspace is not None:
                self.idle, workspace.next_idle = workspace.next_idle, None
        if workspace is None:
            workspace = Workspace()
            workspace.set_up(&self.setup, self.reader)
        workspace.stop.deadline, workspace.interrupts.stop = deadline, &workspace.stop
        return workspace

    cdef void put_back(self, Workspace workspace) noexcept:
        with cython.critical_section(self):
            self.idle, workspace.next_idle = workspace, self.idle

    cdef int64_t score(self, board, size) except -1:
        cdef Workspace workspace = self.take_workspace(0)
        cdef Text text = text_of(board)
        cdef int64_t score = 0
        workspace.solve(&text, 1, shape_of(size), Outputs(&score, NULL, NULL, NULL, False, NULL, NULL), None, 0)
        self.put_back(workspace)
        return score

    def solve(self, board, size, double deadline):
        """The score, the id of the longest word or -1, and the 32-bit ids of all the words."""
        cdef Workspace workspace = self.take_workspace(deadline)
        cdef Text text = text_of(board)
        cdef IntList ids = IntList(NULL, 0, 0)
        cdef int64_t score = 0
        cdef int32_t longest = 0
        cdef Outputs outputs = Outputs(&score, NULL, &longest, &ids, False, NULL, NULL)
        try:
            workspace.solve(&text, 1, shape_of(size), outputs, None, 0)
            self.put_back(workspace)
            return score, longest, as_bytes(&ids)
        finally:
            free(ids.items)

    def examine(self, board, size, bint with_counts, bint with_hints, double deadline):
        """The ids of the words, their hints, and the cells' counts and start counts. `size` must be the board's."""
        cdef Workspace workspace = self.take_workspace(deadline)
        cdef Text text = text_of(board)
        cdef IntList ids = IntList(NULL, 0, 0), hints = IntList(NULL, 0, 0)
        cdef CellOutputs cells
        cells.shape, cells.cell_counts, cells.start_counts, cells.hints = shape_of(size), NULL, NULL, NULL
        cdef int64_t score = 0
        cdef size_t area = <size_t>with_counts * cells.shape.rows * cells.shape.columns
        uses, starts = new_buffer("i", 4, area), new_buffer("i", 4, area)
        if with_counts:
            cells.cell_counts, cells.start_counts = <int32_t*>span_of(uses, 4).items, <int32_t*>span_of(starts, 4).items
        if with_hints:
            cells.hints = &hints
        try:
            workspace.solve(&text, 1, cells.shape, Outputs(&score, NULL, NULL, &ids, False, &cells, NULL), None, 0)
            self.put_back(workspace)
            return as_bytes(&ids), as_bytes(&hints), uses, starts
        finally:
            free(ids.items)
            free(hints.items)

    def boards_by_search(self):
        """How many boards each search has finished, in the calls that have ended."""
        cdef Workspace workspace
        counts = dict.fromkeys(SEARCHES, 0)
        with cython.critical_section(self):
            workspace = self.idle
            while workspace is not None:
                for number, name in enumerate(SEARCHES, 1):
                    counts[name] += workspace.boards_solved[number]
                workspace = workspace.next_idle
        return counts


cdef bytes as_bytes(const IntList* numbers):
    return (<const char*>numbers.items)[:numbers.count * sizeof(uint32_t)] if numbers.count else b""
