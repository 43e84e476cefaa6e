"""The compiled module of this folder."""

cimport cython
from libc.math cimport sqrt
from libc.stdint cimport INT32_MAX, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy, memset

include "text/scan.pxi"
include "contest_filter.pxi"
include "boards/tokens.pxi"
include "boards/rewriter.pxi"
include "boards/batch_chunk.pxi"
include "boards/line_splitter.pxi"
