"""Input that is close to a form that we read. It is read as meant, or gets a message with the cause and the fix."""

import io
import re

import pytest

from fastboggle import Board, InputError, InputWarning, Lexicon, Rules, Solver, optimize, read_boards, roll
from fastboggle._formats.text.letters import Folding
from fastboggle._formats.value_tables import read_values
from fastboggle._formats.words.compiled import to_bytes


@pytest.mark.parametrize(
    "text",
    ["letter,count\nt,6\ne,12", "Letter\tFrequency\nt\t6", "letter qty\nt 6"],
)
def test_counts_are_not_taken_for_values(text):
    with pytest.raises(InputError, match="they need the heading value or points"):
        read_values(text)


@pytest.mark.parametrize("text", ['{"1":["A","E"],"3":["M"]}', "1 point: a e t", "A, E, T 1"])
def test_letters_in_groups_are_shown_a_form_that_is_read(text):
    with pytest.raises(InputError, match="write pairs such as a:1,b:4"):
        read_values(text)


def test_a_preset_has_the_values_of_the_english_game(command):
    arguments = "solve", "te/ma", "--rules", "ruzzle", "--language", "fr"
    assert "those of the English game" in command(*arguments).err
    assert command(*arguments, "--letter-values", "t:1,e:1,m:2,a:1").err == ""


def test_a_thesaurus_with_an_entry_for_words(tmp_path):
    (path := tmp_path / "words.json").write_text('{"cat":["pet"],"cats":["pets"],"words":["terms"]}')
    with pytest.raises(InputError, match="column='keys'"):
        Lexicon.load(path)
    assert list(Lexicon.load(path, column="keys")) == ["cat", "cats", "words"]


@pytest.mark.parametrize("sign", "-._")
def test_a_sign_between_the_faces_of_a_die(sign):
    dice = ["a b c d e f", "h i m n qu u", "a a e e g n", "t o e s s i"]
    assert roll(20, dice=[die.replace(" ", sign) for die in dice], seed=1) == roll(20, dice=dice, seed=1)


@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("ISO8859-2", "iso8859-2", "żółw"),
        ("ISO8859-7", "iso8859-7", "νερό"),
        ("microsoft-cp1251", "cp1251", "кот"),
    ],
)
def test_a_dic_is_in_the_encoding_of_its_aff(declared, saved, word, tmp_path):
    (tmp_path / "a.aff").write_bytes(f"# {word}\nSET {declared}\n".encode(saved))
    (tmp_path / "a.dic").write_bytes(f"2\ncat/S\n{word}/A\n".encode(saved))
    with pytest.warns(InputWarning, match="use a list of full forms"):
        assert list(Lexicon.load(tmp_path / "a.dic")) == ["cat", word]


def test_turkish_has_no_tiles_with_a_circumflex():
    assert Solver(Lexicon(["kâğıt", "millî"], language="tr")).check("kağ/xtı", "kağıt")
    assert list(Lexicon(["millî", "SÜKÛN"], language="tr")) == ["milli", "sükun"]


def test_the_three_apostrophes_are_one_ukrainian_letter():
    lexicon = Lexicon(["м'ята", "м’ята", "мʼята"], language="uk")
    assert (list(lexicon), len(lexicon.spellings("м'ята"))) == (["мʼята"], 3)
    assert Solver(lexicon).check("мʼя/хат", "М’ята")


