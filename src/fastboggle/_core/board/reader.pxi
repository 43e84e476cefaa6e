# Turn any board into tiles. Clean text is read at once, and other text after the Rewriter has made it clean.
# Python is called for the rarer forms, to normalise Unicode, to fold letters, and to explain a fault.

from ..interrupts cimport count_work
from ..memory cimport resized, zeroed
from ..trie.letters cimport CODE_JOINS, code_of
from ..trie.native cimport Alphabet
from ..utf8 cimport NOT_UTF8
from .tiles cimport TILE_BYTES, give_room

from fastboggle._errors import InputError

cdef enum:
    STACK_ROOM = 4096  # enough to rewrite a few hundred bytes
    WORK_IN_PYTHON = 1 << 14  # steps that would take as long as reading a board there


cdef class Rewriter:
    """Makes the other common forms of a board into clean text. _formats supplies it."""

    cdef size_t room_for(self, Text text) noexcept nogil:
        """The bytes that `rewrite` needs, or 0 if it cannot take this text."""
        return 0

    cdef Text rewrite(self, Text text, Shape* shape, bint qu, uint8_t* room) noexcept nogil:
        """Gives the board's clean text and sets its shape. The text is empty if Python is needed."""
        return text_at(room, 0)


cdef class BoardReader:
    """rewrite(board, size) gives the clean text of any board, or raises an error that explains its fault.

    is_plain_letter(letter) says whether `rewrite` would always leave a letter as it is.
    Under rules with letter values, has_value(letter) says whether a letter has one. Otherwise it is None.
    """

    def __cinit__(
        self, Alphabet alphabet not None, bint qu, Rewriter rewriter not None, rewrite, is_plain_letter, has_value
    ):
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
        self.rewriter, self.is_plain_letter = rewriter, is_plain_letter
        notation.unused = <uint8_t*>zeroed(NOT_UTF8 // 8 + 1, 1)

    def __dealloc__(self):
        free(self.notation.codes.of_letter)
        free(self.notation.unused)

    cdef int read(
        self, Text text, Shape shape, Tiles* tiles, void** more_room, dict errors, size_t key, Interrupts* interrupts
    ) except -1 nogil:
        """Returns False for a bad board, whose error becomes errors[key]. If `errors` is None, it is raised.

        If the tiles need more room than they have, they move to more_room[0], which the caller must free.
        """
        if self.read_clean(text, shape, tiles, more_room):
            return True
        count_work(interrupts, 4 * <int64_t>text.size)
        if self.read_other(text, shape, tiles, more_room):
            return True
        count_work(interrupts, WORK_IN_PYTHON)
        with gil:
            return self.read_rewritten(text, shape, tiles, more_room, errors, key)

    cdef int read_clean(self, Text text, Shape shape, Tiles* tiles, void** more_room) except -1 nogil:
        cdef Reading reading = read_tiles(&self.notation, text, shape, tiles)
        cdef size_t room
        while reading == NEEDS_ROOM:
            room = max(2 * tiles.room, <size_t>text.size) + 1
            more_room[0] = resized(more_room[0], room, TILE_BYTES)
            give_room(tiles, <uint32_t*>more_room[0], room)
            reading = read_tiles(&self.notation, text, shape, tiles)
        return reading == READ

    cdef int read_other(self, Text text, Shape shape, Tiles* tiles, void** more_room) except -1 nogil:
        cdef uint8_t[STACK_ROOM] small
        cdef size_t size = self.rewriter.room_for(text)
        cdef uint8_t* large = <uint8_t*>resized(NULL, size, 1) if size > STACK_ROOM else NULL
        if not size:
            return False
        try:
            text = self.rewriter.rewrite(text, &shape, self.notation.qu, large if large != NULL else &small[0])
            return self.read_clean(text, shape, tiles, more_room)
        finally:
            free(large)

    cdef int read_rewritten(
        self, Text text, Shape shape, Tiles* tiles, void** more_room, dict errors, size_t key
    ) except -1:
        cdef uint32_t letter
        try:
            clean = self.rewrite(board_of(text), (shape.rows, shape.columns) if shape.rows else None)
        except (InputError, TypeError) as error:
            if errors is None:
                raise
            errors[key] = error.with_traceback(None)
            return False
        text = text_of(clean)
        text.kind = REWRITTEN
        for character in () if clean.isascii() else set(clean):  # so that the next board with it needs no Python
            letter = ord(character)
            if not code_of(&self.notation.codes, letter) and self.is_plain_letter(character):
                self.notation.unused[letter >> 3] |= 1 << (letter & 7)
        if not self.read_clean(text, shape, tiles, more_room):
            raise SystemError("the core declined a rewritten board")
        return True
