"""A trie under a set of rules: the core as Python sees it, one board at a time."""

from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport int64_t, uint32_t
from libc.string cimport memcpy

from .array cimport Array
from .game cimport Game, Totals, word_id
from .grid cimport NEEDS_REWRITING, REWRITTEN, set_notation
from .lanes cimport Kernel
from .texts cimport text_of
from .trie cimport LENGTH_SHIFT, LONG
from .workspace cimport free_workspace, new_workspace, read_board, solve_any_size, solve_on_lanes


cdef class Lease:
    """Owns a workspace."""

    def __dealloc__(self):
        free_workspace(self.workspace)


cdef Shape shape_of(size) except *:
    cdef Shape shape = Shape(0, 0)
    if size is not None:
        shape.rows, shape.columns = size
        if shape.rows < 1 or shape.columns < 1:
            raise ValueError("a size must be positive")
    return shape


cdef class Engine:
    """`points` has an item for each length from 0 to 255, and all the words' points must add up to under 2**63.

    rewrite(board, size) gives clean UTF-8 text for a board that the native reader declines, or raises.
    """

    def __cinit__(
        self, Trie trie not None, list points not None, int min_length, bint qu, bint diagonals, kernel, rewrite
    ):
        cdef Game* game = &self.setup.game
        cdef int length
        if not 1 <= min_length <= 255 or len(points) != 256:
            raise ValueError("lengths run from 1 to 255")
        self.trie, self.rewrite, self.idle = trie, rewrite, []
        self.setup.kernel = <const Kernel*>PyCapsule_GetPointer(kernel, "fastboggle.kernel")
        set_notation(&self.setup.notation, &trie.alphabet.codes, qu)
        game.nodes, game.keys, game.trie_size, game.words = trie.nodes, trie.keys, trie.size, trie.words.count
        game.symbols, game.diagonals = trie.alphabet.symbols, diagonals
        game.least_key = <uint32_t>min_length << LENGTH_SHIFT
        game.least_size = min(min_length, <int>LONG)
        game.has_small_points = max(points[:LONG]) < 65536
        for length in range(1, 256):
            game.points[length] = <int64_t>points[length]
        for length in range(16):
            game.small_points[length] = <uint32_t>game.points[length]

    cdef Lease lease(self, bint with_ids):
        """A workspace for this call alone. Put it back in `idle` afterwards; after an error it may just be dropped."""
        cdef Lease lease
        try:
            lease = self.idle.pop()
        except IndexError:
            lease = Lease()
            lease.workspace = new_workspace(&self.setup)
        lease.workspace.ids.count = 0
        lease.workspace.context.ids = &lease.workspace.ids if with_ids else NULL
        lease.workspace.context.skip_longest = False
        lease.workspace.watch.cancelled = NULL
        return lease

    cdef Text rewritten(self, board, size, list keep) except *:
        """The text is valid while `keep` holds it."""
        keep.append(self.rewrite(board, size))
        cdef Text text = text_of(keep[len(keep) - 1])
        text.kind = REWRITTEN
        return text

    cdef int solve_one(self, Workspace* workspace, board, size) except -1:
        """The result is in jobs[0]. The lanes keep the GIL, since they are done sooner than it can change hands."""
        cdef Shape shape = shape_of(size)
        cdef list keep = None
        workspace.texts[0] = text_of(board)
        while True:
            if read_board(workspace, 0, shape) != NEEDS_REWRITING:
                solve_on_lanes(workspace, 1)
                if not workspace.jobs[0].solved:
                    with nogil:
                        solve_any_size(workspace, 0, shape)
                if workspace.jobs[0].solved:
                    return 0
            if keep is not None:
                raise SystemError("the core declined a rewritten board")
            keep = []
            workspace.texts[0] = self.rewritten(board, size, keep)

    cdef int64_t score(self, board, size) except -1:
        cdef Lease lease = self.lease(False)
        lease.workspace.context.skip_longest = True
        self.solve_one(lease.workspace, board, size)
        cdef int64_t score = lease.workspace.jobs[0].totals.score
        self.idle.append(lease)
        return score

    def solve(self, board, size):
        """The score, the id of the longest word or -1, and the ids of all the words."""
        cdef Lease lease = self.lease(True)
        self.solve_one(lease.workspace, board, size)
        cdef Totals totals = lease.workspace.jobs[0].totals
        cdef Array ids = Array(b"i", totals.count)
        if totals.count:
            memcpy(ids.data, lease.workspace.ids.items, totals.count * sizeof(uint32_t))
        self.idle.append(lease)
        return totals.score, <int64_t>word_id(&self.setup.game, totals.best_key) if totals.count else -1, ids
