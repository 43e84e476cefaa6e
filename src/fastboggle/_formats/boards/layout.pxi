# Find the rows and the tiles in any form of one board.

from fastboggle._core.board.tiles cimport NEXT_ROW, NEXT_TILE, ROW_OF_TILES, Shape

cdef enum:
    ONE_ROW = 0  # with the bytes that can lie between rows, and " " for any space
    EACH_TOKEN = 1


cdef struct Rows:
    Slice rest
    uint8_t separator
    int line  # of the row last taken


cdef struct Layout:
    Rows rows
    Shape size  # that was asked for, or that a first line gives
    bint is_flat  # one run of tiles, to be cut into rows
    int tiles_apart  # in flat text, or 0 if they run together
    bint has_lists  # of tiles


cdef int take_number(Slice* text) noexcept nogil:
    """-1 if there is none. A number that is too large for any size comes out as just too large."""
    cdef int number = -1
    while text.start < text.end and is_digit(text.start[0]):
        number = min(10 * max(number, 0) + text.start[0] - 48, MOST_CELLS + 1)
        text.start += 1
    return number


cdef Shape take_header(Slice* text) noexcept nogil:
    """Take "rows columns", "rows x columns" or one number for both off the start. The rows are -1 if it has none."""
    cdef Slice rest = text[0], after
    cdef int rows, columns
    while rest.start < rest.end and (is_space(rest.start[0]) or rest.start[0] == b'"'):
        rest.start += 1
    rows = take_number(&rest)
    after = rest
    while rows >= 0 and after.start < after.end and after.start[0] in b' \t,;xX"':
        after.start += 1
    columns = take_number(&after)
    rest = rest if columns < 0 else after
    if rows < 0 or rest.start < rest.end and not is_separator(rest.start[0]):
        return Shape(-1, -1)
    text[0] = rest
    return Shape(rows, rows if columns < 0 else columns)


cdef inline bint next_row(Rows* rows, Slice* row) noexcept nogil:
    cdef uint8_t separator = rows.separator
    cdef const uint8_t* at
    if separator == EACH_TOKEN:
        return next_token(&rows.rest, row)
    while rows.rest.start != NULL:
        if separator == ONE_ROW or separator == b" ":
            row[0], rows.rest.start, at = rows.rest, NULL, rows.rest.start
            while separator and at < row.end and not is_space(at[0]):
                at += 1
            if separator and at < row.end:
                row.end, rows.rest.start = at, at + 1
        elif separator == b"\n":
            at = <const uint8_t*>memchr(rows.rest.start, separator, size_of(rows.rest))
            row[0], rows.rest.start = rows.rest, NULL
            if at != NULL:
                row.end, rows.rest.start = at, at + 1
        else:
            next_part(&rows.rest, separator, separator, row)
        if separator == b"\n":
            rows.line, at = rows.line + 1, row.end
            while at > row.start and byte_before(at) in b"/ \t\r":  # a line may end in a slash
                at -= 1
                row.end = at if at[0] == b"/" else row.end
        if separator == b"/" or separator >= NEXT_TILE or not is_blank(row[0]):
            return True
    return False


cdef inline bint are_tiles(Counts counts) noexcept nogil:
    """Whether separated pieces of text are single tiles, as in "e qu t t", rather than rows, as in "snrt oiel"."""
    return 2 * counts.singles > counts.count or 2 * counts.singles == counts.count and counts.most_characters <= 2


cdef inline bint fills_board(Counts counts, Shape size) noexcept nogil:
    """Whether there is one tile for each cell. Four rows of four letters are not the tiles of a 2x2 board."""
    return counts.count == <int64_t>size.rows * size.columns and counts.longs < counts.count


cdef void lay_out_line(Layout* layout, Slice line) noexcept nogil:
    cdef Rows rows
    cdef Slice row, rest = line
    cdef Counts counts
    cdef int count, first, parts, agree
    cdef const char* separators = b";,\t "  # as in "a b c; d e f"
    cdef uint8_t separator, choice
    layout.rows.rest = line
    if has_byte(line, b"/"):
        while line.start[0] == b'"':
            line.start += 1
        while byte_before(line.end) == b'"':
            line.end -= 1
        layout.rows.rest, layout.rows.separator = Slice(line.start, line.end - (byte_before(line.end) == b"/")), b"/"
        return
    for choice in range(4):  # Cython 3.1 needs the GIL to loop over bytes
        separator = separators[choice]
        rows, parts, first, agree = Rows(line, separator, 0), 0, 0, has_byte(line, separator)
        while agree and next_row(&rows, &row):
            count, parts = count_tokens(row), parts + 1
            first = first or count
            agree = count > 1 and (count == first or separator == b";")
        if agree and parts > 1:
            layout.rows.separator = separator
            return
    next_token(&rest, &row)
    counts = Counts(0, 1, 0, 0) if is_blank(rest) else counts_of(line)
    layout.is_flat, layout.tiles_apart = are_tiles(counts) or fills_board(counts, layout.size), counts.count
    layout.rows.separator = ONE_ROW if layout.is_flat else EACH_TOKEN


