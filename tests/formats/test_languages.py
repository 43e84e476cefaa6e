import io
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import Board, InputError, InputWarning, Lexicon, Rules, Solver, reference, roll, survey
from fastboggle._formats.words.languages import LANGUAGES

FOLDED = {
    "es": {"año": "año", "ano": "ano", "pingüino": "pinguino", "más": "mas", "Barça": "barça"},
    "ca": {"caça": "caça", "això": "aixo", "col·legi": "col·legi", "ceŀla": "cel·la"},
    "de": {"Straße": "strasse", "Äpfel": "äpfel", "öd": "öd", "süß": "süss", "Café": "cafe"},
    "sv": {"blå": "blå", "äö": "äö", "idé": "ide", "müsli": "musli"},
    "da": {"blåbær": "blåbær", "øl": "øl", "idé": "ide"},
    "no": {"blåbær": "blåbær", "øl": "øl", "fôr": "for"},
    "fi": {"yö": "yö", "ääni": "ääni", "rosé": "rose"},
    "pl": {"żółć": "żółć", "gęślą": "gęślą", "jaźń": "jaźń", "café": "cafe"},
    "fr": {"façade": "facade", "cœur": "coeur", "été": "ete"},
    "it": {"città": "citta"},
    "pt": {"ação": "acao"},
    "nl": {"reünie": "reunie", "ĳs": "ijs"},
    "el": {"οδός": "οδος", "προϊόν": "προιον"},
    "ru": {"ёлка": "елка", "мо\u0301й": "мой"},
    "uk": {"їжак": "їжак", "ґай": "ґай"},
    "he": {"שָׁלוֹם": "שלומ", "ךןףץ": "כנפצ"},
    "fa": {"\u0643\u064a\u0641": "\u06a9\u06cc\u0641", "آب": "آب"},
    "ro": {"ţări": "țări", "şi": "și", "în": "în", "mână": "mână"},
    "tr": {"IŞIK": "ışık", "İçin": "için"},
}


def row(word):
    return word.replace("l·l", "[l·l]").replace("ŀl", "[ŀl]") + "/"


@pytest.mark.parametrize("language", LANGUAGES)
def test_language(language, tmp_path):
    made = Lexicon(FOLDED[language], language=language)
    made.save(tmp_path / "words.lex")
    text = io.BytesIO("\n".join(FOLDED[language]).encode())
    copies = (
        Lexicon.load(tmp_path / "words.lex"),
        pickle.loads(pickle.dumps(made)),
        Lexicon.load(text, language=language),
    )
    for lexicon in (made, *copies):
        assert (list(lexicon), lexicon.language) == (sorted(FOLDED[language].values()), language)
        solver = Solver(lexicon, rules="contest")
        for word, folded in FOLDED[language].items():
            for board in (row(word), row(folded), Board(row(word))):
                assert solver.solve(board).words == reference.Solver(lexicon, rules="contest").solve(board).words
                assert solver.solve(board).words == (folded,)
                assert solver.check(board, word).word == folded
                assert solver.check(board, word, path=solver.solve(board).path(word))


def test_spellings_are_those_of_the_list():
    assert Lexicon(["Maße", "Masse"], language="de").spellings("MASSE") == ("masse", "maße")
    assert Lexicon(["Maße"], fold={"ß": "ss"}).spellings("masse") == ("maße",)


def test_the_middle_dot_is_only_in_its_tile_and_between_letters():
    with pytest.warns(InputWarning, match="skipped 2 entries"):
        solver = Solver(Lexicon(["cel·la", "cella", "·cel", "cel·"], language="ca"))
    assert solver.solve("C E\nA L·L").words == ("cel·la",)
    with pytest.raises(InputError, match="'·' is not a letter"):
        solver.solve("cel/al·")
    assert solver.check(roll(words=solver.lexicon, contains="cel·la", seed=1)[0], "cel·la")


def test_hebrew_gets_a_note_without_its_language(command):
    assert Solver(Lexicon(["שלום"], language="he")).solve("של/ומ").count == 1
    with pytest.warns(InputWarning, match="language='he'"):
        assert Solver(["שלום"]).solve("של/ומ").count == 0
    assert "--language he" in command("solve", "של/ומ", "--words", "-", input="שלום").err
    assert list(Lexicon(["שלום"], keep="ם")) == ["שלום"]


@pytest.mark.parametrize(
    ("language", "board", "word"),
    [
        ("de", "SÜ/ẞx", "süß"),
        ("es", "MÁ/sx", "mas"),
        ("he", "של/ום", "שלום"),
        ("el", "οδ/ός", "οδος"),
        ("ru", "Ёл/ка", "елка"),
    ],
)
def test_folded_letters_are_read_natively(language, board, word, monkeypatch):
    monkeypatch.setattr("fastboggle._api.board.as_board", None)
    assert Solver(Lexicon([word, "x"], language=language)).score(board) == 1


