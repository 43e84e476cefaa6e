# cython: binding=True
"""The functions that capi.pxd declares, for Cython, and through `ctypes_function` for ctypes and Numba."""

from cpython.exc cimport PyErr_Occurred, PyErr_SetInterrupt
from cpython.ref cimport Py_DECREF, Py_INCREF

from fastboggle._core.board.native cimport text_at
from fastboggle._core.board.tiles cimport Shape, Text
from fastboggle._core.driver.native cimport BLOCK, Engine, Outputs, Workspace

from ctypes import CFUNCTYPE, PYFUNCTYPE, c_char_p, c_int, c_int64, c_size_t, c_void_p, py_object

from fastboggle._api.base_solver import engine_of as _engine_of
from fastboggle._api.solver import Solver as _Solver
from fastboggle._arguments import check_size as _check_size
from fastboggle._errors import InputError as _InputError


cdef class _Handle:
    cdef Workspace workspace
    cdef dict errors  # of the call in progress
    cdef bytes message
    cdef const char* last_error  # the message's bytes, or NULL. Setting it needs no GIL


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
    handle.workspace, handle.errors = (<Engine>solver).take_workspace(0), {}
    return hold(handle)


cdef WorkspaceHandle new_workspace(SolverHandle solver) except NULL nogil:
    with gil:
        return new_handle(solver)


cdef void free_workspace(WorkspaceHandle workspace) noexcept nogil:
    if workspace != NULL:
        with gil:
            Py_DECREF(<object>workspace)


cdef void set_error(_Handle handle, str message) noexcept:
    handle.message = message.encode("utf-8", "replace")
    handle.last_error = handle.message


cdef int64_t take_errors(_Handle handle, bint keep_going) except -1:
    """Raise the first, or with `keep_going` count them."""
    cdef int64_t count = len(handle.errors)
    index, error = min(handle.errors.items())
    handle.errors.clear()
    if not keep_going:
        raise _InputError(f"board {index}: {error}")
    if handle.last_error == NULL:
        set_error(handle, f"board {index}: {error}")
    return count


cdef int64_t solve(
    WorkspaceHandle workspace, const char* boards, size_t count, size_t size, int rows, int columns,
    int64_t* scores, int64_t* counts, bint keep_going,
) except -1 nogil:
    """Returns how many boards were bad."""
    cdef int64_t bad = 0
    cdef Text[BLOCK] texts
    cdef Outputs results = Outputs(NULL, NULL, NULL, NULL, keep_going, NULL, NULL)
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
                bad += take_errors(<_Handle>workspace, keep_going)
        first += some
    return bad


cdef int score_many(
    WorkspaceHandle workspace, const char* boards, size_t count, size_t size, int rows, int columns,
    int64_t* scores, int64_t* counts,
) except -1 nogil:
    solve(workspace, boards, count, size, rows, columns, scores, counts, False)
    return 0


cdef int64_t score(WorkspaceHandle workspace, const char* board, size_t size, int rows, int columns) except -1 nogil:
    cdef int64_t result = 0
    score_many(workspace, board, 1, size, rows, columns, &result, NULL)
    return result


# `solve` with its `except` left off. Cython cannot catch an exception without the GIL, so it is fetched afterwards.
ctypedef int64_t (*UncheckedSolve)(
    WorkspaceHandle, const char*, size_t, size_t, int, int, int64_t*, int64_t*, bint
) noexcept nogil


cdef int raise_pending() except -1:
    if PyErr_Occurred() == NULL:  # a thread that Python did not start loses its exception with the GIL
        raise RuntimeError("the call failed; check rows and columns, and the memory that is left")
    return -1


cdef void note_failure(_Handle handle) noexcept:
    handle.errors.clear()
    try:
        raise_pending()
    except BaseException as error:
        set_error(handle, str(error) or type(error).__name__)
        if isinstance(error, KeyboardInterrupt):
            PyErr_SetInterrupt()


cdef int64_t try_score_many(
    WorkspaceHandle workspace, const char* boards, size_t count, size_t size, int rows, int columns,
    int64_t* scores, int64_t* counts,
) noexcept nogil:
    (<_Handle>workspace).last_error = NULL
    cdef int64_t bad = (<UncheckedSolve>solve)(workspace, boards, count, size, rows, columns, scores, counts, True)
    if bad >= 0:
        return bad
    with gil:
        note_failure(<_Handle>workspace)
    return FAILED


cdef int64_t try_score(WorkspaceHandle workspace, const char* board, size_t size, int rows, int columns) noexcept nogil:
    cdef int64_t result = 0
    return FAILED if try_score_many(workspace, board, 1, size, rows, columns, &result, NULL) == FAILED else result


cdef const char* last_error(WorkspaceHandle workspace) noexcept nogil:
    if (<_Handle>workspace).last_error == NULL:
        return ""
    return (<_Handle>workspace).last_error


def ctypes_function(name):
    """Get a function of `capi.pxd`, to call from ctypes or Numba.

    Those that may raise keep the GIL, so that ctypes sees the exception. The `try_` functions release it.

    Args:
        name: The function's name, such as "try_score".

    Returns:
        A ctypes function with its types set. Handles and buffers are `c_void_p`.

    Raises:
        InputError: There is no such function.
    """
    one = c_void_p, c_void_p, c_size_t, c_int, c_int
    many = c_void_p, c_void_p, c_size_t, c_size_t, c_int, c_int, c_void_p, c_void_p
    functions = {
        "open_solver": PYFUNCTYPE(c_void_p, py_object)(<size_t>open_solver),
        "close_solver": PYFUNCTYPE(None, c_void_p)(<size_t>close_solver),
        "new_workspace": PYFUNCTYPE(c_void_p, c_void_p)(<size_t>new_workspace),
        "free_workspace": CFUNCTYPE(None, c_void_p)(<size_t>free_workspace),
        "score": PYFUNCTYPE(c_int64, *one)(<size_t>score),
        "score_many": PYFUNCTYPE(c_int, *many)(<size_t>score_many),
        "try_score": CFUNCTYPE(c_int64, *one)(<size_t>try_score),
        "try_score_many": CFUNCTYPE(c_int64, *many)(<size_t>try_score_many),
        "last_error": CFUNCTYPE(c_char_p, c_void_p)(<size_t>last_error),
    }
    if name not in functions:
        raise _InputError(f"capi has no function {name!r}; it has {', '.join(functions)}")
    return functions[name]
