"""The one place that turns bytes into text: gzip, byte-order marks, encodings and line ends."""

from __future__ import annotations

import codecs
import os

from fastboggle import _limits
from fastboggle._errors import InputError, quote
from fastboggle._formats.letters import tidy
from fastboggle._formats.scan import count_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO, Any, TypeAlias

    Source: TypeAlias = str | os.PathLike[str] | IO[Any]

_CHUNK = 1 << 20
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_GRACE = 1 << 24  # a file may unpack to this much, whatever its ratio
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
NOT_UTF8 = "give the file's encoding with --encoding (encoding= in Python), such as latin-1"


def name_of(source: Source) -> str:
    if isinstance(source, (str, os.PathLike)):
        return os.fsdecode(source)
    if not hasattr(source, "read"):
        raise TypeError(f"expected a path or an open file, not {type(source).__name__}")
    name = str(getattr(source, "name", "the input"))
    return "standard input" if name == "<stdin>" else name


def check_encoding(encoding: str | None) -> str | None:
    if encoding is None:
        return None
    try:
        "a".encode(encoding).decode(encoding, "surrogateescape")  # which codecs such as idna and hex cannot do
        if "escape" not in (name := codecs.lookup(encoding).name):  # those could spell lone surrogates
            return name
    except (LookupError, ValueError):
        pass
    raise InputError(f"unknown encoding {quote(encoding)}; try utf-8, utf-16, latin-1 or cp1252")


def undecoded_byte(character: str) -> int | None:
    """The byte that a character stands for, if it is one that was not valid UTF-8."""
    return ord(character) - 0xDC00 if "\udc80" <= character <= "\udcff" else None


def with_head(chunks: Iterator[bytes], size: int) -> tuple[bytes, Iterator[bytes]]:
    """The first `size` bytes or more, if there are so many, and the same chunks again from the start."""
    head = b""
    while len(head) < size and (chunk := next(chunks, b"")):
        head += chunk

    def again() -> Iterator[bytes]:
        if head:
            yield head
        yield from chunks

    return head, again()


def read_chunks(source: Source, *, bounded: bool = True) -> Iterator[bytes]:
    """The bytes of a file, unpacked if it is gzip. Not `bounded` is for readers that keep nothing."""
    head, chunks = with_head(_raw_chunks(source), len(_GZIP_MAGIC))
    return _unpack(chunks, name_of(source), bounded) if head.startswith(_GZIP_MAGIC) else chunks


def _raw_chunks(source: Source) -> Iterator[bytes]:
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb") as file:
            yield from _raw_chunks(file)
        return
    # read1 returns what a pipe has now, so that results keep up with a slow writer.
    read = getattr(source, "read1", source.read)
    try:
        while chunk := read(_CHUNK):
            yield chunk.encode("utf-8", "surrogateescape") if isinstance(chunk, str) else chunk
    except UnicodeError as error:
        raise InputError(f"{name_of(source)}: {error}; open the file in binary mode, or with its encoding") from None


def _unpack(chunks: Iterator[bytes], name: str, bounded: bool) -> Iterator[bytes]:
    import zlib

    member, packed, unpacked = zlib.decompressobj(31), 0, 0
    for chunk in chunks:
        packed += len(chunk)
        rest, piece = chunk, b""
        while rest or (len(piece) == _CHUNK and not member.eof):
            if member.eof:
                if not (rest := rest.lstrip(b"\0")):
                    break
                member = zlib.decompressobj(31)
            try:
                piece = member.decompress(rest, _CHUNK)
            except zlib.error as error:
                raise InputError(f"{name}: the gzip data is damaged ({error}); get a new copy") from None
            rest = member.unused_data if member.eof else member.unconsumed_tail
            unpacked += len(piece)
            if bounded and unpacked > max(_GZIP_GRACE, _limits.GZIP_RATIO * (packed - len(rest))):
                raise InputError(
                    f"{name}: unpacks to over the limit of {_limits.GZIP_RATIO} times its size; "
                    "unpack it yourself if it is sound"
                )
            if piece:
                yield piece
    if not member.eof:
        raise InputError(f"{name}: the gzip data is cut short; get a new copy")


