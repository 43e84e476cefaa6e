import pytest

from fastboggle import Board, InputError, Solver

SOLVER = Solver()
BOARDS = ["perslatesind", "qaicdrneetas", "STREAEDLP.xx"] * 5
SCORES = [SOLVER.score(board, size=(3, 4)) for board in BOARDS]
ASCII = {"alphabet": [chr(code) if chr(code).isalpha() else "." for code in range(123)]}


@pytest.fixture
def numpy(library):
    return library("numpy")


@pytest.fixture
def letters(numpy):
    return numpy.frombuffer("".join(BOARDS).encode(), numpy.uint8).reshape(-1, 3, 4)


def scores(boards, **options):
    return SOLVER.solve_many(boards, **options).scores.tolist()


def test_a_buffer_with_no_numpy():
    assert scores(memoryview("".join(BOARDS).encode()).cast("B", (len(BOARDS), 3, 4))) == SCORES


def test_letters_in_any_layout(numpy, letters):
    for same in (
        letters,
        letters.view("S1"),
        letters.view("S1").astype("U1"),
        letters.astype("i1"),
        numpy.asfortranarray(letters),
    ):
        assert scores(same) == SCORES
    assert scores(letters[::-2, ::-1]) == SCORES[::-2]
    assert scores(letters.transpose(0, 2, 1)) == SCORES
    assert scores(letters.reshape(-1, 12), size=(3, 4)) == SCORES
    assert scores(numpy.broadcast_to(letters[0], (4, 3, 4))) == SCORES[:1] * 4
    assert [score for batch in SOLVER.solve_iter(letters[::2], batch_size=3) for score in batch.scores] == SCORES[::2]


@pytest.mark.parametrize("kind", ["S", "U", "S40", "U40", ">U12", "O", "T"])
def test_strings(numpy, kind):
    if kind == "T" and numpy.__version__.startswith("1."):
        pytest.skip("this type came with NumPy 2")
    assert scores(numpy.array(BOARDS, kind), size=(3, 4)) == SCORES
    assert scores(numpy.array(BOARDS, kind)[::2], size=(3, 4)) == SCORES[::2]


def test_strings_of_any_script_and_shape(numpy):
    solver = Solver(["été", "語語𠀀", "quit"])
    assert list(solver.solve_many(numpy.array(["ét/Éx", "語語𠀀/", "x"])).longest) == ["été", "語語𠀀", None]
    assert list(solver.solve_many(numpy.array([["ét", "éx"]])).longest) == ["été"]
    assert list(solver.solve_many(numpy.array([[["qu", "i"], ["t", ""]]])).longest) == ["quit"]


def test_empty_arrays(numpy, letters):
    assert scores(letters[:0]) == scores(numpy.array([], "U16")) == scores(numpy.array([])) == []


def test_results_are_shared_and_the_input_is_not(numpy, letters):
    boards = letters.copy()
    batch = SOLVER.solve_many(boards)
    boards[:] = ord("x")
    assert str(batch.boards[0]) == "pers/late/sind"
    assert numpy.asarray(batch.scores).dtype == numpy.int64
    assert numpy.shares_memory(numpy.asarray(batch.scores), numpy.asarray(batch.scores))


@pytest.mark.parametrize("byte", [0, 1, ord("/"), ord(" "), ord("["), ord("7"), ord(","), 200])
@pytest.mark.parametrize("cell", [(0, 0), (1, 1), (2, 3)])
def test_a_bad_letter_names_its_board(letters, byte, cell):
    boards = letters.copy()
    boards[(7, *cell)] = byte
    with pytest.raises(InputError, match=r"^board 7: "):
        SOLVER.solve_many(boards)


def test_one_board_of_letters(numpy, letters):
    assert SOLVER.score(letters[0]) == SOLVER.score(letters[0].ravel(), size=(3, 4)) == SCORES[0]
    assert scores(list(letters)) == scores(map(list, letters)) == SCORES
    for byte in b" ,/":
        with pytest.raises(InputError, match="row 1"):
            SOLVER.score(numpy.array([[97, byte], [97, 97]], "u1"))


@pytest.mark.parametrize("kind", ["U1", "S1", "U2", "S2"])
def test_an_empty_string_is_a_hole(numpy, kind):
    boards = numpy.array([[["c", ""], ["a", "t"]], [["c", "a"], ["t", ""]]], kind)
    assert list(map(str, SOLVER.solve_many(boards).boards)) == ["c./at", "ca/t."]


