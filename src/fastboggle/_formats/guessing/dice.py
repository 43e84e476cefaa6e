"""The reader for dice: one die a line, or a JSON array of them."""

from collections import Counter
from collections.abc import Iterable

from fastboggle import _limits
from fastboggle._errors import InputError, located, quote
from fastboggle._formats.chunks import Source, name_of
from fastboggle._formats.decoding import as_text, read_whole
from fastboggle._formats.guessing.one_board import tokens_of
from fastboggle._formats.literals import load_json
from fastboggle._formats.tiles import are_tiles, one_tile, prepare, split_tiles


def read_dice_file(source: Source, encoding: str | None = None) -> list[list[str]]:
    name, text = name_of(source), as_text(read_whole(source, encoding, _limits.DICE_BYTES))
    if "".join(text.split())[:2] not in ('["', "[[", '{"', "[]"):
        return read_dice(text.split("\n"), f"{name}, line")
    try:
        value = load_json(text)
    except InputError as error:
        raise located(error, name, 1) from None
    sets = list(value.values()) if isinstance(value, dict) else [value]
    if len(sets) != 1 or not isinstance(sets[0], list):
        raise InputError(f'{name}: expected one set of dice, such as ["a a e e g n", "h i m n qu u"]')
    return read_dice(sets[0], f"{name}, die")


def read_dice(dice: Iterable[object], where: str = "die") -> list[list[str]]:
    """Each die's faces as canonical tiles. A die is a list of faces, or text such as "h i m n qu u" or "himnquu"."""
    found: list[list[str]] = []
    for number, die in enumerate(dice, 1):
        try:
            if isinstance(die, (list, tuple)) and die and all(isinstance(face, str) for face in die):
                found.append([one_tile(prepare(face).strip()) for face in die])
            elif not isinstance(die, str):
                raise InputError(f"expected a die's faces, but found {quote(die)}")
            else:
                found += _dice_in(tokens_of(prepare(die)))
        except InputError as error:
            raise InputError(f"{where} {number}: {error}") from None
    if not found:
        raise InputError(f"{where} 1: there are no dice; give one a line, such as: a a e e g n")

    # A die with q, u and one face more than most has Qu typed inline.
    usual = Counter(map(len, found)).most_common(1)[0][0]
    for faces in found:
        pairs = [at for at in range(len(faces) - 1) if faces[at : at + 2] == ["q", "u"]]
        if pairs and len(faces) == usual + 1:
            faces[pairs[0] : pairs[0] + 2] = ["[qu]"]
    return found


def _dice_in(tokens: list[str]) -> list[list[str]]:
    """A line is one die's faces set apart, or whole dice, as in "aaeegn abbjoo"."""
    if len(tokens) < 2 or all(len(token) > 3 and token[0] + token[-1] != "[]" for token in tokens):
        return [list(split_tiles(token)) for token in tokens]
    if tokens[0].startswith("#") and not are_tiles(tokens):
        raise InputError("'#' is a blank face, so dice files have no comments; remove the line")
    return [list(map(one_tile, tokens))]
