# The one driver: read each board, give it to the first search that suits it, and fall back if that search gives up.

cimport cython

from ..bits cimport lowest_bit
from ..board.native cimport free_board, pad_board
from ..board.padded cimport PaddedBoard
from ..board.tiles cimport HAS_WILDCARD, NULL_BOARD, Tiles, give_room
from ..game cimport add_up, word_id
from ..interrupts cimport count_work
from ..lanes.kernel cimport TOO_LARGE, Form, extras_for, form_for, needs_all_paths
from ..memory cimport reserve, zeroed
from ..search.cell_counts cimport finish_counts, open_counts
from ..search.findings cimport forget
from ..search.native cimport search_by_sweeping, search_depth_first, search_word_by_word
from ..values cimport add_points

from fastboggle._errors import different_sizes, too_many_points

cdef enum:
    SWEEP_FROM = 1024  # cells; on smaller boards the sweep's lists are too short to pay
    QUEUES = 8  # for the lanes: each form, plain and tracked


cdef Search search_any_size(Findings* findings, PaddedBoard* board, Search first) except ANY_SEARCH nogil:
    """Returns the search that finished the board."""
    cdef bint wants_all_paths = findings.game.values.are_used or findings.counts.words or findings.hints
    cdef bint suits_sweep = not board.special and (first == SWEEP or first < SWEEP and board.size >= SWEEP_FROM)
    if first == EVERY_PATH or first < EVERY_PATH and wants_all_paths:
        search_by_sweeping(findings, board, False)
        return EVERY_PATH
    if suits_sweep:
        search_by_sweeping(findings, board, True)
        return SWEEP
    if first <= DEPTH_FIRST and search_depth_first(findings, board):
        return DEPTH_FIRST
    search_word_by_word(findings, board)
    return WORD_BY_WORD


cdef inline bint suits_lanes(const Setup* setup, const Tiles* tiles) noexcept nogil:
    """Needs form_for to take it too."""
    cdef bint has_long_wildcard = tiles.special & HAS_WILDCARD and setup.game.longest_letter > 1
    return tiles.room == MOST_VERTICES and setup.first_search <= LANES and not has_long_wildcard


cdef object wrong_shape(const Tiles* tiles, const Shape* shape):
    return different_sizes((tiles.rows, tiles.columns), (shape.rows, shape.columns))


cdef int refuse(dict errors, size_t key, error) except -1:
    if errors is None:
        raise error
    errors[key] = error
    return 0


