"""The compiled module of this folder."""

from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy, memset

from .neighbours cimport direction_count, neighbour_of

include "lists.pxi"
include "texts.pxi"
include "letters.pxi"
include "special_tiles.pxi"
include "clean_text.pxi"
include "reader.pxi"
include "padding.pxi"


def neighbours(int cell, size, bint diagonals):
    """The numbers of the cells next to one, in rising order."""
    cdef Shape shape = shape_of(size)
    cells = [neighbour_of(cell, way, shape.rows, shape.columns) for way in range(direction_count(diagonals))]
    return sorted(set(cells) - {-1})
