"""Published scores, on every kernel."""

import csv
from hashlib import sha256

import pytest

from fastboggle import Lexicon, Solver


@pytest.mark.parametrize("word_list", ["enable2k.txt", "yawl.txt"])
def test_answers(kernel, data, command, word_list):
    with (data / "answers.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["words"] == word_list]
    boards = [(data / row["board"]).read_text() if row["board"].endswith(".txt") else row["board"] for row in rows]
    expected = [f"{row['score']} {row['longest']} {row['count']}" for row in rows]
    assert len(expected) > 5

    solver = Solver(data / word_list)
    assert [f"{found.score} {found.longest or '-'} {found.count}" for found in map(solver.solve, boards)] == expected
    batch = solver.solve_many(boards * 9)
    results = zip(batch.scores, batch.longest, batch.counts, strict=True)
    assert [f"{score} {longest or '-'} {count}" for score, longest, count in results] == expected * 9
    assert command("batch", "--words", data / word_list, input="\n\n".join(boards)).out.splitlines() == expected


def test_sixteen_qu(kernel, data):
    solution = Solver(data / "princeton/dictionary-16q.txt").solve((data / "princeton/board-16q.txt").read_text())
    assert (solution.count, solution.score) == (15, 147)


def test_the_built_in_list_never_changes():
    assert (
        sha256("\n".join(Lexicon.english()).encode()).hexdigest()
        == "250eb30a661150b121058067465b23043ebe9f6981231d9d9a76ffd14b7419b4"
    )
