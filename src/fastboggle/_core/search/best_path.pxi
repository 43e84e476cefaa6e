# The path on which a word is worth most.
#
# A word has few paths as a rule, and the tracer just meets them all. If there prove to be many, it works out a ceiling:
# the most that each place in the word, and the word as a whole, could be worth. It then leaves out every stretch that
# could not beat the best path so far, so once a path reaches the ceiling, the rest are gone at once.

from ..board.padded cimport worth_at
from ..values cimport Worth, doubles_in, path_points, triples_in, worth_from
from .tracer_state cimport Ceiling


cdef int find_ceiling(Tracer* tracer) except -1 nogil:
    cdef const PaddedBoard* board = tracer.board
    cdef Ceiling* ceiling = &tracer.ceiling
    cdef uint32_t[256] best_values  # of the cells that the word could use, from the highest down
    cdef uint32_t sizes, value, total = 0
    cdef int cell, at, doubles = 0, triples = 0, tiles = min(tracer.size, 255)
    cdef Worth worth, most
    memset(best_values, 0, sizeof(best_values))
    memset(ceiling.before, 0, (tracer.size + 1) * sizeof(uint64_t))
    for cell in range(board.size):
        most = 0
        for at in range(tracer.size if board.tile[cell] != DEAD else 0):
            sizes = fitting_sizes(tracer, cell, at)
            while sizes and (tracer.viable == NULL or has_bit(viable_at(tracer, at), cell)):
                worth = worth_at(board, &tracer.game.values, cell, tracer.word + at, lowest_bit(sizes))
                ceiling.before[at + 1], most = max(ceiling.before[at + 1], worth & 0xFFFFFFFFu), max(most, worth)
                sizes &= sizes - 1
        value, at = <uint32_t>most, tiles
        while at and best_values[at - 1] < value:
            best_values[at] = best_values[at - 1]
            at -= 1
        best_values[at] = value
        doubles, triples = min(doubles + doubles_in(most), tiles), min(triples + triples_in(most), tiles)
        count_work(tracer.interrupts, 2 * tracer.size)
    for at in range(tracer.size):
        ceiling.before[at + 1] += ceiling.before[at]
        total += best_values[at] if at < tiles else 0
    ceiling.whole, tracer.has_ceiling = worth_from(total, doubles, triples), True
    return 0


cdef bint could_do_better(const Tracer* tracer, const Stage* stage) noexcept nogil:
    cdef const Ceiling* ceiling = &tracer.ceiling
    cdef uint64_t rest = ceiling.before[stage.low] + (ceiling.before[tracer.size] - ceiling.before[stage.high])
    cdef uint32_t value = min(<uint32_t>stage.worth + rest, <uint64_t><uint32_t>ceiling.whole)
    cdef int tiles_left = tracer.size - (stage.high - stage.low)
    cdef int triples = min(triples_in(stage.worth) + tiles_left, triples_in(ceiling.whole))
    tiles_left -= triples - triples_in(stage.worth)
    cdef int doubles = min(doubles_in(stage.worth) + tiles_left, doubles_in(ceiling.whole))
    return path_points(&tracer.game.values, worth_from(value, doubles, triples)) > tracer.points


cdef int keep_best_path(Tracer* tracer) except -1 nogil:
    """After a path has been found: keep the first of the best paths that the same attempt meets."""
    cdef uint64_t points
    cdef int outcome = FOUND
    keep_path(tracer)
    tracer.points = 0
    if not tracer.game.values.are_used:
        return 0
    tracer.steps_left = 256 + tracer.board.size  # about what the ceiling costs
    while outcome != NO_PATH:
        if outcome == GAVE_UP:
            find_viable(tracer)
            find_ceiling(tracer)
            tracer.steps_left = <int64_t>1 << 62
        else:
            points = path_points(&tracer.game.values, tracer.stages[tracer.depth - 1].worth)
            if points > tracer.points:
                tracer.points = points
                keep_path(tracer)
            tracer.steps_left -= 1
        outcome = go_on(tracer)
    return 0


cdef int find_best_path(Tracer* tracer, int hint) except -1 nogil:
    """Whether the word is on the board; if so, its best path is kept.

    A hint from Findings, or 0, spares the tracer its look through the whole board.
    """
    if keep_lone_path(tracer):
        return True
    if not (path_from(tracer, first_anchor(tracer), hint) if hint else first_path(tracer)):
        return False
    keep_best_path(tracer)
    return True
