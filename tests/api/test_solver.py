import copy
import json
import pickle
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import Board, InputError, Lexicon, Rules, Solver, Verdict, optimize, read_boards, roll, survey

TEAM = Solver(["tea", "team", "mate", "meet", "am", "quit"])


@pytest.mark.parametrize(
    "board", ["te/ma", b"TEMA", ["te", "ma"], (("t", "e"), ("m", "a")), Board.parse("te ma"), bytearray(b"te\nma")]
)
def test_every_kind_of_board(board):
    assert TEAM.solve(board).words == ("mate", "tea", "team")
    assert TEAM.score(board) == TEAM.solve_many([board]).scores[0] == 3


def test_rows_keep_a_plain_q():
    board = Board.parse("i[q]/ra")
    assert (board.rows, Board(board.rows), Solver(["iraq"]).score(board.rows)) == ((("i", "q"), ("r", "a")), board, 1)


def test_no_word():
    solution = TEAM.solve("xx/xx")
    assert (solution.score, solution.longest, solution.count, solution.words) == (0, None, 0, ())


@pytest.mark.parametrize("word", ["meet", "am", "xyz", ""])
def test_the_path_of_a_word_that_was_not_found(word):
    with pytest.raises(KeyError):
        TEAM.solve("te/ma").paths(word)


def test_a_solution_outlives_changes_to_the_callers_list():
    rows = ["te", "ma"]
    solution = TEAM.solve(rows)
    rows[0] = "xx"
    assert solution.path("TEA") == ((0, 0), (0, 1), (1, 1))


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: TEAM.solve(None), TypeError),
        (lambda: TEAM.score(42), TypeError),
        (lambda: TEAM.solve("abc/de"), InputError),
        (lambda: TEAM.solve("\ud800bcd"), InputError),
        (lambda: TEAM.solve(list("tema")), InputError),
        (lambda: TEAM.solve("tema", size=(0, 4)), InputError),
        (lambda: TEAM.solve("tema", size=(2**40, 2**40)), InputError),
        (lambda: TEAM.solve("te/ma", size=(1, 4)), InputError),
        (lambda: TEAM.solve("tema", size="2x2"), TypeError),
        (lambda: TEAM.solve_many("te/ma"), TypeError),
        (lambda: TEAM.solve_iter("te/ma"), TypeError),
        (lambda: TEAM.solve_many([], workers=0), InputError),
        (lambda: TEAM.check("abc/de", "x"), InputError),
        (lambda: TEAM.check("te/ma", b"tea"), TypeError),
        (lambda: TEAM.check("te/ma", "tea", path=[1, 2]), TypeError),
        (lambda: Lexicon("words.txt"), TypeError),
        (lambda: Solver("no-such-file.txt"), FileNotFoundError),
        (lambda: Solver(["a"], rules="huge"), InputError),
        (lambda: Solver(["a"], rules=3), TypeError),
    ],
)
def test_bad_input_is_refused(call, error):
    with pytest.raises(error):
        call()


def test_scores_do_not_overflow(kernel):
    assert Solver(["tea", "eat"], rules=Rules(points={3: 2**62 - 1})).score("te/ax") == 2**63 - 2
    with pytest.raises(InputError, match="limit"):
        Solver(["tea", "eat"], rules=Rules(points={3: 2**62}))


@pytest.mark.parametrize(
    ("guess", "word", "reason"),
    [
        (" TEAM ", "team", None),
        ("am", "am", "too-short"),
        ("x", "x", "too-short"),
        ("mat", "mat", "not-a-word"),
        ("meet", "meet", "not-on-board"),
    ],
)
def test_verdicts(guess, word, reason):
    verdict = TEAM.check("te/ma", guess)
    assert (verdict.word, verdict.reason, verdict.ok, bool(verdict)) == (word, reason, not reason, not reason)
    assert (verdict.points, verdict.path) == ((0, None) if reason else (1, ((0, 0), (0, 1), (1, 1), (1, 0))))


@given(st.text(st.characters()) | st.sampled_from(["tea\nteam", "tea\0", "\ud800ea", "a" * 100_000]))
def test_any_string_gets_a_verdict(guess):
    assert TEAM.check("xx/xx", guess).reason in ("too-short", "not-a-word", "not-on-board")


