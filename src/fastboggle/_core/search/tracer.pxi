# The tracer lays one given word on a board, with no trie.
#
# It places one letter, the anchor, and grows the path outwards from it. How long that takes depends on the anchor: on
# a board of a's with one b, `aaaaaaaaaabab` fails at once from its end, and after millions of paths from its start. So
# after one quick attempt, attempts from several anchors take turns, with a budget of steps that grows. An attempt that
# ends within its budget has tried everything, so the answer is exact.

from ..bits cimport flip_bit, has_bit
from ..board.padded cimport SYMBOL_BITS, TILE_END, symbol_count, tail_of
from ..interrupts cimport Interrupts, count_work
from ..memory cimport resized, zeroed
from ..trie.letters cimport DEAD, SYMBOLS

cdef enum:
    NO_PATH = 0
    FOUND = 1
    GAVE_UP = 2
    MOST_ANCHORS = 8
    STRIDE = 7919  # a prime, by which each attempt moves on its first starting cell


cdef struct Stage:
    # A stretch of the word that has been laid on the board, and the tile that was added last.
    int cell
    int low  # the stretch is word[low:high]
    int high
    int first_cell
    int last_cell
    int move_count
    int[8] moves  # untried, the most promising last


cdef struct Tracer:
    const PaddedBoard* board  # with its holders listed
    Interrupts* interrupts
    uint64_t* taken  # a bit a cell
    uint16_t* numbers  # by cell, for has_room; NULL until a word has proved hard
    Stage* stages
    int depth
    const uint8_t* word  # in symbols
    int size

    # An attempt lays word[anchor] first, then the rest of one side, then the other side.
    int anchor
    bint forwards
    bint careful  # whether to pay for ordering the moves and for looking ahead
    uint32_t attempt  # varies the order in which starts and moves are tried
    uint32_t starts_tried
    int64_t steps_left


