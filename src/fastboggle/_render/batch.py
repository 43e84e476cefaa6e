"""The formats of `batch`. The rows themselves are written by rows.pyx, which asks here for any unusual board's text."""

import json

from fastboggle._render.text import printable

HEADERS = {"text": "", "csv": "board,score,longest,count\n", "jsonl": ""}
_SHOWN_OF_BAD_BOARD = 1_000


def board_field(text: str, style: str, *, is_bad: bool) -> bytes:
    if is_bad:
        text = printable(text[:_SHOWN_OF_BAD_BOARD])
    if style == "jsonl":
        return json.dumps(text, ensure_ascii=False).encode()
    if not is_bad:
        return text.encode()
    guard = "'" if text.lstrip()[:1] in ("=", "+", "-", "@") else ""  # or a spreadsheet would run it as a formula
    return ('"' + guard + text.replace('"', '""') + '"').encode()