cdef bint lay_out_text(Writer* writer, Layout* layout, Slice text) noexcept nogil:
    cdef Slice first, rest = text
    cdef Shape header = take_header(&rest)
    cdef Rows lines
    cdef int line = -1
    # Digits with no tiles after them are a mistyped board, unless they are two numbers that no size could have.
    cdef bint is_too_large = <int64_t>header.rows * header.columns > MOST_CELLS and header.rows != header.columns
    if header.rows >= 0 and (not is_digit(first.start[0]) if next_token(&rest, &first) else is_too_large):
        writer.fault.found, writer.fault.expected, rest = header, layout.size, text
        if not 0 < <int64_t>header.rows * header.columns <= MOST_CELLS:
            return fail(writer, "cells" if header.rows and header.columns else "no cells")
        if layout.size.rows and (layout.size.rows != header.rows or layout.size.columns != header.columns):
            return fail(writer, "header")
        layout.size = take_header(&rest)
        line += count_newlines(Slice(text.start, rest.start))
        text = rest
    lines = layout.rows = Rows(text, b"\n", line)
    if not next_row(&lines, &first):
        return fail(writer, "empty")
    line = lines.line
    if not next_row(&lines, &rest):
        layout.rows.line = line
        while first.end < text.end and first.end[0] != b"\n":
            first.end += 1
        lay_out_line(layout, trimmed(first))
    return True


cdef bint lay_out_list(Writer* writer, Layout* layout, Slice text) noexcept nogil:
    if not size_of(text):
        return fail(writer, "empty")
    cdef Rows items = Rows(Slice(text.start + 1, text.end), NEXT_ROW, 0)
    cdef Counts counts = Counts(0, 0, 0, 0)
    cdef Shape size = layout.size
    cdef Slice item
    layout.rows, layout.has_lists = items, has_byte(text, ROW_OF_TILES)
    while not layout.has_lists and next_row(&items, &item):
        add_token(&counts, trimmed(item))
    if counts.count and (fills_board(counts, size) or counts.count != (size.rows or 1) and are_tiles(counts)):
        layout.is_flat, layout.tiles_apart, writer.fault.found = True, counts.count, Shape(1, counts.count)
    return not layout.is_flat or size.rows or fail(writer, "flat list")


cdef int find_spreadsheet(Rows rows, uint8_t delimiter, uint8_t* used) noexcept nogil:
    """If the rows are a range of cells, mark the columns that belong to the board, and return True.

    An empty cell is a hole. Empty columns at the sides are left out, and so are those that tabs make just for looks.
    """
    cdef Slice row, cell
    cdef int width = 0, column, tokens, first = INT32_MAX, last = 0
    while next_row(&rows, &row):
        row, column = trimmed(row) if rows.separator == NEXT_ROW else row, 0
        while next_part(&row, delimiter, b";" if delimiter == b"," else delimiter, &cell):
            tokens = count_tokens(cell) if column or row.start != NULL else 2  # one cell is no range
            if tokens > 1 or column == width > 0:
                return False
            used[column] = tokens or width and used[column]
            if tokens:
                first, last = min(first, column), max(last, column)
            column += 1
        if column < width:
            return False
        width = column
    if first < last and delimiter == b",":
        memset(used + first, True, last - first)
    return first < last


cdef bint are_whole_boards(Rows rows) noexcept nogil:
    """Whether there are several rows, each like "pers latg sine ters"."""
    cdef Slice row, rest, token
    cdef Counts counts
    cdef int count = 0
    while next_row(&rows, &row):
        rest, count = row, count + 1
        if not next_token(&rest, &token) or size_of(token) < 3 or is_blank(rest):
            return False
        counts = counts_of(row)
        if counts.longs < counts.count:
            return False
    return count > 1


cdef int second_square(Rows lines, int side) noexcept nogil:
    """Blank lines are ignored, unless they cut the rows into squares as in a batch file. Gives the second's line."""
    cdef Slice row
    cdef int count = 0, last = 0, found = 0
    while side > 1 and next_row(&lines, &row):
        if count and (lines.line > last + 1) != (count % side == 0):
            return 0
        found, last, count = lines.line if count == side else found, lines.line, count + 1
    return found if found and count % side == 0 else 0


cdef enum:
    HAS_ROWS = 0  # in place of a number of tiles
    FAULTY = -1


cdef struct Width:
    int typed
    int with_qu  # if each "qu" is one tile


cdef Width width_of_run(Slice run) noexcept nogil:
    cdef uint8_t[MOST_TILE_BYTES] tile
    cdef Writer writer
    cdef int pairs = 0
    writer.is_prepared, writer.cells, writer.row_end = True, 0, -1
    while size_of(run):
        pairs, writer.out = pairs + starts_with_qu(run), tile
        if not put_tile(&writer, next_tile(&run, False)):
            return Width(FAULTY, FAULTY)
    return Width(writer.cells, writer.cells - pairs)


cdef Width width_of(Slice line) noexcept nogil:
    """The tiles in a line that is trimmed and not blank."""
    cdef Slice part, rest = line
    cdef int i, pairs = 0, parts = 1
    cdef uint8_t others = 0
    for i in range(size_of(line)):  # these loops have no early exit, so that compilers vectorise them
        others |= <uint8_t>((line.start[i] | 32) - 97) >= 26
    if not others:
        for i in range(1, size_of(line)):
            pairs += (line.start[i - 1] | 32 == b"q") & (line.start[i] | 32 == b"u")
        return Width(size_of(line), size_of(line) - pairs)
    if has_byte(line, b"/") or is_literal(line) and byte_before(line.end) in b"])}":
        return Width(HAS_ROWS, HAS_ROWS)
    next_token(&rest, &part)
    if is_blank(rest):
        return width_of_run(part)
    cdef Counts counts = counts_of(line)
    for i in range(size_of(line)):
        parts += line.start[i] == b";"
    if (not are_tiles(counts) or 1 < parts < counts.count) and byte_before(line.end) != b",":
        return Width(HAS_ROWS, HAS_ROWS)
    return Width(counts.count, counts.count)
