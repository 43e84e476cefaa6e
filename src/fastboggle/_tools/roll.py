"""Roll boards to order."""

from collections.abc import Iterable, Iterator
from itertools import count
from random import Random
from typing import TYPE_CHECKING, Any, Literal, TypedDict, overload

from fastboggle._api.board import Board, BoardLike, from_canonical
from fastboggle._api.lexicon import Words
from fastboggle._api.rules import Rules
from fastboggle._api.solver import Solver
from fastboggle._arguments import SizeLike, check_flag, check_size, whole_number
from fastboggle._batch.workers import worker_count
from fastboggle._core.board.native import Texts
from fastboggle._errors import option
from fastboggle._tools.arrays import array_of
from fastboggle._tools.constraints import Constraints
from fastboggle._tools.dice import FREQUENCY, DiceLike, choose_seed, with_encoding
from fastboggle._tools.failures import EffortError
from fastboggle._tools.filler import Filler, choose_filler
from fastboggle._tools.impossible import refuse_the_impossible
from fastboggle._tools.planting import LAYOUT_TRIES, Planter

if TYPE_CHECKING:  # typing has it only from Python 3.11
    from typing_extensions import Unpack

_EFFORT_IN_CELLS = 32_000_000  # two million 4x4 boards
_EVERY_CELL_COST = 4  # as many solves
_ROLLS_A_LAYOUT = 64


