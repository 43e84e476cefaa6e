"""The functions that capi.pxd declares. There is nothing here to call from Python."""

from cpython.ref cimport Py_DECREF, Py_INCREF
from libc.stdlib cimport free

from fastboggle._core cimport workspace as core
from fastboggle._core.engine cimport Engine
from fastboggle._core.grid cimport Shape
from fastboggle._core.support cimport zeroed
from fastboggle._core.texts cimport text_at

from fastboggle._errors import InputError as _InputError
from fastboggle._api.solver import Solver as _Solver
from fastboggle._arguments import check_size as _check_size


cdef struct Handle:
    void* engine  # borrowed from the SolverHandle
    core.Workspace* workspace


cdef SolverHandle open_solver(object solver) except NULL:
    if not isinstance(solver, _Solver):
        raise TypeError(f"expected a fastboggle.Solver, not {type(solver).__name__}")
    cdef Engine engine = solver._engine
    Py_INCREF(engine)
    return <void*>engine


cdef void close_solver(SolverHandle solver) noexcept:
    if solver != NULL:
        Py_DECREF(<object>solver)


cdef WorkspaceHandle new_workspace(SolverHandle solver) except NULL nogil:
    cdef Handle* handle = <Handle*>zeroed(0, sizeof(Handle))
    try:
        handle.engine, handle.workspace = solver, core.new_workspace(&(<Engine>solver).setup)
        handle.workspace.context.skip_longest = True
        return handle
    finally:
        if handle.workspace == NULL:
            free(handle)


cdef void free_workspace(WorkspaceHandle workspace) noexcept nogil:
    if workspace != NULL:
        core.free_workspace((<Handle*>workspace).workspace)
        free(workspace)


cdef int solve_with_python(Handle* handle, const char* board, size_t size, Shape shape, size_t index) except -1:
    """For a board that the native reader has declined. The result is in jobs[0]."""
    try:
        given = _check_size((shape.rows, shape.columns) if shape.rows else None)
        return (<Engine>handle.engine).solve_one(handle.workspace, board[:size], given)
    except _InputError as error:
        raise _InputError(f"board {index}: {error}") from None


cdef int score_many(
    WorkspaceHandle workspace, const char* boards, size_t count, size_t size, int rows, int columns,
    int64_t* scores, int64_t* counts,
) except -1 nogil:
    cdef core.Workspace* space = (<Handle*>workspace).workspace
    cdef Shape shape = Shape(rows, columns)
    cdef size_t first = 0, index
    cdef int slot, block
    if rows < 0 or columns < 0 or (rows == 0) != (columns == 0):
        with gil:
            _check_size((rows, columns))
    space.watch.work = 0
    while first < count:
        block = min(count - first, <size_t>core.BLOCK)
        for slot in range(block):
            space.texts[slot] = text_at(boards + (first + slot) * size, size)
            core.read_board(space, slot, shape)
        core.solve_on_lanes(space, block)
        for slot in range(block):  # in order, since solve_one reuses slot 0
            index = first + slot
            if not space.jobs[slot].solved and not core.solve_any_size(space, slot, shape):
                with gil:
                    solve_with_python(<Handle*>workspace, boards + index * size, size, shape, index)
                space.jobs[slot].totals = space.jobs[0].totals
            scores[index] = space.jobs[slot].totals.score
            if counts != NULL:
                counts[index] = space.jobs[slot].totals.count
        first += block
    return 0


cdef int64_t score(WorkspaceHandle workspace, const char* board, size_t size, int rows, int columns) except -1 nogil:
    cdef int64_t result = 0
    score_many(workspace, board, 1, size, rows, columns, &result, NULL)
    return result
