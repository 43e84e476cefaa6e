# A batch of boards that threads solve together, into shared arrays.

from ..board.native cimport Texts, shape_of
from ..memory cimport new_buffer, span_of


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
    cdef Shape shape
    cdef bint with_words, keep_going
    cdef Cancellation cancellation
    cdef dict id_pieces  # by the index of their first board
    cdef readonly object scores, counts, longest
    cdef readonly dict errors

    def __cinit__(
        self, Engine engine not None, Texts texts not None, size, bint with_words, bint keep_going,
        Cancellation cancellation not None,
    ):
        self.engine, self.texts, self.shape, self.cancellation = engine, texts, shape_of(size), cancellation
        self.with_words, self.keep_going, self.id_pieces, self.errors = with_words, keep_going, {}, {}
        self.scores, self.counts = new_buffer("q", 8, texts.count), new_buffer("q", 8, texts.count)
        self.longest = new_buffer("i", 4, texts.count)

    def solve(self, size_t start, size_t stop):
        if not start <= stop <= <size_t>len(self.scores):
            raise IndexError("range of boards out of bounds")
        cdef Workspace workspace = self.engine.take_workspace()
        cdef IntList ids = IntList(NULL, 0, 0)
        cdef IntList* kept_ids = &ids if self.with_words else NULL
        cdef Results results = Results(
            <int64_t*>span_of(self.scores, 8).items + start,
            <int64_t*>span_of(self.counts, 8).items + start,
            <int32_t*>span_of(self.longest, 4).items + start,
            kept_ids,
            self.keep_going,
        )
        cdef dict errors = self.errors
        workspace.interrupts.cancelled = &self.cancellation.is_set
        try:
            with nogil:
                workspace.solve(self.texts.items + start, stop - start, self.shape, results, errors, start)
            self.engine.idle.append(workspace)
            self.id_pieces[start] = as_bytes(&ids)
        finally:
            free(ids.items)

    def take_words(self):
        """Once all boards are solved: their word ids end to end, and the offsets between boards."""
        offsets = new_buffer("q", 8, len(self.counts) + 1)
        ids = new_buffer("i", 4, sum(map(len, self.id_pieces.values())) // 4)
        cdef const int64_t* counts = <const int64_t*>span_of(self.counts, 8).items
        cdef int64_t* ends = <int64_t*>span_of(offsets, 8).items
        cdef char* out = <char*>span_of(ids, 4).items
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef bytes piece
        cdef Py_ssize_t i
        for i in range(len(self.counts)):
            ends[i + 1] = ends[i] + max(0, counts[i])
        for start in sorted(self.id_pieces):  # each piece is freed once copied, so that the ids are never held twice
            piece = self.id_pieces.pop(start)
            memcpy(out, <const char*>piece, len(piece))
            out += len(piece)
            count_work(&interrupts, len(piece))
        return ids, offsets
