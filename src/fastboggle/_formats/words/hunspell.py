"""The reader for a Hunspell dictionary: a count, then stems with flags, as in cat/S."""

import os
import re
from collections.abc import Callable
from functools import lru_cache

from fastboggle import _limits
from fastboggle._formats.text.decoding import read_whole
from fastboggle._formats.text.letters import as_text
from fastboggle._formats.words.collector import WordCollector
from fastboggle._formats.words.rows import LETTERS, Blocks, cut_words, decoded, is_comment

COUNT_LINE = re.compile(r"\s*([1-9][0-9]{0,9})\s*(?:(?:#|//|\t).*)?")
_ENTRY = re.compile(r"((?:[^/\t \\]|\\/?| (?!\w\w:))*)(?:/([^ \t]*))?")  # tags such as po:noun follow a space
_SETTING = re.compile(r"(?m)^(FLAG|AF|FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT)[ \t]+(\S+)")
# A rule's flag, the letters that it takes off, the same letters put back, and the flags of the result.
_EMPTY_AFFIX = re.compile(r"(?m)^[PS]FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\2(?:/(\S*))?(?!\S)")


def read_hunspell(blocks: Blocks, collector: WordCollector) -> None:
    is_non_word = _non_word_test(collector.name, collector.encoding)
    has_count = False

    def read_line(place: int, line: str) -> str:
        nonlocal has_count
        if not has_count and COUNT_LINE.fullmatch(line):
            has_count = True
            return ""
        entry = _ENTRY.match(line[:10_000])
        if not entry or line[0].isspace() or is_comment(line):  # an indented line is a comment
            return ""
        if entry[2] and is_non_word and is_non_word(entry[2].encode()):
            return ""
        return collector.word_or_blank(place, entry[1].strip())

    for first, block in decoded(blocks, collector):
        if is_non_word:
            block = re.sub(
                rb"(?m)^%s/(\S+).*" % LETTERS, lambda entry: b"" if is_non_word(entry[1]) else entry[0], block
            )
        collector.add_block(first, cut_words(first, block, b"(?![\"'])", rb"/| [a-z][a-z]:| *[\t\n]", read_line))
    advice = "use a list of full forms, such as those in /usr/share/dict"
    collector.doubt("stems", f"a Hunspell dictionary holds only stems, so inflected forms are missing; {advice}")


def _affix_file(name: str) -> str | None:
    stem = re.sub(r"(?i)\.dic(\.gz)?$", "", name)
    return None if stem == name else next(filter(os.path.isfile, [f"{stem}.aff", f"{stem}.AFF"]), None)


def declared_encoding(name: str, head: bytes) -> str | None:
    """That of the .aff file beside a .dic, unless an editor has since saved the .dic as Unicode."""
    text = head.decode(errors="replace")[:-1]
    if (path := _affix_file(name)) is None or "\0" in text or not (text.isascii() or "\ufffd" in text):
        return None
    with open(path, "rb") as file:
        found = re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?(TIS620|[!-~]+)", file.read(_limits.LINE_BYTES))
    return found[1].decode() if found and not found[1].upper().startswith(b"UTF") else None


def _non_word_test(name: str, encoding: str | None) -> Callable[[bytes], bool] | None:
    """A test of whether an entry's flags say that its stem is no word, if an .aff file lies beside the list."""
    if (path := _affix_file(name)) is None:
        return None
    text = as_text(read_whole(path, encoding, _limits.LINE_BYTES))
    settings = _SETTING.findall(text)
    never_alone = {value for setting, value in settings if setting in ("FORBIDDENWORD", "ONLYINCOMPOUND")}
    needs_affix = {value for setting, value in settings if setting in ("NEEDAFFIX", "PSEUDOROOT")}
    one_flag = re.compile({"long": "..", "num": "[0-9]+"}.get(dict(settings).get("FLAG", ""), "."))
    # AF lines number whole sets of flags from 1, after a first line that counts them.
    aliases = [value for setting, value in settings if setting == "AF"][1:]
    by_number = {str(number): flags for number, flags in enumerate(aliases, 1)}

    def split(flags: str) -> set[str]:
        return set(one_flag.findall(by_number.get(flags, flags)))

    # An affix that changes nothing makes the stem a word after all. Most French words are written so.
    rules = set(_EMPTY_AFFIX.findall(text))
    empty_affixes = {flag for flag, _, result_flags in rules if not split(result_flags) & (never_alone | needs_affix)}

    @lru_cache(1 << 16)
    def is_non_word(entry_flags: bytes) -> bool:
        flags = split(entry_flags.decode())
        return bool(flags & never_alone or (flags & needs_affix and not flags & empty_affixes))

    return is_non_word if never_alone or needs_affix else None
