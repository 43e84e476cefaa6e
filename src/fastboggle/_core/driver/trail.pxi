# One use of the tracer on a board, and its results as Python objects.

cimport cython
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM

from ..board.native cimport free_board, list_holders, pad_board, shape_of, text_of
from ..board.padded cimport PaddedBoard
from ..board.tiles cimport HAS_EITHER, Tiles, give_room
from ..interrupts cimport count_work
from ..memory cimport resized
from ..search.native cimport (
    close_tracer,
    find_best_path,
    first_path,
    keep_path,
    next_path,
    open_tracer,
    path_from,
    set_word,
)
from ..search.tracer_state cimport Tracer
from ..trie.letters cimport MOST_SYMBOLS, encode_word
from ..values cimport TOO_MANY_POINTS, add_points, scale_by_length

from fastboggle._errors import too_many_points

cdef enum:
    SHARED_SIDE = 8  # the (row, column) pairs of small boards are made once

cdef tuple shared_pairs = tuple([divmod(cell, SHARED_SIDE) for cell in range(SHARED_SIDE * SHARED_SIDE)])


cdef inline object pair_for(const PaddedBoard* board, int cell):
    cdef uint32_t row = <uint32_t>cell // board.width - 1, column = <uint32_t>cell % board.width - 1
    return shared_pairs[row * SHARED_SIDE + column] if row | column < SHARED_SIDE else (row, column)


cdef tuple path_tuple(const PaddedBoard* board, const int* cells, int size):
    cdef tuple path = PyTuple_New(size)
    cdef int i
    for i in range(size):
        pair = pair_for(board, cells[i])
        Py_INCREF(pair)
        PyTuple_SET_ITEM(path, i, pair)
    return path


cdef class TracedBoard:
    """A board made ready for tracing. It is never written afterwards, so threads may share it."""

    cdef Engine engine
    cdef PaddedBoard board
    cdef readonly tuple size

    def __cinit__(self, Engine engine not None, board, size):
        cdef Tiles tiles
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef void* room = NULL
        cdef uint32_t no_room
        self.engine = engine
        give_room(&tiles, &no_room, 0)  # so that the reader asks for what it needs
        try:
            engine.reader.read(text_of(board), shape_of(size), &tiles, &room, None, 0, &interrupts)
            pad_board(&self.board, &tiles, engine.setup.game.diagonals)
            list_holders(&self.board)
        finally:
            free(room)
        self.size = self.board.rows, self.board.columns

    def __dealloc__(self):
        free_board(&self.board)


@cython.internal
@cython.final
cdef class Trail:
    """As an iterator, it gives each path of its word once."""

    cdef TracedBoard traced
    cdef Tracer tracer
    cdef Interrupts interrupts
    cdef Stop stop
    cdef uint8_t[MOST_SYMBOLS] symbols
    cdef int length  # of the word, in letters, or 0 if it can have no more paths
    cdef int* route
    cdef set given  # with an either/or tile, two readings may have the same cells
    cdef bint is_running

    def __cinit__(self, TracedBoard traced not None, double deadline):
        self.traced, self.stop.deadline, self.interrupts.stop = traced, deadline, &self.stop
        open_tracer(&self.tracer, &traced.engine.setup.game, &traced.board, &self.interrupts, MOST_SYMBOLS)
        if traced.board.special & HAS_EITHER:
            self.given = set()

    def __dealloc__(self):
        close_tracer(&self.tracer)
        free(self.route)

    cdef bint take_word(self, const uint8_t* text, size_t size) noexcept nogil:
        """Returns False for a word with a letter that the lexicon lacks."""
        cdef int symbols = encode_word(&self.traced.engine.trie.alphabet.codes, text, size, self.symbols, &self.length)
        if symbols > 0:
            set_word(&self.tracer, self.symbols, symbols)
        else:
            self.length = 0
        return symbols > 0

    cdef int take_route(self, tuple path) except -1:
        """Paths must now begin with these (row, column). One more cell can be put after them."""
        cdef const PaddedBoard* board = &self.traced.board
        cdef int i, row, column
        self.route = <int*>resized(NULL, len(path) + 1, sizeof(int))
        for i, (row, column) in enumerate(path):
            if not (0 <= row < board.rows and 0 <= column < board.columns):
                raise IndexError("the path leaves the board")
            self.route[i] = (row + 1) * board.width + column + 1
        self.tracer.route = self.route
        return 0

    cdef int follow_route(self, int size, bint is_whole) except -1 nogil:
        """Whether the word has a path that begins with, or is, the first `size` cells of the route."""
        self.tracer.route_size, self.tracer.route_is_whole = size, is_whole
        count_work(&self.interrupts, 16)
        return size > 0 and path_from(&self.tracer, 0, self.route[0])

    cdef int find_best(self, int hint) except -1 nogil:
        count_work(&self.interrupts, 64)
        return find_best_path(&self.tracer, hint)

    cdef int64_t points(self) except -1 nogil:
        """Of the word on the path that keep_best_path has kept."""
        cdef const Game* game = self.tracer.game
        cdef uint64_t points = scale_by_length(&game.values, self.tracer.points, self.length)
        points = add_points(points, game.points[self.length])
        if points == TOO_MANY_POINTS:
            with gil:
                raise too_many_points()
        return points

    cdef tuple path(self):
        return path_tuple(self.tracer.board, self.tracer.path, self.tracer.path_size)

    def __iter__(self):
        return self

    def __next__(self):
        """The search lets go of the GIL, so another thread or a signal handler could come in while it runs."""
        with cython.critical_section(self):
            if self.is_running:
                raise ValueError("the iterator of paths is already running; give each thread its own")
            self.is_running = True
        try:
            return self.next_new_path()
        finally:
            with cython.critical_section(self):
                self.is_running = False

    cdef tuple next_new_path(self):
        cdef bint is_found
        while self.length:
            count_work(&self.interrupts, 16 * self.length)
            with nogil:
                is_found = next_path(&self.tracer) if self.tracer.depth else first_path(&self.tracer)
            if not is_found:
                self.length = 0
                break
            keep_path(&self.tracer)
            path = self.path()
            if self.given is None or path not in self.given:
                if self.given is not None:
                    self.given.add(path)
                return path
        raise StopIteration
