# The one driver: read each board, give it to the first search that suits it, and fall back if that search gives up.

cimport cython

from ..board.native cimport free_board, pad_board
from ..board.padded cimport PaddedBoard
from ..board.tiles cimport NULL_BOARD, give_room
from ..game cimport add_up, word_id
from ..interrupts cimport count_work
from ..lanes.kernel cimport TOO_LARGE, Form, form_for
from ..memory cimport reserve, zeroed
from ..search.findings cimport forget
from ..search.native cimport search_by_sweeping, search_depth_first, search_word_by_word

cdef enum:
    SWEEP_FROM = 1024  # cells; on smaller boards the sweep's lists are too short to pay


cdef Search search_any_size(Findings* findings, PaddedBoard* board, Search first) except ANY_SEARCH nogil:
    """Returns the search that finished the board."""
    if (first == SWEEP or first < SWEEP and board.size >= SWEEP_FROM) and search_by_sweeping(findings, board):
        return SWEEP
    if first <= DEPTH_FIRST and search_depth_first(findings, board):
        return DEPTH_FIRST
    search_word_by_word(findings, board)
    return WORD_BY_WORD


@cython.final
cdef class Workspace:
    """All that a search writes. Each thread has its own, so all can share one trie. The engine must outlive it."""

    def __cinit__(self, Engine engine not None):
        cdef const Game* game = &engine.setup.game
        self.setup, self.reader = &engine.setup, engine.reader
        self.block = <Block*>zeroed(0, sizeof(Block))
        self.scratch_memory = zeroed(engine.setup.kernel.scratch_size + 64, 1)
        self.scratch = <void*>(<uintptr_t>self.scratch_memory + 63 & ~<uintptr_t>63)
        self.findings.marks = <uint64_t*>zeroed(game.trie_size // 64, sizeof(uint64_t))
        self.findings.nodes, self.findings.keys, self.findings.least_key = game.nodes, game.keys, game.least_key
        self.findings.interrupts = self.context.interrupts = &self.interrupts
        self.context.game, self.context.marks = game, <uint32_t*>zeroed(game.trie_size // 32, sizeof(uint32_t))

    def __dealloc__(self):
        free(self.block)
        free(self.more_room)
        free(self.scratch_memory)
        free(self.context.marks)
        free(self.findings.marks)
        free(self.findings.finished)
        free(self.findings.marked.items)
        free(self.findings.touched.items)
        free(self.ids.items)

    cdef int solve(
        self, const Text* texts, size_t count, Shape shape, Results results, dict errors, size_t first_key
    ) except -1 nogil:
        """The error of texts[i] becomes errors[first_key + i], or is raised if `errors` is None.

        Returns whether every board that is not null was sound. It may be called with or without the GIL.
        """
        cdef size_t first = 0
        cdef bint all_sound = True
        cdef int size
        self.context.ids = &self.ids if results.ids != NULL else NULL
        self.context.skip_longest = results.longest == NULL
        while first < count and (all_sound or results.keep_going):
            size, self.ids.count = min(count - first, <size_t>BLOCK), 0
            all_sound &= self.solve_block(texts + first, size, shape, errors, first_key + first)
            self.store_block(size, results, first)
            first += size
        return all_sound

    cdef int solve_block(
        self, const Text* texts, int count, Shape shape, dict errors, size_t first_key
    ) except -1 nogil:
        """A large board is solved as soon as it is read. The others wait, to go through the lanes together."""
        cdef (Job*)[<int>TOO_LARGE][BLOCK] queues
        cdef int[<int>TOO_LARGE] lengths = [0, 0, 0, 0]
        cdef bint all_sound = True
        cdef Job* job
        cdef int i, form
        for i in range(count):
            job = &self.block.jobs[i]
            job.solved = False
            give_room(&job.tiles, self.block.room[i], MOST_VERTICES)
            if texts[i].kind == NULL_BOARD:
                continue
            if not self.reader.read(texts[i], shape, &job.tiles, &self.more_room, errors, first_key + i):
                all_sound = False
                continue
            form = form_for(&job.tiles)
            if form == TOO_LARGE or job.tiles.room != MOST_VERTICES or self.setup.first_search > LANES:
                self.solve_any_size(job)
            else:
                queues[form][lengths[form]] = job
                lengths[form] += 1
        for form in range(<int>TOO_LARGE):
            if lengths[form]:
                self.setup.kernel.solve(self.scratch, &self.context, queues[form], lengths[form], <Form>form)
            for i in range(lengths[form]):
                self.boards_solved[<int>LANES] += queues[form][i].solved
                if not queues[form][i].solved:
                    self.solve_any_size(queues[form][i])
        return all_sound

    cdef int solve_any_size(self, Job* job) except -1 nogil:
        cdef const Game* game = &self.setup.game
        cdef Findings* findings = &self.findings
        cdef PaddedBoard board
        memset(&board, 0, sizeof(PaddedBoard))
        with nogil:  # a caller with one board keeps the GIL for the lanes, which end sooner than it can change hands
            try:
                pad_board(&board, &job.tiles, game.diagonals)
                free(self.more_room)
                self.more_room = NULL
                count_work(&self.interrupts, board.size)
                if findings.finished == NULL:
                    findings.finished = <uint32_t*>zeroed(game.trie_size, sizeof(uint32_t))
                self.boards_solved[<int>search_any_size(findings, &board, self.setup.first_search)] += 1
                job.first_id = self.ids.count
                add_up(game, findings.marked.items, findings.marked.count, &job.totals, self.context.ids)
                job.solved = True
            finally:
                forget(findings)
                free_board(&board)
        return 0

    cdef int store_block(self, int count, Results results, size_t first) except -1 nogil:
        cdef const Job* job
        cdef size_t words
        cdef int i
        for i in range(count):
            job = &self.block.jobs[i]
            words = job.totals.count if job.solved else 0
            results.scores[first + i] = job.totals.score if job.solved else -1
            if results.counts != NULL:
                results.counts[first + i] = <int64_t>words if job.solved else -1
            if results.longest != NULL:
                results.longest[first + i] = <int32_t>word_id(&self.setup.game, job.totals.best_key) if words else -1
            if results.ids != NULL and words:
                reserve(results.ids, words)
                memcpy(results.ids.items + results.ids.count, self.ids.items + job.first_id, words * sizeof(uint32_t))
                results.ids.count += words
        return 0
