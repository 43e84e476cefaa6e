"""The details of each output format."""

import csv

import pytest

from fastboggle import Lexicon, Rules, Solver, Verdict
from fastboggle._api.faces import Face
from fastboggle._render import solution, verdict
from fastboggle._render.batch import board_field
from fastboggle._render.charts import percentile, text_histogram
from fastboggle._render.grid import draw_grid, draw_path


def plain(text, _style):
    return text


def report(words, board, rules=None, screen=None):
    solver = Solver(words, rules=rules or Rules(points={length: length for length in range(99)}))
    return solution.Report(solver, solver.solve(board), plain, screen=screen)


def test_words_are_wrapped_whole_at_80_columns():
    short = ["a" * 11 + last for last in "cdefghij"]
    lines = solution.as_text(report(["b" * 90, *short], "b" * 90 + "".join(short) + "/")).splitlines()
    assert lines[4:] == [
        "90 letters, 90 points each (1)",
        "  " + "b" * 90,
        "",
        "12 letters, 12 points each (8)",
        "  " + " ".join(short[:6]),
        "  " + " ".join(short[6:]),
    ]


def test_spellings_are_shown_only_when_kept():
    folded = report(Lexicon(["côte", "côté"], fold_accents=True), "cote/")
    assert "  côte/côté\n" in solution.as_text(folded)
    assert solution.as_csv(folded).endswith('\ncote,4,"0,0 0,1 0,2 0,3",côte/côté\n')
    assert solution.as_csv(report(["cote"], "cote/")) == 'word,points,path\ncote,4,"0,0 0,1 0,2 0,3"\n'


def test_words_with_their_own_points_fill_the_width_in_columns():
    words = ["a" * 12, *(letter * 9 for letter in "bcde")]
    game = words, "".join(words) + "/", Rules(points={}, letter_values=dict.fromkeys("abcde", 1))
    assert solution.as_text(report(*game)).splitlines()[4:] == [
        "  12 aaaaaaaaaaaa   9 bbbbbbbbb      9 ccccccccc      9 ddddddddd",
        "   9 eeeeeeeee",
    ]
    assert len(solution.as_text(report(*game, screen=(10, 50))).splitlines()[4:]) == 5


def test_a_failed_guess_is_safe_to_print():
    failed = Verdict(word="a\x1b", ok=False, points=0, path=None, reason="not-a-word")
    assert verdict.as_text(failed) == "a\\x1b not-a-word 0\n"


def test_wide_letters_and_marks_line_up():
    assert draw_grid([[Face("猫"), Face("A")], [Face("कु"), Face("")]], plain) == "  猫 A\n  कु  .\n"


def test_values_and_multipliers_line_up():
    faces = [[Face("Qu", "10", "tw"), Face("A", "1")], [Face(""), Face("I/Z", "1/8", "dl")]]
    assert draw_grid(faces, plain).splitlines() == ["  TW Qu₁₀       A₁", "     .       DL I/Z₁,₈"]
    assert draw_path(faces, ((0, 0), (0, 1), (1, 1)), plain).splitlines() == [
        " TW[Qu₁₀]  →   A₁",
        "               ↓",
        "    .       DL I/Z₁,₈",
    ]


@pytest.mark.parametrize(("text", "read_back"), [('a,"b', 'a,"b'), ("=1", "'=1")])
def test_a_bad_board_is_one_harmless_csv_field(text, read_back):
    assert next(csv.reader([board_field(text, "csv", is_bad=True).decode()])) == [read_back]


def test_histogram():
    assert percentile({1: 3, 2: 1}, 0.5) == 1
    assert [line.split()[:2] for line in text_histogram({1: 3, 2: 1}).splitlines()] == [
        ["1", "75.00%"],
        ["2", "25.00%"],
    ]
