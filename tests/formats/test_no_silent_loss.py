"""Small files in which a word or a board could be lost or invented. Each is read in full, or is refused."""

import io
import json
import re
from itertools import product

import pytest

from fastboggle import Board, InputError, InputWarning, Lexicon, Solver, read_boards
from fastboggle._formats.dice import read_dice_file
from fastboggle._formats.value_tables import read_values

pytestmark = pytest.mark.filterwarnings("ignore::fastboggle.InputWarning")
A, B = "perslatgsineters", "snrtoieleqttrsat"
ROWS_OF_A = "pers/latg/sine/ters"


def boards(text, **options):
    return list(map(str, read_boards(io.BytesIO(text.encode()), **options)))


def words(text, **options):
    return " ".join(Lexicon.load(io.BytesIO(text.encode()), **options))


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("Cat,Pet\nDog,Pet\nWord,Unit\nTea,Drink", {"column": 1}, "cat dog tea word"),
        ("Cat,12\nDog,3\nName,unknown\nTea,3", {}, "cat dog name tea"),
        ("Words, second edition\nword,count\ncat,1", {}, "cat"),
        ("My list\nword count\ncat 1", {}, "cat"),
        *((f"{header}\n0,cat\n1,dog", {}, "cat dog") for header in (",word", ",words", ",text", ",0")),
        ('"","x"\n"1","cat"\n"2","dog"', {}, "cat dog"),
        (",word\n7,cat\n9,dog", {"column": 2}, "cat dog"),
        ("Cat, 12\n\nDog, 3\nTea, 4", {}, "cat dog tea"),
        ("Cat 12\n\nDog 3\nTea 4", {}, "cat dog tea"),
        ("Cat: a pet\n\nDog: a pet\nTea: a drink", {}, "cat dog tea"),
        ("AA a type of lava\n\nAB a muscle\nAD an advert", {}, "aa ab ad"),
        ("Words, second edition\n\nCat,a pet\nDog,a pet", {}, "cat dog"),
        ("0    cat\n1    dog\nName: word, dtype: object", {}, "cat dog"),
        ("Tea NA\ncat 12\ndog 3", {}, "cat dog tea"),
        ("cat 12\ndog 3\nice cream 4", {}, "cat dog"),
        ("12 cat\n3 dog\n4 ice cream", {}, "cat dog"),
        (",pos,word\n1,noun,cat\n2,verb,run", {}, "cat run"),
        ("id,word\n1,cat,\n2,dog,", {}, "cat dog"),
        *(
            (f"{title}\n{sign} cat\n{sign} dog", {}, "cat dog")
            for title in ("Sight words", "Word list", "My pets")
            for sign in "-*•"
        ),
        *(
            (f"{title}\ncat{rest}\ndog{rest}", {}, "cat dog")
            for title in ("Spelling words", "EXAMPLE WORDS")
            for rest in ("", " 12", " a pet")
        ),
        *(
            (f"{title}\ncat{rest}\ndog{rest}", {}, "cat dog")
            for title in ("My word list", "Word list", "Week 3")
            for rest in (" (noun)", " - a pet")
        ),
        ("Word Count\ncat,12\ndog,3", {}, "cat dog"),
        ("Animals:\ncat, dog, tea", {}, "cat dog tea"),
        ("AA rough lava\nAAH to exclaim [v]\nAB a muscle [n]", {}, "aa aah ab"),
        ("Cat a pet\nDog (noun) a pet\nEel (noun) a fish", {}, "cat dog eel"),
        *((f"Cat{gap}a pet such as:\nDog{gap}a pet\nEel{gap}a fish", {}, "cat dog eel") for gap in ",\t"),
        *((f"Word{sign},Meaning{sign}\ncat,a pet\ndog,a friend", {}, "cat dog") for sign in ":*"),
        ("['cat', 'a // b', 'a #b', 'dog']", {}, "cat dog"),
        ("Pets of the week:\ncat a pet\ndog a friend", {}, "cat dog"),
        ("Word,Spanish Translation\nCat,el gato\nDog,el perro", {}, "cat dog"),
        ("Part of speech,Word,Frequency\nnoun,cat,12\nverb,run,3", {}, "cat run"),
        ("Short list, words\ncat,12\ndog,3", {}, "cat dog"),
        ("Front Hooks\tWord\tBack Hooks\nbcf\tAT\tet\ndf\tAB\tsy", {}, "ab at"),
        ('{"version":1,"data":{"words":["cat"]}}', {"column": "words"}, "cat"),
        ("- cat\n- ice cream\n- dog", {}, "cat dog"),
        ("1. cat\n2. dog\nBonus words\n3. tea", {}, "cat dog tea"),
        ("1. cat\n2. dog\n3. tea\nBonus", {"column": 2}, "cat dog tea"),
        ("cat - a small pet\nice cream - a dessert\ndog - a friend", {}, "cat dog"),
        ("AA lava [n]\nAAH to exclaim [v]\nAAHS <aah=v> [v]\nAAHED <aah=v> [v]", {}, "aa aah aahed aahs"),
        ("cat: feline\ndog: canine", {"list_format": "all"}, "canine cat dog feline"),
        ("{'cat', 'dog', 'tea'}", {}, "cat dog tea"),
        ('WORDS = [  # pets\n  "cat",  # not "wolf"\n  "dog",  // or "fox"\n]', {}, "cat dog"),
        ("cat, dog, tea.", {}, "cat dog tea"),
        ("cat - dog - tea", {}, "cat dog tea"),
        ("cat - a small pet", {"column": 1}, "cat"),
        ("Week 1\ncat\ndog\nWeek 2\ntea", {}, "cat dog tea"),
        ("cat a small pet\ndog a loyal pet", {}, "cat dog"),
        ("AA a type of lava\nAB a muscle\nAD an advert", {}, "aa ab ad"),
        ("AA rough lava\nAB stomach muscle", {}, "aa ab"),
        ("cat small pet\ndog loyal pet", {"list_format": "columns"}, "cat dog"),
        ("Cat (noun)\nDog (noun)\nTea", {}, "cat dog tea"),
        ("cat (noun)\ndog 5\ntea\nhen,emu", {"list_format": "lines"}, "tea"),
        ('{"3":["cat"],"4":["cats"]}', {"column": "3"}, "cat"),
        ('{"2":["at"],"3":["cat"],"4":["cats"]}', {"column": "2"}, "at"),
        ('{"cat":1,"dog":2,"tags":["pet"]}', {"column": "keys"}, "cat dog tags"),
        ('{"title":"Pets","version":2,"list":["cat"]}', {}, "cat"),
    ],
)
def test_words(text, options, expected):
    assert words(text, **options) == expected


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("Cat,Pet\nDog,Pet\nWord,Unit\nTea,Drink", {}, "both hold words.*column=1"),
        ("Exported,2024\nword,count\ncat,1", {}, "line 2: .*below other entries"),
        ("cat,1\nword,2\ntea,3", {"column": "word"}, "line 2: .*below other entries"),
        ("cat\nword\ntea", {"column": "word"}, "line 2: .*below other entries"),
        ('cat\t"a pet\ndog\tbarks"\ntea\ta drink', {}, "holds whole rows"),
        ('word,def\ncat,"a pet\ndog,6 feet"\ntea,x', {}, "holds whole rows"),
        ('"word" "count"\n"1" "cat" 12\n"2" "dog" 7', {}, "printed data frame"),
        *(
            (rows.replace(",", delimiter), options, "header lacks a field")
            for rows in ('"pos","word"\n"1","noun","cat"\n"2","verb","run"', "pos,word\n7,noun,cat\n9,verb,run")
            for delimiter in ",\t;"
            for options in ({}, {"column": "word"})
        ),
        *(
            (line, {}, "a label or a definition")
            for line in ("Pets: cat, dog", "My pets - cat dog", "cat: a small pet")
        ),
        *((f"{title}\ncow pig hen fox", {}, "both hold words") for title in ("Spelling Words", "Farm Animals:")),
        ("word,pos,cefr", {}, "no usable word"),
        ("    word  count\n0    cat      1\n1    dog      2", {}, "printed data frame"),
        ('{"title":"My list","count":2}', {}, "column='keys'"),
        ('{"word":"cat","definition":"a small pet","origin":"from old english"}', {}, "column='word'"),
        ('{"cat":1,"dog":2,"tags":["pet"]}', {}, "column='keys'.*column='tags'"),
        ('{"2":["at"],"3":["cat"]}', {"column": 1}, "column='values'"),
        ('{"easy":{"words":["cat"]},"hard":{"words":["rhythm"]}}', {}, "column='easy'"),
        ("Cat, Dog, Tea\nCow, Pig, Hen", {}, "both hold words"),
        ("Cat, dog, tea,\ncow, pig, hen", {}, "both hold words"),
        ("Week 1: cat, dog, tea\nWeek 2: cow, pig, hen", {}, "both hold words"),
        ("Pets: cat, dog\nFruit: fig, pear", {}, "both hold words"),
        *((f"1. cat{gap}3. cow\n2. dog{gap}4. pig", {}, "both hold words") for gap in ("\t", "    ")),
        ("cat dog tea\ncow pig hen\nbee", {}, "list_format='all'"),
        ("cat,act\ndog,god", {}, "list_format='all' to read every word, or column=1 for one column$"),
    ],
)
def test_refused_words(text, options, message):
    with pytest.raises(InputError, match=message):
        words(text, **options)


