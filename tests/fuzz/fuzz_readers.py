"""Fuzz one reader with atheris:

fuzz_readers.py words|hunspell|boards|bonus|values|dice|contest|compiled|mapped CORPUS [libFuzzer's flags]

`make fuzz` runs them all under the sanitizers. Any exception but InputError is a finding, and so is a disagreement
between the native and the Python readers. Turn each into a test in tests/formats/.
"""

import contextlib
import csv
import io
import json
import pickle
import sys
import tempfile
import warnings
from pathlib import Path
from zlib import crc32

import atheris

with atheris.instrument_imports(include=["fastboggle"]):
    from fastboggle import Board, InputError, InputWarning, Lexicon, Rules, Solver, read_boards, reference, roll
    from fastboggle._api.board import as_typed
    from fastboggle._api.lexicon import compiled_bytes, from_collector
    from fastboggle._batch.files import BoardFile
    from fastboggle._formats.boards.batch_files import BatchFile
    from fastboggle._formats.contest import read_contest
    from fastboggle._formats.dice import read_dice_file
    from fastboggle._formats.text.letters import Folding, as_text, tidy
    from fastboggle._formats.value_tables import read_values
    from fastboggle._formats.words import compiled
    from fastboggle._render.batch import TextOutput

WORDS = ["tea", "quit", "the", "été", "ete", "σας", "kır", "한글", "कि", *"abcdefghijklmnopqrstuvwxyzàâçèêëîï"]
SOLVERS = [Solver(WORDS), Solver(Lexicon(WORDS, fold_accents=True, turkish=True), rules="contest")]
WITH_VALUES = Solver(["tea", "team", "mate"], rules="ruzzle")
BOARD_SEEDS = [
    "te/ma\nstreaedlp\n",
    "2 2\nQu I\nT E\n\nab\ncd\n",
    '{"board": "[th]e/.é"}\n[["a","b"]]',
    "id,board\n1,a b c d",
    'id;grid;=x\n"1";"a,b\nc,d";"5"" tile"\n',
    '[\n {"id": [-1.5e3, null], "grid": [["\\u00e9", "qu"], "a\\/b"]},\n {"grid": "[e:5:dw][i|s]/?[-ing]"}\n]',
    "a\t\tb\n\tc\td\n\n('ab', 'cd')\nsnrtoielequttrsat\n[l·l] कि/Ж e\u0301\n",
]
SEEDS = {
    "words": [
        "cat\nAct\nmère\n",
        '# v2\nword,count\n"a",3\nb,4\n',
        '["oath", {"word": "pea"}]',
        "2\ncat/S\ndog\n",
        "a, b",
        '{"version": 1, "words": {"cat": 1}, "word": {"0": "a"}}',
        'word\tnote\ncat\t"\nhen\tbird\nemu\t"\n',
        "var words = ['col·legi', 'Maße', 'שלום'];",
        "ice cream\nhot dog\ncat\n",
    ],
    "hunspell": [
        "3\ncat/AB\nżółw/C po:noun\nhen/2\n\0SET ISO8859-2\nNEEDAFFIX A\nFORBIDDENWORD C\nSFX B 0 0/C .\n",
        "2\ncat/1\nhen/2\n\0SET UTF-8\nFLAG num\nAF 2\nAF 7,8\nAF 9\nONLYINCOMPOUND 9\n",
    ],
    "boards": [*BOARD_SEEDS, "м'я/хат\nTdw E\nM Atl\n"],
    "bonus": [
        'id,board,bonus\n1,te/ma,dw -/- 4L\n2,[t:dl]e/m.,"3x,/dl:tw,"\n',
        '{"board": ["te", "ma"], "bonus": [["dw", null], ["", "tl"]]}\n{"board": "te/ma", "bonus": {"0-0": "DW"}}',
    ],
    "values": [
        "t:1, e=2\nqu 10\n",
        "Values\nletter,count,points\nt,6,1\n",
        "t,e\n1,4",
        '[{"letter": "t", "value": 1}]',
    ],
    "dice": [
        "a a e e g n\nhimnquu\nAnErHeInQuTh\nabbj#o\n",
        "Dice\n" + "ab\n" * 4 + "\n" + "é\n" * 9,
        '{"a": [["a"]]}',
    ],
    "contest": ["2\nCAT\nÉ\n\n1\nCATX\nXXXX\nX X X X\nXXXX\n", "1\nA\n1\nAAAA\nAAAA\nAAAA\nAAAA"],
    "compiled": ["act\ncat\nété\nσας\n\0ete été\n", "de äö ß:ss\nmasse\n\0masse maße\n"],
}
LAYOUTS = [{}] * 7 + [{"list_format": name} for name in ("lines", "columns", "all", "json", "hunspell")]
LAYOUTS += [{"column": column} for column in (1, 2, "word", "values")]
FOLDINGS = (
    [{}]
    + [{"language": code} for code in ("ca", "de", "he", "uk", "tr")]
    + [{"fold": {"q": "kw", "é": "è"}}, {"keep": "é"}]
)


