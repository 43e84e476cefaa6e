"""The compiled module of this folder."""

include "scan.pxi"
include "contest_filter.pxi"
include "guessing/whole_lines.pxi"