ENTRIES = ["tea", "form", "cat", "word", "name", "dog"]
COLUMNS = {
    ("word", "count"): lambda word: (word, "12"),
    ("rank", "word"): lambda word: ("7", word),
    ("id", "word", "freq"): lambda word: ("7", word, "12"),
    ("word", "definition"): lambda word: (word, "a small thing"),
}


@pytest.mark.parametrize(
    "title",
    [
        "",
        "My word list\n",
        "WORD LIST\n\n",
        "Top 100 words\n",
        "Short words (2019)\nBy Ann\n\n",
        "Animals:\n",
        "Spelling words\n",
        "100 common words\n",
    ],
)
@pytest.mark.parametrize("delimiter", [",", ", ", "\t", ";", " ", ": ", "|"])
def test_any_title_header_and_case_give_the_same_words(title, delimiter):
    for header, has_header, case in product(COLUMNS, [False, True], [str.lower, str.upper, str.title]):
        rows = [map(case, header)] * has_header + [COLUMNS[header](case(word)) for word in ENTRIES]
        text = title + "\n".join(map(delimiter.join, rows))
        assert words(text).split() == sorted(ENTRIES), text


def test_the_note_quotes_a_title():
    with pytest.warns(InputWarning, match="the title 'My list'"):
        assert words("My list\ncat 12\ndog 3") == "cat dog"


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ('board\tnote\ntema\t"\neats\t"\nmeat\t"\nteam\t"', {}, "holds whole rows"),
        ('board\tnote\ntema\t"big\neats\t5"', {}, "holds whole rows"),
        (f'board,note\n{A},"\n{B[:-1]},"', {}, "holds whole rows"),
        (f'id\tboard\tnote\tn\n1\t{A}\t"\n2\t{B}\t"', {}, "holds whole rows"),
        (f'id,board,note\n1, {A},"\n2, {B},"', {}, "holds whole rows"),
        (f'board,a,b\n{A},",x\n{B},y,"', {}, "holds whole rows"),
        (f'id,board,note\n1,{A},"\n2,,"', {}, "holds whole rows"),
        (f'id,board,note,n\n1,{A},",x\n2,{B},"', {}, "holds whole rows"),
        (f"{A[:-1]},easy\n{A},hard", {"column": 1}, "a heading or a board"),
        (f"Mon,\nTue,{A}", {"column": 2}, "line 1: the board is empty"),
        (f"Mon,NULL\nTue,{A}", {"column": 2}, "line 1: the board is empty"),
        (f"day,positions\nx,{A}", {"column": 2}, "column='positions'"),
        ("a,t e m a\nb,e a t s", {"column": 2}, "a heading or a board"),
        ("a,pers latg sine ter\nb,pers latg sine ters", {"column": 2}, "line 1: "),
        ("tema\neats", {"column": 1}, "a heading or a board"),
        (f"name,positions\nx,{A}", {"column": 2}, "column='positions'"),
        (f'["{A}", "{B}"]', {}, "one board or several"),
        (f'["{A}", "{B}", "{A}"]', {}, "one board or several"),
        ('[["cat","xsx","xxx"],["jox","xke","xxx"]]', {}, "one board or several"),
        ('tema\neats\n{"board":"te/ma"}', {}, "line 1: .*could be a title, a row or a board"),
        ('cat\nxsx\nxxx\n{"board":"te/ma"}', {}, "line 4: .*not laid out as the first board"),
        ('pers\nlate\nsind\n\n{"board":"te/ma"}', {}, "line 5: .*not laid out as the first board"),
        (f"{A}\n{B}\nid,board\n1,te/ma", {"column": "board"}, "line 1: .*starts with neither"),
        ('2\ncat\nxsx\nxxx\n\n{"board":"te/ma"}', {}, "line 6: .*not laid out as the first board"),
        ('{"board":"N/A"}', {}, "the board is empty"),
        ('{"board":"NULL"}', {}, "the board is empty"),
        (f",0\n0,{A}", {}, "column=2"),
        ('{"boards":["te/ma","ea/ts"]}', {}, "make that array the whole file"),
        (f"{A} {B}", {}, "each on its own line"),
        (f"{A},{B}", {}, "each on its own line"),
        *((f"{A}\n{'-' * dashes}\n{B}", {}, "line 2: .*layout='lines'") for dashes in (4, 9, 16, 20)),
    ],
)
def test_refused_boards(text, options, message):
    with pytest.raises(InputError, match=message):
        boards(text, **options)


