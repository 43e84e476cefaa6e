"""Choose the core's alphabet for some words."""

from unicodedata import category

from fastboggle import _limits
from fastboggle._core.trie.native import Alphabet, WordTable
from fastboggle._core.trie.symbols import assign_symbols
from fastboggle._errors import InputError, option
from fastboggle._formats.text.letters import MIDDLE_DOT, Folding, can_join, compose, is_letter, merge_sigmas

_ASCII_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LATIN_LETTERS = range(0xC0, 0x180)
_GREEK_AND_CYRILLIC = range(0x386, 0x460)
_SYMBOLS_A_CODE = 3  # what the core's table has room for


def _may_be_in_a_word(letter: str) -> bool:
    """For compiled files. Unassigned characters pass, since the Python that wrote the file may know them."""
    if is_letter(letter):
        return letter == letter.lower()
    return category(letter) == "Cn"


def letters_of(words: WordTable) -> dict[str, int]:
    """With their counts, unless they are all ASCII, which has a symbol for each."""
    ascii_letters = words.ascii_letters()
    return words.letter_counts() if ascii_letters is None else dict.fromkeys(ascii_letters, 1)


def alphabet_for(letter_counts: dict[str, int], folding: Folding) -> Alphabet:
    """Besides the words' letters it has those that fold to them, so that most boards need no rewriting in Python."""
    counts, is_ascii = dict(letter_counts), "".join(letter_counts).isascii()
    if not all(_may_be_in_a_word(letter) or letter in folding.keep for letter in counts):
        raise InputError("the words have characters that are not lower-case letters")
    if len(counts) > _limits.DISTINCT_LETTERS:
        raise InputError(f"{len(counts):,} distinct letters pass the limit of {_limits.DISTINCT_LETTERS:,}")
    merge_sigmas(counts)
    spellings = assign_symbols(counts)

    variants = set(_ASCII_LETTERS)
    if not is_ascii or folding.respells:
        letters = "".join([*spellings, *folding.fold])
        variants.update(map(chr, _LATIN_LETTERS), folding.fold, letters.upper(), "ςẞ")
    if not is_ascii and folding.respells:
        variants.update(map(chr, _GREEK_AND_CYRILLIC))
    aliases = {}
    for variant in variants.difference(spellings):
        if variant.isalpha() and compose(variant) == variant and (folded := folding.letters(variant)):
            parts = [spellings.get(letter, b"") for letter in folded]
            symbols = b"".join(parts) if all(parts) else b""
            if len(symbols) <= _SYMBOLS_A_CODE:
                aliases[variant] = symbols
            elif variant.isascii():  # any other letter is folded when Python rewrites the board
                raise InputError(f"in an alphabet this large, {option('fold')} must turn {variant!r} into one letter")
    spellings = {**aliases, **spellings}  # true letters last, so that they decide what each first symbol begins
    # Only Python can judge a middle dot, which may stand in [l·l] but is no tile alone.
    joiners = [letter for letter in spellings if can_join(letter) or MIDDLE_DOT in folding.fold.get(letter, letter)]
    return Alphabet(spellings, "".join(joiners))
