# A batch of boards that threads solve together, into shared arrays.

from ..board.native cimport Texts, shape_of
from ..interrupts cimport check_stop, count_work
from ..memory cimport new_buffer, span_of


cdef class Deadline:
    """When the work of a call must end: `at` a time by time.monotonic, unless that is 0, or once it is cancelled."""

    def __cinit__(self, double at=0):
        self.stop.deadline = at

    @property
    def at(self):
        return self.stop.deadline

    @property
    def is_cancelled(self):
        return self.stop.is_cancelled

    def cancel(self):
        """For the main thread, which alone sees Ctrl-C. The work in the others then raises KeyboardInterrupt soon."""
        self.stop.is_cancelled = True

    def check(self):
        check_stop(&self.stop)


cdef class BatchRun:
    """Threads may call `solve` at the same time, on ranges that do not overlap.

    A null or bad board gets -1 for everything, and a bad one puts its exception in `errors`, under its index.
    With a `cell_size`, the cells are counted, and a board of any other size is bad.
    """

    cdef Engine engine
    cdef Texts texts
    cdef Shape shape, cell_shape
    cdef bint with_words, keep_going
    cdef Deadline deadline
    cdef dict id_pieces  # by the index of their first board
    cdef Tallies tallies
    cdef object word_counts  # a view, which keeps the array from being resized
    cdef readonly object scores, counts, longest, cell_counts, start_counts, length_counts
    cdef readonly dict errors

    def __cinit__(self, Engine engine not None, Texts texts not None, size, options):
        """`options` is a BatchOptions."""
        self.engine, self.texts, self.shape, self.id_pieces, self.errors = engine, texts, shape_of(size), {}, {}
        self.with_words, self.keep_going, self.deadline = options.words, options.keep_going, options.deadline
        cell_size = options.cell_size
        self.scores, self.counts = new_buffer("q", 8, texts.count), new_buffer("q", 8, texts.count)
        self.longest = new_buffer("i", 4, texts.count)
        self.cell_shape = shape_of(cell_size)
        if cell_size is not None:  # with room for a board at least, since a view of none cannot be given a shape
            cells = max(len(texts), 1) * cell_size[0] * cell_size[1]
            self.cell_counts, self.start_counts = new_buffer("i", 4, cells), new_buffer("i", 4, cells)
        if options.lengths:
            self.tallies.columns = 1 + max([n for n in range(256) if not n or engine.trie.words_of_length[n]])
            self.tallies.shift = min(max(options.length_shift, 0), 20)
            rows = (max(len(texts), 1) - 1 >> self.tallies.shift) + 1
            self.length_counts = new_buffer("i", 4, rows * self.tallies.columns)
            self.tallies.length_counts = <int32_t*>span_of(self.length_counts, 4).items
        if options.word_counts is not None:
            self.word_counts = memoryview(options.word_counts)
            if span_of(self.word_counts, 8).count != engine.trie.words.count or self.word_counts.readonly:
                raise ValueError("expected a count for each word")
            self.tallies.word_counts = <int64_t*>span_of(self.word_counts, 8).items

    @property
    def length_columns(self):
        return self.tallies.columns

    def solve(self, size_t start, size_t stop):
        if not start <= stop <= <size_t>len(self.scores):
            raise IndexError("range of boards out of bounds")
        cdef Workspace workspace = self.engine.take_workspace(0)
        cdef IntList ids = IntList(NULL, 0, 0)
        cdef IntList* kept_ids = &ids if self.with_words else NULL
        cdef Outputs results = Outputs(
            <int64_t*>span_of(self.scores, 8).items + start,
            <int64_t*>span_of(self.counts, 8).items + start,
            <int32_t*>span_of(self.longest, 4).items + start,
            kept_ids,
            self.keep_going,
            NULL,
            &self.tallies,
        )
        cdef CellOutputs cells
        cells.shape, cells.hints = self.cell_shape, NULL
        cdef size_t first_cell = start * cells.shape.rows * cells.shape.columns
        if self.cell_counts is not None:
            cells.cell_counts = <int32_t*>span_of(self.cell_counts, 4).items + first_cell
            cells.start_counts = <int32_t*>span_of(self.start_counts, 4).items + first_cell
            results.cells = &cells
        cdef dict errors = self.errors
        workspace.interrupts.stop = &self.deadline.stop
        try:
            with nogil:
                workspace.solve(self.texts.items + start, stop - start, self.shape, results, errors, start)
            self.engine.put_back(workspace)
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
