import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fastboggle import Board, InputError, Lexicon, Rules, Solver
from fastboggle._formats.text.decoding import read_whole

TILES = [list("snrt"), list("oiél"), ["e", "qu", "t", "t"], list("rsat")]
FORMS = [
    "snrtoiéleqttrsat",
    "snrt/oiél/eqtt/rsat",
    "SNRT OIÉL EQTT RSAT",
    "snrt\noiél\neqtt\nrsat",
    "snrt\n\noiél\n\neqtt\n\nrsat",
    "snrt\noiél\n\neqtt\nrsat",
    "snrt, oiél, eqtt, rsat",
    "snrt/oiél/e[qu]tt/rsat",
    "snrt/oiél/equtt/rsat",
    "snrtoiélequttrsat",
    "s n r t o i é l e qu t t r s a t",
    "s n r t / o i é l / e qu t t / r s a t",
    "s,n,r,t;o,i,é,l;e,qu,t,t;r,s,a,t",
    *("\n".join(map(separator.join, TILES)) for separator in (" ", "\t", ",", ";", ", ")),
    '"s","n","r","t"\n"o","i","é","l"\n"e","qu","t","t"\n"r","s","a","t"',
    "4 4\nS  N  R  T\nO  I  É  L\nE  Qu T  T\nR  S  A  T",
    '["snrt", "oiél", "eqtt", "rsat"]',
    '[\n  "snrt",\n  "oiél",\n  "equtt",\n  "rsat"\n]',
    '{"board": "snrt/oiél/eqtt/rsat"}',
    str(TILES),
    str(TILES).replace("'", '"'),
]


def tiles(board):
    return [["qu" if tile == "q" else tile for tile in row] for row in board.rows]


@pytest.fixture(scope="module")
def solver():
    return Solver(["quit", "quiét", "léi", "tat", "qit"])


@pytest.mark.parametrize("form", FORMS)
def test_form(form, saved, solver):
    for file in saved(f"{form}\n"):
        text = read_whole(file, None, 1000)
        assert tiles(Board.parse(text)) == TILES
        assert solver.solve(text).words == ("léi", "quit", "quiét", "tat")


@pytest.mark.parametrize("form", FORMS)
def test_form_given_with_no_file(form):
    text = "\ufeff" + f"{form}\n".replace("\n", "\xa0\r\n").replace("é", "e\u0301").replace("É", "E\u0301")
    for board in (text, text.encode(), text.encode("utf-16-le")):
        assert tiles(Board.parse(board)) == tiles(Board.parse(board, size=(4, 4))) == TILES


def test_python_lists():
    flat = [tile for row in TILES for tile in row]
    assert tiles(Board(TILES)) == tiles(Board(list(map("".join, TILES)))) == tiles(Board(flat, size=(4, 4))) == TILES


def test_princeton_files(data):
    assert str(Board.parse((data / "princeton/board-q.txt").read_bytes())) == "snrt/oIel/e[qu]tt/rsat"
    assert Board.parse((data / "princeton/board-16q.txt").read_bytes()).rows == (("qu",) * 4,) * 4


@pytest.mark.parametrize("text", ["a./cd", "a_/cd", "a#/cd", "a-/cd", "a,\nc,d", "a -\nc d", '[["a",""],["c","d"]]'])
def test_hole(text):
    assert Board.parse(text).rows == (("a", ""), ("c", "d"))


@pytest.mark.parametrize(
    ("text", "size", "expected"),
    [
        ("perslatesind", (3, 4), "pers/late/sind"),
        ("qu/ab", None, "qu/ab"),
        ("\tb\tc\nd\te\t\n", None, ".bc/de."),
        ("a\t\tb\t\nc\t\td\t\n", None, "a.b/c.d"),
        ("th in er an", (2, 2), "[th][in]/[er][an]"),
        ("2 1\nQu\nA", None, "[qu]/a"),
        ("ab\ncd\n\nef\ngh", (4, 2), "ab/cd/ef/gh"),
    ],
)
def test_reading(text, size, expected):
    assert str(Board.parse(text, size)) == expected


@pytest.mark.parametrize(
    ("board", "size", "message"),
    [
        ("perslatesind", None, r"size=\(3, 4\)"),
        ("abc/de/fgh", None, "row 2"),
        ("ab/c[e:xl]", None, "the tile .\\[e:xl\\]. has .xl."),
        ("ab/c[e|]", None, "none of the forms"),
        ("ab/c1", None, "'1' is not a letter"),
        ("ab/c[d", None, "unmatched"),
        ("", None, "empty"),
        ("\x0b", None, "empty"),
        (b"ab/c\xe9", None, "encoding="),
        ("3 3\nab\ncd", None, "3x3"),
        ("ab/cd\nef/gh", None, "read_boards"),
        ("abc\ndef\nghi\n\njkl\nmno\npqr", None, "one board or several"),
        (list("abcd"), None, "size="),
        ("abcd", (1, 1), "4 tiles"),
        ("ab/cd", (2, 1), "is 2x2"),
        ("snrt oiel eqtt rsat", (2, 2), "is 4x4"),
        (["snrt", "oiel", "eqtt", "rsat"], (2, 2), "is 4x4"),
        ('{"grid": "ab/cd"}', None, 'no "board"'),
        ("[[1, 2], [3, 4]]", None, "a tile must be a str"),
    ],
)
def test_refusal(board, size, message, solver):
    for read in (Board, solver.solve):
        with pytest.raises(InputError, match=message):
            read(board, size=size)


