"""The compiled module of this folder."""

from libc.math cimport log
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcmp, memcpy, memset

include "tile_set.pxi"
include "roller.pxi"
include "annealer.pxi"
include "counting.pxi"
