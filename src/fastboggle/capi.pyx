"""The functions that capi.pxd declares. There is nothing here to call from Python."""

from cpython.ref cimport Py_DECREF, Py_INCREF

from fastboggle._core.board.native cimport text_at
from fastboggle._core.board.tiles cimport Shape, Text
from fastboggle._core.driver.native cimport BLOCK, Results, Workspace

from fastboggle._api.game import engine_of as _engine_of
from fastboggle._api.solver import Solver as _Solver
from fastboggle._arguments import check_size as _check_size
from fastboggle._errors import InputError as _InputError


cdef class _Handle:
    cdef Workspace workspace
    cdef dict errors  # of the call in progress


cdef void* hold(object thing) noexcept:
    Py_INCREF(thing)
    return <void*>thing


cdef SolverHandle open_solver(object solver) except NULL:
    if not isinstance(solver, _Solver):
        raise TypeError(f"expected a fastboggle.Solver, not {type(solver).__name__}")
    return hold(_engine_of(solver))


cdef void close_solver(SolverHandle solver) noexcept:
    if solver != NULL:
        Py_DECREF(<object>solver)


cdef void* new_handle(SolverHandle solver) except NULL:
    cdef _Handle handle = _Handle()
    handle.workspace, handle.errors = Workspace(<object>solver), {}
    return hold(handle)


cdef WorkspaceHandle new_workspace(SolverHandle solver) except NULL nogil:
    with gil:
        return new_handle(solver)


cdef void free_workspace(WorkspaceHandle workspace) noexcept nogil:
    if workspace != NULL:
        with gil:
            Py_DECREF(<object>workspace)


cdef int raise_first_error(_Handle handle) except -1:
    index, error = min(handle.errors.items())
    handle.errors.clear()
    raise _InputError(f"board {index}: {error}")


cdef int score_many(
    WorkspaceHandle workspace, const char* boards, size_t count, size_t size, int rows, int columns,
    int64_t* scores, int64_t* counts,
) except -1 nogil:
    cdef Text[BLOCK] texts
    cdef Results results = Results(NULL, NULL, NULL, NULL, False, NULL)
    cdef size_t first = 0, i, some
    if rows < 0 or columns < 0 or (rows == 0) != (columns == 0):
        with gil:
            _check_size((rows, columns))
    (<_Handle>workspace).workspace.interrupts.work = 0
    while first < count:
        some = min(count - first, <size_t>BLOCK)
        for i in range(some):
            texts[i] = text_at(boards + (first + i) * size, size)
        results.scores = scores + first
        if counts != NULL:
            results.counts = counts + first
        if not (<_Handle>workspace).workspace.solve(
            texts, some, Shape(rows, columns), results, (<_Handle>workspace).errors, first
        ):
            with gil:
                raise_first_error(<_Handle>workspace)
        first += some
    return 0


cdef int64_t score(WorkspaceHandle workspace, const char* board, size_t size, int rows, int columns) except -1 nogil:
    cdef int64_t result = 0
    score_many(workspace, board, 1, size, rows, columns, &result, NULL)
    return result