@pytest.mark.parametrize(
    ("text", "options", "count"),
    [
        (f",0\n0,{A}", {"column": 2}, 1),
        ("Games\nboard\nte/ma", {}, 1),
        (f"4 4 {A}", {}, 1),
        (f"{A}\n4 {A}", {}, 2),
        (f"name,positions\nx,{A}", {"column": "positions"}, 1),
        (f"gridlatgsineters,easy\n{A},hard", {"column": 1}, 2),
        (f'["{A}", "{B}"]', {"size": (2, 16)}, 1),
        (f'{A.title()}\n{B.title()}\n{{"board":"te/ma"}}', {}, 3),
        *((f'{board}\n{{"board":"te/ma"}}', {}, 2) for board in ("te/ma", "te ma", '["te","ma"]', "a" * 49)),
    ],
)
def test_boards(text, options, count):
    assert len(boards(text, **options)) == count


@pytest.mark.parametrize("rows", [[" ".join("abcdefghi")] * 9, [["[a:dl]", "[b:tw]"], ["c", "d"]], ["abcdefghi"] * 9])
def test_a_json_list_of_rows_is_one_board_however_it_is_indented(rows):
    assert boards(json.dumps(rows, indent=1)) == boards(json.dumps(rows)) == [str(Board(rows))]


