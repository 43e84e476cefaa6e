"""The compiled module of this folder."""

from libc.stdint cimport uint8_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy, memset

include "scan.pxi"
include "word_fields.pxi"
include "contest_filter.pxi"
include "guessing/whole_lines.pxi"
