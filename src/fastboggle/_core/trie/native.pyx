"""The compiled module of this folder."""

include "alphabet.pxi"
include "sorting.pxi"
include "words.pxi"
include "builder.pxi"
