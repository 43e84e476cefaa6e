"""Making a lexicon, against reading the same file into a set."""

import pytest

from fastboggle import Lexicon


@pytest.mark.parametrize("form", ["text", "compiled"])
def test_load_against_set(race, words, solver, tmp_path, form):
    solver.lexicon.save(tmp_path / "words.lex")
    path = words if form == "text" else tmp_path / "words.lex"
    lexicon = race(lambda: Lexicon.load(path), race.timed(lambda: set(words.read_text().split())), rounds=25)
    assert list(lexicon) == sorted(set(words.read_text().lower().split()))
