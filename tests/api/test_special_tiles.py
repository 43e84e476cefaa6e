"""How special tiles and multipliers are written, and what is said of those that are written wrongly."""

import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import Board, InputError, Solver


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("[E:DL]", "[e:dl]"),
        ("[e:dw:05]", "[e:5:dw]"),
        ("[la:100000]", "[la:100000]"),
        ("[E|S]", "[e|s]"),
        ("[a|b|c|de:tw]", "[a|b|c|de:tw]"),
        ("[rea-:9]", "[rea-:9]"),
        ("[-ing]", "[-ing]"),
        ("*", "?"),
        ("[?]", "?"),
        ("[*:dw]", "[?:dw]"),
        ("[q:dl]", "[q:dl]"),
        ("[q|q:dl]", "[q|q:dl]"),
    ],
)
def test_forms(typed, written):
    assert str(Board(f"a{typed}/cd")) == str(Board(f"a {typed}\nc d")) == f"a{written}/cd"
    assert str(Board([["a", typed.strip("[]")], ["c", "d"]])) == f"a{written}/cd"


_LETTERS = st.lists(st.sampled_from(["a", "q", "qu", "é", "ing"]), min_size=1, max_size=4).map("|".join)
_SPECIAL = st.builds(
    lambda place, letters, value, bonus: f"[{place.format(letters)}{value}{bonus}]",
    st.sampled_from(["{}", "{}", "-{}", "{}-"]),
    _LETTERS | st.just("?"),
    st.sampled_from(["", "", ":0", ":12"]),
    st.sampled_from(["", "", ":dl", ":tw"]),
)


@given(st.lists(_SPECIAL | st.sampled_from("aq.?*"), min_size=4, max_size=4), st.sampled_from([(1, 4), (2, 2), (4, 1)]))
def test_a_board_reads_back_from_its_text_its_rows_and_its_pickle(tiles, size):
    board = Board("".join(tiles), size=size)
    copies = [Board(str(board)), Board(board.rows), eval(repr(board)), pickle.loads(pickle.dumps(board))]
    assert [(copy, copy.size) for copy in copies] == [(board, size)] * 4
    for rules in ("ruzzle", "boggle-with-friends") if "é" not in str(board) else ():
        solver = Solver(["aq", "qua", "aqua", "aing"], rules=rules)
        assert solver.score(str(board)) == solver.score("".join(tiles), size=size)


def test_rows_have_the_full_forms_and_tiles_only_the_letters():
    board = Board("[o:dw]q/[i|s][-ing]/?.")
    assert board.rows == (("o:dw", "q"), ("i|s", "-ing"), ("?", ""))
    assert Solver(["a"], rules="boggle-with-friends").solve(board).tiles == (("o", "qu"), ("i|s", "ing"), ("?", ""))


@pytest.mark.parametrize(
    ("tile", "fault"),
    [
        *((tile, "is none of the forms") for tile in ("[:dl]", "[a|]", "[|a]", "[-a-]", "[a-b]", "[a?]", "[?|a]")),
        ("[e:xl]", "has 'xl'; a tile may have one whole-number value, one of dl, tl and 2l to 9l"),
        ("[e:]", "has ''"),
        ("[e:dw:tw]", "has 'tw'"),
        ("[e:1:2]", "has '2'"),
        ("[e:-1]", "has '-1'"),
        ("[e:1.5]", "has '1.5'"),
        ("[e:100001]", "passes the limit of 100,000 points"),
        ("[e:99999999999999999999]", "passes the limit of 100,000 points"),
        ("[a|b|c|d|e]", "passes the limit of 4 choices"),
        ("[abcdefghi-]", "passes the limit of 8 letters"),
    ],
)
def test_a_malformed_tile_is_named(tile, fault):
    solver = Solver(["tea"], rules="ruzzle")
    for read in (Board, solver.score, lambda board: solver.solve_many([board])):
        with pytest.raises(InputError, match=re.escape(f"the tile '{tile}' {fault}")):
            read(f"te/{tile}a")


@pytest.mark.parametrize(
    "bonus",
    [
        "dw -/- tl",
        "DW . / _ TL/",
        "dw,-\r\n-,tl\r\n",
        "dw - - tl",
        "dw,\n,tl\n",
        "dw;\n;tl",
        "dw\t\n\ttl",
        '"dw","-"\n"-","tl"',
        ["dw -", "- tl"],
        ["dw", "-", "-", "tl"],
        [["dw", ""], [None, "tl"]],
        {(0, 0): "dw", (1, 1): "TL"},
    ],
)
def test_a_bonus_grid(bonus):
    assert str(Board("te/ma", bonus=bonus)) == "[t:dw]e/m[a:tl]"


def test_a_spreadsheets_empty_row_has_no_multipliers():
    assert str(Board("te/ma/st", bonus="dw,\n,\n,tl\n")) == "[t:dw]e/ma/s[t:tl]"


def test_a_bonus_leaves_the_rest_of_a_tile_as_it_was():
    assert str(Board("q[q]/[la:3]?", bonus="dl dl/dw tw")) == "[q:dl][q|q:dl]/[la:3:dw][?:tw]"


@pytest.mark.parametrize(
    ("bonus", "message"),
    [
        ("dw -/- -/- -", "the board's shape, 2x2, but it is 3x2"),
        ("dw -/-", "the board's shape, 2x2, but its row 2 is 1 long"),
        ("", "it is 0x2"),
        ("dw x2/- -", "has 'x2' at row 0, column 1 (from 0); write dl, tl, dw, tw, 2l to 9l"),
        ("- -/dw -", "where the board has a hole"),
        ("- -/- dl", "where the board has [a:tl]"),
        ({(2, 0): "dw"}, "which is off the 2x2 board"),
        ({(-1, 0): "dw"}, "which is off the 2x2 board"),
        ({(0, 0): 2}, "has 2 at row 0"),
    ],
)
def test_a_bad_bonus_grid(bonus, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Board("te/.[a:tl]", bonus=bonus)


@pytest.mark.parametrize("bonus", [3, [1, 2], {"a": "dw"}])
def test_a_bonus_of_the_wrong_type(bonus):
    with pytest.raises(TypeError, match=r"bonus must be a grid|keys must be \(row, column\)"):
        Board("te/ma", bonus=bonus)
