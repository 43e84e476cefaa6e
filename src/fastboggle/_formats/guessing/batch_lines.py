"""Batch files of lines: tell whole boards from the rows of a block."""

from fastboggle import _limits
from fastboggle._arguments import Size
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.board_chunk import Chunk
from fastboggle._formats.decoding import as_text
from fastboggle._formats.guessing.one_board import split_header, tokens_of
from fastboggle._formats.literals import load_json
from fastboggle._formats.native import add_whole_lines
from fastboggle._formats.tiles import USUAL_CELLS, are_tiles, prepare, split_tiles


def warn_of_other_layout(sample: bytes, name: str) -> None:
    """Warn if lines that are read as a board each look like rows. `sample` is the start of the file."""
    text = b"\n".join([line.strip() for line in sample.split(b"\n")[:-1]])
    groups = [group.strip().split(b"\n") for group in text.split(b"\n\n") if group.strip()][:4]
    rows = [row for group in groups for row in group]
    widths = {_tile_counts(row)[0] for row in rows} if len(rows) <= 4 * max(USUAL_CELLS) else set()
    if len(widths) != 1:
        return
    (width,), heights = widths, set(map(len, groups))
    if width in USUAL_CELLS and (heights == {width} or (len(groups) > 1 and len(heights) == 1 and min(heights) > 1)):
        advice = f"{option('layout', 'lines')} or {option('layout', 'blocks')}"
    elif width == len(groups) == len(rows) == 4:
        advice = f"{option('size', (2, 2))} or {option('size', (4, 4))}"
    else:
        return
    warn(
        f"{name}: read each line of {width} tiles as a board, but they could be the rows of larger boards; "
        f"settle it with {advice}"
    )


def _tile_counts(line: bytes) -> tuple[int, int]:
    """A line's tiles as typed and with Qu inline. (0, 0) means that it has row separators, and (-1, -1) a fault."""
    if line.isalpha():
        return len(line), len(line) - line.lower().count(b"qu")
    if b"/" in line or (line[:1] + line[-1:] in (b"[]", b"()", b"{}") and (b'"' in line or b"'" in line)):
        return 0, 0
    try:
        tokens = tokens_of(prepare(as_text(line)))
        if len(tokens) != 1:
            has_rows = not are_tiles(tokens) or (b";" in line and len(tokens) > len(line.split(b";")))
            return (0, 0) if has_rows and not line.endswith(b",") else (len(tokens), len(tokens))
        return len(split_tiles(tokens[0])), len(split_tiles(tokens[0], inline_qu=True))
    except InputError:
        return -1, -1