def test_special_tiles_and_values_are_folded():
    lexicon = Lexicon(["süß", "maße", "saß"], language="de")
    rules = Rules(letter_values={"s": 1, "ü": 6, "m": 3, "a": 1, "e": 1})
    for board in ("?ü/ßa", "s[ü|á]/[ß:dl]m", "m[a-]/[-ß]?", "ma/[ß:5:dw]É"):
        found, expected = (make(lexicon, rules=rules).solve(board) for make in (Solver, reference.Solver))
        assert (found.score, found.words) == (expected.score, expected.words)
    assert Solver(lexicon, rules=rules).solve("ma/[ß:5:dw]É").points("maße") == 20 + rules.points_for(5)


def test_fold_and_keep_outrank_the_language():
    words = ["Bär", "süß", "café"]
    assert list(Lexicon(words, fold={"ß": "ss"})) == ["bär", "café", "süss"]
    assert list(Lexicon(words, keep="Ä")) == ["bär", "cafe", "suß"]
    assert list(Lexicon(words, language="de-CH", fold={"Ä": "AE"}, keep="ß")) == ["baer", "cafe", "süß"]
    assert repr(Lexicon(words, language="de", keep="é")) == "<Lexicon of 3 words, language='de', keep='äéöü'>"


@given(
    st.dictionaries(st.sampled_from("iquéß"), st.text("abñ", min_size=1, max_size=3)),
    st.sampled_from(["", "é", "ü"]),
    st.lists(st.text("abiquéüßñ", min_size=1, max_size=3), min_size=1, max_size=30),
    st.text("abiIqQuéÜßñ.", min_size=6, max_size=6),
)
def test_any_folding_agrees_with_the_reference(fold, keep, words, tiles):
    lexicon = Lexicon(words, fold=fold, keep="" if keep in fold else keep)
    assert all(word in lexicon for word in (*words, *lexicon))
    expected = reference.Solver(lexicon).solve(tiles, size=(2, 3)).words
    assert Solver(lexicon).solve(tiles, size=(2, 3)).words == expected
    assert Solver(lexicon).solve([list(tiles[:3]), list(tiles[3:])]).words == expected


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"language": "klingon"}, InputError, "the languages are ca, da"),
        ({"language": 7}, TypeError, "a code"),
        ({"fold": "ß:ss"}, TypeError, "must map"),
        ({"keep": ["ñ"]}, TypeError, "a string"),
        ({"keep": "/"}, InputError, "takes letters"),
        ({"fold": {"a": "b", "b": "a"}}, InputError, "folded too"),
        ({"fold": {"ñ": "n"}, "keep": "ñ"}, InputError, "in both"),
        *(({"fold": {old: new}}, InputError, "one letter into") for old, new in ("a.", "/a", ("ab", "c"), ("a", ""))),
    ],
)
def test_refusal(options, error, message):
    with pytest.raises(error, match=message):
        Lexicon(["cat"], **options)


def test_lexicons_combine_under_one_language():
    spanish = Lexicon(["año", "ano", "más"], language="es")
    assert list(spanish - Lexicon(["año", "mas"], fold_accents=True)) == ["ano"]
    assert Lexicon(Lexicon(["año", "ano", "más"], fold_accents=True), language="es") == Lexicon(spanish) == spanish
    with pytest.raises(InputError, match="fold letters differently"):
        spanish | Lexicon(["eau"], language="fr")
    with pytest.raises(InputError, match="cannot have both"):
        Lexicon(spanish, language="fr")


def test_the_language_chooses_the_dice():
    words = ["año", "niño", "mère"]
    for language, dice in (("es", "frequency"), ("fr", "french")):
        lexicon = Lexicon(words, language=language)
        assert roll(5, words=lexicon, seed=1) == roll(5, words=lexicon, seed=1, dice=dice)
        assert survey(50, words=lexicon, seed=1) == survey(50, words=lexicon, seed=1, dice=dice)
    with pytest.warns(InputWarning, match="dice='frequency'"):
        assert roll(words=words, seed=1) == roll(seed=1)


def test_the_commands(command, tmp_path):
    (tmp_path / "de.txt").write_text("Maße\nBär\nCafé\n", encoding="utf-8")
    (tmp_path / "not.txt").write_text("cafe\n")
    assert command("compile", "de.txt", "--exclude", "not.txt", "--language", "de", "-o", "de.lex").returncode == 0
    assert list(Lexicon.load(tmp_path / "de.lex")) == ["bär", "masse"]
    for options in (["de.lex"], ["de.txt", "--language", "de"], ["de.txt", "--fold", "ß:ss", "--keep", "äöü"]):
        verdict = json.loads(command("check", "ma/ße", "masse", "--format", "jsonl", "--words", *options).out)
        assert (verdict["ok"], verdict["spellings"]) == (True, ["maße"])
    assert "--fold must be pairs" in command("solve", "te/ma", "--fold", "ß").err
    assert "--language de and --language fr" in command("solve", "te/ma", "--words", "de.lex", "--language", "fr").err
