"""Each way of writing boards, against the same boards as plain lines. Reading should cost less than solving."""

import json
import sys
from itertools import cycle

import pytest
import workloads

from fastboggle import read_boards
from fastboggle._cli.main import main


def rows_of(board):
    return [board[start : start + 4] for start in range(0, 16, 4)]


def tiles_of(board):
    return [["qu" if letter == "q" else letter for letter in row] for row in rows_of(board)]


def grid(board, between_tiles, between_rows):
    return between_rows.join(map(between_tiles.join, tiles_of(board)))


FILES = {
    "json-lines": lambda board: json.dumps({"id": 1234567, "board": "/".join(rows_of(board))}),
    "json-lines-of-tiles": lambda board: json.dumps({"board": tiles_of(board)}),
    "csv": lambda board: f"1234567,{board}",
    "inline-qu": lambda board: board.replace("q", "qu"),
    "spaced-rows": lambda board: " ".join(rows_of(board)),
    "blocks": lambda board: grid(board, "", "\n") + "\n",
    "lists-of-rows": lambda board: repr(rows_of(board)),
    "spaced-tiles": lambda board: grid(board, " ", " "),
    "blocks-of-spaced-tiles": lambda board: grid(board, " ", "\n") + "\n",
    "quoted-tiles": lambda board: '"' + grid(board, '","', '"\n"') + '"\n',
    "comma-separated-tiles": lambda board: grid(board, ",", ","),
    "blocks-of-comma-separated-tiles": lambda board: grid(board, ",", "\n") + "\n",
    "princeton": lambda board: "4 4\n" + grid(board, "  ", "\n").title(),
    "unused-letter": lambda board: board[:15] + "ж",
}
OBJECTS = {"rows": rows_of, "tiles": tiles_of, "spaced-tiles": FILES["spaced-tiles"], "inline-qu": FILES["inline-qu"]}


@pytest.fixture
def boards(scaled):
    return workloads.boards("dice4", scaled(100_000))


def write(path, lines, header=""):
    path.write_text(header + "".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


@pytest.mark.parametrize("form", FILES)
def test_file_against_plain_lines(race, solver, boards, form, tmp_path):
    if form == "unused-letter":
        boards = [board[:15] + "." for board in boards]
    plain = write(tmp_path / "plain", boards)
    other = write(tmp_path / "other", map(FILES[form], boards), "id,board\n" * (form == "csv"))
    yardstick = race.timed(lambda: solver.solve_many(read_boards(plain)), len(boards))
    batch = race(lambda: solver.solve_many(read_boards(other)), yardstick, len(boards))
    assert batch.scores == solver.solve_many(boards).scores


@pytest.mark.parametrize("form", OBJECTS)
def test_objects_against_strings(race, solver, boards, form):
    others = list(map(OBJECTS[form], boards))
    yardstick = race.timed(lambda: solver.solve_many(boards), len(boards))
    assert race(lambda: solver.solve_many(others), yardstick, len(boards)).scores == solver.solve_many(boards).scores


@pytest.mark.parametrize("kind", ["uint8", "int64"])
def test_codes_against_ascii(race, solver, boards, kind):
    letters = pytest.importorskip("numpy").array(boards, "S").view("uint8").reshape(-1, 4, 4)
    codes, yardstick = (letters - ord("a")).astype(kind), race.timed(lambda: solver.solve_many(letters), len(boards))
    batch = race(lambda: solver.solve_many(codes, alphabet="abcdefghijklmnopqrstuvwxyz"), yardstick, len(boards))
    assert batch.scores == solver.solve_many(boards).scores


@pytest.mark.parametrize("style", ["csv", "jsonl"])
def test_kept_columns_against_plain_lines(race, solver, boards, style, tmp_path, monkeypatch):
    """The command runs in this process, on a solver that is already built."""
    monkeypatch.setattr("fastboggle._cli.commands.batch.solver_of", lambda arguments: solver)
    records = list(zip(range(len(boards)), cycle(["ann", "bob"]), boards, strict=False))
    if style == "csv":
        kept = write(tmp_path / "kept", (",".join(map(str, record)) for record in records), "id,name,board\n")
    else:
        kept = write(tmp_path / "kept", (json.dumps({"id": i, "name": name, "board": b}) for i, name, b in records))
    plain = write(tmp_path / "plain", boards)

    def batch(*words):
        with open(tmp_path / "results", "w") as results, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", results)
            return main(["batch", "--workers", "1", "--format", style, *map(str, words)])

    assert race(lambda: batch(kept, "--keep-columns"), race.timed(lambda: batch(plain), len(boards)), len(boards)) == 0
    last = (tmp_path / "results").read_text().splitlines()[-1]
    found = last.split(",") if style == "csv" else list(map(str, json.loads(last).values()))
    assert found[:4] == [*map(str, records[-1]), str(solver.score(boards[-1]))]
