# The lane search: the depth-first search, with one path in each lane of a vector and no branch on the data.
#
# The board is a graph whose vertices are the symbols of its tiles. A path is three things: the base of its trie node,
# the vertices that it has not visited, and its moves, which are the vertices that it has yet to try next. Paths with
# moves wait on a stack. A step takes WIDTH of them off it and does the same to each. Here is one lane of one step, for
# the path "t" on the board below, with the words "tea" and "to":
#
#     t e     take_moves      The path's moves are {e, o}. Take e, and push the path back with {o}.
#     a o     read_nodes      Load the node for "te". Its children are {a}.
#             find_moves      The unvisited neighbours of e are {a, o}, and {a} holds a child: the moves are {a}.
#             note_words      "te" is not a word. If it were, its node would join the board's list of hits.
#             push_new_paths  Push "te", since it has a move.
#
# A push packs the lanes that it keeps to the front of the vector and stores them all, so it needs no branch either.
# Each stage waits for the one before it. To keep the processor busy, several boards are searched at once, each in a
# slot of its own, and a stage is run for a group of slots before the next stage begins.
#
# The search is written once. Each module in kernels/ builds it over one instruction set's header.

from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport uint32_t

from fastboggle._core.interrupts cimport count_work
from fastboggle._core.lanes.kernel cimport LARGE, MEDIUM, PADDED, SMALL, Context, Form, Job, Kernel, needs_all_paths


include "state.pxi"
include "graph.pxi"
include "step.pxi"
include "special_tiles.pxi"
include "tracked_hits.pxi"
include "totals.pxi"
include "../sieve/in_kernels/search.pxi"


cdef int check_bounds(Scratch* scratch, Slot* slot, const Context* context) except -1 nogil:
    """Make sure that the stack and the hits have room for CHECK_AFTER more steps, or else give the board up."""
    cdef bint too_many_words = False
    count_work(context.interrupts, MARGIN)
    if slot.hit_count > <size_t>(HIT_ROOM - MARGIN):
        if not needs_all_paths(context):
            drop_repeats(scratch, slot, context.marks)
        too_many_words = slot.hit_count > HIT_ROOM * 3 // 4
    slot.checks += 1
    if too_many_words or slot.top > STACK_ROOM - MARGIN or slot.checks >= MOST_CHECKS:
        slot.job, slot.top, slot.hit_count = NULL, 0, 0
    return 0


cdef inline int search_together(
    Scratch* scratch, const Context* context, Job** jobs, int count, Form form, bint tracked
) except -1 nogil:
    """Needs SLOTS jobs or more. Returns once all have begun, and leaves the last ones unfinished in their slots.

    The two groups alternate: one takes its moves, and while its nodes come from memory, the other finishes the step
    that it began before. An idle slot reads the zeros below its stack. They are paths with no moves, so it needs no
    branch.
    """
    cdef const uint32_t* nodes = context.game.nodes
    cdef uint32_t least_size = context.game.least_size
    cdef int symbols = context.game.symbols, begun = SLOTS
    cdef Slot* slots = scratch.slots
    cdef Step* steps = scratch.steps
    cdef const Step* begun_steps
    cdef size_t i, group = 0, rounds = 0
    cdef bint boards_left = True
    for i in range(<size_t>SLOTS):
        begin(scratch, &slots[i], context.game, jobs[i], form, tracked)
        if i >= <size_t>GROUP:
            take_top_moves(&slots[i], &steps[i], least_size, form, tracked)
    while boards_left:
        boards_left = begun < count
        for i in range(<size_t>GROUP if boards_left else 0):
            take_top_moves(&slots[i], &steps[i], least_size, form, tracked)
        group ^= GROUP
        begun_steps, slots, steps = steps, &scratch.slots[group], &scratch.steps[group]
        for i in range(<size_t>GROUP):
            read_nodes(&steps[i], nodes)
        for i in range(<size_t>GROUP):
            request_nodes(&begun_steps[i], nodes)  # here, since find_moves leaves the load units idle
            if tracked:
                step_to_wildcards(&slots[i], &steps[i], form)
                keep_to_one_choice(slots[i].track, &steps[i], form)
            find_moves(&slots[i], &steps[i], symbols, form)
        for i in range(<size_t>GROUP):
            note_words(&slots[i], &steps[i], least_size, form, tracked)
            push_new_paths(&slots[i], &steps[i], form, tracked)
        for i in range(<size_t>GROUP):
            if slots[i].top == 0:
                finish(scratch, &slots[i], context)
                if begun < count:
                    begin(scratch, &slots[i], context.game, jobs[begun], form, tracked)
                    begun += 1
        if rounds // 2 % CHECK_AFTER == 0:
            for i in range(<size_t>GROUP):
                check_bounds(scratch, &slots[i], context)
        rounds += 1
    return 0


