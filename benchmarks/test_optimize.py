"""How often `optimize` reaches the best board that a much longer search finds."""

import random
import time

import pytest
import workloads

from fastboggle import optimize

SEEDS = 20


@pytest.fixture(scope="module")
def best(solver, scaled):
    return optimize(words=solver.lexicon, seed=2**32, effort=scaled(2_000_000), workers=-1)[0]


def note_hits(race, solver, target, seeds, **options):
    began = time.process_time()
    found = [optimize(words=solver.lexicon, seed=seed, top=1, **options)[0] for seed in range(1, seeds + 1)]
    seconds, hits = (time.process_time() - began) / seeds, sum(one.score >= target for one in found)
    race.note(f"{hits} seeds of {seeds} reach {target}, in {seconds:.2f} s of CPU each")
    assert [one.score for one in found] == solver.solve_many([one.board for one in found]).scores.tolist()


@pytest.mark.parametrize("seconds", [1, 0.25])
def test_optimize_on_two_cores(race, solver, scaled, best, seconds):
    note_hits(race, solver, best.score, scaled(SEEDS), seconds=seconds, workers=2)


def test_optimize_the_best_letters_shuffled(race, solver, scaled, best):
    letters = [tile for row in best.board.rows for tile in row]
    random.Random(1).shuffle(letters)
    note_hits(race, solver, best.score, scaled(SEEDS), letters=letters, seconds=0.1, workers=2)


def test_optimize_against_solving_rich_boards(race, solver, scaled):
    boards = workloads.boards("rich4", scaled(46_080))
    yardstick = race.timed(lambda: solver.solve_many(boards), len(boards))
    found = race(lambda: optimize(words=solver.lexicon, seed=1, effort=len(boards)), yardstick, len(boards))
    assert found[0].score == solver.score(found[0].board)
