"""What a rolled board must satisfy."""

from collections import Counter
from collections.abc import Callable, Iterator

from fastboggle import _limits
from fastboggle._api.game import engine_of
from fastboggle._api.lexicon import NoWordsError, Words, folded_like
from fastboggle._api.rules import Rules
from fastboggle._api.solver import Solver
from fastboggle._arguments import check_flag, whole_number
from fastboggle._batch.solving import solve_texts
from fastboggle._core.board.native import Texts
from fastboggle._tools.native import indexes_between


class Constraints:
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
    ) -> None:
        self.solver, self.every_cell = solver, check_flag("every_cell", every_cell)
        given = {"min_words": min_words, "max_words": max_words, "min_score": min_score, "max_score": max_score}
        self.bounds = {name: whole_number(name, value, 0) for name, value in given.items() if value is not None}
        self.min_longest = 0 if min_longest is None else whole_number("min_longest", min_longest, 0)
        self.ban = None if ban is None else _ban_solver(ban, solver)
        self.refused: Counter[str] = Counter()  # boards, by the first constraint that each failed

    def __bool__(self) -> bool:
        return bool(self.bounds or self.min_longest or self.every_cell or self.ban)

    def passing(self, texts: Texts, workers: int) -> Iterator[int]:
        """The indexes of the boards that pass, in order. Cheap tests go first, and the costly one on demand."""
        batch = solve_texts(engine_of(self.solver), texts, workers)
        indexes = list(range(len(texts)))

        def keep(name: str, passes: Callable[[int], bool]) -> None:
            before = len(indexes)
            indexes[:] = filter(passes, indexes)
            self.refused[name] += before - len(indexes)

        for name, bound in self.bounds.items():
            values = batch.counts if name.endswith("words") else batch.scores
            limits = (bound, _limits.SCORE) if name.startswith("min") else (0, bound)
            keep(name, set(indexes_between(values, *limits)).__contains__)
        if self.min_longest:
            ids, lexicon = batch.longest, self.solver.lexicon
            keep("min_longest", lambda index: ids[index] >= 0 and len(lexicon[ids[index]]) >= self.min_longest)
        if self.ban:
            counts = self.ban.solve_many([texts.item(index) for index in indexes], workers=workers).counts
            keep("ban", {index for index, count in zip(indexes, counts, strict=True) if not count}.__contains__)
        for index in indexes:
            if not self.every_cell or self._uses_every_cell(texts.item(index)):
                yield index
            else:
                self.refused["every_cell"] += 1

    def _uses_every_cell(self, board: bytes) -> bool:
        solution = self.solver.solve(board)
        return sum(row.count(0) for row in solution.cell_counts) == board.count(b".")  # no word can use a hole


def _ban_solver(words: Words, solver: Solver) -> Solver | None:
    """A banned word may be shorter than the rules allow, and need not be in the word list."""
    assert words is not None
    try:
        lexicon = folded_like(words, solver.lexicon)
    except NoWordsError:
        return None
    return Solver(lexicon, rules=Rules(min_length=1, qu=solver.rules.qu, diagonals=solver.rules.diagonals))
