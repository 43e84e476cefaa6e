import os
import signal
import subprocess
import sys
from itertools import pairwise, permutations, product

import pytest
from puzzles import fills, is_a_roll, tiles_of, turned

from fastboggle import DICE, Board, InputError, Rules, Solver, optimize, roll

SOLVER = Solver()


def test_it_finds_what_trying_every_board_finds():
    words = [word for word in Solver().lexicon if set(word) <= set("aest")]
    batch = Solver(words).solve_many(map("".join, product("aest", repeat=6)), size=(2, 3))
    assert optimize(size=(2, 3), words=words, seed=1)[0].score == max(batch.scores)
    assert optimize(size=(2, 3), words=words, seed=1, maximize="words")[0].count == max(batch.counts)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "proven"), [((3, 3), 545), ((3, 4), 1651)])
def test_proven_best_boards(data, size, proven):
    assert optimize(size=size, words=data / "enable2k.txt", seed=1, workers=-1)[0].score == proven


def test_one_seed_gives_one_result(kernel, monkeypatch):
    found = optimize(size=(3, 3), seed=3, effort=30_000, workers=3)
    monkeypatch.setenv("FASTBOGGLE_KERNEL", "portable")
    assert found == optimize(size=(3, 3), seed=3, effort=30_000)


def test_results_are_true_ranked_and_distinct():
    solver = Solver(rules="word-hunt")
    found = optimize(size=(3, 3), seed=1, effort=30_000, top=40, rules="word-hunt")
    assert [one.score for one in found] == sorted((solver.score(one.board) for one in found), reverse=True)
    assert len({turned(one.board) for one in found}) == 40


@pytest.mark.parametrize(
    "options",
    [{"size": (7, 7), "effort": 400}, {"dice": "new", "effort": 20_000}, {"start": "abc/def/ghi", "effort": 9000}],
)
def test_workers_change_nothing(options):
    assert optimize(seed=1, workers=5, **options) == optimize(seed=1, **options)


def test_seconds_end_a_search():
    assert optimize(size=(5, 5), seed=1, seconds=0.2, workers=2)[0].score > 0


def test_a_list_of_one_letter():
    assert [str(one.board) for one in optimize(size=(1, 3), words=["aaa"], seed=1)] == ["aaa/"]


@pytest.mark.parametrize("options", [{"maximize": "fun"}, {"seconds": float("nan")}, {"top": 0}, {"effort": 0}])
def test_bad_options(options):
    with pytest.raises(InputError):
        optimize(**options)


def test_the_best_of_some_letters_is_the_best_of_all_their_orders():
    best = max(SOLVER.solve_many(map("".join, permutations("zebrast")), size=(1, 7)).scores)
    assert optimize(letters="zebrast", size=(1, 7), seed=1)[0].score == best


@pytest.mark.parametrize(
    ("letters", "tiles"),
    [
        ("TE/AX", "t e a x"),
        ("quit", "qu u i t"),
        ("quite", "qu i t e"),
        ("[th], e, n, a", "th e n a"),
        (["th", "E", "n", "a"], "th e n a"),
        (Board("te/ma"), "t e m a"),
    ],
)
def test_letters_are_only_arranged(letters, tiles):
    found = optimize(letters=letters, seed=1, effort=1000)
    assert [sorted(tiles_of(one.board)) for one in found] == [sorted(tiles.split())] * 3


@pytest.mark.parametrize("letters", ["ebras", "zebras"])
def test_letters_may_leave_out_the_fixed_ones(letters):
    for one in optimize(letters=letters, template="?z?/???", seed=1, effort=2000):
        assert (fills(one.board, "?z?/???"), sorted(tiles_of(one.board))) == (True, sorted("zebras"))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("template", ["??/??", "??/?.", "t?/??"])
def test_dice_reach_just_the_boards_that_they_can_show(template, seed):
    dice = [tiles_of(board) for board in roll(4, size=(1, 3), words=["taste", "rain"], seed=seed)]
    dice[0][0] = "t"
    fillings = product("aeinrst", repeat=template.count("?"))
    boards = [Board(template.replace("?", "{}").format(*letters)) for letters in fillings]
    expected = {turned(board) for board in boards if is_a_roll(board, dice, holes=template.count("."))}
    found = optimize(
        dice=dice, template=template, seed=1, top=1000, words=["zzz"], effort=10_000
    )  # all score 0, so it wanders
    assert sorted(map(sorted, expected)) == sorted(sorted(turned(one.board)) for one in found)


