"""Tell a die's faces. A reading is sure when it gives as many faces as most of the other dice have."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from fastboggle._errors import InputError, quote
from fastboggle._formats.boards.tiles import PlainQ, are_tiles, one_tile, prepare, split_tiles, tokens_of
from fastboggle._formats.text.letters import tidy

_ADVICE = "remove a title, and set faces apart, as in: h i m n qu u"


@dataclass
class TypedDie:
    number: int  # its line or its place
    text: str  # empty for a list of faces, which needs no guess
    faces: list[str]
    doubt: str = ""


def find_dice(entries: Iterable[object], where: str) -> list[TypedDie]:
    """An entry is a list of faces, or text such as "h i m n qu u" or "himnquu"."""
    dice: list[TypedDie] = []
    for number, entry in enumerate(entries, 1):
        try:
            if isinstance(entry, (list, tuple)) and entry and all(isinstance(face, str) for face in entry):
                faces = ["[q]" if isinstance(face, PlainQ) else one_tile(prepare(face).strip()) for face in entry]
                dice.append(TypedDie(number, "", faces))
            elif not isinstance(entry, str):
                raise InputError(f"expected a die's faces, but found {quote(entry)}")
            else:
                dice += _dice_in(number, tidy(entry).strip())
        except InputError as error:
            raise InputError(f"{where} {number}: {error}") from None
    if not dice:
        raise InputError(f"{where} 1: there are no dice; give one a line, such as: a a e e g n")

    usual = Counter(len(die.faces) for die in dice).most_common(1)[0][0]
    for die in dice:
        if len(die.faces) != usual:
            die.faces = next((faces for faces in _other_readings(die) if len(faces) == usual), die.faces)
    if 3 * sum(len(die.faces) == usual for die in dice) >= 2 * len(dice):  # else the dice are of many kinds
        _judge(dice, usual, where)
    if len(dice) > 3 and all(die.text and {".", "?"}.intersection(die.faces) for die in dice):
        dice[0].doubt = dice[0].doubt or (
            f"{where} {dice[0].number}: every die has a blank or a wildcard, as in {quote(dice[0].text)}; "
            "if those signs are no faces, write the dice as in: h i m n qu u"
        )
    return dice


def _dice_in(number: int, text: str) -> list[TypedDie]:
    """A line is one die's faces set apart, or whole dice, as in "aaeegn abbjoo"."""
    tokens = tokens_of(text)
    if len(tokens) == 1 and (joined := re.fullmatch(r"[^\W_]+([-._#])([^\W_]+\1){2,}[^\W_]+", text)):
        parts = text.split(joined[1])  # no die has a blank between each two faces
        tokens = parts if max(map(len, parts)) < 3 else tokens
    if len(tokens) < 2 or all(len(token) > 3 and token[0] + token[-1] != "[]" for token in tokens):
        return [TypedDie(number, token, split_tiles(prepare(token))) for token in tokens]
    if tokens[0].startswith("#") and not are_tiles(tokens_of(prepare(text))):
        raise InputError("'#' is a blank face, so dice files have no comments; remove the line")
    return [TypedDie(number, text, [one_tile(prepare(token)) for token in tokens])]


def _other_readings(die: TypedDie) -> Iterable[list[str]]:
    """With a capital at the start of each face, as in "AnErHeInQuTh"; or with Qu typed inline."""
    edges = [*(at for at, letter in enumerate(die.text) if letter.isupper()), len(die.text)]
    if die.text.isalpha() and edges[0] == 0 and all(end - start < 4 for start, end in pairwise(edges)):
        yield [one_tile(prepare(die.text[start:end])) for start, end in pairwise(edges)]
    if ("q", "u") in (pairs := list(pairwise(die.faces))):
        at = pairs.index(("q", "u"))
        yield [*die.faces[:at], "[qu]", *die.faces[at + 2 :]]


def _judge(dice: list[TypedDie], usual: int, where: str) -> None:
    """A die that is unlike the others gets a doubt. One that is far from any die is refused."""
    is_capital_odd = sum(die.text.istitle() for die in dice) == 1 < len(dice)
    for die in dice:
        count, tokens = len(die.faces), tokens_of(die.text)
        if die.text and count != usual:
            die.doubt = f"{where} {die.number}: {quote(die.text)} has {count} faces, but most have {usual}; {_ADVICE}"
            are_words = 2 * sum(len(token) > 2 and token.isalpha() for token in tokens) > len(tokens) > 1
            if are_words or (len(tokens) == 1 and count >= 2 * usual):
                raise InputError(die.doubt)
        elif is_capital_odd and die is dice[0] and die.text.istitle() and die.text.isalpha():
            die.doubt = f"{where} {die.number}: {quote(die.text)} looks like a title, and not a die; {_ADVICE}"
