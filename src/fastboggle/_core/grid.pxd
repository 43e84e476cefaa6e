from libc.stdint cimport int32_t, uint8_t, uint32_t

from .alphabet cimport Codes


cdef enum TextKind:
    RAW  # as the caller gave it
    REWRITTEN  # by the Python reader, so its unknown letters are valid ones that no word uses
    UNREAD  # the board is some other object, and has no text yet
    MISSING  # a null, or a bad board


cdef struct Text:
    const uint8_t* start  # UTF-8
    int32_t size
    TextKind kind


cdef struct Grid:
    # A board as symbols. A tile's first symbol is its head, and any others are its tail.
    int rows
    int columns
    int cells
    int tails  # tail symbols in all
    uint8_t* head  # by cell, row by row
    uint8_t* tail_symbol  # tile by tile
    uint32_t* tail_cell  # the cell that each of those belongs to


cdef struct Shape:
    int rows  # 0 if the text must show the shape itself
    int columns


cdef struct Notation:
    Codes codes
    bint qu
    uint8_t[256] plain  # the symbol of a byte that is a whole tile by itself, or else 255


cdef enum Reading:
    READ
    NEEDS_ROOM
    NEEDS_REWRITING


cdef void set_notation(Notation* notation, const Codes* codes, bint qu) noexcept nogil
cdef Reading read_grid(const Notation* notation, Text source, Shape shape, Grid* grid, size_t room) noexcept nogil
