"""Letter values, multipliers, special tiles and paths, in the commands."""

import csv
import json

import pytest

from fastboggle import Board, Solver

WORDS = ("--words", "words.txt")
RUZZLE = (*WORDS, "--rules", "ruzzle")


@pytest.fixture(autouse=True)
def word_list(tmp_path):
    (tmp_path / "words.txt").write_text("tea\nteam\nmate\nquit\nam\n")


def test_words_have_their_own_points(command):
    assert command("solve", "te/ma", "--bonus", "- dw/- -", *RUZZLE).out == (
        "     T₁  DW E₁\n     M₃     A₁\n\nscore 34, 4 words, longest mate\n\n  12 mate  12 team   6 tea    4 am\n"
    )


def test_a_bonus_grid_may_start_with_a_dash_or_be_a_file(command, tmp_path):
    (tmp_path / "bonus.csv").write_text(",DW\r\n,\r\n", encoding="utf-16")
    expected = command("solve", "t[e:dw]/ma", *RUZZLE).out
    for bonus in ("-,dw/-,-", "bonus.csv"):
        assert command("solve", "--bonus", bonus, *RUZZLE, input="te\nma\n").out == expected


def test_top_gives_paths(command):
    assert command("solve", "te/ma", "--top", 2, *WORDS).out.endswith(
        "longest mate\n\n  1 mate  1,0 1,1 0,0 0,1\n  1 team  0,0 0,1 1,1 1,0\n"
    )


def test_formats(command, tmp_path):
    def solve(*options):
        return command("solve", "t[e:dw]/m?", *RUZZLE, "--format", *options).out

    solution = Solver(tmp_path / "words.txt", rules="ruzzle").solve("t[e:dw]/m?")
    assert json.loads(solve("json")) == solution.to_dict()
    assert [word["word"] for word in json.loads(solve("json", "--top", 3))["words"]] == ["mate", "team", "tea"]
    assert (solve("words"), solve("words", "--top", 3)) == ("am\nmate\ntea\nteam\n", "mate\nteam\ntea\n")
    assert list(csv.reader(solve("csv").splitlines())) == [["word", "points", "path"]] + [
        [word, str(points), " ".join(f"{row},{column}" for row, column in path)]
        for word, points, path in solution.ranked()
    ]


@pytest.mark.parametrize("options", [(), ("--top", 5), ("--format", "words"), ("--format", "csv")])
def test_a_board_with_no_word(command, options):
    result = command("solve", "xx/xx", *RUZZLE, *options)
    assert (result.returncode, result.out.splitlines()[-1:]) in [
        (0, ["score 0, 0 words"]),
        (0, []),
        (0, ["word,points,path"]),
    ]


def test_a_picture_with_no_answers(command, tmp_path):
    command("solve", "t[e:dw]/ma", "--svg", "puzzle.svg", "--no-answers", *RUZZLE)
    assert (tmp_path / "puzzle.svg").read_text() == Board("t[e:dw]/ma").svg(rules="ruzzle")


@pytest.mark.parametrize("values", ["t:1,e:2,a:3,m:4", "values.csv"])
def test_letter_values_and_length_multipliers(command, tmp_path, values):
    (tmp_path / "values.csv").write_text("Letter;Points\r\nT;1\r\nE;2\r\nA;3\r\nM;4\r\n", encoding="utf-8-sig")
    options = ("--letter-values", values, "--length-multipliers", "4:1.55", "--points", "1:0", *WORDS)
    assert command("batch", *options, input="te/ma\n").out == "36 mate 3\n"


@pytest.mark.parametrize(
    ("words", "output"),
    [
        (["--path", "0,0 1,0 1,1"], "tea ok 3 0,0 1,0 1,1\n"),
        (["--path", "0,0", "0,1", "1,1"], "tea ok 6 0,0 0,1 1,1\n"),
        (["TEA", "am", "--path", "[[0, 0], [1, 0], [1, 1]]"], "tea ok 3 0,0 1,0 1,1\nam not-on-board 0\n"),
        (["tea"], "tea ok 6 0,0 0,1 1,1\n"),
        (["--path", "1,1 0,1 0,0"], "aet not-a-word 0\n"),
        (["--path", "-1,0 0,0"], "t not-on-board 0\n"),
    ],
)
def test_check_by_path(command, words, output):
    result = command("check", "te/ea", "--bonus", "- dw/- -", *words, *RUZZLE)
    assert (result.out, result.returncode) == (output, int("not" in output))


@pytest.mark.parametrize("style", ["csv", "jsonl"])
def test_batch_writes_special_tiles_and_reads_them_back(command, style):
    boards = ["t[e:5:dw]/ma", "[t-]?/[m|x][-am]", "*e/ma", "[-]e/am", "-e/am"]
    written = command("batch", *RUZZLE, "--format", style, input="\n".join(boards)).out
    rows = list(csv.DictReader(written.splitlines()) if style == "csv" else map(json.loads, written.splitlines()))
    assert [row["board"] for row in rows] == [*boards[:2], "?e/ma", ".e/am", ".e/am"]
    assert [int(row["score"]) for row in rows] == [58, 9, 16, 4, 4]
    assert command("batch", *RUZZLE, "--format", style, input=written).out == written


@pytest.mark.slow
def test_bench_compares_answers(command):
    result = command("bench", "-", *RUZZLE, input="t[e:dw]/m?\n[q|t][-it]/u[a-]\n")
    assert (result.returncode, "agree on all 2 boards" in result.out) == (0, True)
