"""Lists that could be misread: each is read rightly, or is refused with the option that settles it."""

import io
import re
import warnings
import zipfile

import pytest

from fastboggle import InputError, Lexicon, read_boards
from fastboggle._formats.dice import read_dice_file


def load(file, **options):
    """The words, and all the warnings as one text."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        lexicon = Lexicon.load(
            io.BytesIO(file.encode("utf-8", "surrogateescape")) if isinstance(file, str) else file, **options
        )
    return " ".join(lexicon), "\n".join(str(warning.message) for warning in caught)


STEMS = "only stems"
READINGS = [
    ("3 # made by hand\ncat/1,2\ncats/3\nact", "act cat cats", STEMS),
    ("9000\ncat/S\nact/S\ncats", "act cat cats", STEMS),
    ('{"version":1,"words":{"cat":1,"cats":1}}', "cat cats", ""),
    ('{"tags":["fun"],"words":{"cat":1,"cats":1}}', "cat cats", ""),
    ('{"word":{"0":"cat"},"count":{"0":3}}', "cat", ""),
    ('{"0":{"word":"cat","count":3},"1":{"word":"act","count":3}}', "act cat", ""),
    ('{"0":"cat","1":"act"}', "act cat", ""),
    ('{"cat":{"n":1},"act":{"n":2}}', "act cat", ""),
    ('{"cat":"a small pet","act":null}', "act cat", ""),
    ('word,note\ncat,"big\nhen, bird"\ndog,x', "cat dog", "other columns"),
    ("lemma,word,count\nbe,is,5\ncat,cats,3", "cats is", "other columns"),
    ("form,Word\nbe,is\ncat,cats", "cats is", "other columns"),
    ('var words = ["cat","cats"];', "cat cats", ""),
    ("// pets\nexport default [\n  'cat', 'cats',\n  'act'\n]", "act cat cats", ""),
    ('String[] words = {"cat", "cats"};', "cat cats", ""),
    ("('cat', 'cats')", "cat cats", ""),
    ("cat, word, dog", "cat dog word", ""),
    ("ice cream, hot dog, cat", "cat", "skipped 2 entries"),
    ('{"cat":1,"word":2}', "cat word", ""),
    ('{"cat":{"definition":"pet"},"dog":{"definition":"barks"}}', "cat dog", ""),
    ('// pets\n{"words": ["cat", "act"]}', "act cat", ""),
    ('```json\n{"words": ["cat", "act"]}\n```', "act cat", ""),
    ("<s>\n</s>\ncat\nact", "act cat", "skipped 2"),
]


@pytest.mark.parametrize(("text", "words", "note"), READINGS)
def test_reading(text, words, note):
    for saved in (text, "\ufeff" + text.replace("\n", " \r\n") + "\r\n"):
        found, notes = load(saved)
        assert found == words
        assert re.search(note, notes) if note else not notes


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("act, cat,\ntax cats # more\n['mat', \"tea\"]", {"list_format": "all"}, "act cat cats mat tax tea"),
        ("word,count", {"list_format": "all"}, "count word"),
        ('"cat"\n# more\nact,', {"list_format": "lines"}, "act cat"),
        ("cat,gato\ndog,perro", {"column": 2}, "gato perro"),
        ("cat gato\ndog perro", {"list_format": "columns", "column": "2"}, "gato perro"),
        ("en;ES\ncat;gato\ndog;perro", {"column": "es"}, "gato perro"),
        ("word,lemma,count\nis,be,5", {"column": 2}, "be"),
        ("pet\ncat\ndog", {"column": "pet"}, "cat dog"),
        ("word\ncat\nword", {"column": "word"}, "cat word"),
        ("cat\ndog", {"column": 1}, "cat dog"),
        ('{"cat":"gato","dog":"perro"}', {"column": 2}, "gato perro"),
        ('{"cat":"gato","dog":"perro"}', {"column": "keys"}, "cat dog"),
        ('{"nouns":["cat"],"verbs":["act"]}', {"column": "verbs"}, "act"),
        ('{"nouns":["cat"],"verbs":["act"]}', {"column": 1}, "cat"),
        ('{"nouns":["cat"],"verbs":["act"]}', {"column": "values", "list_format": "json"}, "act cat"),
        ('{"version":1,"data":{"cat":1}}', {"column": "data"}, "cat"),
        ('{"data":[{"en":"cat","es":"gato"}]}', {"column": "es"}, "gato"),
        ('{"cat":{"es":"gato"},"dog":{"es":"perro"}}', {"column": "es"}, "gato perro"),
        ('{"en":"cat","es":"gato"}\n{"en":"dog","es":"perro"}', {"column": "es"}, "gato perro"),
        ('[["cat","gato"]]', {"column": 2}, "gato"),
    ],
)
def test_an_option_settles_it_with_no_note(text, options, words):
    assert load(text, **options) == (words, "")


@pytest.mark.parametrize(
    ("text", "advice", "options", "words"),
    [
        ("cat act tact\nset cats", "list_format='all'", {"list_format": "all"}, "act cat cats set tact"),
        ("cat,act\ndog,god", "column=1", {"column": 1}, "cat dog"),
        ("cat,noun\nthe,article", "columns 1 and 2 both", {"column": 1}, "cat the"),
        ("the\ncat,dog\nqi", "line 2: .*list_format='all'", {"list_format": "all"}, "cat dog qi the"),
        ("ice cream\nhot dog\ncat", "list_format='lines'", {"list_format": "lines"}, "cat"),
        ("06\n24/7\nkat\nbit/s", "list_format='lines'", {"list_format": "lines"}, "kat"),
        ("112\nkat\nhond\nbit/s", "list_format='hunspell'", {"list_format": "hunspell"}, "bit hond kat"),
        ("Spanish,English\ngato,cat\nperro,dog", "column='Spanish'", {"column": "Spanish"}, "gato perro"),
        ("tea,unknown\ncat,12", "header or an entry.*column=1", {"column": 1}, "cat tea"),
        ('{"cat":"gato","dog":"perro"}', "column='values'", {"column": "values"}, "gato perro"),
        ('{"word":"unit","cat":"pet"}', "column='keys'", {"column": "keys"}, "cat word"),
        ('{"count":{"cat":1,"dog":2},"rank":{"cat":2,"dog":1}}', "column='count'", {"column": "count"}, "cat dog"),
        ('{"tags":["fun"],"entries":{"cat":1,"dog":1}}', "column=", {"column": "entries"}, "cat dog"),
    ],
)
def test_a_list_that_fits_two_forms_is_refused_with_advice_that_works(text, advice, options, words):
    with pytest.raises(InputError, match=advice):
        load(text)
    assert load(text, **options)[0] == words


@pytest.mark.parametrize("fault", [b"d\xe9", b"dog # \xe9", b"dog # \0"])
@pytest.mark.parametrize("line", [b"cat\n", b"cat,5\n"])
def test_a_bad_byte_far_into_a_list_is_refused(line, fault):
    with pytest.raises(InputError, match=r"line 700001: .*byte"):
        load(io.BytesIO(line * 700_000 + fault))


def test_an_option_is_obeyed():
    assert load("2\ncat/S\nact", list_format="lines")[0] == load("cat,5\ndog 6\nact", list_format="lines")[0] == "act"
    assert load("cat/S\nact", list_format="hunspell")[0] == "act cat"
    assert load("ice cream\nhot dog\ncat", column=1)[0] == "cat hot ice"
    words, notes = load("cat,gato\ndog\nhen,gallina", column=2)
    assert (words, "skipped 1 entry" in notes) == ("gallina gato", True)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ('{"version":1,"data":{"cat":1}}', {}, "column='data'"),
        ('{"english":{"cat":1},"french":{"chat":1}}', {}, "column='english'"),
        ('{"en":{"0":"cat"},"es":{"0":"gato"}}', {}, "column='en'"),
        ('{"columns":["word"],"index":[0],"data":[["cat"]]}', {}, "column="),
        ('{"cat":["noun"],"word":["noun"]}', {}, "column='keys'"),
        ("cat\n# a\udce9\nd\udce9", {}, "line 2: the byte 0xe9"),
        ('[{"en":"cat","es":"gato"}]', {}, "choose a field with column"),
        ('var words = ["cat", "act"]; print("hello");', {}, "source code"),
        ("word,count\ncat,1", {"column": "term"}, "no column='term'; the list starts 'word,count'"),
        ("word,count\ncat,1", {"column": 3}, "no column=3"),
        ("cat\ndog", {"column": 2}, "no column=2"),
        ('["cat"]', {"column": "word"}, "no word in .*choose a field"),
        ('{"cat":1}', {"column": "word"}, "no word in .*choose a field"),
        ("cat", {"column": 0}, "at least 1"),
        ('word\tnote\ncat\tpet\ndog\t"\nhen\tbird\nemu\t"\nyak\tox', {}, "line 3: .*holds whole rows"),
        ('cat,"big\nhen,bird\nemu,bird\nyak,5"\ndog,x', {"column": 1}, "line 1: .*holds whole rows"),
        ("word,count", {}, "no usable word"),
        ("rank\tword\tfreq\n\n", {}, "no usable word"),
        ("cat", {"list_format": "csv"}, "one of lines, columns"),
        ("cat", {"list_format": "json"}, "not valid JSON"),
        ("cat", {"list_format": "all", "column": 1}, "has no columns"),
        ("word,count", {"list_format": "columns"}, "no usable word"),
    ],
)
def test_refusal(text, options, message):
    with pytest.raises(InputError, match=message):
        load(text, **options)


@pytest.mark.parametrize("words", [["check", "te/ma", "tea", "--words"], ["compile", "-o", "-"], ["roll", "--words"]])
def test_the_commands_take_the_options_and_name_them(words, command):
    assert "--list-format all" in command(*words, "-", input="act, cat\nmat, tea").err
    assert "--word-column values" in command(*words, "-", input='{"nouns":["tea"],"verbs":["eat"]}').err
    for options in (["--list-format", "all"], ["--word-column", "2"]):
        result = command(*words, "-", *options, input="act, cat\nmat, tea")
        assert (result.returncode, "note" in result.err) == (0, False)


def test_the_options_reach_an_exclusion_that_needs_them(command, tmp_path):
    (tmp_path / "words.csv").write_text("n,es\n1,tea\n2,eat\n3,mat\n4,met\n")
    (tmp_path / "plain.txt").write_text("# not these\ntea\n")
    (tmp_path / "table.csv").write_text("en,es\nmat,eat\n")
    lists = "--words", "words.csv", "--exclude", "plain.txt", "--exclude", "table.csv"
    result = command("batch", *lists, "--word-column", "es", input="te/ma")
    assert (result.out, result.err) == ("2 mat 2\n", "")


@pytest.mark.parametrize(
    ("settings", "flags", "other"),
    [
        ("FORBIDDENWORD d", "Sd", "SD"),
        ("FLAG num\nFORBIDDENWORD 6", "10,6", "16,60"),
        ("FLAG long\nFORBIDDENWORD Xy", "AbXy", "aXyb"),
        ("FLAG UTF-8\nFORBIDDENWORD »", "S»", "S«"),
        ("AF 2\nAF S # 1\nAF S! # 2\nFORBIDDENWORD !", "2", "1"),
        ("ONLYINCOMPOUND o", "So", "S"),
        ("NEEDAFFIX h", "Sh", "S"),
        ("PSEUDOROOT h", "Sh", "S"),
        # An affix that changes nothing makes a word of the stem, unless the result is marked too.
        ("NEEDAFFIX h\nSFX S Y 1\nSFX S 0 s .\nSFX Z Y 1\nSFX Z 0 0 .", "Sh", "Zh"),
        ("FLAG long\nNEEDAFFIX ()\nSFX a0 b bs b\nSFX a1 b b/n'q' b po:infi", "a0()", "a1()"),
        ("NEEDAFFIX h\nONLYINCOMPOUND o\nSFX j 0 0/xoc .\nPFX k 0 0/x .", "hj", "hjk"),
        ("AF 4\nAF hj\nAF hk\nAF h\nAF x\nNEEDAFFIX h\nSFX j 0 0/3 .\nSFX k 0 0/4 .", "1", "2"),
        ("FORBIDDENWORD d\nNEEDAFFIX h\nSFX Z 0 0 .", "Zhd", "Zh"),
    ],
)
def test_hunspell_stems_that_are_no_words_are_left_out(settings, flags, other, tmp_path):
    dictionary = tmp_path / "de.dic"
    dictionary.write_text(f"3\nUhrlaub/{flags} ph:x\nUrlaub/{other}\nµm/{flags}\n", encoding="utf-8")
    assert load(dictionary)[0] == "uhrlaub urlaub μm"
    (tmp_path / "de.aff").write_text(f"SET UTF-8\n{settings}\n", encoding="utf-8")
    assert load(dictionary)[0] == "urlaub"


@pytest.mark.parametrize(
    ("affixes", "stems", "words"),
    [
        (b"\xef\xbb\xbfSET ISO8859-2\n", "żółw/S".encode("iso8859-2"), "żółw"),
        (b"TRY e\n", "café/S".encode("latin-1"), "café"),
        (b"TRY e\n", "ê".encode(), "ãª"),
        ("SET UTF-8\nIGNORE \u0301-\n".encode(), "ко\u0301т/S\nx-ray".encode(), "xray кот"),
    ],
)
def test_an_affix_file_is_read_as_hunspell_reads_it(affixes, stems, words, tmp_path):
    (tmp_path / "a.aff").write_bytes(affixes)
    (tmp_path / "a.dic").write_bytes(b"1\n" + stems)
    assert load(tmp_path / "a.dic")[0] == words


def zipped():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", "cat")
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (zipped(), "zip archive, or an xlsx"),
        (b"PAR1\x15\x04\x15", "Parquet"),
        (b"BZh91AY&SY", "bzip2"),
        (b'<?xml version="1.0"?>\n<words/>', "XML"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("read", [Lexicon.load, read_dice_file, lambda file: list(read_boards(file))])
@pytest.mark.parametrize("step", [1, 1 << 20])
def test_a_foreign_format_is_named(data, name, read, step, trickle, library):
    if name == "Parquet":
        library("pyarrow")  # since read_boards tries to read it
    with pytest.raises(InputError, match=name):
        read(trickle(data, step))


@pytest.mark.parametrize("words", [["contest"], ["batch"], ["solve", "--file", "-"]])
def test_commands_name_a_foreign_format(words, command):
    assert "xlsx" in command(*words, input=zipped()).err


@pytest.mark.parametrize(
    ("name", "non_word_flags"), [("da_DK", {"6", "8", "36"}), ("de_DE", {*"dho"}), ("he_IL", {"j"})]
)
@pytest.mark.slow
def test_debian_dictionary(name, non_word_flags, system_list):
    path, expected = system_list(f"/usr/share/hunspell/{name}.dic"), set()
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        stem, _, flags = re.split(r" \w\w:", line)[0].rstrip().partition("/")
        if stem.isalpha() and non_word_flags.isdisjoint(flags.split(",") if name == "da_DK" else flags):
            expected.add({"σ": "ς"}.get(stem.lower(), stem.lower().replace("µ", "μ")))  # Greek in units
    assert set(load(path)[0].split()) == expected
    assert len(expected) > 40_000


@pytest.mark.parametrize(("name", "language"), [("dutch", "nl"), ("spanish", "es"), ("catalan", "ca")])
@pytest.mark.slow
def test_debian_list(name, language, system_list):
    path = system_list(name)
    lines = path.read_text(encoding="utf-8").lower().splitlines()
    assert set(load(path)[0].split()) == {line for line in lines if line.isalpha()}
    plain = dict(
        zip("ãáàâäåéèêëíìîïóòôöúùûüñç", "aaaaaaeeeeiiiioooouuuu" + ("nc" if name == "dutch" else "ñç"), strict=True)
    )
    table, dot = str.maketrans(plain), "·" if name == "catalan" else ""
    expected = {line.translate(table) for line in lines if line.replace(dot, "").isalpha()}
    assert set(load(path, language=language)[0].split()) == expected


def test_the_advice_for_a_split_frame_leads_to_its_rows():
    text = '{"columns": ["word", "n"], "index": [0, 1], "data": [["cat", 1], ["dog", 2]]}'
    with pytest.raises(InputError, match="column='data'"):
        Lexicon.load(io.StringIO(text))
    assert list(Lexicon.load(io.StringIO(text), column="data")) == ["cat", "dog"]