@pytest.mark.parametrize("size", [None, 4])
@pytest.mark.parametrize(
    "title",
    [
        "results",
        "2024/01/05",
        "data/boards.csv",
        "https://example.com/b",
        "Boards\n---------",
        "#" * 16 + "\n# Boards",
        "data",
        "Monday/Tuesday",
        "/boards",
        "Boggle boards,\n,",
        '"Boggle boards",""\n"",""',
        "Tournament\t\n\t",
        "Tournament\n----------",
    ],
)
def test_a_title_above_a_table(title, size):
    with pytest.warns(InputWarning, match="line 1: left out the title"):
        assert boards(f"{title}\nid,board\n1,{A}", size=size) == [ROWS_OF_A]


@pytest.mark.parametrize("first", [A, A.title(), ROWS_OF_A.title(), "streaedlp"])
def test_a_valid_first_board_is_not_held_back(first, trickle):
    file = trickle(f"{first}\n{B}\n".encode(), 1)
    next(read_boards(file))
    assert file.tell() == len(first) + 1


TITLES = [
    "Boards",
    "Grid",
    "TEST",
    "Easy ones",
    "boggle boards",
    "Лёгкие игрища",
    "# my boards",
    "// v2",
    "My boards for Monday",
]


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("board", [A, ROWS_OF_A, "\n" + ROWS_OF_A.replace("/", "\n") + "\n"])
def test_a_title_among_plain_boards_is_no_board(title, board):
    with pytest.raises(InputError, match=r"line 1: .*title.*remove it"):
        boards(f"{title}\n{board}")
    with pytest.raises(InputError, match=r"line [27]: "):
        boards(f"{board}\n{title}\n{board}")


