"""What a rolled board must satisfy."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from fastboggle import _limits
from fastboggle._api.base_solver import engine_of
from fastboggle._api.lexicon import Words, folded_like
from fastboggle._api.rules import Rules
from fastboggle._api.solver import Solver
from fastboggle._arguments import Size, check_flag, whole_number
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.solving import solve_texts
from fastboggle._core.board.native import Texts
from fastboggle._tools.native import indexes_between
from fastboggle._tools.template import symmetries

_SCORING = re.compile(rb":[^]]*")  # a tile's multiplier or value


class Constraints:
    """One is for one `roll`, since it remembers the boards that have passed."""

    def __init__(
        self,
        solver: Solver,
        *,
        min_words: int | None = None,
        max_words: int | None = None,
        min_score: int | None = None,
        max_score: int | None = None,
        min_longest: int | None = None,
        every_cell: bool = False,
        ban: Words = None,
        unique: bool = False,
    ) -> None:
        self.solver, self.every_cell = solver, check_flag("every_cell", every_cell)
        given = {"min_words": min_words, "max_words": max_words, "min_score": min_score, "max_score": max_score}
        self.bounds = {name: whole_number(name, value, 0) for name, value in given.items() if value is not None}
        self.min_longest = 0 if min_longest is None else whole_number("min_longest", min_longest, 0)
        self.ban = None if ban is None else _ban_solver(ban, solver)
        self.unique = check_flag("unique", unique)
        self.refused: Counter[str] = Counter()  # boards, by the first constraint that each failed
        self._seen: set[bytes] = set()  # the first symmetry of each board taken, and the repeats that have come up

    def __bool__(self) -> bool:
        return bool(self.bounds or self.min_longest or self.every_cell or self.ban or self.unique)

    def passing(self, texts: Texts, size: Size, workers: int) -> Iterator[int]:
        """The indexes of the boards that pass, in order. Cheap tests go first. A board is seen once it is given."""
        indexes = list(range(len(texts)))

        def keep(name: str, passes: Callable[[int], bool]) -> None:
            before = len(indexes)
            indexes[:] = filter(passes, indexes)
            self.refused[name] += before - len(indexes)

        if self.bounds or self.min_longest:
            batch = solve_texts(engine_of(self.solver), texts, BatchOptions(workers=workers))
        for name, bound in self.bounds.items():
            values = batch.counts if name.endswith("words") else batch.scores
            limits = (bound, _limits.SCORE) if name.startswith("min") else (0, bound)
            keep(name, set(indexes_between(values, *limits)).__contains__)
        if self.min_longest:
            ids, lexicon = batch.longest, self.solver.lexicon
            keep("min_longest", lambda index: ids[index] >= 0 and len(lexicon[ids[index]]) >= self.min_longest)
        if self.ban:
            boards = [without_scoring(texts.item(index)) for index in indexes]
            counts = self.ban.solve_many(boards, workers=workers).counts
            keep("ban", {index for index, count in zip(indexes, counts, strict=True) if not count}.__contains__)
        if self.every_cell and indexes:
            keep("every_cell", self._using_every_cell(texts, indexes, size, workers).__contains__)
        for index in indexes:
            if not self.unique or self._is_new(texts.item(index)):
                yield index
            else:
                self.refused["unique"] += 1

    def _using_every_cell(self, texts: Texts, indexes: list[int], size: Size, workers: int) -> set[int]:
        boards, cells = tuple(map(texts.item, indexes)), size[0] * size[1]
        batch = solve_texts(engine_of(self.solver), Texts(boards), BatchOptions(workers=workers, cell_size=size))
        assert batch.cells is not None
        uses = batch.cells[0].cast("B").cast("i").tolist()
        return {
            index
            for number, (index, board) in enumerate(zip(indexes, boards, strict=True))
            if uses[number * cells : (number + 1) * cells].count(0) == board.count(b".")  # no word can use a hole
        }

    def _is_new(self, board: bytes) -> bool:
        if board in self._seen:
            return False
        first = min(symmetries(board.decode())).encode()
        is_new = first not in self._seen
        self._seen.add(first if is_new else board)
        return is_new


def without_scoring(board: bytes) -> bytes:
    """For the solver of banned words, whose rules have no letter values."""
    return _SCORING.sub(b"", board) if b":" in board else board


def _ban_solver(words: Words, solver: Solver) -> Solver | None:
    """A banned word may be shorter than the rules allow, and need not be in the word list."""
    assert words is not None
    if not (lexicon := folded_like(words, solver.lexicon)):
        return None
    return Solver(lexicon, rules=Rules(min_length=1, qu=solver.rules.qu, diagonals=solver.rules.diagonals))
