# The driver's part in the sieve: tell whether a batch suits it, and give it the boards that it can take.

from libc.stdint cimport INT32_MAX

from ..bits cimport prefetch
from ..board.tiles cimport NULL_BOARD, Tiles, give_room
from ..game cimport word_id
from ..memory cimport span_of, zeroed
from ..sieve.plan cimport COUNT_BITS, MOST_EFFORT, SIEVE_BOARDS, BoardSum, SieveBlock
from ..trie.nodes cimport LENGTH_SHIFT


include "../sieve/in_driver/planning.pxi"
include "../sieve/in_driver/holding.pxi"

cdef enum:
    SAMPLE = 32  # boards that are read to tell a batch's kind


cdef struct Crossover:
    # Where the sieve begins to beat the lanes. Its cost grows with the lexicon, and falls as more boards are sorted,
    # so the first four are fractions of the number of words. docs/design.md gives the measurements.
    double square  # the least boards in a batch, if they are 4x4 or 5x5
    double other  # of another shape
    double sparse  # and if their cells have few neighbours, which makes the lanes quick
    double to_plan  # the cells, in all batches so far, that repay laying the words out
    int64_t most_words  # on an average board. The sieve traces most of a rich board's words


cdef Crossover crossover_of(const Setup* setup) noexcept:
    if setup.kernel.lanes == 1:
        return Crossover(1.0 / 96, 1.0 / 32, 1.0 / 16, 1, INT32_MAX)
    if setup.kernel.lanes == 8:
        return Crossover(1.0 / 24, 1.0 / 8, 1, 4, 1000)
    return Crossover(1.0 / 32, 1.0 / 8, 1.0 / 2, 3, 1000)


cdef double lexicon_weight(const Setup* setup) noexcept:
    """For a small lexicon, what counts is the cost of setting the sieve up."""
    return max(setup.game.words, 1u << 15)


cdef bint repays_the_sieve(Engine engine, Shape shape, size_t count, size_t workers) noexcept:
    """Making the plan keeps all the workers waiting, so it must have been earned."""
    cdef Crossover crossover = crossover_of(&engine.setup)
    cdef double least = crossover.other, words = lexicon_weight(&engine.setup)
    if min(shape.rows, shape.columns) < 3 or not engine.setup.game.diagonals:
        least = crossover.sparse
    elif shape.rows == shape.columns and shape.rows > 3:
        least = crossover.square
    if count < least * words:
        return False
    engine.sieve_wanted += <double>count * shape.rows * shape.columns / max(workers, 1u)
    return engine.sieve_wanted >= crossover.to_plan * words


def may_sieve(BatchRun run not None):
    """Whether the run is large enough for the sieve, and asks for no words and no cells, under plain rules."""
    cdef const Setup* setup = &run.engine.setup
    if run.with_words or run.cell_counts is not None or setup.game.values.are_used:
        return False
    cdef bint is_large = run.texts.count >= crossover_of(setup).square * lexicon_weight(setup)
    return setup.first_search == SIEVE or setup.first_search == ANY_SEARCH and is_large


cdef SievePlan plan_for(Engine engine, Deadline deadline):
    """Two threads may both make one. That takes no longer than waiting would, and needs no lock."""
    cdef SievePlan plan
    if not engine.sieve_plans:
        plan = SievePlan()
        plan.interrupts.stop = &deadline.stop
        with nogil:
            plan.build(&engine.setup.game, &engine.reader.notation)
        engine.sieve_plans[:] = [plan]
    return engine.sieve_plans[0]


@cython.final
cdef class SieveScratch:
    cdef void* memory
    cdef SieveBlock block

    def __cinit__(self, size_t size):
        self.memory = zeroed(size + 64, 1)

    def __dealloc__(self):
        free(self.memory)