@pytest.mark.parametrize("language", [None, "tr"])
def test_an_older_file_folds_as_it_did(language, tmp_path):
    (path := tmp_path / "tr.lex").write_bytes(to_bytes(Folding(turkish=True, language="tr"), "kâğıt\n".encode(), b""))
    assert "kağıt" not in Lexicon.load(path, language=language)


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (["tea", "m x", "xxx"], "with '.' for a hole"),
        ('["tea","m x","xxx"]', "with '.' for a hole"),
        ("tea\nmx \nxxx\n", "with '.' for a hole"),
        ("(te)a/mx", "in square brackets"),
        ("a(te)/mx", "in square brackets"),
    ],
)
def test_a_board_in_another_solvers_form(board, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Board(board)


def test_a_board_that_starts_with_a_hole(command):
    assert "write '.' for its holes, or put -- before it" in command("solve", "-pl-/etau/abcd/efgh").err


def test_a_template_is_no_board(command):
    assert "each ? is a wildcard" in command("solve", "???/???", "--min-length", 7).err


def test_nothing_is_made_twice():
    for thing, argument in ((Solver(["tea"]), ["x"]), (Lexicon(["tea"]), ["x"]), (Board("te/ma"), "abc/def")):
        with pytest.raises(AttributeError, match="cannot be changed"):
            thing.__init__(argument)
    with pytest.raises(AttributeError, match="cannot be changed"):
        Rules().__init__(min_length=5)


@pytest.mark.slow
def test_more_fixed_tiles_than_dice_can_show():
    template = "/".join(["a" * 36] * 35 + ["?" * 36])
    assert roll(1, dice=["a"] * 1100 + ["b"] * 196, size=36, template=template)[0].size == (36, 36)


def test_a_word_that_no_piece_of_the_shape_has_room_for():
    with pytest.raises(InputError, match="no piece of the shape has room"):
        roll(template="/".join(["????.????"] * 4), contains="electroencephalographs")


def test_a_solver_is_no_word_list():
    with pytest.raises(TypeError, match=r"pass solver\.lexicon"):
        roll(words=Solver())


def test_a_table_of_one_column_is_that_column(library):
    pyarrow, _ = library("pyarrow"), library("nanoarrow")
    boards = ["xx/xx", "te/ma", None]
    table = pyarrow.StructArray.from_arrays([pyarrow.array(boards)], ["board"])[1:]
    assert Solver().solve_many(table).scores.tolist() == [11, -1]
    assert Solver().solve_many(pyarrow.table({"board": boards})).scores.tolist() == [0, 11, -1]


@pytest.mark.parametrize("sign", "'’ʼ")
@pytest.mark.parametrize(
    "board", ["м{}я/хат", "М {} Я\nХ А Т", "м{}я\nхат", '["м{}я", "хат"]', '[["м","{}","я"],"хат"]']
)
def test_an_apostrophe_on_a_ukrainian_board(board, sign):
    solver, text = Solver(Lexicon(["м'ята"], language="uk")), board.format(sign)
    assert solver.solve(text).words == ("мʼята",)
    assert solver.solve_many(read_boards(io.StringIO(text))).boards == [Board("мʼя/хат")]


@pytest.mark.parametrize("board", ["t'e/max", "'м' 'я'\n'х' 'а'", "'мя' 'ха'"])
def test_any_other_apostrophe_is_refused(board):
    with pytest.raises(InputError, match=r"is not a letter; .* \(U\+02BC\)"):
        Board(board)


def test_apostrophes_in_a_batch_file(command):
    assert list(map(str, read_boards(io.StringIO("м'ят\nабвг\nабв’\nабвг\n")))) == ["мʼят/абвг/абвʼ/абвг"]
    assert list(map(str, read_boards(io.StringIO("('м я', 'х а')\n")))) == ["мя/ха"]
    record = '{"board": "м\'/ят", "note": "п\'ять"}\n'
    assert command("batch", "--keep-columns", input=record).out.startswith('{"note": "п\'ять", "board": "мʼ/ят"')


@pytest.mark.parametrize("sign", "'’ʼ")
def test_an_apostrophe_in_dice_letters_and_values(sign):
    solver = Solver(Lexicon(["м'ят"], language="uk"))
    for dice in (["м", sign, "я", "т"], [["м"], [sign], ["я"], ["т"]], ["м м", f"{sign} {sign}", "я я", "т т"]):
        assert solver.solve(roll(dice=dice, words=solver.lexicon, seed=1)[0]).words == ("мʼят",)
    for letters in (f"м{sign}ят", ["м", sign, "я", "т"]):
        assert optimize(letters=letters, words=solver.lexicon, seed=1, effort=99)[0].longest == "мʼят"
    for text in (f"м 1\n{sign} 5\nя 2", f"м:1,{sign}:5,я:2", f'{{"м": 1, "{sign}": 5, "я": 2}}'):
        assert read_values(text) == {"м": 1, "ʼ": 5, "я": 2}


def test_multipliers_beside_letters_in_a_batch(command):
    assert "as in [t:dw]" in command("batch", "--rules", "ruzzle", input="Tdw E\nM Atl\n").err


def test_bench_reads_a_bonus_column(command):
    table = "board,bonus\nte/ma,dw -/- tl\n"
    assert "no letter values" in command("bench", "-", "--bonus-column", "bonus", input=table).err


def test_a_bad_first_value_is_named():
    with pytest.raises(InputError, match="'t' has the value 'n/a'"):
        read_values("letter,count,points\nt,6,n/a\ne,12,1")


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Buchstabe;Anzahl\nt;6", "Anzahl"),
        ("Anzahl\tStein\n6\tt", "Anzahl"),
        ('{"counts": {"t": 6}}', "counts"),
        ('{"Set 1": [["t", 6]]}', "Set"),
    ],
)
def test_values_under_another_heading_are_refused(text, heading):
    with pytest.raises(InputError, match=rf"{heading}.* need the heading value or points"):
        read_values(text)


