"""Ten times the usual size against the usual, for each board, cell or word. 1 is growth in step."""

import random
import string
import sys

import workloads
from processes import peak_megabytes

from fastboggle import Lexicon


def note_memory(race, program, words, folder, **texts):
    """The peak of a process that runs `program` on a file of each text."""
    program = f"import sys; from fastboggle import *; words, path = sys.argv[1:]; {program}"
    peaks = []
    for name, text in texts.items():
        (folder / name).write_text(text)
        peaks.append(f"{name} {peak_megabytes([sys.executable, '-c', program, words, folder / name]):.0f}")
    race.note(f"peak MB: {', '.join(peaks)}")


def test_ten_times_the_boards(race, solver, words, scaled, tmp_path):
    boards = workloads.boards("dice4", scaled(1_000_000))
    many = boards * 10
    batch = race(
        lambda: solver.solve_many(many), race.timed(lambda: solver.solve_many(boards), len(boards)), len(many), 1
    )
    assert batch.scores[-len(boards) :] == batch.scores[: len(boards)]
    program = "Solver(words).solve_many(read_boards(path))"
    note_memory(race, program, words, tmp_path, least=boards[0], usual="\n".join(boards), tenfold="\n".join(many))


def test_ten_times_the_cells(race, solver, words, scaled, tmp_path):
    large = workloads.huge(scaled(3163))
    small = "\n".join(row[: scaled(1000)] for row in large.split()[: scaled(1000)])
    solution = race(lambda: solver.solve(large), race.timed(lambda: solver.solve(small), len(small)), len(large), 3)
    assert set(solver.solve(small).words) < set(solution.words)
    program = "Solver(words).solve(open(path).read())"
    note_memory(race, program, words, tmp_path, least="a", usual=small, tenfold=large)


def test_ten_times_the_words(race, scaled, tmp_path):
    chance = random.Random(1)
    words = ["".join(chance.choices(string.ascii_lowercase, k=9)) for _ in range(scaled(2_000_000))]
    usual, tenfold = "\n".join(words[::10]), "\n".join(words)
    note_memory(race, "Lexicon.load(path)", "", tmp_path, least=words[0], usual=usual, tenfold=tenfold)
    yardstick = race.timed(lambda: Lexicon.load(tmp_path / "usual"), len(words) // 10)
    assert len(race(lambda: Lexicon.load(tmp_path / "tenfold"), yardstick, len(words), 5)) == len(set(words))
