"""The compiled module of this folder."""

cimport cython
from cpython.unicode cimport PyUnicode_DecodeUTF8
from libc.math cimport sqrt
from libc.stdint cimport INT32_MAX, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdio cimport snprintf
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy, memmove, memset, strcmp

from .text.slices cimport (
    Slice, byte_before, count_newlines, is_digit, is_space, next_part, size_of, skip_spaces, trimmed
)

include "text/scan.pxi"
include "contest_filter.pxi"
include "boards/tokens.pxi"
include "boards/writer.pxi"
include "boards/layout.pxi"
include "boards/reader.pxi"
include "boards/batch_chunk.pxi"
include "boards/batch_lines.pxi"
