"""Split a batch file into the texts of its boards, in constant memory. Reading each text is one_board's job."""

from collections.abc import Iterator

from fastboggle import _limits
from fastboggle._arguments import Size
from fastboggle._errors import InputError
from fastboggle._formats.board_chunk import Chunk
from fastboggle._formats.chunks import Source, name_of, read_chunks
from fastboggle._formats.decoding import text_blocks
from fastboggle._formats.guessing.batch_lines import LineSplitter, warn_of_other_layout
from fastboggle._formats.guessing.batch_table import TableSplitter
from fastboggle._formats.guessing.one_board import read_board

LAYOUTS = ("auto", "lines", "blocks")
_TOP_LINES = 8  # in which a table's header is looked for
_SAMPLE_BYTES = 1 << 14  # by which the layout is judged
_NO_DELIMITER = "\x1f"  # for a table of one column, whose boards may hold commas


def split_boards(source: Source, size: Size | None, layout: str, encoding: str | None) -> Iterator[Chunk]:
    """Boards that come before a fault of the file itself are yielded before the error is raised."""
    name = name_of(source)
    splitter: LineSplitter | TableSplitter | None = None
    chunk, unused_bytes, sample = Chunk(), 0, b""
    try:
        blocks = text_blocks(read_chunks(source, streaming=True), name, encoding, streaming=True)
        for line, block in _with_top_whole(blocks, size):
            if splitter is None and block.strip():
                table = _table_for(block, line, name) if layout != "blocks" else None
                splitter = table or LineSplitter(name, size, layout)
            if isinstance(splitter, LineSplitter) and layout == "auto" and not size and len(sample) < _SAMPLE_BYTES:
                sample += block[:_SAMPLE_BYTES]
                if len(sample) >= _SAMPLE_BYTES:
                    warn_of_other_layout(sample, name)
            if splitter:
                splitter.feed(chunk, line, block)
            unused_bytes = 0 if len(chunk.texts) else unused_bytes + len(block)
            if unused_bytes > _limits.BOARD_BYTES:
                raise InputError(
                    f"{name}, line {line}: no board ends within the limit of {_limits.BOARD_BYTES:,} bytes"
                )
            if len(chunk.texts):
                yield chunk
                chunk = Chunk()
        if len(sample) < _SAMPLE_BYTES:
            warn_of_other_layout(sample, name)
        if splitter:
            splitter.finish(chunk)
    except InputError:
        if len(chunk.texts):
            yield chunk
        raise
    if len(chunk.texts):
        yield chunk


def _with_top_whole(blocks: Iterator[tuple[int, bytes]], size: Size | None) -> Iterator[tuple[int, bytes]]:
    """Join the first blocks until they show whether a header comes. A board is never kept waiting for more input."""
    top = b""
    try:
        for _, block in blocks:
            top += block
            if len(top) > _SAMPLE_BYTES or len(_top_lines(top)) == _TOP_LINES or _settles_layout(top, size):
                break
    except InputError:
        yield 1, top
        raise
    yield 1, top
    yield from blocks


def _settles_layout(top: bytes, size: Size | None) -> bool:
    if len(_top_lines(top)) > 1 and _table_for(top, 1, ""):
        return True
    try:
        return bool(read_board(top, size, qu=True))
    except InputError:
        return False


def _top_lines(block: bytes) -> list[tuple[int, bytes]]:
    """The first lines that are not blank, with their offsets."""
    lines = enumerate(block[:_SAMPLE_BYTES].lower().split(b"\n")[:-1])
    return [(offset, line.strip(b" ")) for offset, line in lines if line.strip()][:_TOP_LINES]


def _table_for(head: bytes, first: int, name: str) -> TableSplitter | None:
    lines = _top_lines(head)
    for index, (offset, line) in enumerate(lines):
        if line.strip(b'"') == b"board":
            # Alone on its line, it may also be a row of a 5x5 block.
            if index or any(len(row) == 5 and b"/" not in row for _, row in lines[1:2]):
                continue
            return TableSplitter(name, _NO_DELIMITER, 0, first + offset + 1)
        for delimiter in (b",", b";", b"\t"):
            names = [field.strip(b'" \t') for field in line.split(delimiter)]
            if len(names) > 1 and b"board" in names:
                return TableSplitter(name, delimiter.decode(), names.index(b"board"), first + offset + 1)
    return None
