from xml.etree import ElementTree

import pytest

from fastboggle import Board, InputError, Lexicon, Solver


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_a_bare_puzzle_has_only_its_tiles():
    assert texts(Board("q?/.[i|s]/[rea-][-ing]").svg()) == ["Qu", "?", "I/S", "Rea-", "-ing"]
    assert Solver(["tea"]).solve("te/ma").svg(answers=False) == Board("te/ma").svg()
    assert "polyline" not in Board("te/ma").svg()


def test_the_rules_give_the_values():
    board = Board("q[?:dw]/[i|z][la:7:tl]/[th][i|s]")
    assert texts(board.svg(rules="ruzzle")) == [
        *("Q", "10", "?", "DW", "0"),
        *("I/Z", "1/8", "La", "TL", "7"),
        *("Th", "5", "I/S", "1"),
    ]
    assert texts(board.svg()) == ["Qu", "?", "DW", "I/Z", "La", "TL", "7", "Th", "I/S"]


def test_answers_are_counts_and_the_best_path():
    solution = Solver(["tea", "at"], rules="ruzzle").solve("t[e:dw]/ea")
    assert texts(solution.svg("TEA")) == [
        *("T", "1", "2", "E", "DW", "1", "1", "E", "1", "1", "A", "1", "2"),
        *("2 words, 8 points", "Path: tea (6)", "Top right: words that use the cell"),
    ]
    with pytest.raises(KeyError):
        solution.svg("eat")


def test_a_tile_keeps_its_accent_and_has_the_value_of_its_plain_letter():
    solution = Solver(Lexicon(["zé"], fold_accents=True), rules="ruzzle").solve("zé/..")
    assert texts(solution.svg(answers=False)) == ["Z", "8", "É", "1"]
    with pytest.raises(InputError, match="'é' has no value"):
        solution.board.svg(rules="ruzzle")


def test_odd_boards():
    assert texts(Board("../..").svg()) == []
    assert texts(Board("[abcd|efgh]").svg()) == ["Abcd/", "Efgh"]
    with pytest.raises(InputError, match="10,000 cells"):
        Board("a" * 101 * 101).svg()
