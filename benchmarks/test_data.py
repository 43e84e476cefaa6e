"""Ways of getting boards in and results out, each against solve_many on a list of strings."""

import gzip

import pytest
import workloads

from fastboggle import Lexicon, Solver, read_boards, roll, survey
from fastboggle._tools.filler import choose_filler


@pytest.fixture
def boards(scaled):
    return workloads.boards("dice4", scaled(1_000_000))


@pytest.fixture
def against_list(race, solver, boards):
    return lambda subject: race(subject, race.timed(lambda: solver.solve_many(boards), len(boards)), len(boards))


@pytest.mark.parametrize("kind", ["uint8", "S", "U", "polars"])
def test_column_against_list(against_list, solver, boards, kind):
    library = pytest.importorskip("polars" if kind == "polars" else "numpy")
    column = library.Series(boards) if kind == "polars" else library.array(boards, "U" if kind == "U" else "S")
    column = column.view("uint8").reshape(-1, 4, 4) if kind == "uint8" else column
    assert against_list(lambda: solver.solve_many(column)).scores == solver.solve_many(boards).scores


def test_word_ids_against_list(against_list, solver, boards):
    assert against_list(lambda: solver.solve_many(boards, words=True)).words(-1) == solver.solve(boards[-1]).words


def test_table_of_words_against_its_solve(race, solver, scaled):
    pytest.importorskip("pyarrow")
    boards = workloads.boards("dice4", scaled(100_000))
    yardstick = race.timed(lambda: solver.solve_many(boards, words=True), len(boards))
    table = race(lambda: solver.solve_many(boards, words=True).to_arrow(), yardstick, len(boards))
    assert table["words"][-1].as_py() == sorted(solver.solve(boards[-1]).words)


def test_lengths_against_list(against_list, solver, boards):
    batch = against_list(lambda: solver.solve_many(boards, lengths=True))
    assert sum(batch.length_counts[-1:].tolist()[0]) == solver.solve(boards[-1]).count


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip"])
def test_file_against_list(against_list, solver, boards, pack, tmp_path):
    (tmp_path / "boards").write_bytes(pack("\n".join(boards).encode()))
    batches = against_list(lambda: list(solver.solve_iter(read_boards(tmp_path / "boards"))))
    assert sum(sum(batch.scores) for batch in batches) == sum(solver.solve_many(boards).scores)


def test_rolling_against_list(against_list, solver, boards):
    roller = choose_filler("new", None, None, solver).roller()
    assert against_list(lambda: roller.roll(1, 0, len(boards))).lines().count(b"\n") == len(boards)


def test_survey_against_list(against_list, solver, boards):
    result = against_list(lambda: survey(len(boards), seed=1, words=solver.lexicon, common_words=10))
    assert result.mean_score == sum(solver.solve_many(roll(len(boards), seed=1)).scores) / len(boards)


@pytest.mark.parametrize("language", ["french", "polish"])
@pytest.mark.filterwarnings("ignore::fastboggle.InputWarning")
def test_wide_alphabet_against_folded(race, scaled, language):
    try:
        lexicon = Lexicon.load(f"/usr/share/dict/{language}")
    except FileNotFoundError:
        pytest.skip(f"Debian's w{language} is not installed")
    wide, folded = Solver(lexicon), Solver(Lexicon(lexicon, fold_accents=True))
    wide_boards, folded_boards = (
        list(map(str, roll(scaled(60_000), dice="frequency", words=one.lexicon, seed=1))) for one in (wide, folded)
    )
    yardstick = race.timed(lambda: folded.solve_many(folded_boards), len(folded_boards))
    batch = race(lambda: wide.solve_many(wide_boards), yardstick, len(wide_boards))
    assert all(wide.check(board, word) for board, word in zip(wide_boards[:100], batch.longest, strict=False) if word)