def _evident_encoding(head: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # UTF-16 with no mark shows itself by zero bytes on one side only, and has one for each newline at least.
    even, odd = head[:512:2].count(0), head[1:512:2].count(0)
    if max(even, odd) > max(4 * min(even, odd), min(len(head), 512) // 64, head.count(b"\n", 0, 512) // 2):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _transcode(chunks: Iterator[bytes], name: str, encoding: str) -> Iterator[bytes]:
    decoder, line = codecs.getincrementaldecoder(encoding)(), 1
    try:
        for chunk in chunks:
            text = decoder.decode(chunk).encode("utf-8", "surrogatepass")
            line += count_lines(text)
            yield text
        yield decoder.decode(b"", True).encode("utf-8", "surrogatepass")
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            sound = error.object[: error.start].decode(encoding, "ignore").encode("utf-8", "ignore")
            line += count_lines(sound)
            yield sound
        raise InputError(f"{name}, line {line}: not valid {encoding} text; {NOT_UTF8}") from None


class _Decoder:
    """Decodes blocks as UTF-8, unless the first that is not ASCII shows that the given encoding is meant."""

    def __init__(self, encoding: str | None) -> None:
        self.other = encoding
        self.encoding = None if encoding else "utf-8"

    def clean(self, block: bytes) -> bytes:
        if block.isascii():
            return block
        if self.encoding is None:
            try:
                block.decode()
                self.encoding = "utf-8"
            except UnicodeDecodeError:
                self.encoding = self.other
        text = block.decode(self.encoding or "utf-8", "surrogateescape")
        return tidy(text).encode("utf-8", "surrogateescape")


def text_blocks(chunks: Iterator[bytes], name: str, encoding: str | None = None) -> Iterator[tuple[int, bytes]]:
    """Yield (first line's number, whole lines) as tidy UTF-8, each line ending in a newline.

    Bytes that are not valid stay as they are, so that a reader can say which entry or board they spoil.
    """
    encoding = check_encoding(encoding)
    head, chunks = with_head(chunks, 4)
    wide = encoding and (encoding.startswith(("iso2022", "utf-7", "hz")) or "a\n".encode(encoding)[-2:] != b"a\n")
    if evident := _evident_encoding(head) or (encoding if wide else None):
        chunks, encoding = chunks if evident == "utf-8" else _transcode(chunks, name, evident), None
    decoder, line, after_return = _Decoder(encoding), 1, False
    unfinished: list[bytes] = []
    unfinished_size = 0
    for chunk in chunks:
        if after_return and chunk.startswith(b"\n"):
            chunk, after_return = chunk[1:], False
        if chunk:
            after_return = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        end = chunk.rfind(b"\n") + 1
        if unfinished_size + (chunk.find(b"\n") if end else len(chunk)) > _limits.LINE_BYTES:
            raise InputError(f"{name}, line {line}: passes the limit of {_limits.LINE_BYTES:,} bytes a line")
        if end:
            block = decoder.clean(b"".join([*unfinished, memoryview(chunk)[:end]]))
            unfinished, unfinished_size = [], 0
            yield line, block
            line += count_lines(block)
        unfinished.append(chunk[end:])
        unfinished_size += len(chunk) - end
    if unfinished_size:
        yield line, decoder.clean(b"".join([*unfinished, b"\n"]))


def read_blocks(source: Source, encoding: str | None, limit: int) -> Iterator[bytes]:
    """A file of at most `limit` bytes, as blocks of tidy UTF-8."""
    name, size = name_of(source), 0
    for line, block in text_blocks(read_chunks(source), name, encoding):
        size += len(block)
        if size > limit:
            raise InputError(f"{name}, line {line}: the file passes the limit of {limit:,} bytes")
        yield block


def read_whole(source: Source, encoding: str | None, limit: int) -> bytes:
    return b"".join(read_blocks(source, encoding, limit))


def as_text(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")
