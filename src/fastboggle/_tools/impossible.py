"""Refuse, before any rolling, the constraints that plainly no board can meet."""

import math
from collections.abc import Iterator

from fastboggle._api.lexicon import longest_length
from fastboggle._core.board.native import neighbours
from fastboggle._errors import option, quote
from fastboggle._formats.boards.tiles import join_rows
from fastboggle._tools.constraints import Constraints, without_scoring
from fastboggle._tools.failures import ImpossibleError
from fastboggle._tools.filler import Filler
from fastboggle._tools.planting import Planter
from fastboggle._tools.template import HOLE

Reasons = Iterator[tuple[str, str]]  # a constraint, and why it cannot be met


def refuse_the_impossible(n: int, filler: Filler, constraints: Constraints, planter: Planter | None) -> None:
    filler = planter.filler if planter else filler
    for reasons in (
        _against_bounds(filler, constraints),
        _against_template(filler, constraints),
        _against_planted_words(planter, constraints) if planter else (),
        _against_unique(n, filler) if constraints.unique else (),
    ):
        for constraint, reason in reasons:
            raise ImpossibleError(reason, constraint)


def _against_bounds(filler: Filler, constraints: Constraints) -> Reasons:
    bounds, lexicon, longest = constraints.bounds, constraints.solver.lexicon, constraints.min_longest
    for least, most in (("min_words", "max_words"), ("min_score", "max_score")):
        if bounds.get(least, 0) > bounds.get(most, math.inf):
            yield most, f"{option(least, bounds[least])} is above {option(most, bounds[most])}"
    if bounds.get("min_words", 0) > len(lexicon):
        yield "min_words", f"{option('min_words', bounds['min_words'])} is above the list's {len(lexicon):,} words"
    needs_a_word = {"min_score": bounds.get("min_score"), "min_longest": longest, "every_cell": constraints.every_cell}
    for name in filter(needs_a_word.get, needs_a_word) if bounds.get("max_words") == 0 else ():
        yield "max_words", f"{option(name)} needs a word, but {option('max_words', 0)} allows none"
    if longest:
        template = filler.template
        dice = filler.dice.faces() or [filler.dice.tiles]
        widest = sorted((max(map(_most_letters, die)) for die in dice), reverse=True)
        room = sum(widest[: template.free_count]) if filler.dice.faces_per_die else widest[0] * template.free_count
        room += sum(_most_letters(tile) for tile in template.fixed.values())
        for holder, most_letters in (("word of the list", longest_length(lexicon)), ("board", room)):
            if longest > most_letters:
                yield "min_longest", f"{option('min_longest', longest)} is too long: no {holder} has so many letters"


def _most_letters(tile: str) -> int:
    """Folding may make a letter longer, as ß becomes ss."""
    letters = tile.strip("[].").partition(":")[0]
    return len(letters) if letters.isascii() else 8 * len(letters)


def _against_template(filler: Filler, constraints: Constraints) -> Reasons:
    """Every board has the words of the fixed tiles alone."""
    template = filler.template
    if not template.fixed or not (constraints.ban or constraints.bounds):
        return
    rows, columns = template.size
    tiles = [template.fixed.get(cell, HOLE) for cell in range(template.cells)]
    board = join_rows([tiles[row * columns : (row + 1) * columns] for row in range(rows)])
    if constraints.ban and (word := constraints.ban.solve(without_scoring(board.encode())).longest):
        yield "ban", f"{option('template')} holds the banned word {quote(word)}"
    solution = constraints.solver.solve(board)
    for name, least in (("max_words", solution.count), ("max_score", solution.score)):
        if least > constraints.bounds.get(name, math.inf):
            bound = option(name, constraints.bounds[name])
            yield name, f"{bound} is below the {least:,} that the fixed tiles of {option('template')} give"


def _against_planted_words(planter: Planter, constraints: Constraints) -> Reasons:
    """A planted word brings the words of its tiles in a row, forwards and backwards."""
    room = _largest_piece(planter) if len(planter.open_cells) < planter.filler.template.cells else math.inf
    for word, spellings in zip(planter.words, planter.spellings, strict=True):
        if spellings and room < min(map(len, spellings)):
            yield "contains", f"no piece of the shape has room for {option('contains', word)}"
        rows = [join_rows([[f"[{face}]" for face in faces]]) for faces in spellings]
        if rows and constraints.ban and all(banned := [constraints.ban.solve(row).longest for row in rows]):
            inside = "" if str(banned[0]) in word else ", backwards"
            yield "ban", f"{option('contains', word)} holds the banned word {quote(banned[0])}{inside}"
        most = constraints.bounds.get("max_words")
        if rows and most is not None and (least := min(constraints.solver.solve(row).count for row in rows)) > most:
            yield "max_words", f"{option('max_words', most)} is below the {least:,} in {option('contains', word)}"


def _largest_piece(planter: Planter) -> int:
    """Of the cells that a word may use, the most that are joined."""
    unseen, largest = set(planter.open_cells), 0
    while unseen:
        piece = [unseen.pop()]
        for cell in piece:
            joined = unseen.intersection(neighbours(cell, planter.filler.template.size, planter.diagonals))
            piece += joined
            unseen -= joined
        largest = max(largest, len(piece))
    return largest


def _against_unique(n: int, filler: Filler) -> Reasons:
    """By Burnside's lemma: the boards that differ are the mean number that each symmetry leaves as they are."""
    template, faces = filler.template, len(set(filler.dice.tiles))
    if template.free_count > 64:  # too many to matter, and slow to count
        return
    # A blank face drops its cell's multiplier, which can only join more boards together.
    counts = [faces**cycles for cycles in template.symmetry_cycles()]
    if n > (most := sum(counts) // len(counts)):
        yield "unique", f"{option('unique', True)} asks for {n:,} boards, but at most {most:,} differ"
