"""A thread's scratch space, and the choice of a search for each board."""

from libc.stdint cimport uint32_t, uint64_t, uintptr_t
from libc.stdlib cimport free
from libc.string cimport memset

from .depth_first cimport search_depth_first
from .field cimport Field, free_field, read_field
from .finds cimport forget
from .game cimport add_up
from .grid cimport READ, read_grid
from .lanes cimport TOO_LARGE, Form, form_for
from .support cimport tick, zeroed
from .sweep cimport search_by_sweeping
from .word_by_word cimport search_word_by_word

cdef enum:
    SWEEP_FROM = 1024  # cells; on smaller boards the sweep's lists are too short to pay


cdef Workspace* new_workspace(const Setup* setup) except NULL nogil:
    """`setup` must outlive it."""
    cdef Workspace* workspace = <Workspace*>zeroed(0, sizeof(Workspace))
    cdef bint ready = False
    try:
        workspace.setup = setup
        workspace.scratch_memory = zeroed(setup.kernel.scratch_size + 64, 1)
        workspace.scratch = <void*>(<uintptr_t>workspace.scratch_memory + 63 & ~<uintptr_t>63)
        workspace.finds.marks = <uint64_t*>zeroed(setup.game.trie_size // 64, sizeof(uint64_t))
        workspace.finds.nodes, workspace.finds.keys = setup.game.nodes, setup.game.keys
        workspace.finds.least_key, workspace.finds.watch = setup.game.least_key, &workspace.watch
        workspace.context = Context(&setup.game, NULL, NULL, &workspace.watch, False)
        workspace.context.marks = <uint32_t*>zeroed(setup.game.trie_size // 32, sizeof(uint32_t))
        ready = True
        return workspace
    finally:
        if not ready:
            free_workspace(workspace)


cdef void free_workspace(Workspace* workspace) noexcept nogil:
    if workspace != NULL:
        free(workspace.scratch_memory)
        free(workspace.context.marks)
        free(workspace.finds.marks)
        free(workspace.finds.finished)
        free(workspace.finds.marked.items)
        free(workspace.finds.touched.items)
        free(workspace.ids.items)
        free(workspace)


cdef Reading read_board(Workspace* workspace, int slot, Shape shape) noexcept nogil:
    """Read texts[slot] into jobs[slot], if it is small enough for the lanes."""
    cdef Job* job = &workspace.jobs[slot]
    job.solved = False
    job.grid.head = workspace.storage[slot].head
    job.grid.tail_symbol = workspace.storage[slot].tail_symbol
    job.grid.tail_cell = workspace.storage[slot].tail_cell
    workspace.readings[slot] = read_grid(
        &workspace.setup.notation, workspace.texts[slot], shape, &job.grid, MOST_VERTICES
    )
    return workspace.readings[slot]


cdef int solve_on_lanes(Workspace* workspace, int count) except -1 nogil:
    """Give the kernel those of the first `count` jobs that fit it, one form at a time."""
    cdef (Job*)[<int>TOO_LARGE + 1][BLOCK] queues
    cdef int[<int>TOO_LARGE + 1] lengths = [0, 0, 0, 0, 0]
    cdef int slot, form
    for slot in range(count):
        form = form_for(&workspace.jobs[slot].grid) if workspace.readings[slot] == READ else TOO_LARGE
        queues[form][lengths[form]] = &workspace.jobs[slot]
        lengths[form] += 1
    for form in range(<int>TOO_LARGE):
        if lengths[form]:
            workspace.setup.kernel.solve(workspace.scratch, &workspace.context, queues[form], lengths[form], <Form>form)
    return 0


cdef int solve_any_size(Workspace* workspace, int slot, Shape shape) except -1 nogil:
    """Solve texts[slot] without the lanes. Returns False if the text needs rewriting."""
    cdef const Game* game = &workspace.setup.game
    cdef Finds* finds = &workspace.finds
    cdef Job* job = &workspace.jobs[slot]
    cdef Field field
    memset(&field, 0, sizeof(Field))
    try:
        if not read_field(&workspace.setup.notation, workspace.texts[slot], shape, game.diagonals, &field):
            return False
        tick(&workspace.watch, field.size)
        if finds.finished == NULL:
            finds.finished = <uint32_t*>zeroed(game.trie_size, sizeof(uint32_t))
        # Each search that gives up hands on what it has found.
        if not (field.size >= SWEEP_FROM and search_by_sweeping(finds, &field) or search_depth_first(finds, &field)):
            search_word_by_word(finds, &field)
        job.first_id = workspace.ids.count
        add_up(game, finds.marked.items, finds.marked.count, &job.totals, workspace.context.ids)
        job.solved = True
        return True
    finally:
        forget(finds)
        free_field(&field)
