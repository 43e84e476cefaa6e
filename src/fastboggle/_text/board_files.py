"""Split a batch file into the texts of its boards, in constant memory. Reading each text is board_text's job."""

from __future__ import annotations

from fastboggle import _limits
from fastboggle._errors import InputError
from fastboggle._text.board_blocks import LineSplitter, warn_of_long_rows
from fastboggle._text.board_chunk import Chunk
from fastboggle._text.board_table import TableSplitter
from fastboggle._text.decoding import name_of, read_chunks, text_blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from fastboggle._text.board_text import Size
    from fastboggle._text.decoding import Source

LAYOUTS = ("auto", "lines", "blocks")
_TOP_LINES = 8  # in which a table's header is looked for


def split_boards(source: Source, size: Size | None, layout: str, encoding: str | None) -> Iterator[Chunk]:
    """Boards that come before a fault of the file itself are yielded before the error is raised."""
    name = name_of(source)
    splitter: LineSplitter | TableSplitter | None = None
    chunk, unused_bytes = Chunk(), 0
    try:
        for line, block in text_blocks(read_chunks(source, bounded=False), name, encoding):
            if splitter is None and block.strip():
                splitter = _choose_splitter(block, line, name, size, layout)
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
        if splitter:
            splitter.finish(chunk)
    except InputError:
        if len(chunk.texts):
            yield chunk
        raise
    if len(chunk.texts):
        yield chunk


def _choose_splitter(
    head: bytes, first: int, name: str, size: Size | None, layout: str
) -> LineSplitter | TableSplitter:
    lines = [line.strip() for line in head[: 1 << 16].lower().split(b"\n")[:-1]]
    for offset, line in enumerate(lines[:_TOP_LINES] if layout != "blocks" else []):
        for delimiter in (b",", b";", b"\t"):
            names = [field.strip(b'" ') for field in line.split(delimiter)]
            # Alone on its line, "board" may also be a row of a 5x5 block.
            is_row = len(names) == 1 and (any(lines[:offset]) or any(len(row) == 5 for row in lines[offset + 1 :][:1]))
            if b"board" in names and not is_row:
                return TableSplitter(name, delimiter.decode(), names.index(b"board"), first + offset + 1)
    if layout == "auto" and not size:
        warn_of_long_rows(lines, name)
    return LineSplitter(name, size, layout)
