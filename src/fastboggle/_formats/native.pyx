"""The compiled module of this folder."""

cimport cython
from cpython.unicode cimport PyUnicode_DecodeUTF8
from libc.math cimport sqrt
from libc.stdint cimport INT32_MAX, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdio cimport snprintf
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy, memmove, memset, strcmp

from .slices cimport Slice, byte_before, count_newlines, is_digit, is_space, next_part, size_of, skip_spaces, trimmed

include "scan.pxi"
include "word_fields.pxi"
include "contest_filter.pxi"
include "board_tokens.pxi"
include "board_writer.pxi"
include "board_literals.pxi"
include "guessing/one_board.pxi"
include "board_reader.pxi"
include "board_chunk.pxi"
include "guessing/batch_lines.pxi"
