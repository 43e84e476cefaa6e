# Questions about the paths on one board. Words are folded UTF-8, and paths are tuples of (row, column).

cimport cython

from ..board.native cimport free_board, list_holders, pad_board, shape_of, text_of
from ..board.padded cimport PaddedBoard
from ..board.tiles cimport Tiles
from ..interrupts cimport count_work
from ..memory cimport Span, append, reserve, resized, span_of
from ..search.native cimport keep_best_path
from ..trie.native cimport WordTable, word_size, word_text

cdef object new_tuple = tuple.__new__


cdef struct Ranking:
    int64_t points
    uint32_t length
    uint32_t word
    int hint
    size_t path_at  # in a list of paths, each its size and then its cells. 0 until the word has been traced


cdef int best_first(const void* first, const void* second) noexcept nogil:
    cdef const Ranking* a = <const Ranking*>first
    cdef const Ranking* b = <const Ranking*>second
    if a.points != b.points:
        return -1 if a.points > b.points else 1
    return <int>b.length - <int>a.length or <int>a.word - <int>b.word


cdef int trace_ranking(Trail trail, WordTable words, Ranking* ranking, IntList* paths) except -1 nogil:
    trail.take_word(word_text(words, ranking.word), word_size(words, ranking.word))
    if not trail.find_best(ranking.hint):
        with gil:
            raise ValueError("the word is not on the board")
    ranking.points, ranking.path_at = trail.points(), paths.count
    append(paths, trail.tracer.path_size)
    reserve(paths, trail.tracer.path_size)
    memcpy(paths.items + paths.count, trail.tracer.path, trail.tracer.path_size * sizeof(int))
    paths.count += trail.tracer.path_size
    return 0


cdef uint32_t letter_count(const uint8_t* text, size_t size) noexcept nogil:
    cdef uint32_t letters = 0
    cdef size_t i
    for i in range(size):
        letters += text[i] & 0xC0 != 0x80
    return letters


cdef Span checked_numbers(buffer, size_t limit) except *:
    cdef Span span = span_of(buffer, sizeof(uint32_t))
    cdef size_t i
    for i in range(span.count):
        if (<const uint32_t*>span.items)[i] >= limit:
            raise IndexError("a word id or a hint is out of range")
    return span


@cython.final
cdef class PathFinder:
    """A board made ready for tracing. It is never written afterwards, so threads may share it."""

    cdef Engine engine
    cdef PaddedBoard board
    cdef readonly tuple size

    def __cinit__(self, Engine engine not None, board, size):
        cdef Tiles tiles
        cdef void* room = NULL
        self.engine, tiles.room = engine, 0
        try:
            engine.reader.read(text_of(board), shape_of(size), &tiles, &room, None, 0)
            pad_board(&self.board, &tiles, engine.setup.game.diagonals)
            list_holders(&self.board)
        finally:
            free(room)
        self.size = self.board.rows, self.board.columns

    def __dealloc__(self):
        free_board(&self.board)

    def paths(self, bytes word not None, double deadline):
        """An iterator that gives each path of the word once."""
        cdef Trail trail = Trail(self, deadline)
        trail.take_word(word, len(word))
        return trail

    def best(self, bytes word not None, tuple only_path, double deadline):
        """The word's points and a path that earns them, or None. Unless `only_path` is None, no other is tried."""
        cdef Trail trail = Trail(self, deadline)
        cdef int route_size = -1 if only_path is None else min(len(only_path), 256)
        cdef bint is_found
        if not trail.take_word(word, len(word)):
            return None
        if only_path is not None:
            trail.take_route(only_path)
        with nogil:
            if route_size < 0:
                is_found = trail.find_best(0)
            else:
                is_found = trail.follow_route(route_size, True) and keep_best_path(&trail.tracer) == 0
        return (trail.points(), trail.path()) if is_found else None

    def ranked(self, ids, hints, size_t most, type play not None, double deadline):
        """The `most` best of the words that are on the board, each as a `play`: a tuple of word, points and path."""
        cdef WordTable words = self.engine.trie.words
        cdef const Game* game = &self.engine.setup.game
        cdef Span word_ids = checked_numbers(ids, words.count), cells = checked_numbers(hints, self.board.size)
        cdef Trail trail = Trail(self, deadline)
        cdef IntList paths = IntList(NULL, 0, 0)
        cdef Ranking* rankings = <Ranking*>resized(NULL, word_ids.count, sizeof(Ranking))
        cdef Ranking* ranking
        cdef list plays = []
        cdef size_t i
        most = min(most, word_ids.count)
        try:
            with nogil:
                append(&paths, 0)
                for i in range(word_ids.count):
                    ranking = &rankings[i]
                    ranking.word, ranking.path_at = (<const uint32_t*>word_ids.items)[i], 0
                    ranking.hint = (<const int*>cells.items)[i] if i < cells.count else 0
                    ranking.length = letter_count(word_text(words, ranking.word), word_size(words, ranking.word))
                    ranking.points = game.points[ranking.length]
                    if game.values.are_used or most == word_ids.count:  # else only the best few need a path
                        trace_ranking(trail, words, ranking, &paths)
                qsort(rankings, word_ids.count, sizeof(Ranking), best_first)
                for i in range(most):
                    if not rankings[i].path_at:
                        trace_ranking(trail, words, &rankings[i], &paths)
            for i in range(most):
                trail.tracer.path_size = paths.items[rankings[i].path_at]
                memcpy(trail.tracer.path, paths.items + rankings[i].path_at + 1, trail.tracer.path_size * sizeof(int))
                fields = words.string(rankings[i].word), rankings[i].points, trail.path()
                plays.append(new_tuple(play, fields))
                count_work(&trail.interrupts, 64)
        finally:
            free(rankings)
            free(paths.items)
        return plays

    def follow(self, ids, tuple path not None, double deadline):
        """Of the words on the board: the ids of those that the path spells, and the cells that can come next."""
        cdef WordTable words = self.engine.trie.words
        cdef Span word_ids = checked_numbers(ids, words.count)
        cdef Trail trail = Trail(self, deadline)
        cdef IntList spelled = IntList(NULL, 0, 0)
        cdef int direction, size = min(len(path), 256)
        cdef uint32_t word, directions = 0
        cdef size_t i
        trail.take_route(path)
        try:
            with nogil:
                for i in range(word_ids.count):
                    word = (<const uint32_t*>word_ids.items)[i]
                    trail.take_word(word_text(words, word), word_size(words, word))
                    if not trail.follow_route(size, False):
                        continue
                    if trail.follow_route(size, True):
                        append(&spelled, word)
                    for direction in range(self.board.directions):
                        trail.route[size] = trail.route[size - 1] + self.board.steps[direction]
                        if not directions >> direction & 1 and trail.follow_route(size + 1, False):
                            directions |= 1u << direction
            next_cells = [
                pair_for(&self.board, trail.route[size - 1] + self.board.steps[direction])
                for direction in range(8)
                if directions >> direction & 1
            ]
            return [spelled.items[i] for i in range(spelled.count)], tuple(sorted(next_cells))
        finally:
            free(spelled.items)