cdef int open_tracer(
    Tracer* tracer, const PaddedBoard* board, Interrupts* interrupts, int most_symbols
) except -1 nogil:
    """Needs a zeroed tracer, and close_tracer afterwards even if this fails."""
    tracer.board, tracer.interrupts = board, interrupts
    tracer.taken = <uint64_t*>zeroed(board.size // 64, sizeof(uint64_t))
    tracer.stages = <Stage*>resized(NULL, most_symbols, sizeof(Stage))
    return 0


cdef void close_tracer(Tracer* tracer) noexcept nogil:
    free(tracer.taken)
    free(tracer.numbers)
    free(tracer.stages)


cdef inline int tile_size(const PaddedBoard* board, int cell) noexcept nogil:
    cdef const uint8_t* tail = tail_of(board, cell)
    cdef int size = 1
    while tail[size - 1] != TILE_END:
        size += 1
    return size


cdef inline bint spells(const Tracer* tracer, int cell, int at, int size) noexcept nogil:
    """Whether the cell's tile, of `size` symbols, is word[at:at + size]."""
    cdef const uint8_t* tail = tail_of(tracer.board, cell)
    cdef int i
    if at < 0 or at + size > tracer.size or tracer.word[at] != tracer.board.tile[cell] & SYMBOL_BITS:
        return False
    for i in range(1, size):
        if tracer.word[at + i] != tail[i - 1]:
            return False
    return True


cdef inline bint grows_forwards(const Tracer* tracer, const Stage* stage) noexcept nogil:
    return stage.low == 0 or tracer.forwards and stage.high < tracer.size


include "tracer_bounds.pxi"


cdef int free_twins(const Tracer* tracer, int cell) noexcept nogil:
    """How many free neighbours hold the same letter."""
    cdef const PaddedBoard* board = tracer.board
    cdef int direction, count = 0
    for direction in range(board.directions):
        count += board.tile[cell + board.steps[direction]] == board.tile[cell] and not has_bit(
            tracer.taken, cell + board.steps[direction]
        )
    return count


cdef void list_moves(Tracer* tracer, Stage* stage) noexcept nogil:
    """A careful attempt goes first where it has the fewest ways on (Warnsdorff's rule), which strands few cells."""
    cdef const PaddedBoard* board = tracer.board
    cdef bint forwards = grows_forwards(tracer, stage)
    cdef int[8] ways
    cdef int direction, cell, size, place, ways_on
    if tracer.careful and not (
        could_be_laid(tracer, stage.last_cell, stage.high, tracer.size)
        and could_be_laid(tracer, stage.first_cell, 0, stage.low)
    ):
        return
    for direction in range(board.directions):
        cell = stage.last_cell if forwards else stage.first_cell
        cell += board.steps[(direction ^ tracer.attempt) & board.directions - 1]
        if board.tile[cell] == DEAD or has_bit(tracer.taken, cell):
            continue
        size = tile_size(board, cell)
        if spells(tracer, cell, stage.high if forwards else stage.low - size, size):
            ways_on, place = free_twins(tracer, cell) if tracer.careful else 0, stage.move_count
            while place and ways[place - 1] <= ways_on:
                ways[place], stage.moves[place] = ways[place - 1], stage.moves[place - 1]
                place -= 1
            ways[place], stage.moves[place] = ways_on, cell
            stage.move_count += 1


cdef bint lay_anchor(Tracer* tracer, Stage* stage) noexcept nogil:
    """Take the next tile that can cover word[anchor]. Returns False when none is left."""
    cdef const PaddedBoard* board = tracer.board
    cdef uint8_t symbol = tracer.word[tracer.anchor]
    cdef const int* holders = board.holders + board.holders_at[symbol]
    cdef uint32_t count = symbol_count(board, symbol), start
    cdef int cell, size, inside, earlier
    while tracer.starts_tried < count:
        start = (tracer.starts_tried + <uint64_t>tracer.attempt * STRIDE) % count
        tracer.starts_tried += 1
        cell, earlier = holders[start], 0
        size = tile_size(board, cell)
        # A tile that holds the symbol twice is listed twice in a row, once for each place.
        while <uint32_t>earlier < start and holders[start - earlier - 1] == cell:
            earlier += 1
        for inside in range(size):
            if symbol == (tail_of(board, cell)[inside - 1] if inside else board.tile[cell] & SYMBOL_BITS):
                if earlier == 0 and spells(tracer, cell, tracer.anchor - inside, size):
                    stage.cell = stage.first_cell = stage.last_cell = cell
                    stage.low, stage.high = tracer.anchor - inside, tracer.anchor - inside + size
                    return True
                earlier -= 1
    return False


cdef void lay_next_move(Tracer* tracer, Stage* stage) noexcept nogil:
    cdef Stage* before = stage - 1
    before.move_count -= 1
    stage.cell = before.moves[before.move_count]
    stage.low, stage.first_cell = before.low, before.first_cell
    stage.high, stage.last_cell = before.high, before.last_cell
    if grows_forwards(tracer, before):
        stage.high, stage.last_cell = stage.high + tile_size(tracer.board, stage.cell), stage.cell
    else:
        stage.low, stage.first_cell = stage.low - tile_size(tracer.board, stage.cell), stage.cell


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
            return FOUND
        list_moves(tracer, stage)
        tracer.steps_left -= 1
        count_work(tracer.interrupts, 16)
    return GAVE_UP


cdef int make_attempt(Tracer* tracer, int anchor, bint forwards, uint32_t attempt, int64_t steps) except -1 nogil:
    while tracer.depth:
        lift(tracer)
    tracer.anchor, tracer.forwards, tracer.attempt, tracer.careful = anchor, forwards, attempt, attempt > 0
    tracer.starts_tried = 0
    tracer.steps_left = steps + 4 * <int64_t>symbol_count(tracer.board, tracer.word[anchor])
    return go_on(tracer)


cdef int choose_anchors(const Tracer* tracer, int* anchors) noexcept nogil:
    """Places of symbols that are scarcer than a neighbour in the word, scarcest first, and then the word's ends."""
    cdef uint32_t[MOST_ANCHORS] counts
    cdef uint32_t count
    cdef int at, place, chosen = 0
    for at in range(tracer.size):
        count = symbol_count(tracer.board, tracer.word[at])
        if (
            count < symbol_count(tracer.board, tracer.word[max(at - 1, 0)])
            or count < symbol_count(tracer.board, tracer.word[min(at + 1, tracer.size - 1)])
        ):
            place = chosen
            while place and counts[place - 1] > count:
                counts[place], anchors[place] = counts[place - 1], anchors[place - 1]
                place -= 1
            counts[place], anchors[place] = count, at
            chosen = min(chosen + 1, MOST_ANCHORS - 2)
    anchors[chosen], anchors[chosen + 1] = 0, tracer.size - 1
    return chosen + 2


cdef bint has_symbols(const Tracer* tracer) noexcept nogil:
    cdef uint32_t[SYMBOLS] needed
    cdef int at
    memset(needed, 0, sizeof(needed))
    for at in range(tracer.size):
        needed[tracer.word[at]] += 1
        if needed[tracer.word[at]] > symbol_count(tracer.board, tracer.word[at]):
            return False
    return True


cdef int first_path(Tracer* tracer, const uint8_t* word, int size) except -1 nogil:
    """Whether the word is on the board. If so, the tracer's stages are a path. Needs 0 < size <= most_symbols."""
    cdef int[MOST_ANCHORS] anchors
    cdef int64_t steps = 256 + 2 * size
    cdef uint32_t attempt = 0
    cdef int count, outcome, i
    tracer.word, tracer.size = word, size
    if not has_symbols(tracer):
        return False
    count = choose_anchors(tracer, anchors)
    outcome = make_attempt(tracer, anchors[0], True, attempt, steps)
    while outcome == GAVE_UP:
        i = attempt % (2 * count)
        attempt += 1
        outcome = make_attempt(tracer, anchors[i // 2], i % 2 == 0, attempt, steps)
        if i == 2 * count - 1:
            steps += steps // 4
            if tracer.numbers == NULL:  # has_room is too costly for all but the words that need it
                tracer.numbers = <uint16_t*>zeroed(tracer.board.size, sizeof(uint16_t))
    return outcome


cdef int next_path(Tracer* tracer) except -1 nogil:
    """After first_path has succeeded: go on with the same attempt, which meets every path once."""
    tracer.steps_left = <int64_t>1 << 62
    return go_on(tracer)
