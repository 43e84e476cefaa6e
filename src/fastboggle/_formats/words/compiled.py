"""The compiled lexicon's bytes, for files and pickles alike. docs/words.md documents the format.

It holds the sorted words and not the trie, so no file can steer the core out of bounds, and the trie's layout is free
to change between releases.
"""

import struct
from collections.abc import Iterator
from zlib import crc32

from fastboggle import _limits
from fastboggle._errors import InputError
from fastboggle._formats.text.letters import Folding
from fastboggle._formats.words.languages import check_folding

MAGIC = b"\x89FBLEX\r\n"
VERSION = 2  # the latest. A lexicon that needs only version 1 is written in that
_HEADER = struct.Struct("<8s6I")
_FOLD_ACCENTS, _TURKISH = 1, 2
_AGAIN = "compile it again from its word list"


def to_bytes(folding: Folding, words: bytes, spellings: bytes) -> bytes:
    flags = folding.accents * _FOLD_ACCENTS | folding.turkish * _TURKISH
    version = 2 if folding.language or folding.fold or folding.keep else 1
    if version == 2:
        pairs = [f"{old}:{new}" for old, new in folding.fold.items()]
        words = " ".join([folding.language or "", folding.keep, *pairs]).encode() + b"\n" + words
    fields = MAGIC, version, flags, len(words), len(spellings), crc32(spellings, crc32(words))
    return b"".join((_HEADER.pack(*fields, crc32(_HEADER.pack(*fields, 0)[:-4])), words, spellings))


def is_compiled(head: bytes) -> bool:
    """Also for a file with one damaged byte in its magic number, or one cut short inside it."""
    wrong = sum(found != wanted for found, wanted in zip(head, MAGIC, strict=False))
    return bool(head) and wrong <= (len(head) >= len(MAGIC))


def from_chunks(head: bytes, rest: Iterator[bytes], name: str) -> tuple[Folding, list[memoryview], list[memoryview]]:
    """The folding, and the pieces of the two sections. `head` must be the whole file, or its first mebibyte."""
    if len(head) < _HEADER.size:
        raise InputError(f"{name}: the compiled lexicon is cut short, inside its header; {_AGAIN}")
    magic, version, flags, words_size, spellings_size, checksum, header_checksum = _HEADER.unpack_from(head)
    if version > VERSION and magic == MAGIC:
        raise InputError(
            f"{name}: the compiled lexicon has format version {version}, from a later fastboggle; "
            f"this one reads up to version {VERSION}, so upgrade it, or {_AGAIN}"
        )
    if (
        crc32(head[: _HEADER.size - 4]) != header_checksum
        or not 0 < version <= VERSION
        or flags > _FOLD_ACCENTS | _TURKISH
    ):
        raise InputError(f"{name}: the compiled lexicon is damaged, in its header; {_AGAIN}")
    if max(words_size, spellings_size) > _limits.WORD_LIST_BYTES:
        raise InputError(f"{name}: the compiled lexicon passes the limit of {_limits.WORD_LIST_BYTES:,} bytes")

    words, spellings, size, found_checksum = [], [], 0, 0
    piece = memoryview(head)[_HEADER.size :]
    while size <= words_size + spellings_size:
        boundary = max(0, words_size - size)
        words.append(piece[:boundary])
        spellings.append(piece[boundary:])
        size, found_checksum = size + len(piece), crc32(piece, found_checksum)
        if not (piece := memoryview(next(rest, b""))):
            break
    if size < words_size + spellings_size:
        promised = words_size + spellings_size
        raise InputError(f"{name}: the compiled lexicon is cut short, at {size:,} of {promised:,} bytes; {_AGAIN}")
    if size > words_size + spellings_size or found_checksum != checksum:
        raise InputError(f"{name}: the compiled lexicon is damaged, for its checksum is wrong; {_AGAIN}")
    accents, turkish = bool(flags & _FOLD_ACCENTS), bool(flags & _TURKISH)
    if version == 1:
        return Folding(accents=accents, turkish=turkish), words, spellings
    try:
        end = bytes(words[0]).index(b"\n")
        language, keep, *pairs = str(words[0][:end], "utf-8").split(" ")
        fold = dict(pair.split(":") for pair in pairs)
        folding = Folding(accents=accents, turkish=turkish, language=language or None, fold=fold, keep=keep)
        check_folding(folding)
    except ValueError:
        raise InputError(f"{name}: the compiled lexicon is damaged, in its folding; {_AGAIN}") from None
    return folding, [words[0][end + 1 :], *words[1:]], spellings
