# Questions about the paths on one board. Words are folded UTF-8, and paths are tuples of (row, column).

cimport cython
from cpython.object cimport PyTypeObject
from cpython.ref cimport Py_INCREF

from ..bits cimport prefetch
from ..game cimport word_id
from ..interrupts cimport count_work
from ..memory cimport Span, append, reserve, resized, span_of
from ..search.native cimport keep_best_path
from ..trie.native cimport WordTable, word_size, word_text
from ..trie.nodes cimport LENGTH_SHIFT

cdef extern from "Python.h":
    void Py_SET_TYPE(object thing, PyTypeObject* kind)


cdef struct Ranking:
    int64_t points
    uint32_t key  # as in the trie: the greater is the longer word, and then the earlier
    int hint
    size_t path_at  # in a list of paths, each its size and then its cells


cdef Ranking* sort_best_first(Ranking* rankings, Ranking* spare, size_t count) noexcept nogil:
    """A merge sort with no branch on the data, unlike qsort. Returns whichever array ends up sorted."""
    cdef size_t width = 1, place, start
    cdef const Ranking* a
    cdef const Ranking* b
    cdef const Ranking* a_end
    cdef const Ranking* b_end
    cdef bint takes_b
    while width < count:
        for start in range((count + 2 * width - 1) // (2 * width)):
            place = 2 * width * start
            a, b_end = rankings + place, rankings + min(place + 2 * width, count)
            b = a_end = rankings + min(place + width, count)
            while a < a_end and b < b_end:
                takes_b = (b.points > a.points) | (b.points == a.points) & (b.key > a.key)
                spare[place] = a[(b - a) * takes_b]
                a, b, place = a + 1 - takes_b, b + takes_b, place + 1
            memcpy(spare + place, a if a < a_end else b, ((a_end - a) + (b_end - b)) * sizeof(Ranking))
        rankings, spare, width = spare, rankings, 2 * width
    return rankings


cdef inline object as_named_tuple(type kind, tuple fields):
    """Needs a new tuple that nothing else refers to. A named tuple has the same layout, and costs far more to make."""
    Py_INCREF(kind)
    Py_SET_TYPE(fields, <PyTypeObject*>kind)
    return fields


cdef int trace_ranking(Trail trail, WordTable words, Ranking* ranking, IntList* paths) except -1 nogil:
    cdef uint32_t word = word_id(trail.tracer.game, ranking.key)
    trail.take_word(word_text(words, word), word_size(words, word))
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
cdef class PathFinder(TracedBoard):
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
        """The `most` best of the words that are on the board, each as a `play`: a tuple of word, points and path.

        If it has a fourth field, that is for swaps, and is empty.
        """
        if play.__base__ is not tuple or play.__dictoffset__:
            raise TypeError("a play must be a named tuple")
        cdef WordTable words = self.engine.trie.words
        cdef const Game* game = &self.engine.setup.game
        cdef Span word_ids = checked_numbers(ids, words.count), cells = checked_numbers(hints, self.board.size)
        cdef Trail trail = Trail(self, deadline)
        cdef IntList paths = IntList(NULL, 0, 0)
        cdef Ranking* memory = <Ranking*>resized(NULL, 2 * word_ids.count, sizeof(Ranking))
        cdef Ranking* rankings = memory
        cdef const uint32_t* id_of = <const uint32_t*>word_ids.items
        cdef list plays = []
        cdef bint has_swaps = len(play._fields) == 4
        cdef object points
        cdef const int* kept
        cdef uint32_t length
        cdef size_t i
        most = min(most, word_ids.count)
        try:
            with nogil:
                append(&paths, 0)
                for i in range(word_ids.count):
                    prefetch(word_text(words, id_of[i]))
                for i in range(word_ids.count):
                    length = word_size(words, id_of[i])
                    if not self.engine.is_ascii:
                        length = letter_count(word_text(words, id_of[i]), length)
                    rankings[i] = Ranking(game.points[length], length << LENGTH_SHIFT | game.words - id_of[i], 0, 0)
                    rankings[i].hint = (<const int*>cells.items)[i] if i < cells.count else 0
                for i in range(word_ids.count if game.values.are_used else 0):
                    trace_ranking(trail, words, &rankings[i], &paths)
                rankings = sort_best_first(rankings, rankings + word_ids.count, word_ids.count)
                for i in range(0 if game.values.are_used else most):  # words of one length together run faster
                    trace_ranking(trail, words, &rankings[i], &paths)
            for i in range(most):
                kept = <const int*>paths.items + rankings[i].path_at
                word, path = words.string(word_id(game, rankings[i].key)), path_tuple(&self.board, kept + 1, kept[0])
                points = rankings[i].points
                plays.append(as_named_tuple(play, (word, points, path, ()) if has_swaps else (word, points, path)))
                count_work(&trail.interrupts, 64)
        finally:
            free(memory)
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