@cython.final
cdef class SieveRun:
    """Solves a range of a BatchRun, whose boards it numbers from 0. Its steps must be called in their order here.

    Threads may share a step that has a `start` and a `stop`, if their ranges do not overlap.
    """

    cdef BatchRun run
    cdef const Text* texts
    cdef size_t first, count, sorted_count
    cdef HeldBoards held
    cdef list idle  # scratch

    def __cinit__(self, BatchRun run not None, size_t start, size_t stop):
        if not start <= stop <= <size_t>len(run.scores) or <uint64_t>(stop - start) >> 32:
            raise IndexError("range of boards out of bounds")
        self.run, self.texts, self.first, self.count, self.idle = run, run.texts.items + start, start, stop - start, []

    cdef int read(self, Workspace workspace, size_t number, Tiles* tiles, dict errors) except -1 nogil:
        """Returns whether there is a valid board. Its error is dropped, since `finish` will read it again."""
        give_room(tiles, workspace.block.room[0], MOST_VERTICES)
        if self.texts[number].kind == NULL_BOARD:
            return False
        return workspace.reader.read(
            self.texts[number], self.run.shape, tiles, &workspace.more_room, errors, 0, &workspace.interrupts
        )

    cdef Shape usual_shape(self) except *:
        """That of the first board in a sample that the sieve can take.

        It has no rows if over a quarter of the sample are unlike that board, or if they have too many words.
        """
        cdef Workspace workspace = self.run.engine.take_workspace(0)
        cdef Shape shape = Shape(0, 0)
        cdef bint is_forced = workspace.setup.first_search == SIEVE
        cdef int64_t alike = 0, score = 0, words = 0, all_words = 0
        cdef Outputs results = Outputs(&score, &words, NULL, NULL, False, NULL, NULL)
        cdef size_t i, number
        cdef Tiles tiles
        workspace.interrupts.stop = &self.run.deadline.stop
        for i in range(min(self.count, <size_t>SAMPLE)):
            number = i * (self.count // SAMPLE or 1)
            if self.read(workspace, number, &tiles, {}) and fits_the_sieve(&tiles):
                shape = shape if shape.rows else Shape(tiles.rows, tiles.columns)
                if shape.rows == tiles.rows and shape.columns == tiles.columns and tiles.tails <= 1 and not is_forced:
                    workspace.solve(self.texts + number, 1, self.run.shape, results, {}, 0)
                    alike, all_words = alike + 1, all_words + words
        self.run.engine.put_back(workspace)
        if is_forced or 4 * alike >= 3 * SAMPLE and all_words <= alike * crossover_of(workspace.setup).most_words:
            return shape
        return Shape(0, 0)

    def begin(self, size_t workers):
        """Returns whether to go on."""
        cdef Engine engine = self.run.engine
        cdef Shape shape = self.usual_shape() if may_sieve(self.run) else Shape(0, 0)
        if not shape.rows:
            return False
        if engine.setup.first_search != SIEVE and not repays_the_sieve(engine, shape, self.count, workers):
            return False
        self.held = HeldBoards(plan_for(engine, self.run.deadline), self.count, shape.rows, shape.columns)
        return self.held.plan.fits

    cdef int check(self, size_t start, size_t stop, size_t end) except -1:
        if self.held is None or not self.held.plan.fits or not start <= stop <= end:
            raise IndexError("range of boards out of bounds")
        return 0

    def hold(self, size_t start, size_t stop):
        """Returns False if it meets a bad board that ends the run."""
        self.check(start, stop, self.count)
        cdef Workspace workspace = self.run.engine.take_workspace(0)
        cdef dict errors = {}
        cdef Tiles tiles
        cdef size_t number
        workspace.interrupts.stop = &self.run.deadline.stop
        with nogil:
            for number in range(start, stop):
                if self.read(workspace, number, &tiles, errors):
                    self.held.add(number, &tiles)
        self.run.engine.put_back(workspace)
        return self.run.keep_going or not errors

    def sort(self):
        """Returns how many boards are held."""
        self.check(0, 0, 0)
        with nogil:
            self.sorted_count = sort_by_key(self.held.keys, self.count, self.held.order)
        return self.sorted_count

    def sieve(self, size_t start, size_t stop):
        """The boards at these places in the sorted order."""
        self.check(start, stop, self.sorted_count)
        cdef Interrupts interrupts = Interrupts(0, &self.run.deadline.stop)
        cdef SieveScratch scratch
        try:
            scratch = self.idle.pop()
        except IndexError:
            scratch = SieveScratch(self.run.engine.setup.kernel.sieve_size)
        with nogil:
            while start < stop:
                scratch.block.count = min(stop - start, <size_t>SIEVE_BOARDS)
                self.sieve_block(scratch, self.held.order + start, &interrupts)
                start += scratch.block.count
        self.idle.append(scratch)
        return True

    cdef int sieve_block(self, SieveScratch scratch, const uint32_t* numbers, Interrupts* interrupts) except -1 nogil:
        cdef SieveBlock* block = &scratch.block
        cdef bint has_given_up = False
        cdef size_t i
        self.held.copy_to(block, numbers)
        block.word_counts, block.step = self.run.tallies.word_counts, 1
        block.counts_lengths = self.run.tallies.length_counts != NULL
        self.run_kernel(scratch, interrupts)
        for i in range(block.count):
            has_given_up |= block.sums[i].effort > MOST_EFFORT
        if has_given_up and block.word_counts != NULL:  # some of its words are counted: undo it, and leave the block
            block.step = -1
            self.run_kernel(scratch, interrupts)
            for i in range(block.count):
                block.sums[i].effort = MOST_EFFORT + 1
        for i in range(block.count):
            memcpy(self.held.room_of(numbers[i]), &block.sums[i], sizeof(BoardSum))
        if block.counts_lengths:
            self.add_lengths(block, numbers)
        return 0

    cdef int run_kernel(self, SieveScratch scratch, Interrupts* interrupts) except -1 nogil:
        cdef void* memory = <void*>(<uintptr_t>scratch.memory + 63 & ~<uintptr_t>63)
        cdef const Kernel* kernel = self.run.engine.setup.kernel
        return kernel.sieve(memory, &self.held.plan.plan, &self.held.grid, &scratch.block, interrupts)

    cdef void add_lengths(self, const SieveBlock* block, const uint32_t* numbers) noexcept nogil:
        cdef const Tallies* tallies = &self.run.tallies
        cdef int32_t* row
        cdef size_t i, length
        for i in range(block.count):
            prefetch(lengths_of(tallies, self.first + numbers[min(i + 8, block.count - 1)]) + 4)
            if block.sums[i].effort <= MOST_EFFORT:
                row = lengths_of(tallies, self.first + numbers[i])
                for length in range(1, <size_t>(block.sums[i].best_key >> LENGTH_SHIFT) + 1):
                    row[length] += block.length_counts[length][i]

    def finish(self, size_t start, size_t stop):
        """Store the results, and solve in the usual way the boards that the sieve left or gave up."""
        self.check(start, stop, self.count)
        cdef Workspace workspace = self.run.engine.take_workspace(0)
        cdef size_t number, unsolved = 0, sieved = 0, first = self.first
        cdef int64_t* scores = <int64_t*>span_of(self.run.scores, 8).items + first
        cdef int64_t* counts = <int64_t*>span_of(self.run.counts, 8).items + first
        cdef int32_t* longest = <int32_t*>span_of(self.run.longest, 4).items + first
        cdef const Game* game = self.held.plan.game
        cdef dict errors = self.run.errors
        cdef Outputs rest = Outputs(NULL, NULL, NULL, NULL, self.run.keep_going, NULL, &self.run.tallies)
        cdef BoardSum total
        workspace.interrupts.stop = &self.run.deadline.stop
        with nogil:
            for number in range(start, stop + 1):
                if number < stop:
                    memcpy(&total, self.held.room_of(number), sizeof(BoardSum))
                    if not self.held.keys[number] or total.effort > MOST_EFFORT:
                        unsolved += 1
                        continue
                    scores[number], counts[number] = total.sum >> COUNT_BITS, total.sum & (1 << COUNT_BITS) - 1
                    longest[number] = <int32_t>word_id(game, total.best_key) if total.best_key else -1
                    sieved += 1
                if unsolved:
                    start = number - unsolved
                    rest.scores, rest.counts, rest.longest = scores + start, counts + start, longest + start
                    workspace.solve(self.texts + start, unsolved, self.run.shape, rest, errors, first + start)
                    unsolved = 0
        workspace.boards_solved[<int>SIEVE] += sieved
        self.run.engine.put_back(workspace)
        return self.run.keep_going or not errors
