"""The formats, from plain data, with no solver."""

import csv
from types import SimpleNamespace

import pytest

from fastboggle._render import solution, verdict
from fastboggle._render.batch import board_field
from fastboggle._render.charts import percentile, text_histogram
from fastboggle._render.grid import Face, draw_grid, draw_path


def plain(text, _style):
    return text


def report(words, spellings=None):
    found = SimpleNamespace(score=7, longest=words[0], count=len(words), words=words)
    found.ranked = lambda n=None: [(word, len(word), ((0, 0),)) for word in words][:n]
    return solution.Report(found, (1, 1), lambda: [[Face("A")]], lambda length: length, spellings, None, plain)


def test_words_are_wrapped_whole_at_80_columns():
    lines = solution.as_text(report(["b" * 90] + ["a" * 12] * 8)).splitlines()
    assert lines[4:] == [
        "90 letters, 90 points each (1)",
        "  " + "b" * 90,
        "",
        "12 letters, 12 points each (8)",
        " " + f" {'a' * 12}" * 6,
        " " + f" {'a' * 12}" * 2,
    ]


def test_spellings_are_shown_only_when_kept():
    assert "  côte/côté\n" in solution.as_text(report(["cote"], lambda word: ("côte", "côté")))
    assert solution.as_csv(report(["cote"], lambda word: ("côte", "côté"))).endswith('\ncote,4,"0,0",côte/côté\n')
    assert solution.as_csv(report(["cote"])) == 'word,points,path\ncote,4,"0,0"\n'


def test_words_with_their_own_points_fill_the_width_in_columns():
    words = report(["a" * 12, *["b" * 9] * 4])
    words.points_for = None
    assert solution.as_text(words).splitlines()[4:] == [
        "  12 aaaaaaaaaaaa" + "   9 bbbbbbbbb   " * 2 + "   9 bbbbbbbbb",
        "   9 bbbbbbbbb",
    ]
    words.screen = (10, 50)
    assert len(solution.as_text(words).splitlines()[4:]) == 5


def test_a_failed_guess_is_safe_to_print():
    failed = SimpleNamespace(word="a\x1b", ok=False, points=0, path=None, reason="not-a-word")
    assert verdict.as_text(failed, None) == "a\\x1b not-a-word 0\n"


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
