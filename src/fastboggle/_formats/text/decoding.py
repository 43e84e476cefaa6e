"""The one place that turns bytes into text: encodings and line ends."""

import codecs
import io
import json
from collections.abc import Iterator
from encodings import latin_1

from fastboggle import _limits
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.native import count_lines, distinct_characters
from fastboggle._formats.text.chunks import Source, name_of, read_chunks, with_head
from fastboggle._formats.text.fences import without_fences
from fastboggle._formats.text.foreign import refuse_binary, refuse_markup
from fastboggle._formats.text.letters import is_letter, tidy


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


def detect_encoding(data: bytes) -> str:
    """UTF-8, -16 or -32, by a byte-order mark or by the zero bytes of the first character."""
    return json.detect_encoding(data[:4])


def undecoded_byte(character: str) -> int | None:
    """The byte that a character stands for, if it is one that was not valid UTF-8."""
    return ord(character) - 0xDC00 if "\udc80" <= character <= "\udcff" else None


def text_blocks(
    chunks: Iterator[bytes], name: str, encoding: str | None = None, *, streaming: bool = False, raw: bool = False
) -> Iterator[tuple[int, bytes]]:
    """Yield (first line's number, whole lines) as tidy UTF-8, each line ending in a newline.

    Bytes that are not valid stay as they are, so that a reader can say which entry or board they spoil. `raw` skips
    tidying, and leaves the line ends as they are.
    """
    return without_fences(_decoded(chunks, name, encoding, streaming, raw))


def _decoded(
    chunks: Iterator[bytes], name: str, encoding: str | None, streaming: bool, raw: bool
) -> Iterator[tuple[int, bytes]]:
    named = check_encoding(encoding)
    head, chunks = with_head(refuse_binary(chunks, name), 4)
    found = detect_encoding(head)
    if named and not _extends_ascii(named) and (found == "utf-8" or {named[-3:], found[-3:]} <= {"-le", "-be"}):
        found = named  # a byte-order mark outranks the caller, but a guess at the order does not
    encoding = None if named and found == "utf-8" else "utf-8"
    is_start = True
    for line, block in _whole_lines(_as_utf8(chunks, found, raw), name, found, streaming):
        if not block.isascii():
            # A stream cannot look ahead, so one line decides there.
            sample = next(row for row in io.BytesIO(block) if not row.isascii()) if streaming else block
            encoding = encoding or _choose_encoding(sample, named or "utf-8", name)
            text = block.decode(encoding, "surrogateescape")
            block = (text if raw else tidy(text)).encode("utf-8", "surrogateescape")
        if is_start and (start := block.lstrip()):
            refuse_markup(start, name, streaming)
            is_start = False
        yield line, block


def _extends_ascii(encoding: str) -> bool:
    return "a\n".encode(encoding)[-2:] == b"a\n" and not encoding.startswith(("iso2022", "utf-7", "hz"))


def is_utf8(data: bytes) -> bool:
    try:
        return data.isascii() or bool(data.decode())
    except UnicodeDecodeError:
        return False


def _choose_encoding(sample: bytes, named: str, where: str) -> str:
    """UTF-8 if the sample is valid in it, whatever was named, with a note if it would be letters either way."""
    if not is_utf8(sample):
        return named
    other = sample.decode(named, "replace")
    if other != sample.decode() and all(letter.isascii() or is_letter(letter) for letter in distinct_characters(other)):
        warn(
            f"{where}: read as UTF-8, but it is valid {named} too. If it is {named}, convert it to UTF-8; "
            f"if not, leave out {option('encoding')}"
        )
    return "utf-8"


def _whole_lines(chunks: Iterator[bytes], name: str, encoding: str, streaming: bool) -> Iterator[tuple[int, bytes]]:
    line, unfinished = 1, bytearray()
    try:
        for chunk in chunks:
            end = max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) + 1
            if len(unfinished) + (chunk.find(b"\n") if end else len(chunk)) > _limits.LINE_BYTES:
                raise InputError(f"{name}, line {line}: passes the limit of {_limits.LINE_BYTES:,} bytes a line")
            block = b""
            if end:
                block, unfinished = b"".join([unfinished, memoryview(chunk)[:end]]), bytearray()
            if block or streaming:  # a reader that streams must be able to stop between any two reads
                yield line, block
            line += count_line_ends(block)
            unfinished += chunk[end:]
    except UnicodeError:
        raise InputError(f"{name}, line {line}: not valid {encoding} text; {ask_for_encoding()}") from None
    if unfinished:
        yield line, bytes(unfinished + b"\n")


def count_line_ends(block: bytes) -> int:
    return count_lines(block) + (block.count(b"\r") - block.count(b"\r\n") if b"\r" in block else 0)


def _as_utf8(chunks: Iterator[bytes], encoding: str, raw: bool) -> Iterator[bytes]:
    """This is io.TextIOWrapper's decoder. The wrapper itself cannot give just the lines that a pipe has now."""
    # Latin-1 carries any bytes through unchanged, and so leaves UTF-8 to be judged later.
    is_carried = encoding.startswith("utf-8")
    source = latin_1.IncrementalDecoder if is_carried else codecs.getincrementaldecoder(encoding)
    decoder, target = io.IncrementalNewlineDecoder(source(), translate=not raw), "latin-1" if is_carried else "utf-8"
    for chunk in chunks:
        state = decoder.getstate()
        if is_carried and b"\r" not in chunk and state == (b"", 0):  # it would only be copied, twice
            yield chunk
            continue
        try:
            yield decoder.decode(chunk).encode(target, "surrogatepass")
        except UnicodeDecodeError as error:
            decoder.setstate(state)  # the lines before the fault are still sound
            yield decoder.decode(chunk[: error.start - len(error.object)]).encode(target, "surrogatepass")
            raise
    yield decoder.decode(b"", final=True).encode(target, "surrogatepass")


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
