"""Search for the best boards, by many independent runs of simulated annealing."""

import math
import threading
import time
from collections.abc import Callable, Sequence

from fastboggle import _limits
from fastboggle._api.board import from_canonical
from fastboggle._api.game import engine_of
from fastboggle._api.lexicon import Words
from fastboggle._api.rules import Rules
from fastboggle._api.solver import Solver
from fastboggle._arguments import check_size, whole_number
from fastboggle._batch.solving import Results, solve_texts
from fastboggle._batch.workers import run_tasks, worker_count
from fastboggle._core.driver.native import Cancellation
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.tiles import canonical_rows, join_rows
from fastboggle._tools.dice import choose_seed, letter_dice
from fastboggle._tools.native import Annealer, indexes_between
from fastboggle._tools.scored_board import ScoredBoard

OBJECTIVES = ("score", "words")
_MOST_CHAINS = 32  # in a task: enough to fill the lanes and to hide Python's share of a step
_HOT, _COLD = 0.045, 0.017  # for 16 cells. One edit matters less on a larger board, so those run cooler
_STEPS = 40  # of a chain, for each cell squared


class Optimizer:
    """`best` holds the results so far, even after Ctrl-C."""

    def __init__(
        self,
        solver: Solver,
        size: tuple[int, int] | None,
        maximize: str,
        top: int,
        effort: int | None,
        seconds: float | None,
    ) -> None:
        if maximize not in OBJECTIVES:
            raise InputError(f"cannot maximize {quote(maximize)}; choose {' or '.join(OBJECTIVES)}")
        if seconds is not None and not 0 < seconds < math.inf:
            raise InputError(f"{option('seconds')} must be a positive number, not {seconds}")
        self.solver, self.maximize, self.seconds = solver, maximize, seconds
        self.top, self.size = whole_number("top", top, 1), check_size(size) or (4, 4)
        dice = letter_dice(self.size, solver)
        self.cells, self.tile_set = dice.cells, dice.tile_set()
        # Larger boards need more steps, but each costs more; the second bound keeps a default run to minutes.
        usual = max(min(round(8 * self.cells**4.5) + 20_000, 250 * 10**9 // self.cells**3), 16)
        self.effort = whole_number("effort", effort, 1) if effort is not None else 2**62 if seconds else usual
        self.chains = min(max(1, 1200 // self.cells), _MOST_CHAINS, max(1, self.effort // (2 * _STEPS * self.cells**2)))
        self._found: dict[str, tuple[int, ScoredBoard]] = {}
        self._floor = 0  # a board below this cannot be among the best
        self._lock = threading.Lock()

    def run(self, seed: int, workers: int, progress: Callable[[int], object] = lambda boards: None) -> None:
        deadline = time.monotonic() + self.seconds if self.seconds else math.inf
        tasks = max(1, 2 * round(self.effort / (2 * self.chains * _STEPS * self.cells**2)))
        steps = max(1, self.effort // (tasks * self.chains))
        cancellation = Cancellation()

        def anneal(task: int) -> bool:
            annealer = Annealer(self.tile_set, *self.size, seed, task * self.chains, self.chains)
            began = now = time.monotonic()
            for step in range(steps):
                if cancellation.is_set or (now >= deadline and (step or task)):
                    return False
                batch = solve_texts(engine_of(self.solver), annealer.propose(), cancellation=cancellation)
                values = batch.scores if self.maximize == "score" else batch.counts
                # A run that the deadline would cut short cools faster, so that it still ends cold.
                done = max(step / steps, (now - began) / max(deadline - began, 1e-9))
                annealer.settle(values, _HOT * (_COLD / _HOT) ** done * min(1.0, 16 / self.cells))
                with self._lock:
                    for index in indexes_between(values, self._floor, _limits.SCORE):
                        self._offer(batch, index, values[index])
                    progress(self.chains)
                now = time.monotonic()
            return True

        run_tasks(anneal, tasks, worker_count(workers), cancellation.set)

    def _offer(self, batch: Results, index: int, value: int) -> None:
        """Ties go by text, so what is kept does not depend on the order of the offers."""
        text = _first_of_symmetries(batch.texts.item(index).decode())
        if text not in self._found:
            board = from_canonical(text, self.size)
            longest = self.solver.lexicon[batch.longest[index]] if batch.counts[index] else None
            self._found[text] = value, ScoredBoard(board, batch.scores[index], longest, batch.counts[index])
        if len(self._found) > self.top + self.top // 4:
            kept = self._ranked()
            self._found, self._floor = dict(kept), kept[-1][1][0]

    def _ranked(self) -> list[tuple[str, tuple[int, ScoredBoard]]]:
        return sorted(self._found.items(), key=lambda item: (-item[1][0], item[0]))[: self.top]

    def best(self) -> list[ScoredBoard]:
        return [result for _, (_, result) in self._ranked()]


def _first_of_symmetries(text: str) -> str:
    """Of the board's rotations and reflections that keep its size, the one whose text sorts first."""
    rows = canonical_rows(text)
    grids: list[Sequence[Sequence[str]]] = (
        [rows, list(zip(*rows, strict=True))] if len(rows) == len(rows[0]) else [rows]
    )
    return min(
        join_rows([row[::across] for row in grid[::down]]) for grid in grids for down in (1, -1) for across in (1, -1)
    )


def optimize(
    *,
    size: tuple[int, int] = (4, 4),
    seed: int | None = None,
    words: Words = None,
    rules: Rules | str = "classic",
    maximize: str = "score",
    top: int = 10,
    effort: int | None = None,
    seconds: float | None = None,
    workers: int = 1,
) -> list[ScoredBoard]:
    """The `top` boards found, best first, by "score" or by "words". Rotations and reflections are shown once.

    The search scores about `effort` boards, by default a number that suits the size. With `seconds` it runs until then
    instead, and only then can a seed's results vary.

    >>> optimize(size=(2, 2), words=["tea", "eat", "team", "meat"], seed=1)[0].score
    4
    """
    optimizer = Optimizer(Solver(words, rules=rules), size, maximize, top, effort, seconds)
    optimizer.run(choose_seed(seed), workers)
    return optimizer.best()
