# One run of simulated annealing: a few chains that step together, so that each step is one batch for the lanes.
#
# A board's worth is the logarithm of its score, so one temperature suits any list and any points. A chain takes an edit
# that gains more than its allowance, which is the temperature times a random number below 0. Solving is the cost, so
# a chain skips the edits that the forecast expects to fail, and looks up the boards that the run has solved.

from fastboggle._core.board.tiles cimport Shape
from fastboggle._core.driver.native cimport Deadline, Engine, Outputs, Workspace
from fastboggle._core.memory cimport zeroed

from .splitmix cimport below, draw, scramble, stream_for

cdef enum:
    MOST_CHAINS = 8
    MOST_DRAWS = 20  # of edits in a step. Then the most promising one is solved, so a wrong forecast gets corrected
    CACHE_BITS = 14
    ALLOWANCES = 256


cdef struct Chain:
    uint32_t* board
    int* shown  # the tile on each die
    uint64_t board_hash
    float worth
    Edit edit  # the one that is being solved
    float allowance


cdef struct Known:
    uint32_t check  # more bits of the hash. A false match can mislead a chain, but is never reported as a result
    float worth


@cython.final
cdef class Annealer:
    """For one thread. `space` is a SearchSpace. The same seed and run give the same boards.

    `solve` is None, or takes a step's Texts and gives each one's score and count, perhaps by using more threads.
    """

    cdef TileSet tile_set
    cdef BoardWriter writer
    cdef Engine engine
    cdef Workspace workspace
    cdef Deadline deadline
    cdef object solve
    cdef bint by_count, may_bring_in, shuffles
    cdef bint is_fresh  # whether the chains' own boards have yet to be solved
    cdef int count
    cdef uint64_t stream
    cdef size_t area  # places on a board
    cdef Places grid
    cdef DiceSet dice
    cdef Forecast forecast
    cdef Chain origin  # from which each chain sets out
    cdef Chain[MOST_CHAINS] chains
    cdef int64_t[MOST_CHAINS] scores, counts
    cdef readonly int64_t most_words  # on any board so far
    cdef float[ALLOWANCES] allowances  # at temperature 1, evenly spaced in probability
    cdef Known[1 << CACHE_BITS] cache

    def __cinit__(
        self, Engine engine not None, space, bint by_count, uint64_t seed, uint64_t run, int chains,
        Deadline deadline not None, solve,
    ):
        cdef int i
        self.tile_set = <TileSet?>space.tile_set
        if self.tile_set is None:
            raise TypeError("expected a tile set")
        self.engine, self.by_count, self.workspace, self.solve = engine, by_count, engine.take_workspace(0), solve
        self.deadline, self.workspace.interrupts.stop = deadline, &deadline.stop
        self.count, self.stream = index_in(chains - 1, MOST_CHAINS) + 1, stream_for(seed, run)
        self.writer = BoardWriter(self.tile_set, chains)
        self.may_bring_in, self.shuffles = space.may_bring_in, space.shuffles
        self.area = <size_t>(self.tile_set.rows + 2) * (self.tile_set.columns + 2)
        for i in range(ALLOWANCES):
            self.allowances[i] = log((i + 0.5) / <double>ALLOWANCES)
        self.read_board(space.fixed, space.start)
        self.read_dice(space.faces, space.shown)
        for i in range(chains):
            self.chains[i].board = <uint32_t*>zeroed(self.area, sizeof(uint32_t))
            self.chains[i].shown = <int*>zeroed(self.dice.count, sizeof(int))
        start_forecast(&self.forecast, self.grid.free_count)
        self.set_out()

    def __dealloc__(self):
        for i in range(MOST_CHAINS):
            free(self.chains[i].board)
            free(self.chains[i].shown)
        free(self.origin.board)
        free(self.origin.shown)
        free(self.grid.places)
        free(self.grid.free_places)
        free(self.dice.can_show)
        free(self.dice.queue)

    cdef read_board(self, dict fixed, list start):
        cdef uint32_t* board = <uint32_t*>zeroed(self.area, sizeof(uint32_t))
        cdef uint32_t cell, i, columns = self.tile_set.columns, cells = self.tile_set.rows * columns
        self.origin.board = board
        self.grid.places = <Place*>zeroed(self.area, sizeof(Place))
        self.grid.free_places = <uint32_t*>zeroed(cells, sizeof(uint32_t))
        for cell in range(cells):
            if fixed and cell in fixed:
                board[place_of(cell, columns)] = index_in(fixed[cell], self.tile_set.count)
            else:
                self.grid.places[place_of(cell, columns)].is_free = True
        lay_out_grid(&self.grid, self.tile_set, board, self.engine.setup.game.diagonals)
        for i, tile in enumerate(start):
            board[self.grid.free_places[index_in(i, self.grid.free_count)]] = index_in(tile, self.tile_set.count)

    cdef read_dice(self, list faces, list shown):
        cdef DiceSet* dice = &self.dice
        cdef int die
        dice.count, dice.tiles = len(faces), self.tile_set.count
        self.origin.shown = <int*>zeroed(dice.count, sizeof(int))
        dice.can_show = <uint8_t*>zeroed(dice.count, dice.tiles)
        dice.queue = <int*>zeroed(3 * <size_t>dice.tiles, sizeof(int))
        dice.wanted_die, dice.wanted_by = dice.queue + dice.tiles, dice.queue + 2 * dice.tiles
        for die, (tiles, tile) in enumerate(zip(faces, shown, strict=True)):
            self.origin.shown[die] = NOTHING if tile is None else index_in(tile, dice.tiles)
            for face in tiles:
                dice.can_show[index_in(face, dice.tiles) * dice.count + die] = True

    cdef void set_out(self) noexcept nogil:
        cdef Chain* chain
        cdef size_t i, place
        for i in range(<size_t>self.count):
            chain = &self.chains[i]
            memcpy(chain.board, self.origin.board, self.area * sizeof(uint32_t))
            memcpy(chain.shown, self.origin.shown, self.dice.count * sizeof(int))
            if self.shuffles:
                self.shuffle(chain)
            chain.board_hash = 0
            for place in range(self.area):
                chain.board_hash += self.grid.places[place].key * chain.board[place]
        self.is_fresh = True

    def restart(self):
        """Start the chains again, with all that the run has learnt."""
        self.forecast.rate = LATER_RATE
        self.set_out()

    cdef void shuffle(self, Chain* chain) noexcept nogil:
        """Give each free cell a random tile, where the dice allow it, and a random place."""
        cdef uint32_t i, place, other, tile
        for i in range(self.grid.free_count):
            place, tile = self.grid.free_places[i], self.tile_set.pick(draw(&self.stream))
            if self.may_bring_in and tile != chain.board[place]:
                if not self.dice.count or exchange(&self.dice, chain.shown, chain.board[place], tile, True):
                    chain.board[place] = tile
            other = self.grid.free_places[below(draw(&self.stream), i + 1)]
            chain.board[place], chain.board[other] = chain.board[other], chain.board[place]

    cdef inline bint dice_allow(self, Chain* chain, const Edit* edit, bint commit) noexcept nogil:
        if not self.dice.count or not edit.brings_in:
            return True
        return exchange(&self.dice, chain.shown, edit.before[0], edit.after[edit.count - 1], commit)

    cdef inline void take(self, Chain* chain, const Edit* edit, float worth) noexcept nogil:
        if self.dice_allow(chain, edit, True):
            put_tiles(chain.board, edit, edit.after)
            chain.board_hash, chain.worth = hash_after(chain.board_hash, &self.grid, edit), worth

    cdef void choose_edit(self, Chain* chain, float temperature) noexcept nogil:
        """Leaves an edit of no tiles if none was worth solving."""
        cdef Edit edit
        cdef const Known* known
        cdef uint64_t bits
        cdef float allowance, promise, best_promise = -INFINITY
        chain.edit.count, chain.edit.brings_in = 0, False
        for _ in range(MOST_DRAWS if self.grid.free_count and not self.is_fresh else 0):
            if not draw_edit(&edit, &self.grid, chain.board, self.tile_set, self.may_bring_in, &self.stream):
                continue
            allowance = temperature * self.allowances[draw(&self.stream) % ALLOWANCES]
            promise = expected_gain(&self.forecast, &self.grid, chain.board, &edit) - allowance
            if promise <= best_promise:
                continue
            # The forecast comes first. If known boards skipped it, chains would be drawn back to where they had been.
            bits = scramble(hash_after(chain.board_hash, &self.grid, &edit))
            known = &self.cache[bits >> 64 - CACHE_BITS]
            if known.check == <uint32_t>bits | 1:
                if promise >= 0 and known.worth - chain.worth >= allowance:
                    self.take(chain, &edit, known.worth)
                    chain.edit.count, chain.edit.brings_in, best_promise = 0, False, -INFINITY
            elif self.dice_allow(chain, &edit, False):
                chain.edit, chain.allowance, best_promise = edit, allowance, promise
                if promise >= 0:
                    break

    cdef void settle(self, Chain* chain, int64_t value) noexcept nogil:
        cdef float worth = log(value + 1.0)
        cdef uint64_t bits = scramble(hash_after(chain.board_hash, &self.grid, &chain.edit))
        self.cache[bits >> 64 - CACHE_BITS] = Known(<uint32_t>bits | 1, worth)
        if not chain.edit.count:
            chain.worth = worth
            return
        learn(&self.forecast, &self.grid, chain.board, &chain.edit, worth - chain.worth)
        if worth - chain.worth >= chain.allowance:
            self.take(chain, &chain.edit, worth)

    cdef int solve_edits(self) except -1 nogil:
        cdef Outputs results
        cdef Chain* chain
        cdef int i
        for i in range(self.count):
            chain = &self.chains[i]
            put_tiles(chain.board, &chain.edit, chain.edit.after)
            self.writer.write(i, chain.board + place_of(0, self.tile_set.columns), self.tile_set.columns + 2)
            put_tiles(chain.board, &chain.edit, chain.edit.before)
        if self.solve is not None:
            with gil:
                for i, (score, count) in zip(range(self.count), self.solve(self.writer.texts), strict=True):
                    self.scores[i], self.counts[i] = score, count
            return 0
        memset(&results, 0, sizeof(Outputs))
        results.scores, results.counts = self.scores, self.counts
        return self.workspace.solve(self.writer.texts.items, self.count, Shape(0, 0), results, None, 0)

    def advance(self, uint64_t steps, float temperature, int64_t floor):
        """Take some steps. Returns (value, text) for each board solved whose value is at least `floor`."""
        cdef list found = []
        cdef int64_t value
        cdef int i
        with nogil:
            for _ in range(steps):
                for i in range(self.count):
                    self.choose_edit(&self.chains[i], temperature)
                self.solve_edits()
                for i in range(self.count):
                    value = self.counts[i] if self.by_count else self.scores[i]
                    self.settle(&self.chains[i], value)
                    self.most_words = max(self.most_words, self.counts[i])
                    if value >= floor:
                        with gil:
                            found.append((value, self.writer.texts.item(i)))
                self.is_fresh = False
        return found