def use(lexicon):
    solver = Solver(lexicon, rules="contest")
    for index in range(min(len(lexicon), 3)):
        with contextlib.suppress(InputError, KeyError):
            lexicon.spellings(lexicon[index])
            solver.solve_many([[list(lexicon[index][:12])]] * 4, words=True).words(0)
    assert pickle.loads(pickle.dumps(lexicon)) == lexicon


def words(options, data):
    """The first byte of the data holds more options."""
    more, data = data[0] if data else 0, data[1:]
    flags = {"fold_accents": bool(options & 1), "turkish": bool(options & 2), "drop_capitalized": options & 12 == 12}
    flags |= LAYOUTS[more & 15] | FOLDINGS[more >> 4 & 7]
    use(Lexicon.load(io.BytesIO(data), encoding=[None, None, "latin-1", "utf-16"][options >> 6], **flags))


def hunspell(options, data):
    """A .dic file, then a zero byte and its .aff file."""
    with tempfile.TemporaryDirectory() as folder:
        for name, part in zip(("a.dic", "a.aff"), data.split(b"\0"), strict=False):
            Path(folder, name).write_bytes(part)
        use(Lexicon.load(Path(folder, "a.dic"), encoding=[None, "latin-1"][options & 1]))


def bonus(options, data):
    file = read_boards(io.BytesIO(data), bonus_column=["bonus", 2, 3, "bonus"][options & 3])
    batch = WITH_VALUES.solve_many(file, errors="null")
    assert batch.scores.tolist() == [-1 if board is None else WITH_VALUES.score(board) for board in batch.boards]


def values(_, data):
    rules = Rules(letter_values=read_values(tidy(as_text(data))))
    assert pickle.loads(pickle.dumps(rules)) == rules
    Solver(WITH_VALUES.lexicon, rules=rules).score("te/a.")


def dice(options, data):
    size = [None, None, (2, 2), (1, 3)][options & 3]
    faces = read_dice_file(io.BytesIO(data), [None, "latin-1"][options >> 2 & 1], size)
    solver = SOLVERS[options >> 3 & 1]
    (board,) = roll(dice=faces[:9], size=(1, len(faces[:9])), words=solver.lexicon, rules=solver.rules, seed=1)
    assert solver.solve(board).words == reference.Solver(solver.lexicon, rules=solver.rules).solve(board).words


def boards(options, data):
    solver, size = SOLVERS[options & 1], [None, None, (2, 2), (1, 3)][options >> 1 & 3]
    with contextlib.suppress(InputError):
        solution = solver.solve(data, size=size)
        try:
            board = solution.board
        except InputError as error:
            raise AssertionError("the core took what the board reader refuses") from error
        assert solver.solve(board).words == solution.words
        assert Board.parse(str(board)) == board
    with contextlib.suppress(InputError):
        rows = [row.split(",") if "," in row else row for row in data.decode(errors="surrogateescape").split("\n")]
        batch = solver.solve_many([rows], size=size)
        assert batch.boards[0] == solver.solve(rows, size=size).board
    layout, column = ["auto", "auto", "lines", "blocks"][options >> 3 & 3], [None, None, "grid", 2][options >> 5 & 3]
    with contextlib.suppress(InputError):
        kept_columns_of(solver, data, size, layout, column, "csv" if options >> 7 else "jsonl")
    file = read_boards(io.BytesIO(data), size=size, layout=layout, column=column)
    for batch in solver.solve_iter(file, errors="null"):
        assert batch.scores.tolist() == [-1 if board is None else solver.score(board) for board in batch.boards]


