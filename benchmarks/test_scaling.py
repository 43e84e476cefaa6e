"""Ten times the usual size against the usual, for each board, cell or word. 1 is growth in step."""

import random
import string

import workloads

from fastboggle import Lexicon


def test_ten_times_the_boards(race, solver, scaled):
    boards = workloads.boards("dice4", scaled(1_000_000))
    many = boards * 10
    batch = race(
        lambda: solver.solve_many(many), race.timed(lambda: solver.solve_many(boards), len(boards)), len(many), 1
    )
    assert batch.scores[-len(boards) :] == batch.scores[: len(boards)]


def test_ten_times_the_cells(race, solver, scaled):
    large = workloads.huge(scaled(3163))
    small = "\n".join(row[: scaled(1000)] for row in large.split()[: scaled(1000)])
    solution = race(lambda: solver.solve(large), race.timed(lambda: solver.solve(small), len(small)), len(large), 3)
    assert set(solver.solve(small).words) < set(solution.words)


def test_ten_times_the_words(race, scaled, tmp_path):
    chance = random.Random(1)
    words = ["".join(chance.choices(string.ascii_lowercase, k=9)) for _ in range(scaled(2_000_000))]
    (tmp_path / "large").write_text("\n".join(words))
    (tmp_path / "small").write_text("\n".join(words[::10]))
    yardstick = race.timed(lambda: Lexicon.load(tmp_path / "small"), len(words) // 10)
    assert len(race(lambda: Lexicon.load(tmp_path / "large"), yardstick, len(words), 5)) == len(set(words))
