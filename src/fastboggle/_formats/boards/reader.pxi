# The grammar of a board: any form in, canonical text out. Its parts are tokens.pxi, layout.pxi and writer.pxi.
#
# Two other places know some of the syntax: _core/board/clean_text.pxi reads canonical text at speed, and Tile, in
# special_tiles.py, reads one canonical tile.

from fastboggle._core.board.native cimport Rewriter, Texts, shape_of, text_at
from fastboggle._core.board.tiles cimport NEXT_ROW, NEXT_TILE, OBJECT, ROW_OF_TILES, ROWS, Shape, Text
from fastboggle._core.memory cimport resized

cdef int MOST_BOARD_BYTES = _limits.BOARD_BYTES


cdef bint put_listed(Writer* writer, Slice items, uint8_t mark) noexcept nogil:
    cdef Slice tile
    while next_part(&items, mark, mark, &tile):
        if not put_tile(writer, trimmed(tile)):
            return False
    return True


cdef bint put_cells(Writer* writer, Slice row, uint8_t delimiter, const uint8_t* used) noexcept nogil:
    cdef Slice cell, tile
    while next_part(&row, delimiter, b";" if delimiter == b"," else delimiter, &cell):
        next_token(&cell, &tile)
        if used[0] and not put_tile(writer, tile):
            return False
        used += 1
    return True


cdef bint put_tokens(Writer* writer, Slice row, bint is_one_wide) noexcept nogil:
    """Several tokens are a tile each. One alone is a run of tiles, unless the size leaves room for only one."""
    cdef Slice token
    if not next_token(&row, &token):
        return True
    if is_blank(row) and not (is_one_wide and is_one_tile(token)):
        return put_run(writer, token)
    while put_tile(writer, token):
        if not next_token(&row, &token):
            return True
    return False


cdef inline uint8_t delimiter_of(Rows rows, uint8_t* used) noexcept nogil:
    """That of a spreadsheet's cells, or 0."""
    if (has_byte(rows.rest, b",") or has_byte(rows.rest, b";")) and find_spreadsheet(rows, b",", used):
        return b","
    return 9 if has_byte(rows.rest, b"\t") and find_spreadsheet(rows, b"\t", used) else 0


cdef bint put_flat_tiles(Writer* writer, const Layout* layout) noexcept nogil:
    if layout.rows.separator == NEXT_ROW:
        return put_listed(writer, layout.rows.rest, NEXT_ROW)
    return put_tokens(writer, layout.rows.rest, layout.size.rows == 1 == layout.size.columns)


cdef bint put_flat(Writer* writer, const Layout* layout, Shape* shape) noexcept nogil:
    """The rows' ends follow from the number of tiles. Unless that is known and fits, a first pass counts them."""
    cdef uint8_t* start = writer.out
    cdef Shape size = layout.size
    cdef int cells = layout.tiles_apart, side
    cdef bint is_counted = False
    writer.fault.line, writer.fault.row = layout.rows.line, 0
    while True:
        side = <int>sqrt(cells)
        shape[0] = size if size.rows else Shape(side, side)
        if 0 < cells == <int64_t>shape.rows * shape.columns:
            writer.out, writer.cells, writer.row_end, writer.columns = start, 0, shape.columns, shape.columns
            return put_flat_tiles(writer, layout)
        if is_counted:
            writer.fault.found, writer.fault.expected = Shape(1, cells), size
            return fail(writer, "count" if size.rows else "no square", Slice(start, writer.out))
        if not put_flat_tiles(writer, layout):
            return False
        cells, is_counted = writer.cells, True


cdef bint put_rows(Writer* writer, const Layout* layout, Shape* shape, uint8_t* used) noexcept nogil:
    """Of rows that differ, the first and the first unlike it are noted, and the one with less support is blamed."""
    cdef Rows rows = layout.rows
    cdef Slice row
    cdef Fault[2] noted
    cdef int before, length, support = 0, kinds = 0, which
    cdef uint8_t* start
    cdef uint8_t delimiter = 0 if layout.has_lists else delimiter_of(rows, used)
    cdef bint is_sound
    shape[0] = Shape(0, 0)
    if not delimiter and not layout.has_lists and are_whole_boards(rows):
        return fail(writer, "whole boards")
    while next_row(&rows, &row):
        if shape.rows:
            put_byte(writer, b"/")
        shape.rows, before, start = shape.rows + 1, writer.cells, writer.out
        writer.fault.line, writer.fault.row = rows.line, shape.rows
        if rows.separator == b"\n" and has_byte(row, b"/"):
            return fail(writer, "slash")
        row = trimmed(row) if rows.separator == NEXT_ROW else row
        if layout.has_lists and size_of(row) and row.start[0] == ROW_OF_TILES:
            is_sound = size_of(row) == 1 or put_listed(writer, Slice(row.start + 2, row.end), NEXT_TILE)
        else:
            delimiter = delimiter_of(Rows(row, ONE_ROW, 0), used) if layout.has_lists else delimiter
            if delimiter:
                is_sound = put_cells(writer, row, delimiter, used)
            else:
                is_sound = put_tokens(writer, row, layout.size.columns == 1 and rows.separator != EACH_TOKEN)
        if not is_sound:
            return False
        length = writer.cells - before
        which = kinds > 0 and length != noted[0].found.columns
        if which == kinds:
            noted[which], kinds = writer.fault, kinds + 1
            noted[which].text, noted[which].found = Slice(start, writer.out), Shape(shape.rows, length)
        support += (length == noted[0].found.columns) - (which == 1 and length == noted[1].found.columns)
    if kinds > 1:
        which = noted[0].found.columns == layout.size.columns or support >= 0
        which &= not layout.size.rows or noted[1].found.columns != layout.size.columns
        writer.fault = noted[which]
        writer.fault.expected = noted[1 - which].found
        return fail(writer, "ragged", writer.fault.text)
    if not writer.cells:
        return fail(writer, "empty")
    shape.columns = noted[0].found.columns
    writer.fault.found, writer.fault.expected, writer.fault.line = shape[0], layout.size, 0
    if layout.size.rows:
        return layout.size.rows == shape.rows and layout.size.columns == shape.columns or fail(writer, "size")
    if rows.separator == b"\n" and shape.rows > shape.columns:
        writer.fault.line = second_square(layout.rows, shape.columns)
    return not writer.fault.line or fail(writer, "squares")