def kept_columns_of(solver, data, size, layout, column, style):
    """What batch --keep-columns writes must be valid, with one row for each board."""
    file = BatchFile(source=io.BytesIO(data), layout=layout, column=column, keep_columns=True)
    for results in solver.solve_iter(BoardFile(file, size, as_typed), errors="null", batch_size=3):
        output = io.BytesIO()
        TextOutput(output.write, solver, ["score", "longest", "count"], style, is_terminal=False).add(results, file)
        text = output.getvalue().decode()
        if style == "csv":
            rows = list(csv.reader(io.StringIO(text.replace("\0", " "), newline=""), strict=True))
            assert (len(rows), len(set(map(len, rows)))) == (len(results.scores) + 1, 1)
        else:
            assert len([json.loads(line, parse_int=float) for line in text.split("\n")[:-1]]) == len(results.scores)


def contest(_, data):
    collector, texts = read_contest(io.BytesIO(data))
    Solver(from_collector(collector), rules="contest").solve_many(texts)


def compiled_file(options, data):
    """Also with a true checksum, which the fuzzer could not find by itself."""
    with contextlib.suppress(InputError):
        use(Lexicon.load(io.BytesIO(compiled.MAGIC + data)))
    first, _, second = data.partition(b"\0")
    file = bytearray(compiled.to_bytes(Folding(accents=options & 1, turkish=options & 2), first, second))
    if options & 4:  # in version 2, the first line is the folding
        file[8] = 2
        file[28:32] = crc32(file[:28]).to_bytes(4, "little")
    use(Lexicon.load(io.BytesIO(file)))


def mapped_file(options, data):
    """The data are changes to a sound file with a trie, each a place among those that matter and a byte to XOR."""
    sound, places = SOUND_FILES[options % len(SOUND_FILES)]
    file, data = bytearray(sound), data[: 3 * (1 + options // 64)]  # more would seldom get past the first check
    for at in range(0, len(data) - 2, 3):
        file[places[int.from_bytes(data[at : at + 2], "little") % len(places)]] ^= data[at + 2]
    file[24:28] = crc32(file[40:]).to_bytes(4, "little")
    file[28:32] = crc32(file[:28] + file[32:40]).to_bytes(4, "little")
    with tempfile.TemporaryFile() as stream:
        stream.write(file)
        stream.flush()
        lexicon = Lexicon.load(stream, mmap=True)
    use(lexicon)
    assert Solver(lexicon).solve("t?/?é").ranked() == Solver(lexicon | lexicon).solve("t?/?é").ranked()
    Solver(lexicon, rules="contest").best_moves("te/σa", swaps=2)


SOUND_FILES = [
    (file, [place for place in range(12, len(file)) if file[place & ~3 : (place | 3) + 1].strip(b"\0")])
    for lexicon in (Lexicon(["tea", "team", "a"]), *(solver.lexicon for solver in SOLVERS))
    for file in [compiled_bytes(lexicon, with_trie=True)]
]

if __name__ == "__main__":
    name = sys.argv.pop(1)
    target = {"compiled": compiled_file, "mapped": mapped_file}.get(name) or globals()[name]
    for number, seed in enumerate(SEEDS.get(name, [])):
        Path(sys.argv[1], f"seed-{number}").write_bytes(b"\0" * (1 + (name == "words")) + seed.encode())

    def run(data):
        with contextlib.suppress(InputError):
            target(data[0] if data else 0, data[1:])

    warnings.simplefilter("ignore", InputWarning)
    atheris.Setup(sys.argv, run)
    atheris.Fuzz()