def test_a_masked_board_is_a_null(numpy, letters):
    expected = [-1 if index in (1, 8) else score for index, score in enumerate(SCORES)]
    for array, options in ((letters, {}), (numpy.array(BOARDS), {}), (numpy.array(BOARDS, "O"), {}), (letters, ASCII)):
        masked = numpy.ma.array(array.copy(), mask=False)
        masked[1] = masked[(8, 2, 3)[: array.ndim]] = numpy.ma.masked
        assert scores(masked, size=(3, 4), **options) == expected
        batches = SOLVER.solve_iter(masked, size=(3, 4), batch_size=2, **options)
        assert [score for batch in batches for score in batch.scores] == expected


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", ">u2", "i4", "u4", "i8", ">i8", "u8"])
def test_integer_codes(numpy, letters, kind):
    codes = letters.astype(kind)
    assert scores(codes, **ASCII) == scores(codes.reshape(-1, 12), size=(3, 4), **ASCII) == SCORES
    assert scores(codes[::-1].transpose(0, 2, 1), **ASCII) == SCORES[::-1]
    assert scores(codes[:0], **ASCII) == []
    codes[3, 1, 1] = bad = -1 if "i" in kind else numpy.iinfo(kind).max
    with pytest.raises(InputError, match=f"^board 3: the code {bad} is not in the alphabet"):
        scores(codes, **ASCII)
    assert scores(codes, errors="null", **ASCII) == [*SCORES[:3], -1, *SCORES[4:]]


@pytest.mark.parametrize("alphabet", ["Qit.[th]É", ["q", "i", "t", "", "th", "É"]])
def test_an_alphabet_of_any_tiles(numpy, alphabet):
    batch = Solver(["quit", "thé"]).solve_many(numpy.arange(6).reshape(1, 2, 3), alphabet=alphabet, words=True)
    assert (str(batch.boards[0]), batch.words(0)) == ("qit/.[th]é", ("quit", "thé"))


@pytest.mark.parametrize("methods", [["__array__"], ["__dlpack__", "__dlpack_device__"]])
def test_tensors(letters, methods):
    for array, options in ((letters.copy(), {}), (letters.astype("i8"), ASCII)):
        forward = {name: lambda _, *a, method=getattr(array, name), **k: method(*a, **k) for name in methods}  # noqa: B008
        tensor = type("Tensor", (), forward)()
        assert scores(tensor, **options) == SCORES


def test_wrong_codes(numpy, letters):
    for boards in (letters.astype("f4"), letters > 0, BOARDS):
        with pytest.raises(TypeError, match="integers"):
            scores(boards, **ASCII)
    with pytest.raises(InputError, match="does not hold 2x2"):
        scores(letters.reshape(-1, 12), size=(2, 2), **ASCII)
    for alphabet, message in (("", "empty"), ("ab1", "alphabet: '1'")):
        with pytest.raises(InputError, match=message):
            scores(letters, alphabet=alphabet)


def test_wrong_arrays(numpy, letters):
    with pytest.raises(TypeError, match="board 0"):
        SOLVER.solve_many(letters.astype("i4"))
    with pytest.raises(TypeError, match="many boards"):
        SOLVER.solve_many(letters.ravel())
    with pytest.raises(InputError, match="could be one board"):
        SOLVER.solve_many(letters[0])
    with pytest.raises(InputError, match="3x4"):
        SOLVER.solve_many(letters, size=(4, 3))


def test_codes_may_be_nested_lists_and_an_alphabet_an_array(numpy):
    codes = [[3, 1], [2, 0]]
    for boards in [codes], [numpy.array(codes)]:
        assert str(SOLVER.solve_many(boards, alphabet=numpy.array(list("aemt"))).boards[0]) == "te/ma"
    for boards in [codes, [[1]]], ["te/ma"]:
        with pytest.raises(TypeError, match="integers"):
            SOLVER.solve_many(boards, alphabet="aemt")


@pytest.mark.parametrize("kind", ["u1", "i1", "S1", "U1"])
@pytest.mark.parametrize("rows", [["QuI", "qu."], ["tema"], ["t", "e", "m", "a"], ["..", ".a"], ["t?", "-a"]])
def test_one_array_is_the_same_board_as_its_tiles(numpy, kind, rows):
    tiles = [list(row) for row in rows]
    array = numpy.array(tiles, "U1") if kind == "U1" else numpy.array(tiles, "S1").view(kind)
    assert Board(array) == Board(tiles)
    assert Board(array.T) == Board(list(zip(*tiles, strict=True)))


def test_a_bonus_may_be_an_array(numpy):
    assert str(Board("te/ma", bonus=numpy.array([["dw", ""], ["-", "TL"]]))) == "[t:dw]e/m[a:tl]"


def test_one_board_of_codes(library):
    numpy, solver, alphabet = library("numpy"), Solver(["quit", "tiqu"]), ["t", "qu", "x", "i"]
    codes = numpy.array([[1, 3], [0, 2]], "uint8")
    for board in (codes, codes.ravel(), codes.T.copy().T, codes.tolist()):
        assert Board(board, alphabet=alphabet) == Board("[qu]i/tx")
        assert (
            solver.score(board, alphabet=alphabet) == solver.solve_many(codes[None], alphabet=alphabet).scores[0] == 2
        )
    assert Board(codes.ravel(), alphabet=alphabet, size=(1, 4)) == Board([["qu", "i", "t", "x"]])
    for code in (-1, 4):
        with pytest.raises(InputError, match=f"the code {code} is not in the alphabet"):
            solver.score([[code, 0]], alphabet=alphabet)
    for board in (codes * 1.0, codes > 0, "qi/tx", codes[None]):
        with pytest.raises(TypeError, match="integers"):
            Board(board, alphabet=alphabet)
