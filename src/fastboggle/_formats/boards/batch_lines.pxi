# Batch files of lines: tell whole boards from the rows of a block.
#
# The reading is sure where the file or an option marks a board's extent. Otherwise it goes by the number of tiles, and
# each run of lines is checked against the other reading: see `check_join` and `end_paragraph`.

from fastboggle._core.board.native cimport shape_of, text_at
from fastboggle._core.board.tiles cimport Shape

cdef enum:
    FEWEST_IN_A_BOARD = 8  # tiles; shorter lines are surely rows

cdef int MOST_BLOCK_ROWS = _limits.BLOCK_ROWS


class TooManyRows(Exception):
    """Its argument is the block's first line."""


cdef inline bint is_whole(int tiles, Shape size) noexcept nogil:
    return tiles == HAS_ROWS or (tiles == size.rows * size.columns if size.rows else tiles in (9, 16, 25, 36))


def looks_whole(bytes line not None, size):
    cdef Width width = Width(FAULTY, FAULTY) if is_blank(slice_of(line)) else width_of(trimmed(slice_of(line)))
    return is_whole(width.typed, shape_of(size)) or is_whole(width.with_qu, shape_of(size))


cdef struct RowBlock:
    # Lines that may be the rows of one board.
    Slice text  # the part of it that is in the text being fed
    int64_t first_line, last_line
    int rows
    int rows_due  # that a header promises
    int answered  # leading lines that can be no row, and so were given out at once as bad boards
    Width first, last
    bint differs_typed, differs_with_qu, has_other_than_boards, has_row_of_size, is_double_spaced


cdef struct Paragraph:
    # The lines between two blank ones.
    int64_t first_line, lines
    int width  # if each is a whole board of so many tiles, or else 0