class LineSplitter:
    """For whole-board lines and blocks of rows."""

    def __init__(self, name: str, size: Size | None, layout: str) -> None:
        self.name, self.size, self.layout = name, size, layout
        self.cells = size[0] * size[1] if size else 0
        self.rows: list[tuple[int, bytes]] = []  # of the open block, with their line numbers
        self.counts: list[tuple[int, int]] = []
        self.rows_due = 0  # that a header or the size promises
        self.follows_board = False  # whether a whole-board line came last, with no blank line after it

    def feed(self, chunk: Chunk, line: int, block: bytes) -> None:
        start = 0
        if not block.strip():
            start = len(block) - 1
        while start < len(block):
            if not self.rows and self.layout != "blocks":
                before = len(chunk.texts)
                start = add_whole_lines(chunk.texts, block, start, self.cells)
                if len(chunk.texts) > before:
                    chunk.mark(before, line)
                    line, self.follows_board = line + len(chunk.texts) - before, True
                    continue
            end = block.index(b"\n", start)
            self._take(chunk, line, block[start:end])
            start, line = end + 1, line + 1

    def finish(self, chunk: Chunk) -> None:
        self._close(chunk, touches_board=False)

    def _is_whole(self, count: int) -> bool:
        return count == 0 or (count == self.cells if self.cells else count in USUAL_CELLS)

    def _take(self, chunk: Chunk, line: int, raw: bytes) -> None:
        text = raw.strip()
        if not text.strip(b',;" \t'):
            if not self.rows_due and not self._is_double_spaced():
                self._close(chunk, touches_board=False)
            self.follows_board = False
        elif self.layout == "lines" or text[:1] + text[-1:] == b"{}":
            self._close(chunk, touches_board=True)
            chunk.add(_json_board(text), line)
            self.follows_board = True
        elif promised := _rows_promised(text):
            self._close(chunk, touches_board=False)
            self.rows, self.rows_due, self.follows_board = [(line, text)], promised, False
        else:
            counts = (-1, -1) if self.rows_due or self.layout == "blocks" else _tile_counts(text)
            fits_block = bool(self.counts) and counts[1] == self.counts[-1][1] > 0 and not self._is_whole(counts[1])
            if not fits_block and (self._is_whole(counts[0]) or (self.follows_board and self._is_whole(counts[1]))):
                self._close(chunk, touches_board=True)
                chunk.add(text, line)
                self.follows_board = True
            else:
                self._add_row(chunk, line, raw, counts)  # a tab at either end may mark a hole

    def _add_row(self, chunk: Chunk, line: int, text: bytes, counts: tuple[int, int]) -> None:
        self.rows.append((line, text))
        self.counts.append(counts)
        if len(self.rows) > _limits.BLOCK_ROWS:
            raise InputError(
                f"{self.name}, line {self.rows[0][0]}: the block that starts {quote(as_text(self.rows[0][1]))} "
                f"passes the limit of {_limits.BLOCK_ROWS:,} rows; "
                f"if each line is a board, give {option('size')} or {option('layout', 'lines')}"
            )
        if self.rows_due:
            is_complete = len(self.rows) > self.rows_due
        elif self.size:
            is_complete = len(self.rows) == self.size[0]
        else:
            is_complete = len(self.rows) == 3 and self._are_all_boards()
        if is_complete:
            self._close(chunk, touches_board=False)

    def _has_row_of_size(self) -> bool:
        return self.size is not None and any(self.size[1] in counts for counts in self.counts)

    def _is_double_spaced(self) -> bool:
        """Only a size can tell rows with a blank line after each from small boards."""
        return self._has_row_of_size() and (len(self.rows) == 1 or self.rows[-1][0] > self.rows[-2][0] + 1)

    def _are_all_boards(self) -> bool:
        """Lines that are whole boards only with Qu inline are held back until it is clear that they are not rows."""
        return all(self._is_whole(inline) for _, inline in self.counts)

    def _close(self, chunk: Chunk, touches_board: bool) -> None:
        if not self.rows:
            return
        # Among whole-board lines, lines that form no rectangle are bad boards, one each, so results stay in step.
        is_ragged = all(len(set(column)) > 1 or -1 in column for column in zip(*self.counts, strict=True))
        is_no_block = is_ragged or (self.size is not None and not self._has_row_of_size())
        are_apart = self._are_all_boards() or ((touches_board or self.follows_board) and is_no_block)
        if are_apart and not self.rows_due:
            for line, text in self.rows:
                chunk.add(text, line)
        else:
            # Blank lines are kept, so that an error's line is right.
            befores = [self.rows[0], *self.rows]
            texts = [b"\n" * (line - last) + text for (last, _), (line, text) in zip(befores, self.rows, strict=False)]
            chunk.add(b"".join(texts), self.rows[0][0])
        self.follows_board = are_apart and not self.rows_due
        self.rows, self.counts, self.rows_due = [], [], 0


def _rows_promised(line: bytes) -> int:
    """By a line that is only a "rows columns" header, or else 0."""
    if not line.lstrip(b'"')[:1].isdigit():
        return 0
    try:
        size, rest = split_header(as_text(line))
    except InputError:
        return 0
    return size[0] if size and not tokens_of(rest) and len(tokens_of(as_text(line).replace("x", " "))) == 2 else 0


def _json_board(line: bytes) -> bytes:
    """The text in a JSON line's "board". Anything else stays as it is, for the board reader to take or to explain."""
    if line.startswith(b"{"):
        try:
            record = load_json(as_text(line))
        except InputError:
            return line
        if isinstance(record, dict) and isinstance(board := record.get("board"), str):
            return board.encode("utf-8", "replace")
    return line
