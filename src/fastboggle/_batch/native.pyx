"""The compiled module of this folder."""

include "array_boards.pxi"
include "arrow_boards.pxi"
include "arrow_results.pxi"
