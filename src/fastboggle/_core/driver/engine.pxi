# A trie under a set of rules: the core as Python sees it.

cimport cython
from cpython.pycapsule cimport PyCapsule_GetPointer

from ..board.native cimport shape_of, text_of
from ..trie.nodes cimport LENGTH_SHIFT, LONG

SEARCHES = ("lanes", "sweep", "depth-first", "word-by-word")


@cython.final
cdef class Engine:
    """`points` has an item for each length from 0 to 255, and all the words' points must add up to under 2**63.

    `rewrite` is for the BoardReader. `search` is None, or the name of the search to try first.
    """

    def __cinit__(
        self, Trie trie not None, list points not None, int min_length, bint qu, bint diagonals, kernel, search, rewrite
    ):
        cdef Game* game = &self.setup.game
        cdef int length
        if not 1 <= min_length <= 255 or len(points) != 256:
            raise ValueError("lengths run from 1 to 255")
        self.trie, self.reader, self.idle = trie, BoardReader(trie.alphabet, qu, rewrite), []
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

    cdef Workspace take_workspace(self):
        """For one call alone. Put it back in `idle` afterwards; after an error it may just be dropped."""
        cdef Workspace workspace
        try:
            workspace = self.idle.pop()
        except IndexError:
            workspace = Workspace(self)
        workspace.interrupts.cancelled = NULL
        return workspace

    cdef int64_t score(self, board, size) except -1:
        cdef Workspace workspace = self.take_workspace()
        cdef Text text = text_of(board)
        cdef int64_t score = 0
        workspace.solve(&text, 1, shape_of(size), Results(&score, NULL, NULL, NULL, False), None, 0)
        self.idle.append(workspace)
        return score

    def solve(self, board, size):
        """The score, the id of the longest word or -1, and the 32-bit ids of all the words."""
        cdef Workspace workspace = self.take_workspace()
        cdef Text text = text_of(board)
        cdef IntList ids = IntList(NULL, 0, 0)
        cdef int64_t score = 0
        cdef int32_t longest = 0
        try:
            workspace.solve(&text, 1, shape_of(size), Results(&score, NULL, &longest, &ids, False), None, 0)
            self.idle.append(workspace)
            return score, longest, as_bytes(&ids)
        finally:
            free(ids.items)

    def boards_by_search(self):
        """How many boards each search has finished, in the calls that have ended."""
        cdef Workspace workspace
        return {
            name: sum([workspace.boards_solved[number] for workspace in self.idle])
            for number, name in enumerate(SEARCHES, 1)
        }


cdef bytes as_bytes(const IntList* numbers):
    return (<const char*>numbers.items)[:numbers.count * sizeof(uint32_t)] if numbers.count else b""
