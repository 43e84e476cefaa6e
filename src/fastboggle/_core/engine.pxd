from libc.stdint cimport int64_t

from .grid cimport Shape, Text
from .trie cimport Trie
from .workspace cimport Setup, Workspace


cdef class Lease:
    cdef Workspace* workspace


cdef class Engine:
    cdef Setup setup
    cdef Trie trie
    cdef object rewrite
    cdef list idle  # leases. A list's pop and append need no lock, so there is none to be left held by a fork

    cdef Lease lease(self, bint with_ids)
    cdef Text rewritten(self, board, size, list keep) except *
    cdef int solve_one(self, Workspace* workspace, board, size) except -1
    cdef int64_t score(self, board, size) except -1


cdef Shape shape_of(size) except *