@pytest.mark.parametrize(
    ("path", "ok"),
    [
        ([[0, 0], [0, 1], [1, 1]], True),
        ([(0, 2), (0, 1), (1, 1)], True),
        ([(0, 0), (0, 1)], False),
        ([(0, 0), (0, 1), (1, 0), (1, 1)], False),
        ([(0, 0), (0, 1), (-1, 1)], False),
        ([(0, 0), (0, 1), (2, 1)], False),
        ([(0, 0), (0, 1), (10**30, 1)], False),
        ([], False),
    ],
)
def test_the_players_own_path(path, ok):
    verdict = TEAM.check("tet/.ax/xax", "tea", path=path)
    assert (verdict.ok, verdict.path) == (ok, tuple(map(tuple, path)) if ok else None)


def test_a_players_path_obeys_the_rules():
    path = [(0, 0), (0, 1), (1, 0)]
    assert TEAM.check("qi/tx", "quit", path=path)
    assert not Solver(["quit"], rules=Rules(diagonals=False)).check("qi/tx", "quit", path=path)
    assert not Solver(["tat"]).check("ta/xx", "tat", path=[(0, 0), (0, 1), (0, 0)])


@pytest.mark.parametrize("thing", [TEAM.lexicon, TEAM.rules, Board.parse("[q]a/.I"), TEAM.check("te/ma", "tea")])
def test_values_are_immutable_and_picklable(thing):
    assert pickle.loads(pickle.dumps(thing)) == thing == copy.deepcopy(thing)
    assert hash(copy.copy(thing)) == hash(thing)
    with pytest.raises(AttributeError):
        thing.size = 1


def test_solvers_and_solutions_are_picklable():
    solver = pickle.loads(pickle.dumps(Solver(["am"], rules="contest")))
    assert pickle.loads(pickle.dumps(solver.solve("te/ma"))).words == ("am",)
    with pytest.raises(AttributeError):
        solver.rules = Rules()


def test_the_picture_keeps_letters_as_text():
    solution = Solver(["quit", "süß", "tui"]).solve("qit/ßüs")
    picture = ElementTree.fromstring(solution._repr_svg_())
    texts = [element.text for element in picture.findall("{*}text")]
    assert texts[:12] == ["Qu", "1", "I", "1", "T", "1", "ß", "1", "Ü", "1", "S", "1"]
    assert len(picture.find("{*}polyline").get("points").split()) == 3


def test_a_huge_board_has_no_picture():
    solution = TEAM.solve("x" * 101**2)
    assert solution._repr_svg_() is None
    with pytest.raises(InputError, match="limit"):
        solution.svg()


def test_the_compiled_score_is_a_method_like_the_others():
    solver = Solver(["cat", "act"])
    assert pickle.loads(pickle.dumps(solver.score))(board="catx", size=(2, 2)) == Solver.score(solver, "ca/tx") == 2
    with pytest.raises(TypeError):
        solver.score("catx", (2, 2))


@pytest.mark.parametrize("guess", ["Été", "xyz", "meet"])
def test_a_verdict_as_a_dict_is_what_check_prints(guess, command, tmp_path):
    (lexicon := Lexicon(["été", "meet"], language="fr")).save(tmp_path / "words.lex")
    verdict = pickle.loads(pickle.dumps(Solver(lexicon).check("et/me", guess)))
    printed = command("check", "et/me", guess, "--words", "words.lex", "--format", "jsonl").out
    assert verdict.to_dict() == json.loads(printed)
    assert verdict.to_dict().get("spellings") == {"Été": ["été"], "meet": ["meet"]}.get(guess)


@pytest.mark.parametrize("annotations", [{}, {"return": Verdict}])
def test_a_web_route_can_return_a_verdict(annotations, library):
    app = library("fastapi").FastAPI()

    def check(word: str):
        return Solver(["tea"]).check("te/ma", word)

    check.__annotations__ |= annotations
    app.get("/")(check)
    answer = library("fastapi.testclient").TestClient(app).get("/", params={"word": "tea"}).json()
    assert answer == {**check("tea").to_dict(), "spellings": None}


def test_one_number_is_a_square_size(tmp_path):
    solver = Solver(["tea"])
    (path := tmp_path / "boards").write_text("te\nma\n")
    assert [Board("tema", size=2), *read_boards(path, size=2)] == [Board("te/ma")] * 2
    assert [solver.score("tema", size=2), *solver.solve_many(["tema"], size=2).scores] == [1, 1]
    assert roll(size=5, seed=1) == roll(size=(5, 5), seed=1)
    assert survey(9, size=3, seed=1) == survey(9, size=(3, 3), seed=1)
    assert optimize(size=2, words=["tea"], seed=1)[0].board.size == (2, 2)
    with pytest.raises(InputError, match="a 3x3 board has 9"):
        solver.solve("tema", size=3)