@cython.final
cdef class Workspace:
    """All that a search writes. Each thread has its own, so all can share one trie. An engine makes it."""

    cdef int set_up(self, const Setup* setup, BoardReader reader) except -1:
        """Once, before any other call. `setup` must outlive it."""
        cdef const Game* game = &setup.game
        self.setup, self.reader = setup, reader
        self.block = <Block*>zeroed(0, sizeof(Block))
        self.scratch_memory = zeroed(setup.kernel.scratch_size + 64, 1)
        self.scratch = <void*>(<uintptr_t>self.scratch_memory + 63 & ~<uintptr_t>63)
        self.findings.marks = <uint64_t*>zeroed(game.trie_size // 64, sizeof(uint64_t))
        self.findings.nodes, self.findings.keys, self.findings.least_key = game.nodes, game.keys, game.least_key
        self.findings.game = game
        self.findings.interrupts = self.context.interrupts = &self.interrupts
        self.context.game, self.context.marks = game, <uint32_t*>zeroed(game.trie_size // 32, sizeof(uint32_t))
        return 0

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
        self, const Text* texts, size_t count, Shape shape, Outputs results, dict errors, size_t first_key
    ) except -1 nogil:
        """The error of texts[i] becomes errors[first_key + i], or is raised if `errors` is None.

        Returns whether every board that is not null was valid. It may be called with or without the GIL.
        """
        cdef size_t first = 0
        cdef bint all_valid = True
        cdef int size
        self.context.ids = &self.ids if results.ids != NULL else NULL
        self.tallies = results.tallies
        self.context.word_counts = results.tallies.word_counts if results.tallies != NULL else NULL
        self.context.skip_longest = results.longest == NULL
        cdef CellOutputs cells
        memset(&cells, 0, sizeof(CellOutputs))
        if results.cells != NULL:
            cells = results.cells[0]
        self.context.counts_cells, self.findings.hints = cells.cell_counts != NULL, cells.hints
        while first < count and (all_valid or results.keep_going):
            size, self.ids.count = min(count - first, <size_t>BLOCK), 0
            all_valid &= self.solve_block(texts + first, size, shape, &cells, errors, first_key + first)
            self.store_block(size, results, first)
            if cells.cell_counts != NULL:
                cells.cell_counts += <size_t>size * cells.shape.rows * cells.shape.columns
                cells.start_counts += <size_t>size * cells.shape.rows * cells.shape.columns
            first += size
        return all_valid

    cdef int solve_block(
        self, const Text* texts, int count, Shape shape, const CellOutputs* cells, dict errors, size_t first_key
    ) except -1 nogil:
        """A large board is solved as soon as it is read. The others wait, to go through the lanes together."""
        cdef (Job*)[QUEUES][BLOCK] queues
        cdef int[QUEUES] lengths = [0, 0, 0, 0, 0, 0, 0, 0]
        cdef size_t area = <size_t>cells.shape.rows * cells.shape.columns
        cdef bint all_valid = True, tracked
        cdef Job* job
        cdef Form form
        cdef int i, queue, in_use = 0  # a bit for each queue
        for i in range(count):
            job = &self.block.jobs[i]
            job.solved, job.length_counts = False, lengths_of(self.tallies, first_key + i)
            give_room(&job.tiles, self.block.room[i], MOST_VERTICES)
            if self.context.counts_cells:
                job.cell_counts, job.start_counts = cells.cell_counts + i * area, cells.start_counts + i * area
            if texts[i].kind == NULL_BOARD:
                continue
            if not self.reader.read(
                texts[i], shape, &job.tiles, &self.more_room, errors, first_key + i, &self.interrupts
            ):
                all_valid = False
                continue
            if area and (job.tiles.rows != cells.shape.rows or job.tiles.columns != cells.shape.columns):
                all_valid = False
                with gil:
                    refuse(errors, first_key + i, wrong_shape(&job.tiles, &cells.shape))
                continue
            tracked = job.tiles.special or needs_all_paths(&self.context)
            form = form_for(&job.tiles, tracked)
            if form == TOO_LARGE or cells.hints != NULL or not suits_lanes(self.setup, &job.tiles):
                self.solve_any_size(job)
            else:
                queue = 2 * <int>form + tracked
                queues[queue][lengths[queue]] = job
                lengths[queue] += 1
                in_use |= 1 << queue
        while in_use:
            queue, in_use = lowest_bit(in_use), in_use & in_use - 1
            form, tracked = <Form>(queue // 2), queue % 2
            self.setup.kernel.solve(self.scratch, &self.context, queues[queue], lengths[queue], form, tracked)
            for i in range(lengths[queue]):
                self.boards_solved[<int>LANES] += queues[queue][i].solved
                if not queues[queue][i].solved:
                    self.solve_any_size(queues[queue][i])
        for i in range(count if self.setup.game.values.are_used else 0):
            if self.block.jobs[i].solved and self.block.jobs[i].totals.score < 0:
                self.block.jobs[i].solved = all_valid = False
                with gil:
                    refuse(errors, first_key + i, too_many_points())
        return all_valid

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
                if self.context.counts_cells:
                    open_counts(&findings.counts, &board, job.cell_counts, job.start_counts)
                self.boards_solved[<int>search_any_size(findings, &board, self.setup.first_search)] += 1
                job.first_id = self.ids.count
                add_up(game, findings.marked.items, findings.marked.count, &job.totals, extras_for(&self.context, job))
                job.totals.score, job.solved = add_points(job.totals.score, findings.value_points), True
                if self.context.counts_cells:
                    finish_counts(&findings.counts)
            finally:
                forget(findings)
                free_board(&board)
        return 0

    cdef int store_block(self, int count, Outputs results, size_t first) except -1 nogil:
        cdef const Job* job
        cdef size_t words, area
        cdef int i
        for i in range(count):
            job = &self.block.jobs[i]
            words = job.totals.count if job.solved else 0
            results.scores[first + i] = job.totals.score if job.solved else -1
            if results.counts != NULL:
                results.counts[first + i] = <int64_t>words if job.solved else -1
            if results.longest != NULL:
                results.longest[first + i] = <int32_t>word_id(&self.setup.game, job.totals.best_key) if words else -1
            if self.context.counts_cells and not job.solved:
                area = <size_t>results.cells.shape.rows * results.cells.shape.columns
                memset(job.cell_counts, 255, area * sizeof(int32_t))
                memset(job.start_counts, 255, area * sizeof(int32_t))
            if job.length_counts != NULL and not job.solved:
                memset(job.length_counts, 255, self.tallies.columns * sizeof(int32_t))
            if results.ids != NULL and words:
                reserve(results.ids, words)
                memcpy(results.ids.items + results.ids.count, self.ids.items + job.first_id, words * sizeof(uint32_t))
                results.ids.count += words
        return 0
