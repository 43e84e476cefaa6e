"""How `optimize` spends its effort, and how hot it runs.

A run is one thread's task. It cools a few chains from hot to cold, and does so again with what it has learnt.
"""

import math
from dataclasses import dataclass

from fastboggle._tools.annealing.search_space import SearchSpace

_USUAL_RUNS = 64  # so that many cores have work
# The lengths of a run's coolings. Short ones suit a full word list, and long ones the boards that have few words.
_SHORT_RUN, _LONG_RUN = (1, 2), (1, 1, 1, 1, 1, 1, 1, 2, 4, 12)
_HOT, _COLD = 0.05, 0.014
_MANY_WORDS = 600


@dataclass(frozen=True)
class Schedule:
    runs: int
    chains: int  # in a run
    coolings: list[int]  # the steps of each, in a run

    @property
    def effort(self) -> int:
        return self.runs * self.chains * sum(self.coolings)


def plan_search(space: SearchSpace, effort: int | None) -> Schedule:
    free, cells = space.template.free_count, space.template.cells
    if not free:
        return Schedule(1, 1, [1])
    # The boards solved in a cooling of length 1. Dice leave less to choose, and a set of letters less again.
    unit = max(5 * free**3 // (4 if not space.faces else 8 if space.may_bring_in else 16), 500)
    if effort is None:  # larger boards need more steps, but each costs more; the second bound keeps it to minutes
        effort = max(min(_USUAL_RUNS * sum(_SHORT_RUN) * unit, 250 * 10**9 // cells**2 // free), 16)
    lengths = _LONG_RUN if effort >= _USUAL_RUNS * sum(_LONG_RUN) * unit else _SHORT_RUN if effort >= 2 * unit else (1,)
    runs = max(1, round(effort / (sum(lengths) * unit)))
    unit = effort // (runs * sum(lengths))
    chains = max(1, min(unit // (10 * free), 4 if free <= 16 else 8))  # enough to fill the lanes
    return Schedule(runs, chains, [length * unit // chains for length in lengths])


def temperature(space: SearchSpace, run: int, cooling: int, done: float, words: int) -> float:
    """`done` runs from 0 to 1 in the cooling of this number. `words` is the most that the run has seen on a board."""
    # Heat soon wipes out a starting board, so from one, the coolings take turns to begin cold, cool and hot.
    skipped = 0 if space.shuffles else 1 - cooling % 3 / 2
    heat: float = _HOT * (_COLD / _HOT) ** (skipped + (1 - skipped) * done)
    # One edit changes a smaller share of the score on a larger board, and a larger share on a board with few words.
    heat *= 16 / max(space.template.free_count + len(space.template.faces), 16)
    # But with a short list, that much heat loses each word as soon as it is made. So every other run does without it.
    return heat if run % 2 else heat * math.pow(max(_MANY_WORDS / max(words, 4), 1), 0.3)
