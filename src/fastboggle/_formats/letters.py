"""What a letter is, and how letters are folded so that lists, boards and guesses agree."""

from unicodedata import category, normalize

from fastboggle._formats.native import distinct_characters

_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"
_LINE_BREAKS = "\x0b\x0c\x85\u2028\u2029"

# Letters that readers take for accented ones, though Unicode does not decompose them.
_BARE_FORMS = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i", "œ": "oe", "æ": "ae"}
# Latin, Greek and Cyrillic diacritics, and Hebrew and Arabic points. Other scripts' marks are part of the spelling.
_ACCENTS = ((0x300, 0x36F), (0x591, 0x5C7), (0x64B, 0x65F), (0x1AB0, 0x1AFF), (0x1DC0, 0x1DFF))


def compose(text: str) -> str:
    return text if text.isascii() else normalize("NFC", text)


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
            text = text.replace(character, "\n" if character in _LINE_BREAKS else " ")
    return compose(text)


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
    if text.isascii():
        return text.upper()
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)


def strip_accents(text: str) -> str:
    if text.isascii():
        return text

    def bare(letter: str) -> str:
        parts = [part for part in normalize("NFD", letter) if not any(a <= ord(part) <= b for a, b in _ACCENTS)]
        return compose("".join(_BARE_FORMS.get(part, part) for part in parts))

    forms = {letter: bare(letter) for letter in distinct_characters(text) if letter > "\x7f"}
    return compose(_replace_each(text, {old: new for old, new in forms.items() if new != old}))


def with_final_sigma(lines: str) -> str:
    """Spell words as Greek does. The trie gives both sigmas one symbol, so this changes no result."""
    return f"{lines}\n".replace("σ\n", "ς\n")[:-1] if "σ" in lines else lines


def merge_sigmas(counts: dict[str, int]) -> None:
    """Count the final sigma as σ, since they are one letter."""
    if "ς" in counts:
        counts["σ"] = counts.get("σ", 0) + counts.pop("ς")


class Folding:
    """The options that decide which letters are the same."""

    __slots__ = ("accents", "turkish")

    def __init__(self, *, accents: bool = False, turkish: bool = False) -> None:
        self.accents, self.turkish = bool(accents), bool(turkish)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Folding) and (self.accents, self.turkish) == (other.accents, other.turkish)

    def __hash__(self) -> int:
        return hash((self.accents, self.turkish))

    def letters(self, text: str) -> str:
        """Fold composed text."""
        text = lower(text, turkish=self.turkish)
        return strip_accents(text) if self.accents else text

    def word(self, text: str) -> str:
        """Any string as a lexicon would spell it."""
        return with_final_sigma(self.letters(tidy(text).strip()))