cdef bint has_qu(Slice text) noexcept nogil:
    while text.start < text.end and not starts_with_qu(text):
        text.start += 1
    return text.start < text.end


cdef bint has_lone_return(Slice text) noexcept nogil:
    cdef Slice part
    if has_byte(text, b"\r"):
        while next_part(&text, b"\r", b"\r", &part):
            if text.start != NULL and text.start < text.end and text.start[0] != b"\n":
                return True
    return False


cdef inline size_t rewriting_room(Text text) noexcept nogil:
    if text.kind == OBJECT or text.size > MOST_BOARD_BYTES:
        return 0
    return 4 * <size_t>text.size + 2 * MOST_TILE_BYTES


cdef bint read_board(Writer* writer, Text source, Shape* shape, bint qu, uint8_t* room) noexcept nogil:
    """The canonical text is from `room` to writer.out. Needs rewriting_room(source) bytes of room.

    That text is at most three bytes for each one read. After it comes room to mark columns.
    """
    cdef uint8_t* spare = room + 3 * <size_t>source.size + MOST_TILE_BYTES
    cdef Slice text = Slice(source.start, source.start + source.size)
    cdef Layout layout = Layout(Rows(text, ONE_ROW, 0), shape[0], False, 0, False)
    cdef int attempt
    if source.kind != ROWS and (is_literal(text) or has_lone_return(text)):
        return fail(writer, "literal")
    if not (lay_out_list(writer, &layout, text) if source.kind == ROWS else lay_out_text(writer, &layout, text)):
        return False
    # Only if the rows as typed give no rectangle is each "qu" one tile. If that fails too, the first fault is told.
    for attempt in range(3):
        writer.out, writer.cells, writer.row_end, writer.inline_qu = room, 0, -1, attempt == 1
        if put_flat(writer, &layout, shape) if layout.is_flat else put_rows(writer, &layout, shape, spare):
            if shape.rows == 1 < shape.columns:
                put_byte(writer, b"/")  # "abcd" would read back as 2x2
            return True
        if not qu or not has_qu(text) or strcmp(writer.fault.kind, "squares") == 0:
            break
    return False


cdef class BoardRewriter(Rewriter):
    """The core's way in to this reader."""

    cdef size_t room_for(self, Text text) noexcept nogil:
        return rewriting_room(text)

    cdef Text rewrite(self, Text text, Shape* shape, bint qu, uint8_t* room) noexcept nogil:
        cdef Writer writer
        memset(&writer, 0, sizeof(Writer))
        if not read_board(&writer, text, shape, qu, room):
            writer.out = room
        return text_at(room, writer.out - room)


def canonical_board(board, size, bint qu, bint is_prepared):
    """For one_board.py: the canonical text, the size and whether Qu is inline; or else a fault, a longer tuple."""
    cdef Texts texts = Texts((board,))
    cdef Text text = texts.items[0]
    cdef Shape shape = shape_of(size)
    cdef Writer writer
    memset(&writer, 0, sizeof(Writer))
    writer.is_prepared = is_prepared
    if not rewriting_room(text):
        fail(&writer, <const char*>"literal" if text.kind == OBJECT else <const char*>"bytes")
        return describe_fault(&writer.fault)
    cdef uint8_t* room = <uint8_t*>resized(NULL, rewriting_room(text), 1)
    try:
        if not read_board(&writer, text, &shape, qu, room):
            return describe_fault(&writer.fault)
        return PyUnicode_DecodeUTF8(<char*>room, writer.out - room, NULL), (shape.rows, shape.columns), writer.inline_qu
    finally:
        free(room)


def looks_literal(bytes text not None):
    return is_literal(slice_of(text))


def look_like_tiles(bytes tokens not None):
    return are_tiles(counts_of(slice_of(tokens)))
