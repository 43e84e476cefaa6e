"""Solve a batch of boards into arrays, without the GIL."""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from .array cimport Array
from .engine cimport Engine, Lease, shape_of
from .game cimport word_id
from .grid cimport MISSING, NEEDS_REWRITING, REWRITTEN, Shape, Text
from .lanes cimport Job
from .support cimport Numbers, Watch, reserve, tick
from .texts cimport Texts
from .workspace cimport BLOCK, Workspace, read_board, solve_any_size, solve_on_lanes

from fastboggle._errors import InputError


cdef class Cancellation:
    """Lets the main thread, which alone sees Ctrl-C, stop the runs in other threads."""

    cdef readonly bint is_set

    def set(self):
        """Make every run that shares this raise KeyboardInterrupt soon."""
        self.is_set = True


cdef class BatchRun:
    """Threads may call `solve` at the same time, on ranges that do not overlap.

    A null or bad board gets -1 for everything, and a bad one puts its exception in `errors`, under its index.
    """

    cdef Engine engine
    cdef Texts texts
    cdef object size
    cdef Shape shape
    cdef bint with_words
    cdef Cancellation cancellation
    cdef dict id_pieces  # by the index of their first board
    cdef readonly Array scores, counts, longest
    cdef readonly dict errors

    def __cinit__(
        self, Engine engine not None, Texts texts not None, size, bint with_words, Cancellation cancellation not None
    ):
        self.engine, self.texts, self.size, self.shape = engine, texts, size, shape_of(size)
        self.with_words, self.cancellation, self.id_pieces, self.errors = with_words, cancellation, {}, {}
        self.scores, self.counts = Array(b"q", texts.count), Array(b"q", texts.count)
        self.longest = Array(b"i", texts.count)

    cdef int rewrite(self, Workspace* workspace, size_t first, int start, int stop, list keep) except -1:
        """Have Python rewrite the boards that the native reader has declined."""
        cdef int slot
        for slot in range(start, stop):
            if workspace.readings[slot] == NEEDS_REWRITING and workspace.texts[slot].kind != MISSING:
                if workspace.texts[slot].kind == REWRITTEN:
                    raise SystemError("the core declined a rewritten board")
                try:
                    workspace.texts[slot] = self.engine.rewritten(self.texts.item(first + slot), self.size, keep)
                    read_board(workspace, slot, self.shape)
                except (InputError, TypeError) as error:
                    self.errors[first + slot] = error.with_traceback(None)
                    workspace.texts[slot] = Text(NULL, 0, MISSING)
                if self.cancellation.is_set:
                    raise KeyboardInterrupt
        return 0

    cdef int solve_block(self, Workspace* workspace, size_t first, int count, list keep) except -1 nogil:
        cdef bint declined = False
        cdef int slot
        for slot in range(count):
            workspace.texts[slot] = self.texts.items[first + slot]
            if read_board(workspace, slot, self.shape) == NEEDS_REWRITING:
                declined |= workspace.texts[slot].kind != MISSING
        if declined:
            with gil:
                self.rewrite(workspace, first, 0, count, keep)
        workspace.ids.count = 0
        solve_on_lanes(workspace, count)
        for slot in range(count):
            while not workspace.jobs[slot].solved and workspace.texts[slot].kind != MISSING:
                if not solve_any_size(workspace, slot, self.shape):
                    workspace.readings[slot] = NEEDS_REWRITING
                    with gil:
                        self.rewrite(workspace, first, slot, slot + 1, keep)
        return 0

    cdef int store_block(self, const Workspace* workspace, size_t first, int count, Numbers* ids) except -1 nogil:
        cdef int64_t* scores = <int64_t*>self.scores.data + first
        cdef int64_t* counts = <int64_t*>self.counts.data + first
        cdef int32_t* longest = <int32_t*>self.longest.data + first
        cdef const Job* job
        cdef const uint32_t* found
        cdef int slot
        reserve(ids, workspace.ids.count)
        for slot in range(count):
            job = &workspace.jobs[slot]
            scores[slot] = counts[slot] = longest[slot] = -1
            if job.solved:
                scores[slot], counts[slot] = job.totals.score, job.totals.count
            if job.solved and job.totals.count:
                longest[slot] = word_id(&workspace.setup.game, job.totals.best_key)
                if self.with_words:
                    found = workspace.ids.items + job.first_id
                    memcpy(ids.items + ids.count, found, job.totals.count * sizeof(uint32_t))
                    ids.count += job.totals.count
        return 0

    def solve(self, size_t start, size_t stop):
        if not start <= stop <= <size_t>self.scores.count:
            raise IndexError("range of boards out of bounds")
        cdef Lease lease = self.engine.lease(self.with_words)
        cdef Numbers ids = Numbers(NULL, 0, 0)
        cdef Array piece = Array(b"i", 0)
        cdef list keep = []
        cdef size_t first = start
        cdef int count
        lease.workspace.watch.cancelled = &self.cancellation.is_set
        try:
            with nogil:
                while first < stop:
                    count = min(stop - first, <size_t>BLOCK)
                    self.solve_block(lease.workspace, first, count, keep)
                    self.store_block(lease.workspace, first, count, &ids)
                    first += count
        finally:
            if ids.items != NULL:
                free(piece.data)
                piece.data, piece.count = ids.items, ids.count
        self.engine.idle.append(lease)
        if self.with_words:
            self.id_pieces[start] = piece

    def take_words(self):
        """Once all boards are solved: their word ids end to end, and the offsets between boards."""
        cdef Array offsets = Array(b"q", self.counts.count + 1), ids, piece
        cdef int64_t* ends = <int64_t*>offsets.data
        cdef Watch watch = Watch(0, NULL)
        cdef Py_ssize_t i, filled = 0
        for i in range(self.counts.count):
            ends[i + 1] = ends[i] + max(0, (<int64_t*>self.counts.data)[i])
        ids = Array(b"i", sum(map(len, self.id_pieces.values())))
        for start in sorted(self.id_pieces):
            piece = self.id_pieces.pop(start)
            memcpy(<uint32_t*>ids.data + filled, piece.data, piece.count * sizeof(uint32_t))
            filled += piece.count
            tick(&watch, piece.count)
        return ids, offsets