@pytest.mark.parametrize("text", ["12345678", "1234 5678", "12345678\n12345678", "4 4", "0", "1234/5678"])
def test_digits_are_not_letters(text, command):
    with pytest.raises(InputError, match=r"'[014]' is not a letter"):
        Board(text)
    assert "is not a letter" in command("solve", text).err


@pytest.mark.parametrize("encoding", ["utf-32", "utf-32-be", "utf-16", "utf-16-be", "utf-8-sig"])
def test_bytes_are_read_as_a_file_is(encoding):
    solver = Solver(["mate"])
    assert (
        solver.solve("te/ma".encode(encoding)).words
        == solver.solve_many(["te/ma".encode(encoding)], words=True).words(0)
        == ("mate",)
    )


@pytest.mark.unsanitized
@pytest.mark.parametrize(("text", "message"), [("'/' * 10**6", "the board is empty"), ("'a' + '/' * 10**6", "row 2")])
def test_empty_rows_take_no_memory(text, message, measured):
    printed, megabytes = measured(f"Board({text})")
    assert printed.startswith(message)
    assert megabytes < 40


@pytest.mark.parametrize(
    ("words", "joined"),
    [
        ("pers latg sine ters plate", "pers/latg/sine/ters"),
        ("snrt oiel equtt rsat quit", "snrt/oiel/equtt/rsat"),
        ("str eae dlp tap", "str/eae/dlp"),
        ("tema team mate tame", ""),
        ("pers/latg/sine/ters xxxx yyyy", ""),
    ],
)
def test_check_refuses_rows_that_the_shell_has_split(words, joined, command):
    notes = command("check", *words.split()).err
    assert f"as in {joined}\n" in notes if joined else not notes


def test_a_turkish_solvers_board_reads_back():
    solver = Solver(Lexicon(["kır", "kir"], turkish=True))
    for board in (solver.solve("KI/RX").board, solver.solve_many(["KI/RX"]).boards[0]):
        assert solver.solve(str(board)).words == ("kır",)


@pytest.mark.parametrize(
    "form", [*FORMS[:2], FORMS[3], *FORMS[7:12], *FORMS[13:19], TILES, list(map("".join, TILES)), "ж i/[T:DW:3] *"]
)
def test_only_the_first_board_with_a_letter_needs_python(form, monkeypatch):
    """The common forms, that is."""
    solver = Solver(["quit", "tat"], rules=Rules(letter_values=dict.fromkeys("snrtoiélequaж", 1)))
    first = solver.score(form)
    monkeypatch.setattr("fastboggle._api.board.as_board", None)
    assert solver.solve_many([form]).scores.tolist() == [first]


def test_a_letter_that_folds_is_never_taken_for_an_unused_one():
    solver = Solver(Lexicon(["oak"], fold_accents=True))
    assert [solver.solve(board).words for board in ("ǫa/kж", "ǫa/kж", "Ǫ a/k Ж")] == [("oak",)] * 3


def test_inline_qu_needs_rules_with_qu():
    with pytest.raises(InputError, match="row 3"):
        Solver(["cat"], rules="contest").solve("snrt/oiel/equtt/rsat")


def test_a_file_error_has_the_line(command, tmp_path):
    (tmp_path / "board.txt").write_text("\nabc\n\nde\nfgh\n")
    assert "board.txt, line 4: row 2" in command("solve", "--file", "board.txt").err


def runs_of_a(longest, ending):
    return ["a" * length + end for length in range(3, longest + 1) for end in ("", ending)]


@pytest.mark.parametrize(
    ("board", "words", "rules", "found", "score"),
    [
        ("[qu]i/te", "quit quite qit", "classic", "quit quite", 3),
        ("s[qu]a/xll", "squall", "classic", "squall", 3),
        ("ir/[qu]a", "iraq", "classic", "", 0),
        ("ir/qa", "iraq", "contest", "iraq", 1),
        ("[th][in]/kx", "think hink thin", "classic", "thin think", 3),
        (".ca/.t./...", "cat act", "classic", "act cat", 2),
        ("tire/tree/rier/eire", "tree trie tier tire", "classic", "tier tire tree trie", 4),
        ("abcd/efgh/ijkl/mnop", "aeh ade", "classic", "", 0),
        ("aaxx/aayy", "aaaa aaaaa", "classic", "aaaa", 1),
        ("abe/bcd", "abcdeb", Rules(diagonals=False), "abcdeb", 3),
        ("ca/fé", "cafe\u0301", "classic", "café", 1),
        ("me/er", "mère", "classic", "", 0),
        ("SÜ/ßx", "süß", "classic", "süß", 1),
    ],
)
def test_right_answer(board, words, rules, found, score, saved):
    for board_file, word_file in zip(saved(f"{board}\n"), saved(words.replace(" ", "\n") + "\n"), strict=True):
        solution = Solver(Lexicon.load(word_file), rules=rules).solve(read_whole(board_file, None, 1000))
        assert (solution.words, solution.score) == (tuple(found.split()), score)


