"""What a release pickled must open whole in every later one."""

import pickle
from dataclasses import replace

import pytest
from checks import run_python
from package.pickled import FOLDER, examples, examples_since_1_1, examples_since_1_2

import fastboggle
from fastboggle import Board, EffortError, InputError, InputWarning, Solver

FILES = sorted(FOLDER.glob("*-protocol-*.pickle"))


@pytest.fixture(params=FILES, ids=lambda path: path.stem)
def stored(request):
    return {name: pickle.loads(data) for name, data in pickle.loads(request.param.read_bytes()).items()}


def test_every_class_that_could_be_pickled_is_stored():
    classes = {name for name in fastboggle.__all__ if name[0].isupper()} - {"Batch"}
    assert classes - {"DICE", "Drag", "Move", "Play"} <= set(
        pickle.loads((FOLDER / "1.0.0-protocol-5.pickle").read_bytes())
    )


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_an_empty_lexicon(protocol):
    data = pickle.loads((FOLDER / f"2.0.0-protocol-{protocol}.pickle").read_bytes())
    assert pickle.loads(data["since 2.0: empty Lexicon"]) == fastboggle.Lexicon([])


@pytest.mark.parametrize("protocol", [0, 2, 5])
@pytest.mark.parametrize("release", ["1.2.0", "2.0.0"])
def test_what_can_be_pickled_since_1_2(release, protocol):
    data, new = pickle.loads((FOLDER / f"{release}-protocol-{protocol}.pickle").read_bytes()), examples_since_1_2()
    stored = {name: pickle.loads(data[f"since 1.2: {name}"]) for name in new}
    assert stored.pop("Batch").length_counts.tolist() == [[0, 0, 0, 1, 1], [-1] * 5]
    assert stored == {name: new[name] for name in stored}
    assert (type(stored["Move"]), stored["Verdict"].to_dict()["spellings"]) == (fastboggle.Move, ["más"])
    assert stored["Survey"].length_histogram == new["Survey"].length_histogram != {}


def test_values_equal_new_ones(stored):
    new = examples()
    if "since 1.2: Survey" not in stored:  # then it has no counts by length
        new["Survey"] = replace(new["Survey"], length_histogram={})
    names = ["Board", "Lexicon", "Rules", "ScoredBoard", "Survey", "Verdict", "functions", "reference.Solution"]
    assert {name: stored[name] for name in names} == {name: new[name] for name in names}
    assert [repr(stored[name]) for name in names] == [repr(new[name]) for name in names]
    assert stored["Lexicon"].spellings("ete") == ("été",)


def test_solvers_keep_their_words_rules_and_folding(stored):
    for name in {"Solver", "reference.Solver"} & set(stored):
        solution = stored[name].solve("TÉ/MA")
        assert (solution.score, solution.words) == (14, ("tea", "team"))
    assert stored["a solver's score"]("te/ma") == stored["Solver.score"](Solver(stored["Lexicon"]), "te/ma") == 3


def test_a_solution_keeps_its_board_and_paths(stored):
    solution = stored["Solution"]
    assert (solution.board, solution.score, solution.words) == (Board("te/ma"), 3, ("mate", "tea", "team"))
    assert solution.path("tea") == ((0, 0), (0, 1), (1, 1))


def test_rows_keep_a_plain_q(stored):
    assert str(Board(stored["Board.rows"])) == "[q]a/tq"


@pytest.mark.parametrize(
    ("name", "kind", "message"),
    [
        ("EffortError", EffortError, "words refused 256"),
        ("InputError", InputError, "row 3"),
        ("InputError of no words", InputError, "no usable word"),
        ("InputWarning", InputWarning, "skipped 1 entry"),
    ],
)
def test_errors_keep_their_messages(stored, name, kind, message):
    assert isinstance(stored[name], kind)
    assert message in str(stored[name])


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
@pytest.mark.parametrize("name", ["Board.rows", "InputError of no words", "Solver.score", "reference.Solver"])
def test_old_module_names_open_before_the_package_is_imported(name, release):
    data = pickle.loads((FOLDER / f"{release}-protocol-5.pickle").read_bytes())[name]
    assert run_python(f"import pickle; print(bool(pickle.loads({data!r})))") == "True\n"


def test_what_only_1_1_can_pickle():
    stored, new = pickle.loads((FOLDER / "since-1.1.0.pickle").read_bytes()), examples_since_1_1()
    for name in ("Board", "Lexicon", "Play", "Rules"):
        assert stored[name] == new[name]
    assert stored["Solution"].to_dict() == new["Solution"].to_dict()
    assert stored["Batch"].errors == {  # in the words of its day
        1: "board 1: row 2 ('m') has 1 tiles, but row 1 has 2; rows must be equally long, with '.' for a hole"
    }
    for name in ("scores", "cell_counts", "boards"):
        assert getattr(stored["Batch"], name) == getattr(new["Batch"], name)
    assert stored["Batch"].words(0) == new["Solution"].words


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_classes_that_a_pickle_names_by_a_private_module(protocol):
    stored, new = pickle.loads((FOLDER / f"1.1.0-protocol-{protocol}.pickle").read_bytes()), examples_since_1_1()
    for name in ("Drag", "a batch's boards"):
        assert pickle.loads(stored[f"since 1.1: {name}"]) == new[name]
    assert pickle.loads(stored["since 1.1: ImpossibleError"]).constraint == "max_words"
