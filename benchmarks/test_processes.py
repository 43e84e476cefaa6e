"""Whole processes, start-up and all."""

import compileall
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import workloads
from processes import output_of, peak_megabytes

import fastboggle
from fastboggle import reference

FASTBOGGLE = [sys.executable, "-m", "fastboggle"]
PASS = [sys.executable, "-c", "pass"]


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    """As pip leaves an installed package."""
    compileall.compile_dir(Path(fastboggle.__file__).parent, quiet=1)


def test_import_against_bare_python(race):
    program = [sys.executable, "-c", "import fastboggle; print(fastboggle.__version__)"]
    assert (
        race(lambda: output_of(program), race.timed(lambda: output_of(PASS)), rounds=41).strip()
        == fastboggle.__version__
    )


def test_solve_against_bare_python(race):
    output = race(
        lambda: output_of([*FASTBOGGLE, "solve", "pers/latg/sine/ters"]), race.timed(lambda: output_of(PASS)), rounds=41
    )
    assert f"score {reference.Solver().solve('pers/latg/sine/ters').score}," in output


def test_batch_against_solve_many(race, solver, words, scaled, tmp_path):
    boards = workloads.boards("dice4", scaled(1_000_000))
    (tmp_path / "boards.txt").write_text("\n".join(boards))
    command = [*FASTBOGGLE, "batch", tmp_path / "boards.txt", "--words", words, "--workers", "1"]

    def file_to_file():
        with open(tmp_path / "results.txt", "w") as results:
            subprocess.run(command, stdout=results, check=True)

    race(file_to_file, race.timed(lambda: solver.solve_many(boards), len(boards)), len(boards))
    race.note(f"peak {peak_megabytes(command):.0f} MB")
    scores = [int(line.split()[0]) for line in (tmp_path / "results.txt").read_text().splitlines()]
    assert scores == solver.solve_many(boards).scores.tolist()


def test_parquet_against_plain_lines(race, words, scaled, tmp_path):
    pyarrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    boards = workloads.boards("dice4", scaled(1_000_000))
    (tmp_path / "in.txt").write_text("\n".join(boards))
    table = pyarrow.table({"board": boards})
    parquet.write_table(table, tmp_path / "in.parquet")
    parquet.write_table(pyarrow.concat_tables([table] * 10), tmp_path / "tenfold.parquet")

    def batch(source, output):
        return [*FASTBOGGLE, "batch", tmp_path / source, "-o", tmp_path / output, "--words", words, "--workers", "1"]

    yardstick = race.timed(lambda: output_of(batch("in.txt", "out.txt")), len(boards))
    race(lambda: output_of(batch("in.parquet", "out.parquet")), yardstick, len(boards))
    scores = [int(line.split()[0]) for line in (tmp_path / "out.txt").read_text().splitlines()]
    assert parquet.read_table(tmp_path / "out.parquet")["score"].to_pylist() == scores
    peaks = [peak_megabytes(batch(source, "out.parquet")) for source in ("in.parquet", "tenfold.parquet")]
    race.note(f"peak {peaks[0]:.0f} MB, and {peaks[1]:.0f} MB for ten times the boards")


def test_contest_against_rival_or_bare_python(race, solver, pytestconfig, tmp_path):
    text, path = workloads.contest(list(solver.lexicon)), tmp_path / "contest.txt"
    path.write_text(text)
    rival = shlex.split(pytestconfig.getoption("contest_rival") or "")
    output = race(lambda: output_of([*FASTBOGGLE, "contest"], path), race.timed(lambda: output_of(rival or PASS, path)))
    race.note(f"peak {peak_megabytes([*FASTBOGGLE, 'contest', path]):.0f} MB")

    word_lines, board_lines = text.split("\n\n29\n")
    twin = reference.Solver(word_lines.split()[1:], rules="contest")
    answers = [
        f"{one.score} {(one.longest or '').upper()} {one.count}" for one in map(twin.solve, board_lines.split("\n\n"))
    ]
    assert output.splitlines() == answers
    assert not rival or output_of(rival, path).splitlines()[:29] == answers
