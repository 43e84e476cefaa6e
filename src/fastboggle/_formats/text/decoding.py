"""The one place that turns bytes into text: encodings and line ends."""

import codecs
import io
import json
from collections.abc import Iterator

from fastboggle import _limits
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.native import count_lines
from fastboggle._formats.text.chunks import Source, is_text_file, name_of, read_chunks, with_head
from fastboggle._formats.text.fences import without_fences
from fastboggle._formats.text.foreign import refuse_binary
from fastboggle._formats.text.letters import as_bytes, as_text, tidy

Blocks = Iterator[tuple[int, bytes]]  # whole lines of UTF-8, after the number of the first


def ask_for_encoding() -> str:
    return f"give the file's encoding, as in {option('encoding', 'latin-1')}"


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


def text_blocks(chunks: Iterator[bytes], source: Source, encoding: str | None, *, raw: bool = False) -> Blocks:
    """A block for each chunk, perhaps empty, so that a reader of a stream can stop between any two reads.

    Bytes that are not valid stay as they are, so that a reader can say which entry or board they spoil. The text is
    tidied, and each line ends in a newline, unless it is `raw`.
    """
    name, encoding = name_of(source), check_encoding(encoding)
    head, chunks = with_head(chunks, rb".{16}|(?=.{4}).*[\r\n]")  # a pipe's first line may be all that comes for now
    refuse_binary(head, name)
    encoding = "utf-8" if is_text_file(source) else encoding or json.detect_encoding(head[:4])
    blocks = _whole_lines(_as_utf8(chunks, encoding, raw), name, encoding)
    blocks = ((line, block if raw or block.isascii() else as_bytes(tidy(as_text(block)))) for line, block in blocks)
    yield from without_fences(blocks)


def _as_utf8(chunks: Iterator[bytes], encoding: str, raw: bool) -> Iterator[bytes]:
    """This is io.TextIOWrapper's decoder. The wrapper itself cannot give just the lines that a pipe has now."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("surrogateescape"), not raw)
    for chunk in chunks:
        state = decoder.getstate()
        try:
            yield as_bytes(decoder.decode(chunk))
        except UnicodeDecodeError as error:
            decoder.setstate(state)  # the lines before the fault are still valid
            yield as_bytes(decoder.decode(chunk[: error.start - len(error.object)]))
            raise
    yield as_bytes(decoder.decode(b"", final=True))


def _whole_lines(chunks: Iterator[bytes], name: str, encoding: str) -> Blocks:
    line, unfinished = 1, bytearray()
    try:
        for chunk in chunks:
            end = max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) + 1
            if len(unfinished) + (chunk.find(b"\n") if end else len(chunk)) > _limits.LINE_BYTES:
                raise InputError(f"{name}, line {line}: passes the limit of {_limits.LINE_BYTES:,} bytes a line")
            block = b""
            if end:
                block, unfinished = b"".join([unfinished, memoryview(chunk)[:end]]), bytearray()
            yield line, block
            line += count_lines(block) + (block.count(b"\r") - block.count(b"\r\n") if b"\r" in block else 0)
            unfinished += chunk[end:]
    except UnicodeError:
        raise InputError(f"{name}, line {line}: not valid {encoding} text; {ask_for_encoding()}") from None
    yield line, bytes(unfinished + b"\n") if unfinished else b""


def read_whole(source: Source, encoding: str | None, limit: int) -> bytes:
    """A file of at most `limit` bytes."""
    text = bytearray()
    for line, block in text_blocks(read_chunks(source), source, encoding):
        text += block
        if len(text) > limit:
            raise InputError(f"{name_of(source)}, line {line}: the file passes the limit of {limit:,} bytes")
    return bytes(text)
