# The one definition of which cells are neighbours. Cells are numbered row by row, from 0.

cdef struct Direction:
    int down
    int across


cdef inline int direction_count(bint diagonals) noexcept nogil:
    return 8 if diagonals else 4


cdef inline Direction direction_of(int number) noexcept nogil:
    """The four straight directions come first, then the diagonal ones."""
    cdef int[8] down = [0, 1, 0, -1, 1, 1, -1, -1], across = [1, 0, -1, 0, 1, -1, -1, 1]
    return Direction(down[number], across[number])


cdef inline int offset_of(int direction, int width) noexcept nogil:
    """What a step adds to a cell's number, on a board that has a border to keep rows from wrapping."""
    return direction_of(direction).down * width + direction_of(direction).across


cdef inline int neighbour_of(int cell, int direction, int rows, int columns) noexcept nogil:
    """On a board with no border. Gives -1 past an edge."""
    cdef int row = cell // columns + direction_of(direction).down
    cdef int column = cell % columns + direction_of(direction).across
    return row * columns + column if 0 <= row < rows and 0 <= column < columns else -1