@pytest.mark.parametrize("die", ["A - B - C - D - E - F", "A.B.C.D.E.F.", "A*B*C*D*E*F", "- AAEEGN", "* a b c d e f"])
def test_signs_that_every_die_has_are_refused(die):
    with pytest.raises(InputError, match=r"a blank or a wildcard, as every die does|is no die"):
        roll(dice=[die] * 4, seed=1)


@pytest.mark.parametrize("cat", ["[]", '["a pet"]', '["pet"]'])
def test_any_small_thesaurus_is_refused(cat, tmp_path):
    (path := tmp_path / "words.json").write_text(f'{{"cat": {cat}, "words": ["terms", "lyrics", "text"]}}')
    with pytest.raises(InputError, match=r"column='keys'.*column='words'"):
        Lexicon.load(path)


@pytest.mark.parametrize(
    "text",
    [
        "Letter values\nt 1 z 10\ne 2",
        "Letter values for Ruzzle\nt: 1\nz: 10\ne: 2",
        "Letter values\nt=1\nz = 10\ne 2",
        "letter,value,letter,value\nt,1,z,10\ne,2,,",
        "| Letter | Value |\n|---|---|\n| t | 1 |\n| z | 10 |\n| e | 2 |",
        "| Letter | Count | Value |\n|:--|--:|--:|\n| t | 6 | 1 |\n| z | 1 | 10 |\n| e | 12 | 2 |",
        "Letter Value\n------ -----\nt 1\nz 10\ne 2",
        "letter,value\nCommon\nt,1\nz,10\ne,2",
        "letter,total points\nt,1\nz,10\ne,2",
    ],
)
def test_no_value_is_lost_to_a_title_or_a_header(text):
    assert read_values(text) == {"t": 1, "z": 10, "e": 2}


def test_an_older_file_joins_a_new_list_of_its_language(command, tmp_path):
    (path := tmp_path / "tr.lex").write_bytes(to_bytes(Folding(turkish=True, language="tr"), "kâğıt\n".encode(), b""))
    (more := tmp_path / "more.txt").write_text("kâr\n", encoding="utf-8")
    old, new = Lexicon.load(path), Lexicon(["kâr"], language="tr")
    assert old | new == new | old == Lexicon(["kâğıt", "kâr"], language="tr")
    for one, other in ((path, more), (more, path)):
        assert command("check", "ka/rx", "kar", "--words", one, "--words", other, "--language", "tr").returncode == 0
