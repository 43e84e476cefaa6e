"""The reader for a Hunspell dictionary: a count, then stems with flags, as in cat/S."""

import codecs
import os
import re
from collections.abc import Callable
from functools import lru_cache

from fastboggle import _limits
from fastboggle._errors import option
from fastboggle._formats.text.decoding import read_whole
from fastboggle._formats.text.letters import as_text
from fastboggle._formats.words.collector import WordCollector
from fastboggle._formats.words.entries import Blocks

_COUNT_LINE = r"[ \t]*([1-9][0-9]{0,9}) *(?:(?:#|//|\t).*)?"
_FLAGGED = r"(?m)^[^\s/\\]+/(\S+).*"
# An indented line is a comment. Flags follow a slash that is not escaped, and tags such as po:noun follow a space.
_ALL_BUT_STEMS = r"(?m)^[ #].*|/(?<!\\/).*|\t.*| \w\w:.*"
_SETTING = r"(?m)^(FLAG|AF|FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT|IGNORE)[ \t]+(\S+)"
# A rule's flag, the letters that it takes off, the same letters put back, and the flags of the result.
_EMPTY_AFFIX = r"(?m)^[PS]FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\2(?:/(\S*))?(?!\S)"


def is_hunspell(blocks: Blocks, content: list[str], collector: WordCollector) -> bool:
    """`content` is the first entries. A count comes first, and a list of plain words may start with one too."""
    if not (count := content and re.fullmatch(_COUNT_LINE, content[0].rstrip())):
        return False
    if ".dic" in collector.name.lower() or re.match(r"[^\W\d]+/\S", "".join(content[1:2])):
        return True
    if not any(re.search(_FLAGGED, block.decode()) for _, block in blocks):
        return False
    if sum(len(re.findall(rb"(?m)^\S", block)) for _, block in blocks) == int(count[1]) + 1:
        return True
    advice = f"give {option('list_format', 'hunspell')} or {option('list_format', 'lines')}"
    raise collector.error(1, f"a count, and entries with a slash, could be Hunspell's or not; {advice}")


def read_hunspell(blocks: Blocks, collector: WordCollector) -> None:
    path = _affix_file(collector.name)
    affixes = as_text(read_whole(path, collector.encoding, _limits.LINE_BYTES)) if path else ""
    is_non_word = _non_word_test(affixes)
    ignored = str.maketrans("", "", dict(re.findall(_SETTING, affixes)).get("IGNORE", ""))
    for first, block in blocks:
        text = block.decode()
        if first == 1:
            text = re.sub(rf"(?m)^{_COUNT_LINE}$", "", text, count=1)
        if is_non_word:
            text = re.sub(_FLAGGED, lambda entry: "" if is_non_word(entry[1]) else entry[0], text)
        stems = re.sub(_ALL_BUT_STEMS, "", text)
        collector.add_block(first, (stems.translate(ignored) if ignored else stems).encode())
    advice = "use a list of full forms, such as those in /usr/share/dict"
    collector.left_out = f"inflected forms, since a Hunspell dictionary holds only stems; {advice}"


def _affix_file(name: str) -> str | None:
    stem = re.sub(r"(?i)\.dic(\.gz)?$", "", name)
    return None if stem == name else next(filter(os.path.isfile, [f"{stem}.aff", f"{stem}.AFF"]), None)


def declared_encoding(name: str) -> str | None:
    """That of the .aff file beside a .dic. With no SET line, Hunspell reads Latin-1."""
    if (path := _affix_file(name)) is None:
        return None
    with open(path, "rb") as file:
        text = file.read(_limits.LINE_BYTES).removeprefix(codecs.BOM_UTF8)
    found = re.search(rb"(?m)^[ \t]*SET[ \t]+(?:microsoft-)?(TIS620|[!-~]+)", text)
    return found[1].decode() if found else "latin-1"


def _non_word_test(text: str) -> Callable[[str], bool] | None:
    """From an .aff file, a test of whether an entry's flags say that its stem is no word."""
    settings = re.findall(_SETTING, text)
    never_alone = {value for setting, value in settings if setting in ("FORBIDDENWORD", "ONLYINCOMPOUND")}
    needs_affix = {value for setting, value in settings if setting in ("NEEDAFFIX", "PSEUDOROOT")}
    one_flag = re.compile({"long": "..", "num": "[0-9]+"}.get(dict(settings).get("FLAG", ""), "."))
    # AF lines number whole sets of flags from 1, after a first line that counts them.
    aliases = [value for setting, value in settings if setting == "AF"][1:]
    by_number = {str(number): flags for number, flags in enumerate(aliases, 1)}

    def split(flags: str) -> set[str]:
        return set(one_flag.findall(by_number.get(flags, flags)))

    # An affix that changes nothing makes the stem a word after all. Most French words are written so.
    rules = set(re.findall(_EMPTY_AFFIX, text))
    empty_affixes = {flag for flag, _, result_flags in rules if not split(result_flags) & (never_alone | needs_affix)}

    @lru_cache(1 << 16)
    def is_non_word(entry_flags: str) -> bool:
        flags = split(entry_flags)
        return bool(flags & never_alone or (flags & needs_affix and not flags & empty_affixes))

    return is_non_word if never_alone or needs_affix else None
