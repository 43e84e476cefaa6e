import pickle

import pytest

from fastboggle import InputError, Lexicon, Solver, optimize, roll, survey


def test_it_finds_nothing(kernel, search):
    words = Lexicon(["cat"])
    for lexicon in (Lexicon([]), words - words, words & Lexicon(["dog"])):
        assert (len(lexicon), list(lexicon), "cat" in lexicon, lexicon) == (0, [], False, Lexicon([]))
        solver = Solver(lexicon)
        assert (solver.score("ca/tx"), solver.solve("c?/tx").words) == (0, ())
        assert solver.solve_many(["ca/tx"] * 99, words=True).counts.tolist() == [0] * 99
        assert not solver.check("ca/tx", "cat")
    assert Solver([]).solve("ca/tx").longest is None


def test_it_can_be_stored(tmp_path):
    assert pickle.loads(pickle.dumps(Solver([]))).lexicon == Lexicon([])
    for trie in (False, True):
        Lexicon([]).save(tmp_path / f"{trie}.lex", trie=trie)
        assert Solver(Lexicon.load(tmp_path / f"{trie}.lex", mmap=trie)).score("ca/tx") == 0


def test_the_tools_take_it():
    assert survey(10, seed=1, words=[]).mean_score == 0
    assert roll(2, seed=1, ban=[]) == roll(2, seed=1, ban=["zzzzzz"])
    assert optimize(seed=1, words=[], dice="new", effort=50)[0].score == 0
    with pytest.raises(InputError, match="the word list is empty"):
        optimize(seed=1, words=[], effort=50)


def test_an_empty_file_is_fine_only_for_leaving_words_out(command, tmp_path):
    (tmp_path / "none.txt").write_text("\n")
    assert command("solve", "te/ma", "--exclude", "none.txt").out == command("solve", "te/ma").out
    assert command("roll", "--ban", "none.txt").returncode == 0
    result = command("solve", "te/ma", "--words", "none.txt")
    assert (result.returncode, "none.txt: there is no usable word" in result.err) == (2, True)
    with pytest.raises(InputError, match="no usable word"):
        Lexicon.load(tmp_path / "none.txt")
