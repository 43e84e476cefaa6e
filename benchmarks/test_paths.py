"""Paths, cells, letter values and wildcards, each against the plain call that does least of its work."""

import json
import random
import string
import subprocess
import sys

import pytest
import workloads

from fastboggle import Board, Solver, reference


def with_multipliers(boards):
    chance = random.Random(1)
    for board in boards:
        bonuses = dict(zip(chance.sample(range(16), 4), ("dl", "tl", "dw", "tw"), strict=True))
        yield "".join(f"[{tile}:{bonuses[cell]}]" if cell in bonuses else tile for cell, tile in enumerate(board))


def test_ruzzle_against_plain(race, solver, scaled):
    boards, ruzzle = workloads.boards("dice4", scaled(60_000)), Solver(solver.lexicon, rules="ruzzle")
    marked = list(with_multipliers(boards))
    yardstick = race.timed(lambda: solver.solve_many(boards), len(boards))
    batch = race(lambda: ruzzle.solve_many(marked), yardstick, len(boards))
    twin = reference.Solver(solver.lexicon, rules="ruzzle")
    assert batch.scores[:50].tolist() == [twin.solve(board).score for board in marked[:50]]


def test_cells_against_plain(race, solver, scaled):
    boards = workloads.boards("dice4", scaled(60_000))
    yardstick = race.timed(lambda: solver.solve_many(boards), len(boards))
    batch = race(lambda: solver.solve_many(boards, cells=True), yardstick, len(boards))
    found = reference.Solver(solver.lexicon).paths(boards[-1]).values()
    assert batch.cell_counts[len(boards) - 1, 1, 2] == sum(any((1, 2) in path for path in paths) for paths in found)


def test_ranked_loop_against_words_loop(race, solver, scaled):
    boards = workloads.boards("dice4", scaled(10_000))
    yardstick = race.timed(lambda: [len(solver.solve(board).words) for board in boards], len(boards))
    counts = race(lambda: [len(solver.solve(board).ranked()) for board in boards], yardstick, len(boards))
    assert counts == solver.solve_many(boards).counts.tolist()


def test_one_wildcard_against_its_26_fillings(race, solver, scaled):
    chance = random.Random(1)
    places = ((board, chance.randrange(16)) for board in workloads.boards("dice4", scaled(2_000)))
    boards = [f"{board[:cell]}?{board[cell + 1 :]}" for board, cell in places]
    fillings = [board.replace("?", letter.replace("q", "[q]")) for board in boards for letter in string.ascii_lowercase]
    yardstick = race.timed(lambda: solver.solve_many(fillings), len(boards))
    batch = race(lambda: solver.solve_many(boards), yardstick, len(boards))
    assert batch.counts[0] == len({word for board in fillings[:26] for word in solver.solve(board).words})


@pytest.mark.parametrize(
    ("form", "tiles", "count"),
    [("[{}-]", 1, 20_000), ("[-{}]", 1, 20_000), ("[{}|s]", 1, 20_000), ("?", 1, 2_000), ("?", 2, 500), ("?", 3, 100)],
)
def test_special_tiles_against_plain(race, solver, scaled, monkeypatch, form, tiles, count):
    chance, plain, boards = random.Random(1), workloads.boards("dice4", scaled(20_000)), []
    for board in plain[: scaled(count)]:
        cells = chance.sample(range(16), tiles)
        boards.append("".join(form.format(tile) if cell in cells else tile for cell, tile in enumerate(board)))
    batch = race(
        lambda: solver.solve_many(boards), race.timed(lambda: solver.solve_many(plain), len(plain)), len(boards)
    )
    monkeypatch.setenv("FASTBOGGLE_SEARCH", "depth-first")
    assert batch.scores[:5] == Solver(solver.lexicon).solve_many(boards[:5]).scores


def test_json_of_a_huge_board_against_its_text(race, words, scaled, tmp_path):
    (tmp_path / "board.txt").write_text(workloads.huge(scaled(1000)))

    def solve(*options):
        command = [sys.executable, "-m", "fastboggle", "solve", "--words", words, "--file", tmp_path / "board.txt"]
        return subprocess.run([*command, *options], capture_output=True, check=True).stdout

    result = json.loads(race(lambda: solve("--format", "json"), race.timed(solve), rounds=5))
    rows = result["board"].split("/")
    for entry in result["words"]:
        assert "".join(rows[row][column] for row, column in entry["path"]).replace("q", "qu") == entry["word"]


@pytest.mark.parametrize("top", [1, 10])
@pytest.mark.parametrize("swaps", [0, 1, 2, 3])
def test_best_moves_against_ranked(race, solver, scaled, swaps, top):
    chance, spellcast = random.Random(1), Solver(solver.lexicon, rules="spellcast")
    boards = []
    for board in workloads.boards("dice5", scaled(300)):
        bonuses = zip(chance.sample([divmod(cell, 5) for cell in range(25)], 2), ("dw", "tl"), strict=True)
        boards.append(str(Board(board, bonus=dict(bonuses))))
    yardstick = race.timed(lambda: [spellcast.solve(board).ranked(10) for board in boards], len(boards))
    moves = race(
        lambda: [spellcast.best_moves(board, swaps=swaps, top=top) for board in boards], yardstick, len(boards)
    )
    assert moves[0][0].points >= spellcast.solve(boards[0]).ranked(1)[0].points