def test_boards_with_very_many_paths():
    assert Solver(runs_of_a(25, "b")).solve("a" * 25).count == 23
    assert Solver(runs_of_a(23, "bc")).solve("baaaa/aaaaa/aaaaa/aaaaa/aaaac").count == 21


TILE = st.sampled_from(["", "q", "u", "qu", "I", "İ", "ς", "e", "\u0301", "ᄀ", "ᅡ", "कि"]) | st.text(
    st.characters(categories=["L", "M"]), min_size=1, max_size=2
)


@given(st.integers(1, 4).flatmap(lambda n: st.lists(st.lists(TILE, min_size=n, max_size=n), min_size=1, max_size=4)))
def test_text_parses_back(rows):
    board = Board(rows)
    assert Board.parse(str(board)).rows == board.rows
    assert Board.parse(str(board)) == pickle.loads(pickle.dumps(board)) == board


LETTERS = ["a", "A", "I", "q", "u", "é", "É", "ß", "ς", "z", ".", "-", "[qu]", "[Q]", "[ai]", "e\u0301"]
WORDS = [a + b + c for a in "aiıqéßσu" for b in ["", *"aiquéßσ"] for c in ["", *"auσ"]]
SOLVERS = [
    Solver(Lexicon(WORDS, **options), rules=Rules(min_length=1))
    for options in ({}, {"turkish": True}, {"fold_accents": True})
]


@st.composite
def nearly_clean(draw):
    rows, columns = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    row = st.lists(st.sampled_from(LETTERS), min_size=columns, max_size=columns).map("".join)
    text = draw(st.sampled_from(["", "/", " ", "\n"])).join(draw(st.lists(row, min_size=rows, max_size=rows)))
    at = draw(st.integers(0, len(text)))
    text = text[:at] + draw(st.sampled_from(["", "", "", *"/ \n[]u-"])) + text[at:]
    return text, draw(st.sampled_from([None, (rows, columns), (columns, rows)]))


def outcome(solve):
    try:
        solution = solve()
    except InputError as error:
        return str(error)
    return {word: solution.path(word) for word in solution.words}


@settings(max_examples=400)
@given(nearly_clean(), st.sampled_from(SOLVERS))
def test_the_native_reader_agrees(case, solver):
    text, size = case
    assert outcome(lambda: solver.solve(text, size=size)) == outcome(lambda: solver.solve(Board.parse(text, size)))


@pytest.mark.parametrize("text", ["qu qu qu qu", "qu ai qu ia"])
def test_the_native_reader_agrees_on_qu_between_spaces(text):
    assert outcome(lambda: SOLVERS[0].solve(text)) == outcome(lambda: SOLVERS[0].solve(Board.parse(text)))


PIECES = [*(bytes([byte]) for byte in b"aI\n\r\t /,;\"'[](){}.12x\0\x0b\xff"), b"qu", b'"board":', "\u0301".encode()]


@settings(max_examples=400)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=12).map(b"".join),
    st.sampled_from([None, (1, 1), (2, 1), (2, 2)]),
)
def test_any_bytes_give_a_board_or_an_input_error(data, size):
    try:
        board = Board.parse(data, size)
    except InputError:
        return
    assert board.size == (size or board.size) == Board.parse(str(board)).size


@st.composite
def typed_boards(draw):
    rows, columns = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    tile = st.sampled_from([*"abcIQ." * 3, "qu", "Qu", "é", "É", "?", "[th]", "th", "", "e\u0301"])
    grid = draw(st.lists(st.lists(tile, min_size=columns, max_size=columns), min_size=rows, max_size=rows))
    lines = list(map(draw(st.sampled_from(["", "", " ", ",", "\t", ";", ", "])).join, grid))
    text = draw(st.sampled_from(["", f"{rows} {columns}\n"])) + draw(st.sampled_from([*"/\n ;", "", "\n\n"])).join(
        lines
    )
    at = draw(st.integers(0, len(text)))
    text = text[:at] + draw(st.sampled_from(["", "", "", *' ,\t\n/"[]u'])) + text[at:]
    return draw(st.sampled_from([text, text, lines, grid])), draw(st.sampled_from([None, (rows, columns)]))


@settings(max_examples=1500)
@given(typed_boards())
def test_the_native_rewriter_agrees_with_the_grammar(case):
    quickly = outcome(lambda: SOLVERS[0].solve(case[0], size=case[1])), outcome_of_parsing(*case)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("fastboggle._formats.boards.one_board.rewritten", lambda *_: (b"", None, False))
        assert quickly == (outcome(lambda: SOLVERS[0].solve(Board.parse(*case))), outcome_of_parsing(*case))


def outcome_of_parsing(board, size):
    try:
        return Board.parse(board, size)
    except InputError as error:
        return str(error)
