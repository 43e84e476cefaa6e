# The tracer lays one given word on a board, with no trie.
#
# It places one letter, the anchor, and grows the path outwards from it. How long that takes depends on the anchor: on
# a board of a's with one b, `aaaaaaaaaabab` fails at once from its end, and after millions of paths from its start. So
# after one quick attempt, attempts from several anchors take turns, with a budget of steps that grows. An attempt that
# ends within its budget has tried everything, so the answer is exact.

from ..bits cimport flip_bit, has_bit, lowest_bit
from ..board.padded cimport symbol_count, worth_at
from ..board.tiles cimport HAS_WILDCARD, MOST_CHOICES
from ..interrupts cimport count_work
from ..memory cimport resized, zeroed
from ..trie.letters cimport DEAD, SYMBOLS, WILD
from ..values cimport Worth
from .tracer_state cimport Stage

cdef enum:
    NO_PATH = 0
    FOUND = 1
    GAVE_UP = 2
    MOST_ANCHORS = 8
    STRIDE = 7919  # a prime, by which each attempt moves on its first starting cell
    FIRST_COVER = 1 << 5


cdef int open_tracer(
    Tracer* tracer, const Game* game, const PaddedBoard* board, Interrupts* interrupts, int most_symbols
) except -1 nogil:
    """Needs a zeroed tracer, and close_tracer afterwards even if this fails."""
    tracer.game, tracer.board, tracer.interrupts = game, board, interrupts
    tracer.taken = <uint64_t*>zeroed(board.size // 64, sizeof(uint64_t))
    tracer.stages = <Stage*>resized(NULL, most_symbols, sizeof(Stage))
    list_small_holders(tracer)
    return 0


cdef void close_tracer(Tracer* tracer) noexcept nogil:
    free(tracer.taken)
    free(tracer.numbers)
    free(tracer.stages)
    free(tracer.viable)


cdef void set_word(Tracer* tracer, const uint8_t* word, int size) noexcept nogil:
    """Needs up to 255 whole letters, and 0 < size <= most_symbols. The word must stay as it is while it is traced."""
    cdef int at, letter_start = 0
    tracer.word, tracer.size, tracer.has_ceiling = word, size, False
    if tracer.viable != NULL:
        free(tracer.viable)
        tracer.viable = NULL
    for at in range(size if tracer.board.special & HAS_WILDCARD else 0):
        tracer.letter_at[at] = tracer.game.values.letter_size[word[at]] if at == letter_start else 0
        letter_start += tracer.letter_at[at]


cdef inline bint grows_forwards(const Tracer* tracer, const Stage* stage) noexcept nogil:
    return stage.low == 0 or tracer.forwards and stage.high < tracer.size


cdef int free_twins(const Tracer* tracer, int cell) noexcept nogil:
    """How many free neighbours hold the same letter."""
    cdef const PaddedBoard* board = tracer.board
    cdef int direction, count = 0
    for direction in range(board.directions):
        count += board.tile[cell + board.steps[direction]] == board.tile[cell] and not has_bit(
            tracer.taken, cell + board.steps[direction]
        )
    return count


cdef inline bint can_lay(const Tracer* tracer, int cell, int at, int size) noexcept nogil:
    return fits(tracer, cell, at, size) and (tracer.viable == NULL or has_bit(viable_at(tracer, at), cell))


cdef void list_moves(Tracer* tracer, Stage* stage) noexcept nogil:
    """A careful attempt goes first where it has the fewest ways on (Warnsdorff's rule), which strands few cells."""
    cdef const PaddedBoard* board = tracer.board
    cdef bint forwards = grows_forwards(tracer, stage)
    cdef int[8 * MOST_CHOICES] ways
    cdef int direction, cell, size, place, ways_on, origin = stage.last_cell if forwards else stage.first_cell
    cdef uint8_t symbol = tracer.word[stage.high if forwards else stage.low - 1]
    cdef uint32_t sizes
    if tracer.route_is_whole and tracer.depth == tracer.route_size or tracer.careful and not (
        could_be_laid(tracer, stage.last_cell, stage.high, tracer.size)
        and could_be_laid(tracer, stage.first_cell, 0, stage.low)
    ):
        return
    cdef uint32_t directions = 0  # those worth a closer look, found with no branch
    for direction in range(board.directions):
        cell = origin + board.steps[(direction ^ tracer.attempt) & board.directions - 1]
        directions |= ((board.tile[cell] == symbol) | (board.tile[cell] > DEAD)) << direction
    while directions:
        cell = origin + board.steps[(lowest_bit(directions) ^ tracer.attempt) & board.directions - 1]
        directions &= directions - 1
        if has_bit(tracer.taken, cell) or tracer.depth < tracer.route_size and cell != tracer.route[tracer.depth]:
            continue
        sizes = sizes_of(tracer, cell)
        while sizes:
            size = lowest_bit(sizes)
            sizes &= sizes - 1
            if can_lay(tracer, cell, stage.high if forwards else stage.low - size, size):
                ways_on, place = free_twins(tracer, cell) if tracer.careful else 0, stage.move_count
                while place and ways[place - 1] <= ways_on:
                    ways[place], stage.moves[place] = ways[place - 1], stage.moves[place - 1]
                    place -= 1
                ways[place], stage.moves[place] = ways_on, <uint32_t>cell << 5 | size
                stage.move_count += 1


cdef inline void lay_tile(const Tracer* tracer, Stage* stage, int cell, int at, int size, Worth before) noexcept nogil:
    stage.cell = cell
    if tracer.game.values.are_used:
        stage.worth = before + worth_at(tracer.board, &tracer.game.values, cell, tracer.word + at, size)


cdef bint lay_anchor(Tracer* tracer, Stage* stage) noexcept nogil:
    """Take the next tile that can cover word[anchor]. Returns False when none is left."""
    cdef uint8_t symbol = tracer.word[tracer.anchor]
    cdef uint32_t sizes, start, count = 1 if tracer.pin else holder_count(tracer.board, symbol)
    cdef int cell, size, before
    while tracer.starts_tried < count:
        start = tracer.starts_tried
        if tracer.attempt:
            start = (start + <uint64_t>tracer.attempt * STRIDE) % count
        cell = tracer.pin or holder(tracer.board, symbol, start)
        sizes = sizes_of(tracer, cell)
        while sizes >> (tracer.cover >> 5):
            size, before = tracer.cover >> 5, tracer.cover & 31
            tracer.cover = tracer.cover + 1 if before + 1 < size and sizes >> size & 1 else size + 1 << 5
            if sizes >> size & 1 and can_lay(tracer, cell, tracer.anchor - before, size):
                stage.first_cell = stage.last_cell = cell
                stage.low, stage.high = tracer.anchor - before, tracer.anchor - before + size
                lay_tile(tracer, stage, cell, stage.low, size, 0)
                return True
        tracer.starts_tried, tracer.cover = tracer.starts_tried + 1, FIRST_COVER
        tracer.interrupts.work += 2
    return False


cdef inline void lay_next_move(Tracer* tracer, Stage* stage) noexcept nogil:
    cdef Stage* before = stage - 1
    before.move_count -= 1
    cdef int cell = before.moves[before.move_count] >> 5, size = before.moves[before.move_count] & 31
    stage.low, stage.first_cell = before.low, before.first_cell
    stage.high, stage.last_cell = before.high, before.last_cell
    if grows_forwards(tracer, before):
        stage.high, stage.last_cell = stage.high + size, cell
        lay_tile(tracer, stage, cell, before.high, size, before.worth)
    else:
        stage.low, stage.first_cell = stage.low - size, cell
        lay_tile(tracer, stage, cell, stage.low, size, before.worth)


cdef inline void lift(Tracer* tracer) noexcept nogil:
    tracer.depth -= 1
    flip_bit(tracer.taken, tracer.stages[tracer.depth].cell)


cdef int go_on(Tracer* tracer) except -1 nogil:
    """Run the attempt to its next path. Each stage covers a symbol more, so there are at most `size` of them."""
    cdef Stage* stage
    while tracer.steps_left > 0:
        while tracer.depth and not tracer.stages[tracer.depth - 1].move_count:
            lift(tracer)
        stage = &tracer.stages[tracer.depth]
        if tracer.depth:
            lay_next_move(tracer, stage)
        elif not lay_anchor(tracer, stage):
            return NO_PATH
        tracer.depth += 1
        flip_bit(tracer.taken, stage.cell)
        stage.move_count = 0
        if stage.high - stage.low == tracer.size:
            if tracer.depth >= tracer.route_size:
                return FOUND
        elif not tracer.has_ceiling or could_do_better(tracer, stage):
            list_moves(tracer, stage)
        tracer.steps_left -= 1
        count_work(tracer.interrupts, 16)
    return GAVE_UP


cdef int make_attempt(Tracer* tracer, int anchor, bint forwards, uint32_t attempt, int64_t steps) except -1 nogil:
    while tracer.depth:
        lift(tracer)
    tracer.anchor, tracer.forwards, tracer.attempt, tracer.careful = anchor, forwards, attempt, attempt > 0
    tracer.starts_tried, tracer.cover, tracer.has_ceiling = 0, FIRST_COVER, False
    tracer.steps_left = steps + (0 if tracer.pin else 4 * <int64_t>holder_count(tracer.board, tracer.word[anchor]))
    return go_on(tracer)


cdef inline uint32_t choices_for(const Tracer* tracer, int at) noexcept nogil:
    """How many cells could hold word[at]. No tile begins in the middle of another, so 0 there says nothing."""
    if tracer.viable != NULL and tracer.viable_count[at]:
        return tracer.viable_count[at]
    return symbol_count(tracer.board, tracer.word[at])


cdef int choose_anchors(const Tracer* tracer, int* anchors) noexcept nogil:
    """Places with fewer choices than a neighbour in the word, fewest first, and then the word's ends."""
    cdef uint32_t[MOST_ANCHORS] counts
    cdef uint32_t count
    cdef int at, place, chosen = 0
    for at in range(tracer.size):
        count = choices_for(tracer, at)
        if count < choices_for(tracer, max(at - 1, 0)) or count < choices_for(tracer, min(at + 1, tracer.size - 1)):
            place = chosen
            while place and counts[place - 1] > count:
                counts[place], anchors[place] = counts[place - 1], anchors[place - 1]
                place -= 1
            counts[place], anchors[place] = count, at
            chosen = min(chosen + 1, MOST_ANCHORS - 2)
    anchors[chosen], anchors[chosen + 1] = 0, tracer.size - 1
    return chosen + 2


cdef bint has_symbols(const Tracer* tracer) noexcept nogil:
    cdef uint16_t[SYMBOLS] needed
    cdef int at, wild_symbols = symbol_count(tracer.board, WILD) * tracer.game.longest_letter
    memset(needed, 0, sizeof(needed))
    for at in range(tracer.size):
        needed[tracer.word[at]] += 1
        wild_symbols -= needed[tracer.word[at]] > symbol_count(tracer.board, tracer.word[at])
    return wild_symbols >= 0


cdef int try_anchors(Tracer* tracer, int* anchors, int count) except -1 nogil:
    """Whether there is a path. If so, the tracer's stages are one."""
    cdef int64_t steps = 256 + 2 * tracer.size
    cdef uint32_t attempt = 0
    cdef int i, outcome = make_attempt(tracer, anchors[0], True, attempt, steps)
    if outcome == GAVE_UP and not find_viable(tracer):
        return False
    if outcome == GAVE_UP and not tracer.pin:
        count = choose_anchors(tracer, anchors)
    while outcome == GAVE_UP:
        i = attempt % (2 * count)
        attempt += 1
        outcome = make_attempt(tracer, anchors[i // 2], i % 2 == 0, attempt, steps)
        if i == 2 * count - 1:
            steps += steps // 4
            if tracer.numbers == NULL:  # has_room is too costly for all but the words that need it
                tracer.numbers = <uint16_t*>zeroed(tracer.board.size, sizeof(uint16_t))
    return outcome


cdef int first_path(Tracer* tracer) except -1 nogil:
    """Whether the word is on the board. Needs no route."""
    cdef int[MOST_ANCHORS] anchors
    tracer.pin = 0
    return has_symbols(tracer) and try_anchors(tracer, anchors, choose_anchors(tracer, anchors))


cdef int path_from(Tracer* tracer, int anchor, int cell) except -1 nogil:
    """Whether the word has a path with word[anchor] on this cell. With a route, those must be 0 and its first cell."""
    tracer.pin = cell
    return try_anchors(tracer, &anchor, 1)


cdef int first_anchor(const Tracer* tracer) noexcept nogil:
    cdef int[MOST_ANCHORS] anchors
    choose_anchors(tracer, anchors)
    return anchors[0]


cdef int next_path(Tracer* tracer) except -1 nogil:
    """After a path has been found: go on with the same attempt, which meets every path once."""
    tracer.steps_left = <int64_t>1 << 62
    return go_on(tracer)


cdef void keep_path(Tracer* tracer) noexcept nogil:
    """Copy the cells of the path just found, in the word's order."""
    cdef const Stage* stages = tracer.stages
    cdef int i, first = 0, last = tracer.depth - 1
    for i in range(tracer.depth - 1, -1, -1):  # the later a tile was laid, the nearer it is to an end
        if stages[i].cell == stages[i].last_cell:
            tracer.path[last] = stages[i].cell
            last -= 1
        else:
            tracer.path[first] = stages[i].cell
            first += 1
    tracer.path_size = tracer.depth
