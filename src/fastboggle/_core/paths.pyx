"""The paths of one word on one board, for Python."""

cimport cython
from libc.stdint cimport int64_t, uint8_t
from libc.stdlib cimport free

from .alphabet cimport MOST_SYMBOLS, encode_word
from .array cimport Array
from .engine cimport Engine, shape_of
from .field cimport Field, free_field, list_holders, read_field
from .grid cimport Shape, Text
from .support cimport Watch, tick, zeroed
from .texts cimport text_of
from .trace cimport Stage, Tracer, close_tracer, first_path, next_path, open_tracer

cdef enum:
    MOST_PATHS = 10_000  # of one word that count_uses follows: on a board of one letter, a word has billions


cdef class PathFinder:
    """A board made ready for tracing. It is never written afterwards, so threads may share it."""

    cdef Engine engine
    cdef Field field

    def __cinit__(self, Engine engine not None, board, size):
        cdef list keep = []
        cdef Shape shape = shape_of(size)
        self.engine = engine
        if not self.read(text_of(board), shape) and not self.read(engine.rewritten(board, size, keep), shape):
            raise SystemError("the core declined a rewritten board")
        list_holders(&self.field)

    cdef int read(self, Text text, Shape shape) except -1:
        return read_field(&self.engine.setup.notation, text, shape, self.engine.setup.game.diagonals, &self.field)

    def __dealloc__(self):
        free_field(&self.field)

    def paths(self, bytes word not None):
        """Yield each path of a folded word once, as a tuple of (row, column)."""
        cdef Trail trail = Trail(self, word)
        while trail.advance():
            yield trail.path()

    def count_uses(self, tuple words not None):
        """For each cell, row by row, how many of the folded words have a path through it."""
        cdef Array uses = Array(b"q", self.field.rows * self.field.columns)
        cdef Py_ssize_t* latest_word = <Py_ssize_t*>zeroed(uses.count, sizeof(Py_ssize_t))
        cdef Watch watch = Watch(0, NULL)
        cdef Trail trail
        cdef Py_ssize_t number = 0
        cdef int i, cell, paths, width = self.field.width
        try:
            for word in words:
                trail, paths, number = Trail(self, word.encode()), 0, number + 1
                while paths < MOST_PATHS and trail.advance():
                    paths += 1
                    for i in range(trail.tracer.depth):
                        cell = trail.tracer.stages[i].cell - width
                        cell -= cell // width + 1
                        (<int64_t*>uses.data)[cell] += latest_word[cell] != number
                        latest_word[cell] = number
                tick(&watch, 256 + 32 * paths + trail.watch.work)
        finally:
            free(latest_word)
        return memoryview(uses).tolist()


@cython.internal
cdef class Trail:
    """The state of one search for a word's paths."""

    cdef PathFinder finder
    cdef Tracer tracer
    cdef Watch watch
    cdef uint8_t[MOST_SYMBOLS] symbols
    cdef int size

    def __cinit__(self, PathFinder finder not None, bytes word not None):
        cdef int letters
        self.finder = finder
        self.size = encode_word(&finder.engine.setup.notation.codes, word, len(word), self.symbols, &letters)
        open_tracer(&self.tracer, &finder.field, &self.watch, max(self.size, 0))

    def __dealloc__(self):
        close_tracer(&self.tracer)

    cdef int advance(self) except -1:
        if self.size <= 0:
            return False
        with nogil:
            return next_path(&self.tracer) if self.tracer.depth else first_path(&self.tracer, self.symbols, self.size)

    cdef tuple path(self):
        cdef list cells = []
        cdef Stage* stage
        cdef int i, width = self.finder.field.width
        for i in range(self.tracer.depth):
            stage = &self.tracer.stages[i]
            cells.insert(i if stage.cell == stage.last_cell else 0, (stage.cell // width - 1, stage.cell % width - 1))
        return tuple(cells)
