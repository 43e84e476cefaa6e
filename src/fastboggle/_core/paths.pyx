"""The paths of one word on one board, for Python."""

from libc.stdint cimport uint8_t

from .alphabet cimport MOST_SYMBOLS, encode_word
from .engine cimport Engine, shape_of
from .field cimport Field, free_field, list_holders, read_field
from .grid cimport Shape, Text
from .support cimport Watch
from .texts cimport text_of
from .trace cimport Stage, Tracer, close_tracer, first_path, next_path, open_tracer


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
