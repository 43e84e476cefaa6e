# The lane search: the depth-first search's (node, cell, visited) states, advanced a vector at a time with no branch
# on the data. It is written once, and each lanes_*.pyx builds it for one instruction set.

include "lanes_state.pxi"
include "lanes_board.pxi"
include "lanes_move.pxi"
include "lanes_hits.pxi"

from cpython.pycapsule cimport PyCapsule_New

from .lanes cimport Kernel
from .support cimport tick


cdef int check_bounds(Scratch* scratch, Walk* walk, const Context* context) except -1 nogil:
    """Make room in the queues for CHECK_AFTER more turns, or else abandon the board."""
    cdef int margin = (CHECK_AFTER + 1) * TURN
    cdef bint too_many_words = False
    tick(context.watch, margin)
    if walk.hit_count > <size_t>(HIT_ROOM - margin):
        drop_repeats(scratch, walk, context.marks)
        too_many_words = walk.hit_count > HIT_ROOM * 3 // 4
    walk.checks += 1
    if too_many_words or walk.top > STACK_ROOM - margin or walk.checks >= MOST_CHECKS:
        walk.job, walk.top, walk.hit_count = NULL, 0, 0
    return 0


cdef inline int walk_together(
    Scratch* scratch, const Context* context, Job** jobs, int count, Form form
) except -1 nogil:
    """Needs WALKS jobs or more. Returns once all have begun, and leaves the last ones unfinished in their walks.

    One team steps, and then the other finishes the move that it began before. Each stage is a short loop over a team,
    whose iterations do not wait for each other. A walk with no board steps from the floor, and finds nothing.
    """
    cdef const uint32_t* nodes = context.game.nodes
    cdef uint32_t least_size = context.game.least_size
    cdef int symbols = context.game.symbols, begun = WALKS
    cdef Walk* walks = scratch.walks
    cdef Flight* flights = scratch.flights
    cdef const Flight* stepped
    cdef size_t i, team = 0, rounds = 0
    cdef bint boards_left = True
    for i in range(<size_t>WALKS):
        begin(scratch, &walks[i], context.game, jobs[i], form)
        if i >= <size_t>TEAM:
            step_from_top(&walks[i], &flights[i], least_size, form)
    while boards_left:
        boards_left = begun < count
        for i in range(<size_t>TEAM if boards_left else 0):
            step_from_top(&walks[i], &flights[i], least_size, form)
        team ^= TEAM
        stepped, walks, flights = flights, &scratch.walks[team], &scratch.flights[team]
        for i in range(<size_t>TEAM):
            read_nodes(&flights[i], nodes)
        for i in range(<size_t>TEAM):
            request_nodes(&stepped[i], nodes)  # here, since find_moves leaves the load units idle
            find_moves(&walks[i], &flights[i], symbols, form)
        for i in range(<size_t>TEAM):
            note_words(&walks[i], &flights[i], least_size, form)
            land(&walks[i], &flights[i], form)
        for i in range(<size_t>TEAM):
            if walks[i].top == 0:
                finish(scratch, &walks[i], context)
                if begun < count:
                    begin(scratch, &walks[i], context.game, jobs[begun], form)
                    begun += 1
        if rounds // 2 % CHECK_AFTER == 0:
            for i in range(<size_t>TEAM):
                check_bounds(scratch, &walks[i], context)
        rounds += 1
    return 0


cdef inline void pad_stack(Walk* walk, Form form) noexcept nogil:
    """Put a turn's paths with base 0 and no move above the top."""
    cdef Py_ssize_t top = walk.top
    cdef int i, half
    for i in range(RUN):
        v_store(walk.base.of + top + i * LANES, v_splat(0))
        for half in range(2 if form == LARGE else 1):
            v_store(walk.sets[2 * half].of + top + i * LANES, v_splat(0))


cdef inline int walk_alone(Scratch* scratch, Walk* walk, const Context* context, Form form) except -1 nogil:
    """With no other board to hide its cache misses behind, a board takes many turns at once."""
    cdef const uint32_t* nodes = context.game.nodes
    cdef uint32_t least_size = context.game.least_size
    cdef int symbols = context.game.symbols
    cdef Flight* flights = scratch.flights
    cdef Py_ssize_t start, top
    cdef size_t i, turns, unchecked = 0
    while walk.top:
        turns = min(<size_t>(walk.top + TURN - 1) // TURN, <size_t>WALKS)
        start = top = max(walk.top - <Py_ssize_t>turns * TURN, 0)
        pad_stack(walk, form)
        for i in range(turns):  # upwards, so that each overwrites only what has been read
            top = step(walk, start + i * TURN, top, &flights[i], least_size, form)
        walk.top = top
        for i in range(turns):
            read_nodes(&flights[i], nodes)
        for i in range(turns):
            find_moves(walk, &flights[i], symbols, form)
        for i in range(turns):
            note_words(walk, &flights[i], least_size, form)
            land(walk, &flights[i], form)
        unchecked += turns
        if unchecked > CHECK_AFTER - WALKS:
            check_bounds(scratch, walk, context)
            unchecked = 0
    return finish(scratch, walk, context)


cdef inline int solve_form(Scratch* scratch, const Context* context, Job** jobs, int count, Form form) except -1 nogil:
    cdef Walk* walk
    cdef int i
    scratch.waiting = NULL
    if count >= WALKS:
        walk_together(scratch, context, jobs, count, form)
    for i in range(min(count, <int>WALKS)):
        if count >= WALKS:
            walk = &scratch.walks[i]
            check_bounds(scratch, walk, context)
        else:
            walk = &scratch.walks[0]
            begin(scratch, walk, context.game, jobs[i], form)
        walk_alone(scratch, walk, context, form)
    settle_longest(scratch, context.game.keys)
    return 0


cdef int solve(void* scratch, const Context* context, Job** jobs, int count, Form form) except -1 nogil:
    """Needs form_for(job.grid) == form for each job."""
    if form == SMALL:
        return solve_form(<Scratch*>scratch, context, jobs, count, SMALL)
    if form == PADDED:
        return solve_form(<Scratch*>scratch, context, jobs, count, PADDED)
    if form == MEDIUM:
        return solve_form(<Scratch*>scratch, context, jobs, count, MEDIUM)
    return solve_form(<Scratch*>scratch, context, jobs, count, LARGE)


v_prepare()
cdef Kernel exported = Kernel(sizeof(Scratch), solve)
kernel = PyCapsule_New(&exported, "fastboggle.kernel", NULL)
