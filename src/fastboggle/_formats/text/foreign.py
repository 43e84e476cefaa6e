"""Name the files that no reader takes, so that the message can say what to do with them."""

from fastboggle._errors import InputError

_UNPACK, _EXPORT = "unpack it first (only gzip is read as it is)", "save it as CSV or plain text"
_FORMATS = {
    b"PK\x03\x04": ("a zip archive, or an xlsx, ods or docx file", "unzip an archive, or save the file as CSV or text"),
    b"PK\x05\x06": ("an empty zip archive", "give a text file"),
    b"\xd0\xcf\x11\xe0": ("an xls or doc file", _EXPORT),
    b"PAR1\x15": ("a Parquet file", "only batches of boards may be, and not through a pipe or gzip"),
    b"ARROW1\0": ("an Arrow or Feather file", "save its column as CSV, or read it in Python and pass the column"),
    b"\x93NUMPY": ("a NumPy file", "load it in Python and pass the array"),
    **{b"\x80%c\x95" % protocol: ("a pickle", "load it in Python and pass what it holds") for protocol in (4, 5)},
    b"SQLite format 3\0": ("an SQLite database", "export its column as CSV"),
    b"%PDF-": ("a PDF file", _EXPORT),
    b"{\\rtf": ("an RTF file", "save it as plain text"),
    **dict.fromkeys((b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html"), ("XML or HTML", _EXPORT)),
    b"\x89PNG": ("a PNG picture", "type its letters"),
    b"\xff\xd8\xff": ("a JPEG picture", "type its letters"),
    b"\x89FBLEX": ("a compiled lexicon", "it can serve only as the word list"),
    **{b"BZh%d1AY" % level: ("a bzip2 archive", _UNPACK) for level in range(1, 10)},
    b"\xfd7zXZ": ("an xz archive", _UNPACK),
    b"\x28\xb5\x2f\xfd": ("a Zstandard archive", _UNPACK),
    b"7z\xbc\xaf": ("a 7-Zip archive", _UNPACK),
    b"Rar!\x1a": ("a RAR archive", _UNPACK),
}


def refuse_binary(head: bytes, name: str) -> None:
    """`head` is a text's first line, or at least as long as any magic number."""
    for magic, (what, advice) in _FORMATS.items():
        if head.startswith(magic):
            raise InputError(f"{name}: this is {what}, not text; {advice}")