cdef inline void pad_stack(Slot* slot, Form form) noexcept nogil:
    """Put WIDTH paths with no moves above the top, for a step that reads past it."""
    cdef Py_ssize_t top = slot.top
    cdef int i, half
    for i in range(RUN):
        v_store(slot.base.of + top + i * LANES, v_splat(0))
        for half in range(2 if form == LARGE else 1):
            v_store(slot.sets[2 * half].of + top + i * LANES, v_splat(0))


cdef inline int search_alone(
    Scratch* scratch, Slot* slot, const Context* context, Form form, bint tracked
) except -1 nogil:
    """With no other board to hide its cache misses behind, a board takes several steps at once."""
    cdef const uint32_t* nodes = context.game.nodes
    cdef uint32_t least_size = context.game.least_size
    cdef int symbols = context.game.symbols
    cdef Step* steps = scratch.steps
    cdef Py_ssize_t start, top
    cdef size_t i, count, unchecked = 0
    while slot.top:
        count = min(<size_t>(slot.top + WIDTH - 1) // WIDTH, <size_t>SLOTS)
        start = top = max(slot.top - <Py_ssize_t>count * WIDTH, 0)
        pad_stack(slot, form)
        for i in range(count):  # upwards, so that each overwrites only what has been read
            top = take_moves(slot, start + i * WIDTH, top, &steps[i], least_size, form, tracked)
        slot.top = top
        for i in range(count):
            read_nodes(&steps[i], nodes)
        for i in range(count):
            if tracked:
                step_to_wildcards(slot, &steps[i], form)
                keep_to_one_choice(slot.track, &steps[i], form)
            find_moves(slot, &steps[i], symbols, form)
        for i in range(count):
            note_words(slot, &steps[i], least_size, form, tracked)
            push_new_paths(slot, &steps[i], form, tracked)
        unchecked += count
        if unchecked > CHECK_AFTER - SLOTS:
            check_bounds(scratch, slot, context)
            unchecked = 0
    return finish(scratch, slot, context)


cdef inline int solve_form(
    Scratch* scratch, const Context* context, Job** jobs, int count, Form form, bint tracked
) except -1 nogil:
    cdef Slot* slot
    cdef int i
    scratch.waiting = NULL
    for i in range(SLOTS if tracked else 0):
        scratch.slots[i].track = &scratch.tracks[i]
    if count >= SLOTS:
        search_together(scratch, context, jobs, count, form, tracked)
    for i in range(min(count, <int>SLOTS)):
        if count >= SLOTS:
            slot = &scratch.slots[i]
            check_bounds(scratch, slot, context)
        else:
            slot = &scratch.slots[0]
            begin(scratch, slot, context.game, jobs[i], form, tracked)
        search_alone(scratch, slot, context, form, tracked)
    settle_longest(scratch, context.game.keys)
    return 0


cdef int solve(void* scratch, const Context* context, Job** jobs, int count, Form form, bint tracked) except -1 nogil:
    """Needs form_for(job.tiles, tracked) == form for each job, and `tracked` for special tiles or needs_all_paths."""
    if tracked:
        return solve_tracked(<Scratch*>scratch, context, jobs, count, form)
    if form == SMALL:
        return solve_form(<Scratch*>scratch, context, jobs, count, SMALL, False)
    if form == PADDED:
        return solve_form(<Scratch*>scratch, context, jobs, count, PADDED, False)
    if form == MEDIUM:
        return solve_form(<Scratch*>scratch, context, jobs, count, MEDIUM, False)
    return solve_form(<Scratch*>scratch, context, jobs, count, LARGE, False)


cdef int solve_tracked(Scratch* scratch, const Context* context, Job** jobs, int count, Form form) except -1 nogil:
    if form == SMALL:
        return solve_form(scratch, context, jobs, count, SMALL, True)
    if form == MEDIUM:
        return solve_form(scratch, context, jobs, count, MEDIUM, True)
    return solve_form(scratch, context, jobs, count, LARGE, True)


v_prepare()
cdef Kernel exported = Kernel(sizeof(Scratch), solve, LANES, sizeof(Sieve), sieve_block)
kernel = PyCapsule_New(&exported, "fastboggle.kernel", NULL)
