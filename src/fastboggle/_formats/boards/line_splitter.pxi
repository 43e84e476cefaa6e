# Find where the boards of a batch file end. The first board decides whether each is one line, or a block of rows.

from fastboggle._core.board.native cimport shape_of, text_at
from fastboggle._core.board.tiles cimport Shape

cdef int MOST_UNSIZED_ROWS = 65_536  # no square has so many, so such a block is refused without reading on


cdef inline bint is_whole(Width width, Shape size) noexcept nogil:
    """Whether a line has row separators, or as many tiles as a board has."""
    if size.rows:
        return width.typed == HAS_ROWS or size.rows * size.columns in (width.typed, width.with_qu)
    return width.typed == HAS_ROWS or width.typed in (9, 16, 25, 36) or width.with_qu in (9, 16, 25, 36)


cdef bint may_be_title(Slice line, int width) noexcept nogil:
    """Whether it is two words of four letters or more, is only dashes, or is too short for 3x3 and gives no size."""
    cdef Slice word
    if width == HAS_ROWS and line.start[0] not in b"[(" and not has_byte(line, b"/"):
        return next_token(&line, &word) and width_of(word).typed > 3 and next_token(&line, &word) and is_blank(line)
    return line.start[0] == b"-" and count_byte(line, b"-") == size_of(line) or 0 < width < 9 and not take_number(&line)


cdef struct RowBlock:
    # Lines that may be the rows of one board.
    Slice text  # the part of it that is in the text being fed
    int64_t first_line, last_line
    int lines
    int lines_due  # by a header or the size, or 0
    Width first
    bint has_header, differs_typed, differs_with_qu, is_double_spaced


