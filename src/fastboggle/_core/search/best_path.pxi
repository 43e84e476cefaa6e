# The path on which a word is worth most.
#
# A word has few paths as a rule, and the tracer just meets them all. If there prove to be many, it works out a ceiling:
# the most that each place in the word, and the word as a whole, could be worth. It then leaves out every stretch that
# could not beat the best path so far, so once a path reaches the ceiling, the rest are gone at once.

from ..values cimport path_points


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
