"""Roll boards to order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count
from random import Random

from fastboggle._api.board import Board, from_canonical
from fastboggle._api.lexicon import Words
from fastboggle._api.rules import Rules
from fastboggle._api.solver import Solver
from fastboggle._arguments import whole_number
from fastboggle._batch.workers import worker_count
from fastboggle._core.board.native import Texts
from fastboggle._errors import option
from fastboggle._tools.constraints import Constraints
from fastboggle._tools.dice import FREQUENCY, Dice, DiceLike, choose_dice, choose_seed, with_encoding
from fastboggle._tools.planting import LAYOUT_TRIES, Planter

_EFFORT_IN_CELLS = 32_000_000  # two million 4x4 boards
_EVERY_CELL_COST = 40  # as many solves
_ROLLS_A_LAYOUT = 64


class EffortError(RuntimeError):
    """`roll` gave up. `constraint` is the option that refused most boards, and `boards` are those found until then.

    >>> try:
    ...     roll(min_words=5000, effort=100, seed=1)
    ... except EffortError as error:
    ...     print(error.constraint, error.boards)
    min_words []
    """

    __module__ = "fastboggle"

    def __init__(self, message: str, constraint: str = "") -> None:
        super().__init__(message)
        self.constraint = constraint
        self.boards: list[Board] = []


class Order:
    def __init__(
        self,
        solver: Solver,
        n: int,
        dice: Dice,
        constraints: Constraints,
        contains: str | Iterable[str] | None,
        effort: int | None,
        workers: int,
    ) -> None:
        self.n, self.dice = whole_number("n", n, 0), dice
        self.constraints, self.workers = constraints, worker_count(workers)
        words = [contains] if isinstance(contains, str) else list(contains or ())
        self.planter = Planter(words, dice, solver) if words else None
        usual = _EFFORT_IN_CELLS // dice.cells // (_EVERY_CELL_COST if constraints.every_cell else 1)
        self.effort = min(max(usual, 10), 2_000_000) if effort is None else whole_number("effort", effort, 1)

    def lines(self, seed: int) -> Iterator[bytes]:
        """Blocks of lines, a board each. A block may be empty, to show that the work goes on."""
        if self.planter or self.constraints:
            return self._sifted(self._planted(seed, self.planter) if self.planter else self._plain(seed))
        roller, step = self.dice.roller(), self.dice.batch_size
        return (roller.roll(seed, first, min(step, self.n - first)).lines() for first in range(0, self.n, step))

    def _plain(self, seed: int) -> Iterator[tuple[Texts, int]]:
        """Candidates, and how many in a row are alternatives of which only one may be taken."""
        roller, first, step = self.dice.roller(), 0, min(256, self.dice.batch_size)
        while True:
            yield roller.roll(seed, first, step).texts, 1
            first, step = first + step, min(2 * step, self.dice.batch_size)

    def _planted(self, seed: int, planter: Planter) -> Iterator[tuple[Texts, int]]:
        """A layout costs far more than a roll, so it serves several rolls; but only one board, so that all differ."""
        rolls = min(_ROLLS_A_LAYOUT, self.dice.batch_size) if self.constraints else 1
        for layout in count():
            roller = planter.roller(Random(seed << 64 | layout))
            if roller is None:
                other_dice = f"{option('dice', FREQUENCY)} or " if self.dice.faces_per_die else ""
                raise EffortError(
                    f"{option('contains')} failed: in {LAYOUT_TRIES} tries, found no way for these dice to show it "
                    f"on a {self.dice.size[0]}x{self.dice.size[1]} board; use {other_dice}a larger {option('size')}",
                    "contains",
                )
            yield roller.roll(seed, layout * rolls, rolls).texts, rolls

    def _sifted(self, candidates: Iterator[tuple[Texts, int]]) -> Iterator[bytes]:
        found = first = next_try = 0  # next_try is the number of the candidate after the last one taken
        while found < self.n:
            texts, group = next(candidates)
            lines = []
            for index in (
                self.constraints.passing(texts, self.workers if group == 1 else 1) if self.constraints else [0]
            ):
                if first + index - next_try >= self.effort:
                    break
                lines.append(texts.item(index) + b"\n")
                found, next_try = found + 1, first + (index // group + 1) * group
                if found == self.n or group > 1:
                    break
            yield b"".join(lines)
            first += len(texts)
            if found < self.n and first - next_try >= self.effort:
                raise self._failure(found)

    def _failure(self, found: int) -> EffortError:
        refused = self.constraints.refused.most_common()
        shares = ", ".join(f"{option(name)} refused {boards:,}" for name, boards in refused if boards)
        return EffortError(
            f"gave up with {found:,} of {self.n:,} boards, after {self.effort:,} in a row failed (in all, {shares}); "
            f"loosen that, or raise {option('effort')}",
            refused[0][0],
        )


def roll(
    n: int = 1,
    *,
    dice: DiceLike = None,
    encoding: str | None = None,
    size: tuple[int, int] | None = None,
    seed: int | None = None,
    words: Words = None,
    rules: Rules | str = "classic",
    min_words: int | None = None,
    max_words: int | None = None,
    min_score: int | None = None,
    max_score: int | None = None,
    min_longest: int | None = None,
    every_cell: bool = False,
    ban: Words = None,
    contains: str | Iterable[str] | None = None,
    effort: int | None = None,
    workers: int = 1,
) -> list[Board]:
    """Roll `n` boards that meet the constraints. With none, a seed gives the same boards in every release.

    `dice` is a set's name, a file, a list of dice, or "frequency" for the word list's letters. The default is "new", or
    "frequency" for a size that it cannot fill. No word of `ban` can be traced, each word of `contains` is planted, and
    `every_cell` wants each tile in some word. Raises EffortError when `effort` boards in a row have failed.

    >>> (board,) = roll(seed=7, min_words=200, contains="puzzle", dice="frequency")
    >>> "puzzle" in Solver().solve(board).words
    True
    """
    solver = Solver(words, rules=rules)
    chosen = choose_dice(with_encoding(dice, encoding), size, solver)
    constraints = Constraints(
        solver,
        min_words=min_words,
        max_words=max_words,
        min_score=min_score,
        max_score=max_score,
        min_longest=min_longest,
        every_cell=every_cell,
        ban=ban,
    )
    boards: list[Board] = []
    try:
        for lines in Order(solver, n, chosen, constraints, contains, effort, workers).lines(choose_seed(seed)):
            boards += [from_canonical(line, chosen.size) for line in lines.decode().split()]
    except EffortError as error:
        error.boards = boards
        raise
    return boards
