"""The compiled module of this folder."""

include "depth_first.pxi"
include "sweep.pxi"
include "tracer.pxi"
include "word_by_word.pxi"
include "paths.pxi"