@pytest.mark.parametrize(
    "text",
    [
        "Game\npers\nlatg\nsine\nters",
        "Game\nPERS\nLATG\nSANE\nTERS",
        "TOP\ncat\nxsx\nxxx",
        "Три\nкот\nдом\nлес",
        "A,B\nc,a\nt,s",
        '"A","B"\n"c","a"\n"t","s"',
        "\n Top\r\ncat\r\nxsx\r\nxxx",
    ],
)
def test_a_capitalised_line_above_a_square_needs_the_size(text):
    solver, rows = Solver(["cat", "кот"]), len(text.split())
    for read in (Board, solver.score, lambda board: solver.solve_many([board]), boards):
        with pytest.raises(InputError, match="could be a row, or a title"):
            read(text)
    assert Board(text, size=(rows, rows - 1)) == Board(text.lower())


@pytest.mark.parametrize(
    "text",
    [
        "CA\nTS\nXX",
        "QuA\nTS\nXX",
        "Ca\nts",
        "Ca\nTs\nXx",
        "C a\nT s\nX x",
        "CA\n.S\nXX",
        "CA\n??\n??",
        "C[A:dw]\nTS\nXX",
        "CA\nT[S:dw]\nXX",
        "Th A\nT S\nX X",
        "C A\nT S\nX Th",
        "Cat\nxsx",
        "Ca/ts/xx",
        "3X2\nca\nts\nxx",
        "ca\nTS\nXX",
    ],
)
def test_other_capitals_do_not_matter(text):
    assert Board(text) == Board(text.lower())
    assert boards(text) == [str(Board(text))]


@pytest.mark.parametrize("mark", ["NA", "nan", "NULL", "None", "blank"])
def test_a_mark_for_an_empty_cell_is_no_tile(mark):
    with pytest.raises(InputError, match=r"a hole as '\.'"):
        Board(f"c,a\n{mark},t")
    with pytest.raises(InputError, match=r"a blank face is '\.'"):
        read_dice_file(io.StringIO(f"a a e e g n\na b {mark} j o o"))
    assert Board(f"c,a\n[{mark}],t").rows[1] == (mark.lower(), "t")


@pytest.mark.parametrize(
    "board",
    [
        "C-A-T\nX-S-X\nX-X-X",
        "c-a-t/x-s-x",
        "qu-a-t/x-s-x",
        "é-a-t x-s-x",
        "a-b-c-d-e",
        "c - a - t\nx - s - x",
        ["c-a-t", "x-s-x"],
    ],
)
def test_dashes_between_all_the_letters_are_not_holes(board):
    solver = Solver(["cat", "été", "quat"])
    for read in (Board, solver.score, lambda board: solver.solve_many([board])):
        with pytest.raises(InputError, match="between every two letters"):
            read(board)


