# A board before and after it is read.

from libc.stdint cimport int32_t, uint8_t, uint32_t


cdef enum TextKind:
    STRING  # the UTF-8 of a str
    BYTES  # most likely UTF-8 too
    REWRITTEN  # with Python's help, so its unknown letters are valid ones that no word uses
    ROWS  # a list of rows, packed with the marks below
    OBJECT  # anything else. `start` is the object itself
    NULL_BOARD  # a missing value in a column


cdef enum:
    # Bytes that UTF-8 never has. [["a", "b"], "cd"] is NEXT_ROW ROW_OF_TILES NEXT_TILE a NEXT_TILE b NEXT_ROW cd.
    ROW_OF_TILES = 253
    NEXT_TILE = 254
    NEXT_ROW = 255


cdef struct Text:
    # One board as the caller gave it. It borrows the caller's memory.
    const uint8_t* start
    int32_t size
    TextKind kind


cdef struct Shape:
    int rows  # 0 if the text must show the shape itself
    int columns


cdef enum:
    MOST_TILE_SYMBOLS = 24  # eight letters of three
    MOST_CHOICES = 4  # of an either/or tile
    NEXT_CHOICE = 254  # follows each of those in its tail
    NO_VALUE = -1

    # The kinds of tile that change which paths spell a word.
    FIRST_ONLY = 1
    LAST_ONLY = 2
    HAS_WILDCARD = 4
    HAS_EITHER = 8


cdef struct Trait:
    # What a tile has besides its letters.
    uint32_t cell
    int32_t value  # its own, or NO_VALUE
    uint8_t letter_times
    uint8_t word_times
    uint8_t only  # 0, FIRST_ONLY or LAST_ONLY


cdef struct Tiles:
    # A board as symbols. A tile's first symbol is its head, and any others are its tail: [qu] has the head q and the
    # tail u. A wildcard's head is WILD. An either/or tile's is EITHER, and its choices are its tail. Every cell has a
    # head. Whatever else a tile has is rare, and goes in a list that names the cell.
    int rows
    int columns
    int cells
    int tails  # tail symbols in all
    int traits
    int special  # which of the four kinds above the board has
    uint8_t* head  # by cell
    uint8_t* tail_symbol  # tile by tile
    uint32_t* tail_cell  # the cell that each of those belongs to
    Trait* trait  # at most one a cell
    size_t room  # in each of those arrays


cdef enum:
    TILE_BYTES = 18  # of all the arrays together, for each item of room


cdef inline void give_room(Tiles* tiles, uint32_t* memory, size_t room) noexcept nogil:
    """`memory` must have TILE_BYTES * room bytes."""
    tiles.trait, tiles.room = <Trait*>memory, room
    tiles.tail_cell = <uint32_t*>(tiles.trait + room)
    tiles.head = <uint8_t*>(tiles.tail_cell + room)
    tiles.tail_symbol = tiles.head + room
