import pytest

from fastboggle import InputError, Solver

SOLVER = Solver()
BOARDS = ["perslatesind", "qaicdrneetas", "STREAEDLP.xx"] * 5
SCORES = [SOLVER.score(board, size=(3, 4)) for board in BOARDS]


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


def test_wrong_arrays(numpy, letters):
    with pytest.raises(TypeError, match="board 0"):
        SOLVER.solve_many(letters.astype("i4"))
    with pytest.raises(TypeError, match="many boards"):
        SOLVER.solve_many(letters.ravel())
    with pytest.raises(InputError, match="could be one board"):
        SOLVER.solve_many(letters[0])
    with pytest.raises(InputError, match="3x4"):
        SOLVER.solve_many(letters, size=(4, 3))
