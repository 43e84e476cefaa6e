# fastboggle's interface for other Cython modules: `from fastboggle cimport capi`. No header or library is needed.
#
# The handles are opaque. Errors are Python exceptions, as in the library.

from libc.stdint cimport int64_t

ctypedef void* SolverHandle
ctypedef void* WorkspaceHandle

# Take a handle on a fastboggle.Solver, which it keeps alive. Any number of threads may share it. Needs the GIL.
cdef SolverHandle open_solver(object solver) except NULL
# Close a solver after its workspaces. NULL is allowed. Needs the GIL.
cdef void close_solver(SolverHandle solver) noexcept

# A workspace is the scratch memory of one search, so each thread needs its own. NULL may be freed.
cdef WorkspaceHandle new_workspace(SolverHandle solver) except NULL nogil
cdef void free_workspace(WorkspaceHandle workspace) noexcept nogil

# A board is `size` bytes of UTF-8 in any form that Solver.solve reads. Pass 0 for `rows` and `columns` when the text
# shows its shape. These two calls take the GIL only to raise, to read a board that is not plain letters and slashes,
# or to check for Ctrl-C after some 20 ms of work.
cdef int64_t score(WorkspaceHandle workspace, const char* board, size_t size, int rows, int columns) except -1 nogil

# Score `count` boards of `size` bytes each, end to end, at the speed of solve_many. `counts` may be NULL.
cdef int score_many(
    WorkspaceHandle workspace, const char* boards, size_t count, size_t size, int rows, int columns,
    int64_t* scores, int64_t* counts,
) except -1 nogil
