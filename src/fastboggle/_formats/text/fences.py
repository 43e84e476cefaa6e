"""Text that was copied from a chat or a web page often comes inside a Markdown code fence."""

import re
from collections.abc import Iterator

_FENCE = rb"(?<![^\r\n]) {0,3}(%s)[ \t]*[\w+-]{0,20}[ \t]*(?![^\r\n])"


def without_fences(blocks: Iterator[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    """Make the fence's lines blank, so that the others keep their numbers.

    It must open before any quote, since a quoted field of a table may hold Markdown of its own.
    """
    mark, may_open = b"", True
    for line, block in blocks:
        if may_open:
            top, a_quote, _ = block.partition(b'"')
            found = (b"`" in top or b"~" in top) and re.search(_FENCE % rb"`{3,9}|~{3,9}", top + a_quote)
            mark, may_open = found[1] if found else b"", not (found or a_quote)
        yield line, re.sub(_FENCE % mark, b"", block) if mark and mark in block else block
