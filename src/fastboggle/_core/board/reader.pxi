# Turn any board into tiles: natively if its text is clean, and otherwise after Python has rewritten it.

from ..memory cimport resized
from ..trie.native cimport Alphabet
from .tiles cimport TILE_BYTES, give_room

from fastboggle._errors import InputError


cdef class BoardReader:
    """rewrite(board, size) gives the clean text of any board, or raises an error that explains its fault.

    Under rules with letter values, has_value(letter) says whether a letter has one. Otherwise it is None.
    """

    def __cinit__(self, Alphabet alphabet not None, bint qu, rewrite, has_value):
        cdef Notation* notation = &self.notation
        cdef uint32_t letter
        cdef uint32_t* codes = <uint32_t*>resized(NULL, alphabet.codes.count, sizeof(uint32_t))
        self.rewrite, notation.qu, notation.has_values = rewrite, qu, has_value is not None
        notation.codes = alphabet.codes
        notation.codes.of_letter = <uint32_t*>memcpy(codes, alphabet.codes.of_letter, alphabet.codes.count * 4)
        for letter in range(notation.codes.count if notation.has_values else 0):
            if codes[letter] and not has_value(chr(letter)):
                codes[letter] |= CODE_JOINS  # which sends the board to `rewrite`, to name the letter
        set_plain(notation)

    def __dealloc__(self):
        free(self.notation.codes.of_letter)

    cdef int read(
        self, Text text, Shape shape, Tiles* tiles, void** more_room, dict errors, size_t key
    ) except -1 nogil:
        """Returns False for a bad board, whose error becomes errors[key]. If `errors` is None, it is raised.

        If the tiles need more room than they have, they move to more_room[0], which the caller must free.
        """
        cdef Reading reading = read_tiles(&self.notation, text, shape, tiles)
        cdef size_t room
        while reading == NEEDS_ROOM:
            room = max(2 * tiles.room, <size_t>text.size) + 1
            more_room[0] = resized(more_room[0], room, TILE_BYTES)
            give_room(tiles, <uint32_t*>more_room[0], room)
            reading = read_tiles(&self.notation, text, shape, tiles)
        if reading == READ:
            return True
        with gil:
            return self.read_rewritten(text, shape, tiles, more_room, errors, key)

    cdef int read_rewritten(
        self, Text text, Shape shape, Tiles* tiles, void** more_room, dict errors, size_t key
    ) except -1:
        if text.kind == REWRITTEN:
            raise SystemError("the core declined a rewritten board")
        try:
            clean = self.rewrite(board_of(text), (shape.rows, shape.columns) if shape.rows else None)
        except (InputError, TypeError) as error:
            if errors is None:
                raise
            errors[key] = error.with_traceback(None)
            return False
        text = text_of(clean)
        text.kind = REWRITTEN
        return self.read(text, shape, tiles, more_room, errors, key)
