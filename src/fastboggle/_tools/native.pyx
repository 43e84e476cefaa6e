"""The compiled module of this folder."""

from libc.math cimport INFINITY, log, sqrt
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

include "tile_set.pxi"
include "roller.pxi"
include "annealing/edits.pxi"
include "annealing/forecast.pxi"
include "annealing/exchange.pxi"
include "annealing/annealer.pxi"
include "counting.pxi"
