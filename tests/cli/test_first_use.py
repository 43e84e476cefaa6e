"""What people type before they have read the manual."""

import pytest

from fastboggle._cli.parser import parse


@pytest.mark.parametrize("words", ["te ma", "T E M A", "te/ ma", "te / ma", "te --size 2 ma", "t,e m,a"])
def test_rows_may_be_separate_arguments(command, words):
    assert command("solve", *words.split()).out == command("solve", "te/ma").out


def test_rows_of_spaced_tiles_and_rows_that_are_names_of_files(command, tmp_path):
    (tmp_path / "pers").write_text("")
    assert "\nscore 2575," in command("solve", "pers", "latg", "sine", "ters").out
    assert command("solve", "t e a", "m . x").out.startswith("  T E A\n  M . X\n")


def test_whole_boards_are_not_joined_in_silence(command):
    assert "give several to batch" in command("solve", "perslatgsineters", "snrtoieleqttrsat", "--top", 0).err


def test_help_is_a_command(command):
    assert command("help").out == command("--help").out != ""
    text = command("help", "solve").out
    assert text == command("solve", "--help").out
    assert [
        word for word in ("hole", "Qu", "wildcard", "[i|s]", "[-ing]", "[e:dw]", "[la:10]") if word not in text
    ] == []


@pytest.mark.parametrize(
    ("text", "number"), [("1e6", 10**6), ("2.5E+3", 2500), ("1,000,000", 10**6), ("1_000", 1000), ("1e23", 10**23)]
)
def test_whole_numbers(text, number):
    assert (parse(["roll", "-n", text]).n, parse(["optimize", "--effort", text]).effort) == (number, number)


def test_one_number_is_a_square_size(command):
    assert command("roll", "--size", 5, "--seed", 1).out == command("roll", "--size", "5x5", "--seed", 1).out != ""


def test_words_after_two_dashes_are_never_flags():
    checking = parse(["check", "te/ma", "--format", "jsonl", "tea", "--", "-x", "--help"])
    assert (checking.board, checking.guesses, checking.format) == ("te/ma", ["tea", "-x", "--help"], "jsonl")
    solving = parse(["solve", "--top", "1", "--", "-e", "ma"])
    assert (solving.board, solving.rows) == ("-e", ["ma"])
