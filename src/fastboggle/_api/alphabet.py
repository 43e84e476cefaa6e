"""Choose the core's alphabet for some words."""

from fastboggle import _limits
from fastboggle._core.trie.native import Alphabet, WordTable
from fastboggle._core.trie.symbols import assign_symbols
from fastboggle._errors import InputError
from fastboggle._formats.letters import Folding, can_join, compose, is_letter, merge_sigmas

_ASCII_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LATIN_LETTERS = range(0xC0, 0x180)


def _may_be_in_a_word(letter: str) -> bool:
    """For compiled files. Unassigned characters pass, since the Python that wrote the file may know them."""
    if is_letter(letter):
        return letter == letter.lower()
    from unicodedata import category

    return category(letter) == "Cn"


def alphabet_for(words: WordTable, folding: Folding) -> Alphabet:
    """Besides the words' letters it has those that fold to them, so that most boards need no rewriting in Python."""
    ascii_letters = words.ascii_letters()
    counts = words.letter_counts() if ascii_letters is None else dict.fromkeys(ascii_letters, 1)
    if not all(map(_may_be_in_a_word, counts)):
        raise InputError("the words have characters that are not lower-case letters")
    if len(counts) > _limits.DISTINCT_LETTERS:
        raise InputError(f"{len(counts):,} distinct letters pass the limit of {_limits.DISTINCT_LETTERS:,}")
    merge_sigmas(counts)
    spellings = assign_symbols(counts)

    variants = set(_ASCII_LETTERS)
    if ascii_letters is None or folding.accents:
        variants.update(map(chr, _LATIN_LETTERS), "".join(spellings).upper(), "ς")
    for variant in variants.difference(spellings):
        if variant.isalpha() and compose(variant) == variant and len(folded := folding.letters(variant)) == 1:
            spellings[variant] = spellings.get(folded, b"")
    return Alphabet(spellings, "".join(filter(can_join, spellings)))