@pytest.mark.parametrize(("name", "size"), [("new", (4, 4)), ("big", (5, 5)), ("super-big", (6, 6))])
def test_the_dice_give_the_size(name, size):
    for one in optimize(dice=name, seed=1, effort=3000):
        assert (one.board.size, is_a_roll(one.board, DICE[name])) == (size, True)


@pytest.mark.slow
def test_the_best_boards_of_its_letters_and_of_the_dice(data):
    options = {"words": Solver(data / "enable2k.txt").lexicon, "seed": 1, "effort": 200_000, "workers": -1}
    assert optimize(**options)[0].score == 3625
    assert optimize(letters="aeeegilnprrssstt", **options)[0].score == 3625
    best = optimize(dice="new", **options)[0]
    assert (best.score >= 3499, is_a_roll(best.board, DICE["new"])) == (True, True)


def test_a_start_is_among_the_boards_tried():
    start = Board("pers/latg/sine/ters")
    assert [turned(one.board) for one in optimize(start=start, seed=1, effort=1)] == [turned(start)]
    assert optimize(start="pers/latg/sine/terz", seed=1, effort=1000)[0].score >= SOLVER.score(start)


def test_a_start_keeps_its_holes_multipliers_and_special_tiles():
    options = {"start": "[x:dw]x./[th][i|s][x:tl]", "rules": "ruzzle", "seed": 1, "effort": 3000}
    found = optimize(**options)
    assert all(fills(one.board, "[?:dw]?./?[i|s][?:tl]") for one in found)
    assert found[0].count > 5
    assert all(
        fills(one.board, "[x:dw]?./?[i|s][?:tl]") for one in optimize(template="[x:dw]?./?[i|s][?:tl]", **options)
    )


def test_a_start_with_dice_or_letters():
    (start,) = roll(seed=1)
    assert all(is_a_roll(one.board, DICE["new"]) for one in optimize(start=start, dice="new", seed=1, effort=2000))
    for one in optimize(start=start, letters=start, seed=1, effort=2000):
        assert sorted(tiles_of(one.board)) == sorted(tiles_of(start))


def test_more_letters_than_the_forecast_has_weights_for():
    letters = [chr(0x4E00 + number) for number in range(200)]
    words = [a + b for a, b in pairwise(letters)]
    rules = Rules(min_length=2, points={2: 1}, diagonals=False)
    assert optimize(words=words, rules=rules, size=(1, 3), seed=1)[0].score == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"letters": "team", "dice": "new"}, "not both"),
        ({"letters": "team", "size": (4, 4)}, "4 tiles, but the board has 16 cells"),
        ({"letters": ""}, "0 letters"),
        ({"letters": "te4m"}, "letters: '4'"),
        ({"letters": "te?m"}, "not a plain tile"),
        ({"letters": "team", "template": "z?/??"}, "template needs 'z'"),
        ({"letters": "team", "start": "te/at"}, "start needs 't'"),
        ({"dice": "new", "template": "zz??/????/????/????"}, "template needs 'z'"),
        ({"start": "te/am", "template": "z?/??"}, "start has 't' in row 1, column 1, where template has 'z'"),
        ({"start": "te/a.", "template": "???/???"}, "start: "),
    ],
)
def test_options_that_disagree(options, message):
    with pytest.raises(InputError, match=message):
        optimize(**options)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_prints_the_best_so_far(number):
    program = f"""if True:
        import os, signal
        from fastboggle._cli import main, progress
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signals = iter([{number}])
        progress.Progress.add = lambda *_: [os.kill(os.getpid(), number) for number in signals]
        main.run()
    """
    words = ["optimize", "--seed", "1", "--seconds", "1000", "--workers", "2"]
    result = subprocess.run([sys.executable, "-c", program, *words], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr, result.stdout.count("\n")) == (128 + number, "", 10)
    assert all(SOLVER.score(board) == int(score) for score, board in map(str.split, result.stdout.splitlines()))
