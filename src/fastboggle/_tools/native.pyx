"""The compiled module of this folder."""

include "tile_set.pxi"
include "roller.pxi"
include "annealer.pxi"
include "counting.pxi"
