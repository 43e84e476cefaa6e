"""Making a lexicon, against reading the same file into a set."""

import pytest

from fastboggle import Lexicon


@pytest.mark.parametrize("form", ["text", "compiled"])
def test_load_against_set(race, words, solver, tmp_path, form):
    solver.lexicon.save(tmp_path / "words.lex")
    path = words if form == "text" else tmp_path / "words.lex"
    lexicon = race(lambda: Lexicon.load(path), race.timed(lambda: set(words.read_text().split())), rounds=25)
    assert list(lexicon) == sorted(set(words.read_text().lower().split()))


@pytest.mark.filterwarnings("ignore::fastboggle.InputWarning")
@pytest.mark.parametrize("line", ["{},2313", "2313\t{}", '"{}"', '"{}","2313"', "{}  ", "{}/SM"])
def test_load_against_a_clean_list(race, words, solver, tmp_path, line):
    path, entries = tmp_path / "words.txt", words.read_text().split()
    path.write_text(f"{len(entries)}\n" * ("/" in line) + "".join(f"{line}\n".format(word) for word in entries))
    lexicon = race(lambda: Lexicon.load(path), race.timed(lambda: Lexicon.load(words)), rounds=25)
    assert lexicon == solver.lexicon