@cython.final
cdef class LineSplitter:
    """refuse(kind, line, text, rows, width) hears of lines that fit no layout, or both."""

    cdef Shape size
    cdef bint are_lines, are_blocks, is_named  # neither of the first two, until a board has decided
    cdef object refuse
    cdef RowBlock block
    cdef list earlier  # the block's text from earlier feeds
    cdef int64_t run, last_line  # whole boards on consecutive lines
    cdef int run_width  # the tiles of each, or 0 if they differ

    def __cinit__(self, size, layout, refuse):
        self.size, self.refuse, self.earlier = shape_of(size), refuse, []
        self.are_lines, self.are_blocks, self.is_named = layout == "lines", layout == "blocks", layout != "auto"

    def feed(self, Chunk chunk not None, int64_t line, bytes lines not None):
        cdef Slice rest = slice_of(lines)
        cdef const uint8_t* end
        cdef size_t boards_before = chunk.texts.count
        self.block.text = Slice(rest.start, rest.start)
        try:
            while size_of(rest):
                end = <const uint8_t*>memchr(rest.start, b"\n", size_of(rest))
                end = rest.end if end == NULL else end
                self.take(chunk, line, Slice(rest.start, end))
                rest.start, line = end + (end < rest.end), line + 1
            if self.block.lines:
                self.earlier.append(self.block.text.start[:rest.end - self.block.text.start])
        finally:
            self.block.text = Slice(NULL, NULL)
            if chunk.texts.count > boards_before:
                chunk.texts.owners.append(lines)

    cdef int take(self, Chunk chunk, int64_t line, Slice raw) except -1:
        cdef Slice text = trimmed(raw)
        cdef RowBlock* block = &self.block
        if self.are_lines:
            return self.add_line(chunk, line, text)
        if is_blank(text):  # only a size can tell rows with a blank line after each from small boards
            return 0 if block.has_header or block.lines_due and block.is_double_spaced else self.close_block(chunk)
        cdef Shape header = header_of(text)
        if header.rows:
            self.close_block(chunk)
            self.are_blocks, block.has_header, block.lines_due = True, True, header.rows + 1
        cdef Width width = Width(-1, -1) if block.has_header else width_of(text)
        cdef bint is_next_row = block.lines and width.typed != HAS_ROWS and width.with_qu == block.first.with_qu
        if self.is_named or is_next_row or not is_whole(width, self.size):
            return self.add_row(chunk, line, raw, width)
        if self.are_blocks and not self.size.rows and width.typed != HAS_ROWS:
            return self.add_row(chunk, line, raw, width)  # a row of a wider board
        self.are_lines = not self.are_blocks and not self.is_board_shaped()
        self.close_block(chunk)
        if self.are_lines:
            return self.add_line(chunk, line, text)
        self.refuse("mixed", line, text.start[:size_of(text)], 1, 1)
        return 0

    cdef int add_line(self, Chunk chunk, int64_t line, Slice text) except -1:
        if size_of(text) == 2 and text.start[0] == text.start[1] == b'"':  # a missing board, in a CSV of one column
            return chunk.add_text(text_at(text.start, 0), line)
        if is_blank(text):
            return 0
        if self.is_named or self.size.rows:
            return chunk.add_text(text_at(text.start, size_of(text)), line)
        cdef int width = width_of(text).typed
        if line > self.last_line + 1:
            if 4 < self.run == self.run_width:  # a square of tiles, then a blank line
                self.refuse("square", self.last_line + 1 - self.run, b"", self.run, self.run)
            self.run = 0
        self.run_width = width if not self.run or width == self.run_width else 0
        self.run, self.last_line = self.run + 1, line
        if may_be_title(text, width):
            self.refuse("title", line, text.start[:size_of(text)], 1, 1)
            return 0
        return chunk.add_text(text_at(text.start, size_of(text)), line)

    cdef int add_row(self, Chunk chunk, int64_t line, Slice raw, Width width) except -1:
        cdef RowBlock* block = &self.block
        if not block.lines:
            if self.size.rows and not self.are_blocks and not self.may_be_row(raw, width):
                return chunk.add_text(text_at(raw.start, size_of(raw)), line)
            block.text.start, block.first_line, block.first = raw.start, line, width
            if self.size.rows and not block.has_header:
                block.lines_due = self.size.rows * (self.size.columns if width.with_qu == 1 == size_of(raw) else 1)
        block.is_double_spaced = not block.lines or line > block.last_line + 1
        block.differs_typed |= width.typed != block.first.typed
        block.differs_with_qu |= width.with_qu != block.first.with_qu
        block.text.end, block.last_line, block.lines = raw.end, line, block.lines + 1
        if block.lines == MOST_UNSIZED_ROWS and not block.lines_due and not self.is_named:
            self.refuse("oblong", block.first_line, b"", block.lines, self.block_width())
        return self.close_block(chunk) if block.lines == block.lines_due else 0

    cdef bint may_be_row(self, Slice raw, Width width) noexcept:
        """Of a board of the size given. Between a spreadsheet's delimiters, a count of tiles would miss the holes."""
        cdef bint has_cells = has_byte(raw, b",") or has_byte(raw, b";") or has_byte(raw, b"\t")
        return has_cells or self.size.columns in (1, width.typed, width.with_qu) or width.with_qu == 1

    cdef int block_width(self) noexcept:
        cdef RowBlock* block = &self.block
        return block.first.with_qu if block.differs_typed or block.first.with_qu == block.lines else block.first.typed

    cdef bint is_board_shaped(self) noexcept:
        """Whether the block is square, or has short rows and is nearly so. Others could be several boards."""
        cdef int rows = self.block.lines, width = self.block_width()
        return rows > 1 and (rows == width or width < 8 and width < 2 * rows < 4 * width)

    cpdef int close_block(self, Chunk chunk) except -1:
        cdef RowBlock block = self.block
        cdef Slice text = block.text, row
        cdef int width = self.block_width()
        cdef bint is_clear = block.lines_due or self.is_board_shaped()
        if not block.lines:
            return 0
        if self.earlier:
            joined = b"".join([*self.earlier, text.start[:size_of(text)] if size_of(text) else b""])
            text, self.earlier = slice_of(joined), []
            chunk.texts.owners.append(joined)
        memset(&self.block, 0, sizeof(RowBlock))
        if self.are_lines or block.lines == 1 and not is_clear:  # a whole board follows them, or it is alone
            while block.first_line <= block.last_line and next_part(&text, b"\n", &row):
                self.add_line(chunk, block.first_line, trimmed(row))
                block.first_line += 1
            return 0
        self.are_blocks |= is_clear
        if not is_clear and width > 0 and not (block.differs_typed and block.differs_with_qu):
            self.refuse("oblong", block.first_line, text.start[:size_of(text)], block.lines, width)
            return 0
        return chunk.add_text(text_at(text.start, size_of(text)), block.first_line)
