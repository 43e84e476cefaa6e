"""What a letter is, and how letters are folded so that lists, boards and guesses agree."""

import re
from typing import Any
from unicodedata import category, normalize

from fastboggle import _limits
from fastboggle._formats.native import distinct_characters

MIDDLE_DOT = "·"  # no letter, but Catalan spells with it, in l·l
APOSTROPHES = "'\u2019"  # no letters either, but Ukrainian folds them to ʼ (U+02BC), which is one
_QUOTED = rf"(?<!\w)[{APOSTROPHES}]\w[\w ]*[{APOSTROPHES}](?!\w)"
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"

# Letters that readers take for accented ones, though Unicode does not decompose them.
_BARE_FORMS = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i", "œ": "oe", "æ": "ae"}
# Latin, Greek and Cyrillic diacritics, and Hebrew and Arabic points. Other scripts' marks are part of the spelling.
_ACCENTS = ((0x300, 0x36F), (0x591, 0x5C7), (0x64B, 0x65F), (0x1AB0, 0x1AFF), (0x1DC0, 0x1DFF))
# A longer run of marks is in no word, tile or guess that could count: a letter takes in at most three.
_MOST_MARKS = _limits.WORD_LETTERS + 3
_LONG_RUN = rf"(?<![^\w\0-\x7f])([^\w\0-\x7f]{{{_MOST_MARKS + 1},}})"  # no mark is \w


def as_text(data: bytes) -> str:
    """Of UTF-8. A byte that is not valid becomes a character that is no letter."""
    return data.decode("utf-8", "surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def compose(text: str) -> str:
    """NFC. That sorts each run of marks in quadratic time, so a run that is too long for any word is left as it is."""
    may_have_run = len(text) > _MOST_MARKS and any(map(is_mark, set(text[::_MOST_MARKS])))
    parts = re.split(_LONG_RUN, text) if may_have_run else [text]
    parts[::2] = [normalize("NFC", part) for part in parts[::2]]
    return "".join(parts)


def tidy(text: str) -> str:
    """Composed, with plain spaces and newlines, and without the characters that cannot be seen."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    for character in distinct_characters(text):
        if character in _INVISIBLE:
            text = text.replace(character, "")
        elif character > "\x7f" and character.isspace():
            text = text.replace(character, " ")
    return compose(text)


def with_apostrophes(text: str, near: str = "") -> str:
    """Among Cyrillic letters, one is Ukrainian's tile however it is typed, unless a pair of them may be quotes."""
    sign, has_sign = f"[{APOSTROPHES}]", any(map(text.__contains__, APOSTROPHES))
    is_tile = has_sign and re.search("[\u0410-\u044f]", near or text) and not re.search(_QUOTED, text)
    return re.sub(sign, "ʼ", text) if is_tile else text


def is_mark(character: str) -> bool:
    return character >= "\u0300" and category(character).startswith("M")


def is_letter(character: str) -> bool:
    """Marks are letters too, since Hindi or Thai cannot be spelled without them."""
    return character.isalpha() or is_mark(character)


def is_word(text: str) -> bool:
    return text.isalpha() or (not text.isascii() and all(map(is_letter, text)))


def can_join(letter: str) -> bool:
    """Whether the letter may become part of the one before it: a mark, or a Hangul vowel or final."""
    return is_mark(letter) or "\u1161" <= letter <= "\u11ff"


def _replace_each(text: str, replacements: dict[str, str]) -> str:
    """Needs no replacement to hold a character that is itself replaced."""
    if len(replacements) > 32:
        return text.translate(str.maketrans(replacements))
    for old, new in replacements.items():
        text = text.replace(old, new)
    return text


def lower(text: str, *, turkish: bool = False) -> str:
    """Fold the case of composed text, one letter to one letter: ß stays ß, and every sigma becomes σ."""
    if turkish:
        text = text.replace("I", "ı")
    if text.isascii():
        return text.lower()
    text = text.replace("İ", "i").lower()
    folded = {letter: letter.casefold().lower() for letter in distinct_characters(text)}
    return compose(_replace_each(text, {old: new for old, new in folded.items() if len(new) == 1 and new != old}))


def upper(text: str, *, turkish: bool = False) -> str:
    """One letter to one letter: ß stays ß."""
    if turkish:
        text = text.replace("i", "İ")
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)


def _without_accents(letter: str) -> str:
    parts = [part for part in normalize("NFD", letter) if not any(a <= ord(part) <= b for a, b in _ACCENTS)]
    return compose("".join(_BARE_FORMS.get(part, part) for part in parts))


def with_final_sigma(lines: str) -> str:
    """Spell words as Greek does. The trie gives both sigmas one symbol, so this changes no result."""
    return f"{lines}\n".replace("σ\n", "ς\n")[:-1] if "σ" in lines else lines


def merge_sigmas(counts: dict[str, int]) -> None:
    """Count the final sigma as σ, since they are one letter."""
    if "ς" in counts:
        counts["σ"] = counts.get("σ", 0) + counts.pop("ς")


class Folding:
    """The options that decide which letters are the same. languages.py checks those that callers give.

    `fold` maps a letter to the letters that it is read as, none of which it maps in turn. Those, and the letters of
    `keep`, are spared when `accents` go. `language` is only a name: its letters are already in the others.
    """

    def __init__(
        self,
        *,
        accents: bool = False,
        turkish: bool = False,
        language: str | None = None,
        fold: Any = (),
        keep: str = "",
    ) -> None:
        self.accents, self.turkish, self.language, self.keep = accents, turkish, language, "".join(sorted(set(keep)))
        self.fold: dict[str, str] = dict(sorted(dict(fold).items()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Folding) and vars(self) == vars(other)

    def __setstate__(self, state: Any) -> None:
        """In some stored pickles of reference.Solver, the fields come second in a pair, or only two are there."""
        Folding.__init__(self, **(state[1] if isinstance(state, tuple) else state))

    @property
    def respells(self) -> bool:
        """Whether it changes more than case, so that a lexicon must keep the list's own spellings."""
        return self.accents or bool(self.fold)

    def is_word(self, text: str) -> bool:
        """A middle dot that is kept, or an apostrophe that is folded, may stand between letters."""
        if is_word(text):
            return True
        signs = "".join(filter(self.fold.__contains__, APOSTROPHES)) + MIDDLE_DOT * (MIDDLE_DOT in self.keep)
        return bool(signs) and all(part and is_word(part) for part in re.split(f"[{signs}]", text))

    def respelled(self, text: str) -> str:
        """Fold composed text that is already in lower case."""
        if not self.respells or (text.isascii() and not self.fold):
            return text
        letters = distinct_characters(text)
        forms = {letter: self.fold[letter] for letter in letters if letter in self.fold}
        if self.accents:
            for letter in letters.difference(self.fold, self.keep, *self.fold.values()):
                if letter > "\x7f" and (bare := _without_accents(letter)) != letter:
                    forms[letter] = "".join([self.fold.get(part, part) for part in bare])
        return compose(_replace_each(text, forms))

    def letters(self, text: str) -> str:
        """Fold composed text."""
        return self.respelled(lower(text, turkish=self.turkish))

    def word(self, text: str) -> str:
        """Any string as a lexicon would spell it."""
        return with_final_sigma(self.letters(tidy(text).strip()))
