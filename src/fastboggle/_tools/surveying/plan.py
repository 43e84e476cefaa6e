"""All that is needed to survey any range of board numbers, here or on another machine."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass

from fastboggle._api.base_solver import engine_of
from fastboggle._api.board import from_canonical
from fastboggle._api.solver import Solver
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.solving import solve_texts
from fastboggle._batch.workers import TaskLock, run_tasks
from fastboggle._core.driver.native import Deadline
from fastboggle._tools.filler import Filler
from fastboggle._tools.scored_board import scored
from fastboggle._tools.surveying.statistics import Survey, Tally, deviation

OnProgress = Callable[[int], object]
# Small boards go in far larger parts, for the sieve.
_SIEVE_CELLS, _SIEVE_FROM, _MOST_IN_MEMORY = 30, 16_384, 600_000


@dataclass(frozen=True)
class SurveyPlan:
    solver: Solver
    filler: Filler
    seed: int
    top: int
    common_words: int

    def empty_tally(self) -> Tally:
        return Tally(self.top, len(self.solver.lexicon) if self.common_words else 0)

    def tally(
        self,
        numbers: range,
        workers: int = 1,
        progress: OnProgress = lambda boards: None,
        deadline: Deadline | None = None,
    ) -> Tally:
        deadline = deadline or Deadline()
        roller, total, lock = self.filler.roller(), self.empty_tally(), TaskLock(deadline)
        count = numbers.stop - numbers.start  # len fails past 2**31 on a 32-bit CPU
        step = min(self.filler.batch_size, -(-count // (8 * workers)))
        if self.filler.template.cells <= _SIEVE_CELLS and count >= workers * _SIEVE_FROM:
            rounds = -(-count // _MOST_IN_MEMORY)
            step = max(step, -(-count // (rounds * workers)))

        def survey_part(task: int) -> bool:
            part = numbers[task * step : (task + 1) * step]
            texts, tally = roller.roll(self.seed, part.start, len(part), deadline).texts, self.empty_tally()
            word_counts = tally.word_counts or None
            options = BatchOptions(lengths=True, length_shift=10, word_counts=word_counts, deadline=deadline)
            tally.add_batch(solve_texts(engine_of(self.solver), texts, options), part.start)
            with lock:
                total.add(tally)
                progress(len(part))
            return True

        run_tasks(survey_part, -(-count // step), workers, deadline)
        return total

    def report(self, tally: Tally) -> Survey:
        boards, roller, counts = tally.scores.total(), self.filler.roller(), tally.word_counts
        best = [roller.roll(self.seed, number, 1).lines().decode().strip() for _, number in tally.best]
        common = heapq.nlargest(self.common_words, range(len(counts)), key=counts.__getitem__)
        return Survey(
            boards=boards,
            seed=self.seed,
            mean_score=sum(score * times for score, times in tally.scores.items()) / boards,
            mean_count=sum(count * times for count, times in tally.counts.items()) / boards,
            no_word_share=tally.counts[0] / boards,
            histogram=dict(sorted(tally.scores.items())),
            count_histogram=dict(sorted(tally.counts.items())),
            best=[scored(self.solver, from_canonical(text, self.filler.template.size)) for text in best],
            common_words={self.solver.lexicon[word]: counts[word] for word in common if counts[word]},
            length_histogram=dict(sorted((+tally.lengths).items())),
            score_deviation=deviation(tally.scores),
        )
