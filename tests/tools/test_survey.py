import multiprocessing
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from fastboggle import Solver, roll, survey

OPTIONS = {"seed": 4, "top": 5, "common_words": 20}


@pytest.mark.parametrize("rules", ["classic", "word-hunt"])
def test_it_counts_the_boards_that_roll_gives(kernel, rules):
    result = survey(3000, rules=rules, workers=3, size=(3, 3), **OPTIONS)
    solver = Solver(rules=rules)
    solutions = list(map(solver.solve, roll(3000, seed=4, size=(3, 3), rules=rules)))
    assert result.histogram == Counter(found.score for found in solutions)
    assert result.count_histogram == Counter(found.count for found in solutions)
    assert result.mean_score == sum(found.score for found in solutions) / 3000
    assert result.no_word_share == sum(not found.count for found in solutions) / 3000 > 0
    assert [one.board for one in result.best] == [
        one.board for one in sorted(solutions, key=lambda one: -one.score)[:5]
    ]
    words = Counter(word for found in solutions for word in found.words)
    assert list(result.common_words.items()) == sorted(words.items(), key=lambda item: (-item[1], item[0]))[:20]
    assert result.length_histogram == Counter(map(len, words.elements()))
    assert result.score_deviation == pytest.approx(statistics.pstdev(found.score for found in solutions))


def test_threads():
    with ThreadPoolExecutor(3) as executor:
        assert vars(survey(20_001, executor=executor, **OPTIONS)) == vars(survey(20_001, **OPTIONS))


def test_a_task_that_starts_after_ctrl_c_does_no_work():
    class Interrupted(ThreadPoolExecutor):
        def submit(self, task, key, packed, numbers):
            if packed is None:
                return super().submit(task, key, packed, numbers)
            self.late_task = lambda: task(key, packed, numbers)
            raise KeyboardInterrupt

    with Interrupted(2) as executor, pytest.raises(KeyboardInterrupt):
        survey(1000, executor=executor)
    assert executor.late_task() is None


@pytest.mark.slow
def test_processes_are_sent_the_lexicon_about_once():
    class Counting(ProcessPoolExecutor):
        deliveries = 0

        def submit(self, task, key, packed, numbers):
            self.deliveries += packed is not None
            return super().submit(task, key, packed, numbers)

    with Counting(2, mp_context=multiprocessing.get_context("spawn")) as executor:
        assert survey(200_000, executor=executor, **OPTIONS) == survey(200_000, **OPTIONS)
        assert 1 <= executor.deliveries < 16  # of 64 tasks; which worker takes one is the pool's choice
