# fastboggle's interface for other Cython modules: `from fastboggle cimport capi`. No header or library is needed.
#
# The handles are opaque. Errors are Python exceptions, as in the library, except in the functions named try_.
# For ctypes and Numba, capi.ctypes_function(name) gives each function with its types set.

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

# For callers that cannot take a Python exception. FAILED means that the call ended early: for Ctrl-C, which Python
# still raises once it runs again, for lack of memory, or for a bad `rows` or `columns`.
cdef enum:
    BAD_BOARD = -1
    FAILED = -2

# The score, BAD_BOARD or FAILED.
cdef int64_t try_score(WorkspaceHandle workspace, const char* board, size_t size, int rows, int columns) noexcept nogil

# How many boards were bad, or FAILED. A bad board's score and count are BAD_BOARD, and all the others are solved.
cdef int64_t try_score_many(
    WorkspaceHandle workspace, const char* boards, size_t count, size_t size, int rows, int columns,
    int64_t* scores, int64_t* counts,
) noexcept nogil

# What went wrong in the last try_ call, or with its first bad board, or "". It is UTF-8, and lasts until the next call.
cdef const char* last_error(WorkspaceHandle workspace) noexcept nogil
