"""Each language's own folding, and the checks that turn a caller's options into a Folding."""

from collections.abc import Iterable, Mapping

from fastboggle import _limits
from fastboggle._arguments import check_flag
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.text.letters import APOSTROPHES, MIDDLE_DOT, Folding, is_letter, tidy

HEBREW_FINALS = {"ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}

# For each language, `keep` and `fold`. Every other accent goes, except in Turkish, where the rest have tiles.
LANGUAGES: dict[str, tuple[str, dict[str, str]]] = {
    "ca": ("ñç·", {"ŀ": "l·"}),
    "da": ("æøå", {}),
    "de": ("äöü", {"ß": "ss"}),
    "el": ("", {}),
    "es": ("ñç", {}),
    "fa": ("آأإؤئۀ", {"\u064a": "\u06cc", "\u0649": "\u06cc", "\u0643": "\u06a9"}),  # Arabic yehs and kaf
    "fi": ("åäö", {}),
    "fr": ("", {}),
    "he": ("", HEBREW_FINALS),
    "it": ("", {}),
    "nl": ("", {"ĳ": "ij"}),
    "no": ("æøå", {}),
    "pl": ("ąćęłńóśźż", {}),
    "pt": ("", {}),
    "ro": ("ăâîșț", {"ş": "ș", "ţ": "ț"}),  # from cedillas to commas
    "ru": ("йї", {"ё": "е"}),
    "sv": ("åäö", {}),
    "tr": ("", {"â": "a", "î": "i", "û": "u"}),
    "uk": ("йї", dict.fromkeys(APOSTROPHES, "ʼ")),
}


def choose_folding(
    fold_accents: bool = False,
    turkish: bool = False,
    language: str | None = None,
    fold: Mapping[str, str] | None = None,
    keep: str | None = None,
) -> Folding:
    """`fold` and `keep` override the language's own."""
    if not isinstance(keep, (str, type(None))):
        raise TypeError(f"keep must be a string of letters, not {type(keep).__name__}")
    accents, turkish = check_flag("fold_accents", fold_accents) or bool(keep), check_flag("turkish", turkish)
    case = Folding(turkish=turkish or language == "tr")
    kept = case.letters(tidy(keep or "")).replace(",", "").replace(" ", "")
    asked = Folding(accents=accents, turkish=turkish, fold={} if fold is None else _letter_pairs(fold, case), keep=kept)
    return combined(Folding() if language is None else _of_language(language), asked)


def combined(base: Folding, added: Folding) -> Folding:
    """All that either asks for. Where they differ about a letter, `added` wins."""
    if base.language and added.language and base.language != added.language:
        raise InputError(
            f"one lexicon cannot have both {option('language', base.language)} "
            f"and {option('language', added.language)}; compile it again from its word lists"
        )
    own = LANGUAGES.get(base.language or "", ("", {}))[1]  # a compiled lexicon keeps the table that it was made with
    pairs = {old: new for old, new in added.fold.items() if not added.language or own.get(old) != new}
    folding = Folding(
        accents=base.accents or added.accents,
        turkish=base.turkish or added.turkish,
        language=base.language or added.language,
        fold={**{old: new for old, new in base.fold.items() if old not in added.keep}, **pairs},
        keep="".join(letter for letter in base.keep if letter not in added.fold) + added.keep,
    )
    check_folding(folding)
    return folding


def for_joining(folding: Folding, others: Iterable[Folding]) -> Folding:
    """With the letters that its language's table has gained since it was compiled, if one of the others has them."""
    own = LANGUAGES.get(folding.language or "", ("", {}))[1].items()
    theirs = [pair for other in others if other.language == folding.language for pair in other.fold.items()]
    gained = {old: new for old, new in own if (old, new) in theirs and old not in folding.keep}
    return combined(Folding(fold=gained), folding)


def check_folding(folding: Folding) -> None:
    """Folding twice must give what folding once does, and must give letters."""
    if max(len(folding.fold), len(folding.keep)) > _limits.FOLDED_LETTERS:
        raise InputError(f"{option('fold')} or {option('keep')} passes the limit of {_limits.FOLDED_LETTERS:,} letters")
    for letter in folding.keep:
        if not is_letter(letter) and letter != MIDDLE_DOT:
            raise InputError(f"{option('keep')} takes letters, not {quote(letter)}")
        if letter in folding.fold:
            raise InputError(f"{quote(letter)} is in both {option('fold')} and {option('keep')}; take it out of one")
    for old, new in folding.fold.items():
        are_letters = all(is_letter(letter) or letter in folding.keep for letter in new)
        is_one_letter = len(old) == 1 and (is_letter(old) or old in APOSTROPHES)
        if not (is_one_letter and are_letters and 0 < len(new) <= _limits.FOLD_LENGTH):
            raise InputError(
                f"{option('fold')} turns one letter into 1 to {_limits.FOLD_LENGTH} letters, "
                f"not {quote(old)} into {quote(new)}"
            )
        if again := next((letter for letter in new if letter in folding.fold), None):
            raise InputError(
                f"{option('fold')} turns {quote(old)} into {quote(new)}, but {quote(again)} is folded too; "
                "give each letter's last form"
            )


def _of_language(language: str) -> Folding:
    if not isinstance(language, str):
        raise TypeError(f"language must be a code such as 'es', not {type(language).__name__}")
    code = language.lower().replace("_", "-").partition("-")[0]  # es-MX is es
    code = "no" if code in ("nb", "nn") else code
    if code not in LANGUAGES:
        raise InputError(
            f"unknown language {quote(language)}; the languages are {', '.join(LANGUAGES)}. "
            f"English needs none, and for any other give {option('fold')} and {option('keep')}"
        )
    keep, fold = LANGUAGES[code]
    return Folding(accents=code != "tr", turkish=code == "tr", language=code, fold=fold, keep=keep)


def _letter_pairs(fold: Mapping[str, str], case: Folding) -> dict[str, str]:
    if not hasattr(fold, "items") or not all(isinstance(part, str) for pair in fold.items() for part in pair):
        raise TypeError(f"fold must map letters to letters, as in {{'ß': 'ss'}}, not {quote(fold)}")
    pairs = [(case.letters(tidy(old)), case.letters(tidy(new))) for old, new in fold.items()]
    return {old: new for old, new in pairs if old != new}
