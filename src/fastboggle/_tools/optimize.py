"""Search for the best boards, by many independent runs of simulated annealing."""

import math
import time
from collections.abc import Callable, Iterable
from functools import lru_cache

from fastboggle._api.base_solver import engine_of
from fastboggle._api.board import BoardLike, from_canonical
from fastboggle._api.lexicon import Words
from fastboggle._api.rules import Rules
from fastboggle._api.solver import Solver
from fastboggle._arguments import SizeLike, check_size, whole_number
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.solving import solve_texts
from fastboggle._batch.workers import TaskLock, run_tasks, worker_count
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, option, quote
from fastboggle._tools.annealing.schedule import plan_search, temperature
from fastboggle._tools.annealing.search_space import Letters, SearchSpace, choose_space
from fastboggle._tools.dice import DiceLike, choose_seed, with_encoding
from fastboggle._tools.native import Annealer
from fastboggle._tools.scored_board import ScoredBoard, scored

OBJECTIVES = ("score", "words")
# This very tuple means that no size was given, so a template or the dice may choose. It is no literal, since
# free-threaded Python would make it the same object as a caller's (4, 4).
_USUAL_SIZE = check_size(4)
_CELLS_IN_A_STAGE = 10_000  # a few milliseconds, in which the temperature stays the same and Python is not needed
_SHARED_FROM = 49  # cells. Then a step takes long enough for idle workers to help with it


class Optimizer:
    """`best` holds the results so far, even after Ctrl-C."""

    def __init__(
        self, solver: Solver, space: SearchSpace, maximize: str, top: int, effort: int | None, seconds: float | None
    ) -> None:
        if maximize not in OBJECTIVES:
            raise InputError(f"cannot maximize {quote(maximize)}; choose {' or '.join(OBJECTIVES)}")
        if seconds is not None and not 0 < seconds < math.inf:
            raise InputError(f"{option('seconds')} must be a positive number, not {seconds}")
        self.solver, self.space, self.maximize, self.seconds = solver, space, maximize, seconds
        self.top = whole_number("top", top, 1)
        effort = whole_number("effort", effort, 1) if effort is not None else 2**62 if seconds else None
        self.schedule = plan_search(space, effort)
        self._found: dict[str, int] = {}
        self._floor = 0  # a board below this cannot be among the best
        self._first_form = lru_cache(4096)(space.template.first_of_symmetries)  # runs meet the same boards

    def run(self, seed: int, workers: int, progress: Callable[[int], object] = lambda boards: None) -> None:
        end = time.monotonic() + self.seconds if self.seconds else math.inf
        workers, deadline, engine = worker_count(workers), Deadline(), engine_of(self.solver)
        cells, by_count = self.space.template.cells, self.maximize == "words"
        schedule, chains, lock = self.schedule, self.schedule.chains, TaskLock(deadline)

        def solve_together(texts: Texts) -> Iterable[tuple[int, int]]:
            batch = solve_texts(engine, texts, BatchOptions(workers=-(-workers // schedule.runs), deadline=deadline))
            return zip(batch.scores, batch.counts, strict=True)

        def cool(annealer: Annealer, run: int, number: int, steps: int) -> bool:
            """Returns whether to go on."""
            stage = max(1, min(_CELLS_IN_A_STAGE // (cells * chains), steps // 16))
            began = now = time.monotonic()
            for step in range(0, steps, stage):
                if deadline.is_cancelled or (now >= end and (step or number)):
                    return False
                # One that the clock would cut short goes faster, so that it still ends cold.
                done = max((step + stage / 2) / steps, (now - began) / max(end - began, 1e-9))
                heat = temperature(self.space, run, number, min(done, 1), annealer.most_words)
                found = annealer.advance(min(stage, steps - step), heat, self._floor)
                with lock:
                    self._offer(found)
                    progress(min(stage, steps - step) * chains)
                now = time.monotonic()
            annealer.restart()
            return True

        def anneal(run: int) -> bool:
            solve = solve_together if cells >= _SHARED_FROM else None
            annealer = Annealer(engine, self.space, by_count, seed, run, chains, deadline, solve)
            coolings = enumerate(schedule.coolings, run * len(schedule.coolings))
            return all(cool(annealer, run, number, steps) for number, steps in coolings)

        run_tasks(anneal, schedule.runs, workers, deadline)

    def _offer(self, found: list[tuple[int, bytes]]) -> None:
        """Ties go by text, so what is kept does not depend on the order of the offers."""
        for value, text in sorted(set(found), reverse=True):
            if value < self._floor:
                break
            self._found[self._first_form(text.decode())] = value
            if len(self._found) > self.top + self.top // 4:
                kept = self._ranked()
                self._found, self._floor = dict(kept), kept[-1][1]

    def _ranked(self) -> list[tuple[str, int]]:
        return sorted(self._found.items(), key=lambda item: (-item[1], item[0]))[: self.top]

    def values(self) -> list[tuple[int, str]]:
        """The best boards' scores, or word counts, and their text."""
        return [(value, text) for text, value in self._ranked()]

    def best(self) -> list[ScoredBoard]:
        return [scored(self.solver, from_canonical(text, self.space.template.size)) for _, text in self.values()]


def optimize(
    *,
    size: SizeLike | None = _USUAL_SIZE,
    seed: int | None = None,
    words: Words = None,
    rules: Rules | str = "classic",
    maximize: str = "score",
    top: int = 10,
    effort: int | None = None,
    seconds: float | None = None,
    workers: int = 1,
    template: BoardLike | None = None,
    letters: Letters = None,
    dice: DiceLike = None,
    start: BoardLike | None = None,
    encoding: str | None = None,
) -> list[ScoredBoard]:
    """Search for the best boards by simulated annealing. It may miss the very best.

    `words`, `rules`, `workers`, `template` and `encoding` are as in `roll`.

    Args:
        size: `(rows, columns)`, or 5 for 5x5. If left out, `template`, `letters`, `dice` or `start` may set it.
        seed: Makes the result repeatable, unless `seconds` is given.
        maximize: "score", or "words" for the number of words.
        top: The most boards to return.
        effort: About how many boards to score. The default suits the size.
        seconds: Search for this long. If `effort` is given too, the first limit ends the search.
        letters: Arrange exactly these tiles.
        dice: Keep to boards that these dice can show. They take the same forms as in `roll`.
        start: A board to start from.

    Returns:
        The best boards found, best first. Rotations and reflections count as the same board.

    Raises:
        InputError: An option cannot be used, or both `letters` and `dice` are given.

    >>> optimize(size=(2, 2), words=["tea", "eat", "team", "meat"], seed=1)[0].score
    4
    >>> optimize(letters="tamx", words=["mat", "tax"], seed=1)[0].count
    2
    """
    solver = Solver(words, rules=rules)
    size, dice = None if size is _USUAL_SIZE else size, with_encoding(dice, encoding)
    space = choose_space(solver, size, template, letters, dice, start)
    optimizer = Optimizer(solver, space, maximize, top, effort, seconds)
    optimizer.run(choose_seed(seed), workers)
    return optimizer.best()
