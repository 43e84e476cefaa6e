"""The formats of `batch`. The rows themselves are written by rows.pyx, which asks here for any unusual board's text."""

import json

from fastboggle._formats.boards.batch_tables import Column, Table
from fastboggle._render.rows import KeptColumns, csv_field, kept_name
from fastboggle._render.text import printable

HEADERS = {"text": "", "csv": "board,score,longest,count\n", "jsonl": ""}
RESULTS = ("score", "longest", "count")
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


def kept_columns(table: Table, column: Column, style: str) -> tuple[bytes, KeptColumns]:
    """The output's header, and what writes the other fields of each record before its results."""
    names = [name.encode(errors="replace") for name in table.others]
    titles = list(map(kept_name, names))
    header = b"".join(csv_field(title) + b"," for title in titles) if style == "csv" else b""
    labels = [
        b"" if style == "csv" else f"{json.dumps(title.decode(), ensure_ascii=False)}: ".encode() for title in titles
    ]
    kept = KeptColumns(names, labels, table.index, table.delimiter, column, style == "jsonl")
    return header + HEADERS[style].encode(), kept
