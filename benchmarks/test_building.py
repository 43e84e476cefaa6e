"""Making a lexicon, against reading the same file into a set."""

from pathlib import Path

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


@pytest.mark.filterwarnings("ignore::fastboggle.InputWarning")
def test_mapping_against_reading(race, solver, pytestconfig, tmp_path):
    polish, lexicon = Path("/usr/share/dict/polish"), solver.lexicon
    if not polish.exists():
        pytest.skip("Debian's wpolish is not installed")
    if not pytestconfig.getoption("quick"):
        lexicon = Lexicon.load(polish, language="pl")
    lexicon.save(tmp_path / "words.lex")
    lexicon.save(tmp_path / "trie.lex", trie=True)
    yardstick = race.timed(lambda: Lexicon.load(tmp_path / "words.lex"))
    assert race(lambda: Lexicon.load(tmp_path / "trie.lex", mmap=True), yardstick) == lexicon
