"""The reader for dice: one die a line, or a JSON array of them. A file may hold sets of several sizes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, pairwise
from typing import Any

from fastboggle import _limits
from fastboggle._arguments import Size
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.grammar import likely_size
from fastboggle._formats.boards.tiles import PlainQ, one_tile, prepare, split_tiles, tokens_of
from fastboggle._formats.text.chunks import Source, name_of
from fastboggle._formats.text.decoding import read_whole
from fastboggle._formats.text.letters import as_text, tidy, with_apostrophes
from fastboggle._formats.text.literals import load_literal
from fastboggle._formats.text.tables import NO_TILE

Die = list[str]  # its faces, as canonical tiles


def read_dice_file(source: Source, encoding: str | None = None, size: Size | None = None) -> list[Die]:
    name, text = name_of(source), as_text(read_whole(source, encoding, _limits.DICE_BYTES))
    if "".join(text.split())[:2] not in ('["', "['", "[[", '{"', "[]"):
        lines = text.split("\n")
        dice = _numbered_dice(lines, f"{name}, line")
        blanks_above = list(accumulate(not line.strip(" \t,;") for line in lines))
        sets = [[die for _, die in group] for _, group in groupby(dice, lambda pair: blanks_above[pair[0] - 1])]
        are_apart = len(dice) != size[0] * size[1] if size else len(set(map(len, sets))) > 1
        return _choose(sets, name, size) if are_apart and min(map(len, sets)) > 3 else [die for _, die in dice]
    value = load_literal(text, name)
    lists: list[Any] = list(value.values()) if isinstance(value, dict) else [value]
    if not lists or not all(isinstance(one, list) for one in lists):
        raise InputError(f'{name}: expected one set of dice, such as ["a a e e g n", "h i m n qu u"]')
    return _choose([read_dice(one, f"{name}, die") for one in lists], name, size)


def _choose(sets: list[list[Die]], name: str, size: Size | None) -> list[Die]:
    fitting = [one for one in sets if size and len(one) == size[0] * size[1]] if len(sets) > 1 else sets
    if len(fitting) == 1:
        return fitting[0]
    advice = "leave only one" + f", or choose it, as in {option('size', likely_size(len(sets[0])))}" * (not fitting)
    raise InputError(f"{name}: has {len(sets)} sets, of {', '.join(str(len(one)) for one in sets[:10])} dice; {advice}")


def read_dice(entries: Iterable[object], where: str = "die") -> list[Die]:
    """An entry is a list of faces, or text such as "h i m n qu u" or "himnquu"."""
    return [die for _, die in _numbered_dice(list(entries), where)]


def _numbered_dice(entries: Sequence[object], where: str) -> list[tuple[int, Die]]:
    typed: list[tuple[int, str, list[Die]]] = []  # each die's number, its text, and the ways to read it
    near = "".join(set(str(entries)))
    for number, entry in enumerate(entries, 1):
        try:
            if isinstance(entry, (list, tuple)) and entry and all(isinstance(face, str) for face in entry):
                typed.append((number, "", [[_face(face, near) for face in entry]]))
            elif isinstance(entry, str):
                typed += [(number, *die) for die in _dice_in(with_apostrophes(tidy(entry).strip(), near))]
            else:
                raise InputError(f"expected a die's faces, but found {quote(entry)}")
        except InputError as error:
            raise InputError(f"{where} {number}: {error}") from None
    if not typed:
        raise InputError(f"{where} 1: there are no dice; give one a line, such as: a a e e g n")
    usual = Counter(len(readings[0]) for _, _, readings in typed).most_common(1)[0][0]
    dice = [next((die for die in readings if len(die) == usual), readings[0]) for _, _, readings in typed]
    has_usual = 2 * sum(len(die) == usual for die in dice) > len(dice)
    cases = [(text.isalpha() and text.istitle(), text.replace("Qu", "").islower()) for _, text, _ in typed]
    for (number, text, _), die in zip(typed, dice, strict=True):
        if has_usual and len(die) != usual and re.fullmatch(r"[^\s,;]+", text):
            fault = f"has {len(die)} faces, but most dice have {usual}; remove a title, or put spaces between faces"
        elif len(die) < usual and re.search(r"^[,;]|[,;] *([,;]|$)", text):
            fault = "has an empty cell; remove it, or write a blank face as '.'"
        elif die is dice[0] and len(text) > 2 and text[0].istitle() and cases.count(cases[0]) == 1 < len(dice):
            fault = "could be a title or a die; remove it, or write it in the same case as the others"
        elif len(dice) > 3 and die is dice[0] and text and all({".", "?"} & {*one} for one in dice):
            fault = "has a blank or a wildcard, as every die does; remove those signs, or give JSON lists of faces"
        else:
            continue
        raise InputError(f"{where} {number}: {quote(text)} {fault}")
    return [(number, die) for (number, _, _), die in zip(typed, dice, strict=True)]


def _face(text: str, near: str = "") -> str:
    return "[q]" if isinstance(text, PlainQ) else one_tile(prepare(with_apostrophes(text, near)).strip())


def _dice_in(line: str) -> list[tuple[str, list[Die]]]:
    """A line is one die's faces set apart, or whole dice, as in "aaeegn abbjoo"."""
    tokens = tokens_of(line)
    if joined := re.fullmatch(r"[^\W_]{1,2}([-._#])([^\W_]{1,2}\1){2,}[^\W_]{1,2}", line):
        tokens = line.split(joined[1])  # no die has a blank between each two faces
    if len(tokens) < 2 or all(len(token) > 3 and token[0] + token[-1] != "[]" for token in tokens):
        return [(token, _readings(token)) for token in tokens]
    faces = list(map(_face, tokens))
    words = sum(len(token) > 2 and token.isalpha() for token in tokens)
    if 2 * words >= len(tokens) or re.match(r"(?i)#.*\s(?!qu\b)\w\w", line) or NO_TILE & {*map(str.lower, tokens)}:
        rule = "dice files have no comments or titles, a blank face is '.', and long faces need [ ]"
        raise InputError(f"{quote(line)} is no die; {rule}")
    return [(line, [faces])]


def _readings(run: str) -> list[Die]:
    """A letter a face; with Qu inline; and with a capital at the start of each face, as in "AnErHeInQuTh"."""
    readings = [list(split_tiles(prepare(run), is_inline)) for is_inline in (False, True)]
    edges = [*(at for at, letter in enumerate(run) if letter.isupper()), len(run)]
    if run.isalpha() and edges[0] == 0 and all(end - start < 4 for start, end in pairwise(edges)):
        readings.insert(1, [_face(run[start:end]) for start, end in pairwise(edges)])
    return readings