class Order:
    """One call of `roll`. `tried` is how many boards it has rolled so far."""

    def __init__(
        self,
        solver: Solver,
        n: int,
        filler: Filler,
        constraints: Constraints,
        contains: str | Iterable[str] | None,
        effort: int | None,
        workers: int,
    ) -> None:
        self.n, self.filler, self.tried = whole_number("n", n, 0), filler, 0
        self.constraints, self.workers = constraints, worker_count(workers)
        words = [contains] if isinstance(contains, str) else list(contains or ())
        self.planter = Planter(words, filler, solver) if words else None
        usual = _EFFORT_IN_CELLS // filler.template.cells // (_EVERY_CELL_COST if constraints.every_cell else 1)
        self.effort = min(max(usual, 10), 2_000_000) if effort is None else whole_number("effort", effort, 1)
        if self.n:
            refuse_the_impossible(self.n, filler, constraints, self.planter)

    def lines(self, seed: int) -> Iterator[bytes]:
        """Blocks of lines, a board each. A block may be empty, to show that the work goes on."""
        if self.planter or self.constraints:
            return self._sifted(self._planted(seed, self.planter) if self.planter else self._plain(seed))
        roller, step = self.filler.roller(), self.filler.batch_size
        return (roller.roll(seed, first, min(step, self.n - first)).lines() for first in range(0, self.n, step))

    def _plain(self, seed: int) -> Iterator[tuple[Texts, int]]:
        """Candidates, and how many in a row are alternatives of which only one may be taken."""
        roller, first, step = self.filler.roller(), 0, min(256, self.filler.batch_size)
        while True:
            yield roller.roll(seed, first, step).texts, 1
            first, step = first + step, min(2 * step, self.filler.batch_size)

    def _planted(self, seed: int, planter: Planter) -> Iterator[tuple[Texts, int]]:
        """A layout costs far more than a roll, so it serves several rolls; but only one board, so that all differ."""
        rolls = min(_ROLLS_A_LAYOUT, self.filler.batch_size) if self.constraints else 1
        for layout in count():
            roller = planter.roller(Random(seed << 64 | layout))
            if roller is None:
                (rows, columns), template = self.filler.template.size, self.filler.template
                other_dice = f"{option('dice', FREQUENCY)} or " if self.filler.dice.faces_per_die else ""
                more_room = f"more ? cells in {option('template')}" if template.fixed else f"a larger {option('size')}"
                raise EffortError(
                    f"{option('contains')} failed: in {LAYOUT_TRIES} tries, found no way for these dice to show it "
                    f"on a {rows}x{columns} board; use {other_dice}{more_room}",
                    "contains",
                )
            yield roller.roll(seed, layout * rolls, rolls).texts, rolls

    def _sifted(self, candidates: Iterator[tuple[Texts, int]]) -> Iterator[bytes]:
        found = first = next_try = 0  # next_try is the number of the candidate after the last one taken
        while found < self.n:
            texts, group = next(candidates)
            lines, size, workers = [], self.filler.template.size, self.workers if group == 1 else 1
            for index in self.constraints.passing(texts, size, workers) if self.constraints else [0]:
                if first + index - next_try >= self.effort:
                    break
                lines.append(texts.item(index) + b"\n")
                found, next_try = found + 1, first + (index // group + 1) * group
                if found == self.n or group > 1:
                    break
            self.tried = first = first + len(texts)
            yield b"".join(lines)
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


class _Options(TypedDict, total=False):
    dice: DiceLike
    encoding: str | None
    size: SizeLike | None
    seed: int | None
    words: Words
    rules: Rules | str
    min_words: int | None
    max_words: int | None
    min_score: int | None
    max_score: int | None
    min_longest: int | None
    every_cell: bool
    ban: Words
    contains: str | Iterable[str] | None
    effort: int | None
    workers: int
    template: BoardLike | None
    unique: bool


@overload
def roll(n: int = 1, *, as_array: Literal[False] = False, **options: "Unpack[_Options]") -> list[Board]: ...
@overload
def roll(n: int = 1, *, as_array: bool, **options: "Unpack[_Options]") -> Any: ...
def roll(
    n: int = 1,
    *,
    dice: DiceLike = None,
    encoding: str | None = None,
    size: SizeLike | None = None,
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
    template: BoardLike | None = None,
    unique: bool = False,
    as_array: bool = False,
) -> list[Board] | Any:
    """Roll random boards that meet the given constraints. `words` and `rules` are as in `Solver`.

    Args:
        n: How many boards to roll.
        dice: A name from `DICE`, a file, a list of dice, or "frequency" to draw from the word list's letters. The
            default is "new", or "french" for French. For other languages, or other than 16 cells, it is "frequency".
        encoding: The encoding of the dice file, if it is not Unicode.
        size: `(rows, columns)`, or 5 for 5x5. The default comes from the template or the dice, or else is 4x4.
        seed: Makes the result repeatable. With no constraints, a seed gives the same boards in every release.
        min_words: The fewest words that a board may have.
        max_words: The most words.
        min_score: The lowest score.
        max_score: The highest score.
        min_longest: The fewest letters in a board's longest word.
        every_cell: Require each tile to be in some word.
        ban: Words that no board may spell, as a path, a `Lexicon` or an iterable.
        contains: A word, or several, to put on every board.
        effort: How many boards in a row may fail. The default is 2,000,000, or fewer for slower boards.
        workers: The number of threads, or -1 for every core.
        template: A board whose `?` cells are filled. Its other tiles stay.
        unique: Give no board twice. Rotations and reflections count as the same board.
        as_array: Return a NumPy array of tiles, with the shape (boards, rows, columns).

    Returns:
        A list of boards, or the array.

    Raises:
        InputError: The dice or the template cannot be used, or the constraints are plainly impossible.
        EffortError: `effort` boards in a row failed, or no way was found to place the words of `contains`.

    >>> (board,) = roll(seed=7, min_words=200, contains="puzzle", dice="frequency")
    >>> "puzzle" in Solver().solve(board).words
    True
    """
    solver = Solver(words, rules=rules)
    filler = choose_filler(with_encoding(dice, encoding), check_size(size), template, solver)
    constraints = Constraints(
        solver,
        min_words=min_words,
        max_words=max_words,
        min_score=min_score,
        max_score=max_score,
        min_longest=min_longest,
        every_cell=every_cell,
        ban=ban,
        unique=unique,
    )
    order, size = Order(solver, n, filler, constraints, contains, effort, workers), filler.template.size
    blocks: list[bytes] = []

    def rolled() -> Iterator[bytes]:
        for block in order.lines(choose_seed(seed)):
            blocks.append(block)
            yield block

    def boards_of(some: Iterable[bytes]) -> list[Board]:
        return [from_canonical(line, size) for block in some for line in block.decode().split()]

    try:
        return array_of(rolled(), size, solver.rules.qu) if check_flag("as_array", as_array) else boards_of(rolled())
    except EffortError as error:
        error.boards = boards_of(blocks)
        raise
