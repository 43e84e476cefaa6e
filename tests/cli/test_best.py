"""The best command, multipliers of every form, and the notes on multipliers that are not read."""

import json
from xml.etree import ElementTree

import pytest

from fastboggle import Board, InputError, Solver, read_boards


@pytest.fixture
def play(command, tmp_path):
    (words := tmp_path / "words.txt").write_text("team\nmeat\ntea\n")
    return lambda *arguments, **options: command(*arguments, "--words", words, "--rules", "ruzzle", **options)


def test_best_shows_which_tiles_to_swap(play, tmp_path):
    result = play("best", "te/m[x:tl]", "--swaps", 1, "--top", 1, "--svg", tmp_path / "best.svg")
    assert "TL X>A₁" in result.out
    assert result.out.endswith("meat: 8 points, 1 swap\n\n  8 meat  1,1 to A  1,0 0,1 1,1 0,0\n")
    picture = ElementTree.parse(tmp_path / "best.svg")
    assert {"was X", "A", "Swap 1,1 to A"} <= {text.text for text in picture.findall("{*}text")}
    assert len(picture.findall("{*}polygon")) == 1


def test_best_as_data(play):
    arguments = "best", "te/mx", "--bonus", "- -/- 3L", "--swaps", 1, "--top", 1, "--format"
    assert play(*arguments, "csv").out == 'word,points,path,swaps\nmeat,8,"1,0 0,1 1,1 0,0","1,1,a"\n'
    move = {"word": "meat", "points": 8, "path": [[1, 0], [0, 1], [1, 1], [0, 0]], "swaps": [[1, 1, "a"]]}
    assert json.loads(play(*arguments, "json").out) == {"board": "te/m[x:tl]", "moves": [move]}
    assert play("best", "xx/xx").out == "no moves\n"
    assert "--swaps must be at most 3" in play("best", "xx/xx", "--swaps", 4).err


def test_a_wildcard_on_a_path_shows_its_letter(play):
    assert "?>A₀" in play("solve", "te/m?", "--show", "team").out
    assert "?>A₀" in play("best", "te/.?").out
    assert ">A</text>" in Solver(["quad"]).solve("q?/d.").svg()


@pytest.mark.parametrize(
    ("written", "canonical", "points"),
    [
        ("4L", "4l", 6),
        ("2w", "dw", 6),
        ("3X", "tw", 9),
        ("9w", "9w", 27),
        ("dw:2l", "dl:dw", 8),
        ("7l:5w", "7l:5w", 45),
    ],
)
def test_multipliers(written, canonical, points):
    boards = f"[t:{written}]e/xa", Board("te/xa", bonus=f"{written} -/- -"), Board("te/xa", bonus=[written, "", "", ""])
    for board in boards:
        assert str(Board(board)) == f"[t:{canonical}]e/xa"
        assert Solver(["tea"], rules="ruzzle").solve_many([board] * 20).scores.tolist() == [points] * 20


@pytest.mark.parametrize("written", ["1w", "0l", "10w", "dx", "dl:tl", "2x:dw"])
def test_bad_multipliers(written):
    with pytest.raises(InputError, match="one of dl, tl and 2l to 9l"):
        Board(f"[t:{written}]e/ma")
    with pytest.raises(InputError, match=f"bonus has '{written}'"):
        Board("te/ma", bonus=f"{written} -/- -")


RECORDS = [
    "id,board,bonus\n1,te/ma,dw -/- tl\n",
    '{"id": 1, "board": "te/ma", "bonus": "dw -/- tl"}\n',
    '[\n{"board": ["te", "ma"], "bonus": [["2x", null], ["", "TL"]]}]',
]


@pytest.mark.parametrize("text", RECORDS)
def test_a_column_of_multipliers(play, text, tmp_path):
    result = play("batch", "--bonus-column", "bonus", input=text)
    assert (result.out, result.err) == ("42 meat 3\n", "")
    assert "score 42," in play("solve", "--bonus-column", "bonus", input=text).out
    assert "meat: 16 points" in play("best", "--bonus-column", "Bonus", input=text).out
    result = play("batch", input=text)
    assert (result.out, result.err.count("--bonus-column bonus")) == ("", 1)
    assert "--bonus-column nope is none of the fields" in play("batch", "--bonus-column", "nope", input=text).err
    (path := tmp_path / "boards").write_text(text)
    assert list(read_boards(path, bonus_column="bonus")) == [Board("[t:dw]e/m[a:tl]")]


def test_an_empty_grid_is_none_and_a_bad_one_makes_a_bad_board(play):
    result = play("batch", "--bonus-column", 2, "--keep-going", input="board,b\nte/ma,\nte/ma,dw\nte/ma\n")
    assert result.out.splitlines()[::2] == ["15 meat 3"] * 2
    assert "line 3: the grid of multipliers must have the board's shape" in result.err
    assert "neither a JSON object nor a header" in play("batch", "--bonus-column", "b", input="te/ma\n").err


@pytest.mark.parametrize("name", ["solve", "best", "batch"])
@pytest.mark.parametrize(
    ("text", "note"),
    [
        ('{"board":["te","ma"],"mults":{"0-0":"DW","1-1":"TL"}}', "'mults' holds multipliers"),
        ('{"board":"te/ma","tripleWord":[0,0]}', "'tripleWord' holds multipliers"),
        ("Tdw E X\nM Atl X\nX X X\n", "as in [t:dw]"),
        ("T E\nM A\n\nDW -\n- TL\n", "--bonus"),
        ("T E X\nM A X\n\nDW - -\n- TL -\n", "--bonus"),
        ("T E\nM A\n\n4W -\n- 2L\n", "--bonus"),
    ],
)
def test_multipliers_that_are_not_read_are_refused(play, name, text, note):
    result = play(name, input=text)
    assert (result.returncode, result.err.count(note)) == (2, 1)


def test_what_is_no_multiplier_gets_no_note(play):
    assert play("batch", input="board,country,kind\n[te]a/mq,TW,4x4\n").err == ""


@pytest.mark.parametrize("name", ["solve", "best"])
def test_a_picture_is_svg_whatever_its_name(play, name, tmp_path):
    result = play(name, "te/ma", "--svg", tmp_path / "board.PNG")
    assert (result.returncode, "will hold SVG" in result.err) == (0, True)
    assert (tmp_path / "board.PNG").read_text().startswith("<svg")