@cython.final
cdef class LineSplitter:
    """doubt(is_joined, first line, last line, lines, width) hears of an unsure reading.

    add_record(chunk, line, text) takes a line of JSON Lines, and with `are_records` every line.
    """

    cdef Shape size
    cdef bint are_lines, are_blocks, are_records, follows_board  # with no blank line between
    cdef object doubt, add_record
    cdef RowBlock block
    cdef list earlier  # the block's text from earlier feeds
    cdef Paragraph paragraph, previous
    cdef int lone_fours  # lines of four tiles in a row, each with a blank line after it

    def __cinit__(self, size, layout, bint are_records, doubt, add_record):
        self.size, self.doubt, self.add_record, self.earlier = shape_of(size), doubt, add_record, []
        self.are_lines, self.are_blocks, self.are_records = layout == "lines", layout == "blocks", are_records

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
            if self.block.rows > self.block.answered:
                self.earlier.append(self.block.text.start[:rest.end - self.block.text.start])
        finally:
            self.block.text = Slice(NULL, NULL)
            if chunk.texts.count > boards_before:
                chunk.texts.owners.append(lines)

    def hurry(self, Chunk chunk not None):
        """For a writer that awaits an answer: give out a line that is only just possible as the start of a block."""
        if self.block.rows == 1 and not self.block.rows_due:
            if not self.block.has_other_than_boards or self.block.first.typed == FAULTY and self.block.answered == 0:
                self.close(chunk, self.block.first.typed == FAULTY)

    def finish(self, Chunk chunk not None):
        self.close(chunk, False)
        self.end_paragraph()

    cdef int take(self, Chunk chunk, int64_t line, Slice raw) except -1:
        cdef Slice text = trimmed(raw), rest = text
        cdef Width width = Width(HAS_ROWS, HAS_ROWS)
        cdef RowBlock* block = &self.block
        cdef bint is_no_row
        if size_of(text) == 2 and text.start[0] == text.start[1] == b'"' and not block.rows:
            if self.follows_board or self.are_lines:  # a missing board, as a CSV of one column has it
                return chunk.add_text(text_at(text.start, 0), line)
        if is_blank(text):
            # Only a size can tell rows with a blank line after each from small boards.
            if not block.rows_due and not (block.has_row_of_size and block.is_double_spaced):
                self.close(chunk, False)
            self.follows_board = False
            return self.end_paragraph()
        cdef bint is_record = self.are_records or text.start[0] == b"{" and byte_before(text.end) == b"}"
        cdef Shape header = Shape(-1, -1) if is_record or self.are_lines else take_header(&rest)
        cdef bint is_header = header.rows > 0 < header.columns and is_blank(rest)
        if is_header and take_number(&text) >= 0 and is_blank(text):
            return self.add_row(chunk, line, raw, Width(FAULTY, FAULTY), header.rows > 99)  # one number for both
        text = trimmed(raw)
        if is_header and <int64_t>header.rows * header.columns <= MOST_CELLS:
            self.close(chunk, False)
            block.rows_due, self.follows_board = header.rows, False
            return self.add_row(chunk, line, raw, Width(FAULTY, FAULTY), False)
        if not is_record and not self.are_lines:
            if block.rows_due or self.are_blocks:
                return self.add_row(chunk, line, raw, Width(FAULTY, FAULTY), False)
            width = width_of(text)
            if not self.is_board(width):
                is_no_row = block.rows == block.answered and self.is_no_row(raw, width)
                return self.add_row(chunk, line, raw, width, is_no_row)
        self.close(chunk, True)
        self.follows_board = True
        self.count_line(line, width.typed if not self.size.rows and is_whole(width.typed, self.size) else 0)
        if is_record:
            self.add_record(chunk, line, text.start[:size_of(text)].decode("utf-8", "surrogateescape"))
            return 0
        return chunk.add_text(text_at(text.start, size_of(text)), line)

    cdef inline bint fits_size(self, Width width) noexcept:
        return self.size.rows and (width.typed == self.size.columns or width.with_qu == self.size.columns)

    cdef inline bint is_board(self, Width width) noexcept:
        """A line that is whole only with Qu inline could be a row, unless its place or the size says not."""
        if is_whole(width.with_qu, self.size) and not is_whole(width.typed, self.size):
            return self.follows_board or self.size.rows > 0 == self.block.rows and not self.fits_size(width)
        cdef bint is_row = self.block.rows > 0 and width.with_qu == self.block.last.with_qu
        return is_whole(width.typed, self.size) and (is_whole(width.with_qu, self.size) or not is_row)

    cdef bint is_no_row(self, Slice raw, Width width) noexcept:
        """Between a spreadsheet's delimiters, the count of tiles would miss the holes."""
        if has_byte(raw, b",") or has_byte(raw, b";") or has_byte(raw, b"\t"):
            return False
        cdef bint is_misfit = self.size.columns > 1 and not self.fits_size(width) and not is_digit(raw.start[0])
        return width.typed == FAULTY or is_misfit

    cdef int add_row(self, Chunk chunk, int64_t line, Slice raw, Width width, bint is_no_row) except -1:
        cdef RowBlock* block = &self.block
        self.count_line(line, 0)
        if not block.rows:
            block.first = width
        if block.rows == block.answered:
            block.text.start, block.first_line = raw.start, line
            if is_no_row:
                block.answered += 1
                chunk.add_text(text_at(raw.start, size_of(raw)), line)
        block.is_double_spaced = not block.rows or line > block.last_line + 1
        block.differs_typed |= width.typed != block.first.typed or width.typed == FAULTY
        block.differs_with_qu |= width.with_qu != block.first.with_qu or width.typed == FAULTY
        block.has_other_than_boards |= not is_whole(width.with_qu, self.size)
        block.has_row_of_size |= self.fits_size(width)
        block.text.end, block.last_line, block.last, block.rows = raw.end, line, width, block.rows + 1
        if block.rows - block.answered > MOST_BLOCK_ROWS:
            raise TooManyRows(block.first_line)
        # Lines that are whole boards only with Qu inline wait until it is clear that they are not rows.
        cdef int most = self.size.rows if self.size.rows or block.has_other_than_boards else 3
        if block.rows == (block.rows_due + 1 if block.rows_due else most):
            self.close(chunk, False)
        return 0

    cdef inline int close(self, Chunk chunk, bint touches_board) except -1:
        return self.close_block(chunk, touches_board or self.follows_board) if self.block.rows else 0

    cdef int close_block(self, Chunk chunk, bint touches_board) except -1:
        cdef RowBlock block = self.block
        cdef Slice text = block.text, row
        if self.earlier:
            joined = b"".join([*self.earlier, text.start[:size_of(text)] if size_of(text) else b""])
            text, self.earlier = slice_of(joined), []
            chunk.texts.owners.append(joined)
        memset(&self.block, 0, sizeof(RowBlock))
        # Among whole boards, lines that form no rectangle are bad boards, one each, so that results stay in step.
        cdef bint is_ragged = block.differs_typed and block.differs_with_qu
        cdef bint is_no_block = is_ragged or self.size.rows > 0 and not block.has_row_of_size
        self.follows_board = not block.rows_due and (not block.has_other_than_boards or touches_board and is_no_block)
        if block.rows == block.answered:
            return 0
        if self.follows_board:
            while next_part(&text, b"\n", b"\n", &row):
                if not is_blank(row):
                    chunk.add_text(text_at(row.start, size_of(row)), block.first_line)
                block.first_line += 1
            return 0
        if not block.answered:
            chunk.add_text(text_at(text.start, size_of(text)), block.first_line)
        if block.rows_due or self.size.rows or block.first.typed == FAULTY and not block.answered:
            return 0  # marked by a header or an option
        return self.check_join(block, touches_board)

    cdef int check_join(self, RowBlock block, bint touches_board) except -1:
        """A square is sure. So are short rows that stand apart and are nearly one."""
        cdef Width last = block.last
        cdef int rows = block.rows, width = last.with_qu if block.differs_typed or last.with_qu == rows else last.typed
        self.lone_fours = self.lone_fours + 1 if rows == 1 and width == 4 else 0
        if self.lone_fours == 4:
            self.doubt(False, block.last_line, block.last_line, 4, 4)
        if 1 < rows != width and (touches_board or width >= FEWEST_IN_A_BOARD or not width < 2 * rows < 4 * width):
            self.doubt(True, block.last_line - rows + 1, block.last_line, rows, width)
        return 0

    cdef inline void count_line(self, int64_t line, int width) noexcept:
        if not self.paragraph.lines:
            self.paragraph.first_line, self.paragraph.width = line, width
        self.paragraph.lines += 1
        self.paragraph.width *= width == self.paragraph.width

    cdef int end_paragraph(self) except -1:
        """A few whole boards of one length could be rows, and so could any number if the next paragraph has as many."""
        cdef Paragraph it = self.paragraph
        if it.lines:
            if it.width and (3 <= it.lines <= it.width or 1 < it.lines == self.previous.lines and self.previous.width):
                self.doubt(False, it.first_line, it.first_line + it.lines - 1, it.lines, it.width)
            self.previous, self.paragraph.lines = it, 0
        return 0
