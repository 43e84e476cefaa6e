"""The reader for word lists: find out how the file is laid out, and hand its entries to a collector."""

from __future__ import annotations

from fastboggle._formats.decoding import text_blocks
from fastboggle._formats.native import count_lines, is_plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from fastboggle._formats.word_collector import WordCollector

_SAMPLE_BYTES = 1 << 16


def read_word_list(chunks: Iterator[bytes], encoding: str | None, collector: WordCollector) -> None:
    blocks = text_blocks(chunks, collector.name, encoding)
    head = b""
    for _, block in blocks:
        head += block
        if len(head) > _SAMPLE_BYTES and count_lines(head) > 1:
            break
    if not is_plain(head, True):
        from fastboggle._formats.guessing.word_layouts import read_any_layout

        read_any_layout(head, blocks, collector)
        return

    collector.add_block(1, head)
    for first, block in blocks:
        collector.add_block(first, block, _rescue)


def _rescue(line: str) -> tuple[str, str]:
    from fastboggle._formats.guessing.word_columns import lone_entry

    return lone_entry(line)
