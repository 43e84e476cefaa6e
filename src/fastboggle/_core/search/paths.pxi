# The paths of one word on one board, for Python.

cimport cython

from ..board.native cimport BoardReader, free_board, list_holders, pad_board, shape_of, text_of
from ..board.tiles cimport Tiles
from ..interrupts cimport Interrupts, count_work
from ..memory cimport new_buffer, span_of, zeroed
from ..trie.letters cimport MOST_SYMBOLS, encode_word

cdef enum:
    MOST_PATHS = 10_000  # of one word that count_uses follows: on a board of one letter, a word has billions


cdef class PathFinder:
    """A board made ready for tracing. It is never written afterwards, so threads may share it."""

    cdef BoardReader reader
    cdef PaddedBoard board

    def __cinit__(self, BoardReader reader not None, board, size, bint diagonals):
        cdef Tiles tiles
        cdef void* room = NULL
        self.reader, tiles.room = reader, 0
        try:
            reader.read(text_of(board), shape_of(size), &tiles, &room, None, 0)
            pad_board(&self.board, &tiles, diagonals)
            list_holders(&self.board)
        finally:
            free(room)

    def __dealloc__(self):
        free_board(&self.board)

    def paths(self, bytes word not None):
        """An iterator that gives each path of a folded word once, as a tuple of (row, column)."""
        return Trail(self, word)

    def count_uses(self, tuple words not None):
        """For each cell, row by row, how many of the folded words have a path through it."""
        uses = new_buffer("q", 8, self.board.rows * self.board.columns)
        cdef int64_t* counts = <int64_t*>span_of(uses, 8).items
        cdef Py_ssize_t* latest_word = <Py_ssize_t*>zeroed(len(uses), sizeof(Py_ssize_t))
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef Trail trail
        cdef Py_ssize_t number = 0
        cdef int i, cell, paths, width = self.board.width
        try:
            for word in words:
                trail, paths, number = Trail(self, word.encode()), 0, number + 1
                while paths < MOST_PATHS and trail.advance():
                    paths += 1
                    for i in range(trail.tracer.depth):
                        cell = trail.tracer.stages[i].cell - width
                        cell -= cell // width + 1
                        counts[cell] += latest_word[cell] != number
                        latest_word[cell] = number
                count_work(&interrupts, 256 + 32 * paths + trail.interrupts.work)
        finally:
            free(latest_word)
        return uses.tolist()


@cython.internal
cdef class Trail:
    """The state of one search for a word's paths."""

    cdef PathFinder finder
    cdef Tracer tracer
    cdef Interrupts interrupts
    cdef uint8_t[MOST_SYMBOLS] symbols
    cdef int size

    def __cinit__(self, PathFinder finder not None, bytes word not None):
        cdef int letters
        self.finder = finder
        self.size = encode_word(&finder.reader.notation.codes, word, len(word), self.symbols, &letters)
        open_tracer(&self.tracer, &finder.board, &self.interrupts, max(self.size, 0))

    def __dealloc__(self):
        close_tracer(&self.tracer)

    cdef int advance(self) except -1:
        if self.size <= 0:
            return False
        with nogil:
            return next_path(&self.tracer) if self.tracer.depth else first_path(&self.tracer, self.symbols, self.size)

    def __iter__(self):
        return self

    def __next__(self):
        if not self.advance():
            self.size = 0
            raise StopIteration
        cdef list cells = []
        cdef Stage* stage
        cdef int i, width = self.finder.board.width
        for i in range(self.tracer.depth):
            stage = &self.tracer.stages[i]
            cells.insert(i if stage.cell == stage.last_cell else 0, (stage.cell // width - 1, stage.cell % width - 1))
        return tuple(cells)
