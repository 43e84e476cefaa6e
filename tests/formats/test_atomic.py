import errno
import os

import pytest

from fastboggle import Lexicon


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file(failure, tmp_path, monkeypatch):
    def fail(descriptor):
        raise failure

    path = tmp_path / "words.lex"
    Lexicon(["old"]).save(path)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        Lexicon(["new"]).save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert list(Lexicon.load(path)) == ["old"]


def test_an_error_names_the_target(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"words\.lex"):
        Lexicon(["cat"]).save(tmp_path / "missing" / "words.lex")


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_and_a_mode_are_kept(tmp_path):
    path, link = tmp_path / "words.lex", tmp_path / "link.lex"
    path.touch(0o600)
    link.symlink_to(path)
    Lexicon(["cat"]).save(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, list(Lexicon.load(path))) == (True, 0o600, ["cat"])
