# Rewrite the common forms of a board as clean text, without the GIL: spaced tiles, Qu inline, a header, and lists.
#
# grammar.py defines every form. This only finds rows and tiles where it cannot differ from that, and declines all else.
# It does not check the tiles, since the core does as it reads the clean text.

from fastboggle._core.board.native cimport Rewriter, Texts, shape_of, text_at
from fastboggle._core.board.tiles cimport NEXT_ROW, NEXT_TILE, OBJECT, ROW_OF_TILES, ROWS, Shape, Text

cdef enum:
    DECLINED = -1
    RAGGED = -2


cdef struct Writer:
    uint8_t* out
    bint inline_qu, has_small_letter
    int cells
    int row_end, columns  # flat text gets a "/" after `row_end` tiles, and then after each row. Otherwise it is -1


cdef inline void put_byte(Writer* writer, uint8_t byte) noexcept nogil:
    writer.out[0] = byte | 32 if b"A" <= byte <= b"Z" and byte != b"I" else byte
    writer.out += 1


cdef inline void put_tile(Writer* writer, Slice tile) noexcept nogil:
    """With the "/" before it, this is at most three bytes for each byte of the tile and of what parted it."""
    cdef bint is_long = size_of(tile) > 1 and tile.start[0] != b"[" and (starts_with_qu(tile) or not is_one_tile(tile))
    cdef Py_ssize_t i
    if writer.cells == writer.row_end:
        put_byte(writer, b"/")
        writer.row_end += writer.columns
    writer.cells += 1
    if is_long or not size_of(tile):
        put_byte(writer, b"[" if is_long else b".")
    for i in range(size_of(tile)):
        put_byte(writer, tile.start[i])
        writer.has_small_letter |= tile.start[i] >= b"a"
    if is_long:
        put_byte(writer, b"]")


cdef bint put_row(Writer* writer, Slice row, bint is_listed) noexcept nogil:
    cdef Slice token, rest = row
    cdef int gaps = -1
    if is_listed and size_of(row) > 1 and row.start[0] == ROW_OF_TILES:
        rest.start += 2
        while next_part(&rest, NEXT_TILE, &token):
            if not is_one_tile(token) and (has_byte(token, b"[") or has_byte(token, b"]")):
                return False
            put_tile(writer, token)
        return True
    if next_token(&rest, &token) and is_blank(rest):
        while size_of(token):
            put_tile(writer, next_tile(&token, writer.inline_qu))
        return rest.start == rest.end or not (has_byte(row, b",") or has_byte(row, b";") or has_byte(row, b"\t"))
    rest = row
    while next_token(&rest, &token):
        if not is_one_tile(token):
            return False
        put_tile(writer, token)
        gaps += 1
    # Any other delimiters could stand for a spreadsheet's empty cells, or part rows.
    return count_byte(row, b",") in (0, gaps) and count_byte(row, b";") in (0, gaps) and count_byte(row, 9) in (0, gaps)


cdef int put_rows(Writer* writer, Slice text, uint8_t separator) noexcept nogil:
    """Returns how many there are, DECLINED or RAGGED."""
    cdef Slice row
    cdef int rows = 0, columns = 0
    cdef bint is_ragged = False
    while next_part(&text, separator, &row):
        if rows:
            put_byte(writer, b"/")
        if is_blank(row) or not put_row(writer, row, separator == NEXT_ROW) or writer.cells > MOST_CELLS:
            return DECLINED
        rows, columns = rows + 1, columns or writer.cells
        is_ragged |= writer.cells != <int64_t>rows * columns
    return RAGGED if is_ragged else rows


cdef uint8_t separator_of(Slice* text, Shape* size) noexcept nogil:
    """What parts the rows of a text, or 0 to decline it. This takes off any header, and any final separator."""
    cdef Slice first, rest = text[0]
    next_part(&rest, b"\n", &first)
    cdef Shape header = header_of(first)
    if header.rows and rest.start != NULL and not size.rows:
        size[0], text[0] = header, rest
    while size_of(text[0]) and byte_before(text.end) in b"\n ":
        text.end -= 1
    if has_byte(text[0], b"\r") or has_byte(text[0], b"/") and has_byte(text[0], b"\n"):
        return 0
    if has_byte(text[0], b"/"):
        text.end -= byte_before(text.end) == b"/"
        return b"/"
    rest = text[0]
    if has_byte(rest, b"\n") or not next_token(&rest, &first) or is_blank(rest) or is_one_tile(first):
        return b"\n"
    return 0 if has_byte(rest, b",") or has_byte(rest, b";") or has_byte(rest, b"\t") else b" "


cdef Py_ssize_t rewrite_board(Writer* writer, Text source, Shape* shape, bint qu, uint8_t* room) noexcept nogil:
    """Returns the size of the clean text, or 0. Only if the rows as typed give no board is each "qu" one tile."""
    cdef Slice text = Slice(source.start + (source.kind == ROWS and source.size > 0), source.start + source.size)
    cdef Shape size = shape[0]
    cdef uint8_t separator = NEXT_ROW if source.kind == ROWS else separator_of(&text, &size)
    cdef int attempt, rows, columns
    for attempt in range(1 + qu if separator and not (source.kind == ROWS and has_byte(text, b"/")) else 0):
        writer[0] = Writer(room, attempt, False, 0, -1, 0)
        rows = put_rows(writer, text, separator)
        if rows == 1 and separator == b"\n":  # flat, so it is written again once its rows are known
            rows = size.rows or <int>sqrt(writer.cells)
            columns = size.columns or rows
            if writer.cells != <int64_t>rows * columns:
                continue
            writer[0] = Writer(room, attempt, False, 0, columns, columns)
            put_rows(writer, text, separator)
        if rows == DECLINED:
            break
        columns = writer.cells // rows
        if rows == RAGGED or size.rows and (rows != size.rows or columns != size.columns):
            continue
        if columns < 3 and (separator == b" " or separator == NEXT_ROW and text.start[0] != ROW_OF_TILES):
            break  # these could be long tiles
        if not size.rows and separator in b" \n" and rows != columns and (columns > 7 or rows > 2 * columns):
            break  # and these several boards
        is_mixed_case = writer.has_small_letter and not b"a" <= text.start[0] <= b"z"
        if not size.rows and separator == b"\n" and rows == columns + 1 and is_mixed_case:
            break  # and this a title above a square
        if rows == 1 < columns:
            put_byte(writer, b"/")  # "abcd" would read back as 2x2
        shape[0] = Shape(rows, columns)
        return writer.out - room
    return 0


cdef class BoardRewriter(Rewriter):
    cdef size_t room_for(self, Text text) noexcept nogil:
        return 0 if text.kind == OBJECT or text.size > INT32_MAX // 4 else 3 * <size_t>text.size + 8

    cdef Text rewrite(self, Text text, Shape* shape, bint qu, uint8_t* room) noexcept nogil:
        cdef Writer writer
        return text_at(room, rewrite_board(&writer, text, shape, qu, room))


def rewritten(board, size, bint qu):
    """The clean text, which is empty if it was declined, the size, and whether Qu is inline."""
    cdef Texts texts = Texts((board,))
    cdef Shape shape = shape_of(size)
    cdef Writer writer = Writer(NULL, False, False, 0, -1, 0)
    cdef size_t needed = BoardRewriter().room_for(texts.items[0])
    cdef uint8_t* room = texts.room_for(needed)
    clean = room[:rewrite_board(&writer, texts.items[0], &shape, qu, room) if needed else 0]
    return clean, (shape.rows, shape.columns), writer.inline_qu
