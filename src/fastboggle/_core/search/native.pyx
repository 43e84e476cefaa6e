"""The compiled module of this folder."""

from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

include "depth_first.pxi"
include "readings.pxi"
include "tracer_bounds.pxi"
include "tracer.pxi"
include "best_path.pxi"
include "lone_path.pxi"
include "word_by_word.pxi"
include "sweep.pxi"
include "swap_board.pxi"
include "swap_sifting.pxi"
include "swaps.pxi"
