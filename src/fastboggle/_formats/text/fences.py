"""Text that was copied from a chat or a web page often comes inside a Markdown code fence."""

import re
from collections.abc import Iterator

_TOP_LINES = 8
_FENCE = rb"(?<![^\r\n]) {0,3}(%s)[ \t]*[\w+-]{0,20}[ \t]*(?![^\r\n])"


def without_fences(blocks: Iterator[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    """Make the fence's lines blank, so that the others keep their numbers.

    It must open near the top and before any quote, since a quoted field of a table may hold Markdown of its own.
    """
    mark, may_open = b"", True
    for line, block in blocks:
        if may_open and line <= _TOP_LINES:
            top, a_quote, _ = b"\n".join(block.split(b"\n", _TOP_LINES)[: _TOP_LINES + 1 - line]).partition(b'"')
            mark = _opening_mark(top + a_quote)
            may_open = not (mark or a_quote)
        if mark and mark in block:
            block = re.sub(_FENCE % mark, b"", block)
        yield line, block


def _opening_mark(top: bytes) -> bytes:
    if b"```" not in top and b"~~~" not in top:
        return b""
    found = re.search(_FENCE % rb"`{3,9}|~{3,9}", top)
    return found[1] if found else b""
