from libc.stdint cimport int64_t

from fastboggle cimport capi

import array


def score_all(solver, list boards):
    """The scores of boards of one length, from one call and from a call each."""
    cdef bytes joined = b"".join(boards)
    cdef const char* text = joined
    cdef size_t i, count = len(boards), size = len(boards[0])
    cdef int64_t[::1] together = array.array("q", [0] * count), apart = array.array("q", [0] * count)
    cdef capi.SolverHandle handle = capi.open_solver(solver)
    cdef capi.WorkspaceHandle workspace = NULL
    try:
        with nogil:
            workspace = capi.new_workspace(handle)
            capi.score_many(workspace, text, count, size, 0, 0, &together[0], NULL)
            for i in range(count):
                apart[i] = capi.score(workspace, text + i * size, size, 0, 0)
            if capi.try_score(workspace, b"a/bc", 4, 0, 0) != capi.BAD_BOARD or not capi.last_error(workspace)[0]:
                raise AssertionError("a bad board went unnoticed")
    finally:
        capi.free_workspace(workspace)
        capi.close_solver(handle)
    return list(together), list(apart)
