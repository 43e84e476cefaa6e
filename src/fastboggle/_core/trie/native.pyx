"""The compiled module of this folder."""

from libc.stdint cimport int64_t, uint64_t, uintptr_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

include "alphabet.pxi"
include "sorting.pxi"
include "words.pxi"
include "builder.pxi"
include "stored.pxi"
