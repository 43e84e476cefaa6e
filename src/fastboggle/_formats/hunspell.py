"""The reader for a Hunspell dictionary: a count, then stems with flags, as in cat/S."""

import os
import re
from collections.abc import Callable
from functools import lru_cache

from fastboggle import _limits
from fastboggle._formats.decoding import read_whole
from fastboggle._formats.letters import as_text
from fastboggle._formats.native import cut_words
from fastboggle._formats.word_collector import WordCollector
from fastboggle._formats.word_rows import Blocks, decoded, is_comment

COUNT_LINE = re.compile(r"\s*([1-9][0-9]{0,9})\s*(?:(?:#|//|\t).*)?")
_ENTRY = re.compile(r"((?:[^/\t \\]|\\/?| (?!\w\w:))*)(?:/([^ \t]*))?")  # tags such as po:noun follow a space


def read_hunspell(blocks: Blocks, collector: WordCollector) -> None:
    is_forbidden = _forbidden_flags(collector.name, collector.encoding)
    has_count = False

    def read_line(place: int, line: str) -> str:
        nonlocal has_count
        if not has_count and COUNT_LINE.fullmatch(line):
            has_count = True
            return ""
        entry = _ENTRY.match(line[:10_000])
        if not entry or line[0].isspace() or is_comment(line):  # an indented line is a comment
            return ""
        if entry[2] and is_forbidden and is_forbidden(entry[2].encode()):
            return ""
        return collector.word_or_blank(place, entry[1].strip())

    for first, block in decoded(blocks, collector):
        collector.add_block(first, cut_words(block, first, read_line, ord("/"), 0, is_forbidden))
    collector.doubt(
        "stems", "a Hunspell dictionary holds only stems, so inflected forms are missing; expand it with unmunch"
    )


def _forbidden_flags(name: str, encoding: str | None) -> Callable[[bytes], bool] | None:
    """A test of whether an entry's flags mark it as a misspelling, if the .aff file beside the dictionary has one."""
    stem = re.sub(r"(?i)\.dic(\.gz)?$", "", name)
    path = next(filter(os.path.isfile, [f"{stem}.aff", f"{stem}.AFF"]), None)
    if stem == name or path is None:
        return None
    text = as_text(read_whole(path, encoding, _limits.LINE_BYTES))
    settings = re.findall(r"(?m)^(FLAG|FORBIDDENWORD|AF)[ \t]+(\S+)", text)
    forbidden, kind = dict(settings).get("FORBIDDENWORD"), dict(settings).get("FLAG", "")
    one_flag = re.compile({"long": "..", "num": "[0-9]+"}.get(kind, "."))
    # AF lines number whole sets of flags from 1, after a first line that counts them.
    aliases = [value for setting, value in settings if setting == "AF"][1:]
    by_number = {str(number): flags for number, flags in enumerate(aliases, 1)}

    @lru_cache(1 << 16)
    def is_forbidden(flags: bytes) -> bool:
        return forbidden in one_flag.findall(by_number.get(flags.decode(), flags.decode()))

    return is_forbidden if forbidden else None
