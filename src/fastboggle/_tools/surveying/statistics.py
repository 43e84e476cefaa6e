"""What a survey counts, and what it reports."""

from __future__ import annotations

import heapq
import math
from array import array
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from fastboggle import _limits
from fastboggle._batch.results import Results
from fastboggle._tools.native import add_counts, count_values, indexes_between
from fastboggle._tools.scored_board import ScoredBoard


@dataclass(frozen=True)
class Survey:
    """The statistics that `survey` returns.

    Attributes:
        boards: How many boards were solved.
        seed: The seed that rolls the same boards again.
        mean_score: The mean score of a board.
        mean_count: The mean number of words on a board.
        no_word_share: The fraction of the boards that have no word.
        histogram: For each score, the number of boards.
        count_histogram: For each word count, the number of boards.
        best: The boards with the highest scores, best first.
        common_words: For each of the commonest words, the number of boards that have it.
        length_histogram: For each word length, the number of words on all the boards together.
        score_deviation: The standard deviation of the scores.

    >>> result = survey(1000, seed=1)
    >>> result.boards == sum(result.histogram.values()), 50 < result.mean_score < 200
    (True, True)
    """

    boards: int
    seed: int
    mean_score: float
    mean_count: float
    no_word_share: float
    histogram: dict[int, int] = field(repr=False)
    count_histogram: dict[int, int] = field(repr=False)
    best: list[ScoredBoard] = field(repr=False)
    common_words: dict[str, int] = field(repr=False)
    length_histogram: dict[int, int] = field(default_factory=dict, repr=False)
    score_deviation: float = field(default=0.0, repr=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Some stored pickles lack `length_histogram` and `score_deviation`."""
        vars(self).update({"length_histogram": {}, "score_deviation": deviation(state["histogram"]), **state})


def deviation(histogram: dict[int, int]) -> float:
    """In whole numbers until the end, so that large scores lose nothing."""
    count, total, squares = (sum(value**power * times for value, times in histogram.items()) for power in range(3))
    return math.sqrt(count * squares - total * total) / max(count, 1)


Survey.__module__ = "fastboggle"


class Tally:
    """Whole-number counts over some boards, so tallies add up to the same in any order."""

    def __init__(self, top: int, words: int) -> None:
        self.top = top
        self.scores: Counter[int] = Counter()
        self.counts: Counter[int] = Counter()
        self.lengths: Counter[int] = Counter()
        self.best: list[tuple[int, int]] = []  # (-score, board number)
        self.word_counts = array("q", bytes(8 * words))  # by id; empty unless they are wanted

    def add_batch(self, batch: Results, first_number: int) -> None:
        scores, histogram = batch.scores, count_values(batch.scores)
        self.scores.update(histogram)
        self.counts.update(count_values(batch.counts))
        if self.top:
            floor = heapq.nlargest(self.top, histogram)[-1]
            candidates = indexes_between(scores, floor, _limits.SCORE)
            self._add_best([(-scores[index], first_number + index) for index in candidates])
        assert batch.lengths is not None
        self.lengths.update(dict(enumerate(map(sum, zip(*batch.lengths.tolist(), strict=True)))))

    def add(self, other: Tally) -> None:
        self.scores.update(other.scores)
        self.counts.update(other.counts)
        self.lengths.update(other.lengths)
        self._add_best(other.best)
        if self.word_counts:
            add_counts(other.word_counts, self.word_counts)

    def _add_best(self, more: list[tuple[int, int]]) -> None:
        self.best = heapq.nsmallest(self.top, self.best + more)
