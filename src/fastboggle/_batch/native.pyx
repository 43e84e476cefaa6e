"""The compiled module of this folder."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

include "array_boards.pxi"
include "arrow_boards.pxi"
include "arrow_results.pxi"