@pytest.mark.parametrize("board", ["c-t/-a-", "ca-/-t-", "-ca/--t", "c-t-x/xaxxx"])
def test_other_dashes_are_holes(board):
    solver = Solver(["cat"])
    assert solver.score(board) == solver.solve_many([board]).scores[0] == 1
    assert Board(board) == Board(board.replace("-", "."))


@pytest.mark.parametrize("text", ["# Puzzle A\nc a t\nx s x\nx x x", "Board - Monday\nc a t\nx s x", "Set A\nc a\nt s"])
def test_a_title_is_no_row(text):
    with pytest.raises(InputError, match="no titles or comments"):
        Board(text)


@pytest.mark.parametrize(
    ("text", "size", "expected"),
    [
        ("c,a,t\n,,\nx,s,x", None, "cat/.../xsx"),
        ("c\ta\tt\n\t\t\nx\ts\tx", 3, "cat/.../xsx"),
        ("c,a,t\n,,\nx,s,x", (2, 3), "cat/xsx"),
        ("c,a\n,\nt,s\n,\n", None, "ca/ts"),
        ("c\t\tt\nx\t\tx", None, "c.t/x.x"),
        ("c\t\tt\nx\t\tx", 2, "ct/xx"),
    ],
)
def test_an_empty_cell_is_a_hole(text, size, expected):
    assert str(Board(text, size=size)) == expected


@pytest.mark.parametrize("comment", ["# my dice", "# a comment", "# set a", "# ok", "# a set of my own"])
def test_a_comment_is_no_die(comment):
    with pytest.raises(InputError, match=r"line 1: .*dice files have no comments"):
        read_dice_file(io.StringIO(f"{comment}\naaeegn\nabbjoo\nachops\n"))


@pytest.mark.parametrize("die", ["a,c,h,,p,s", "a,f,f,k,p,", ";f;f;k;p;s"])
def test_an_empty_cell_is_not_dropped_from_a_die(die):
    with pytest.raises(InputError, match=r"line 3: .*empty cell"):
        read_dice_file(io.StringIO(f"a,a,e,e,g,n\na,b,b,j,o,o\n{die}\n"))


@pytest.mark.parametrize("title", ["Scrabble letter distribution", "english"])
def test_only_the_last_header_must_name_the_values(title):
    assert read_values(f"{title}\nletter,value\na,1") == {"a": 1}


@pytest.mark.parametrize("text", ["cat a pet\ndog{}a pet [n]\neel a fish", "Cat{}\ndog\neel", "{}cat{}\ndog\neel"])
def test_a_very_long_run_of_spaces(text):
    """A pattern that took quadratic time would not finish."""
    assert words(text.replace("{}", " " * 1_000_000)) == "cat dog eel"


def test_dice_as_a_python_list():
    assert read_dice_file(io.StringIO("['aaeegn', 'abbjoo']")) == [list("aaeegn"), list("abbjoo")]


@pytest.mark.parametrize("dash", ["-", "\u2013"])
def test_a_dash_between_a_letter_and_its_value(dash):
    assert read_values(f"a {dash} 1\nb {dash} 3") == {"a": 1, "b": 3}


@pytest.mark.parametrize(
    "heading",
    [
        '"letter","number"',
        "Letter  Number",
        "letter,count\nCommon",
        "Letter values\nletter,count",
        ",count",
        "count",
        "Count",
        ",Anzahl",
        "Scrabble letter counts",
    ],
)
def test_counts_under_one_heading_are_no_values(heading):
    with pytest.raises(InputError, match=re.escape("they need the heading value or points")):
        read_values(f"{heading}\nt,9\ne,12")
