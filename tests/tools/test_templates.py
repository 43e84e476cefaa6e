import json
from collections import Counter
from itertools import product

import pytest
from puzzles import fills, is_a_roll, tiles_of, turned

from fastboggle import DICE, Board, EffortError, InputError, Rules, Solver, optimize, reference, roll, survey

SOLVER = Solver()
SHAPE = ".??./????/??z?/.??."
DONUT, CROSS = ".???./?????/??.??/?????/.???.", "??.??/?????/.???./?????/??.??"
BONUSES = "[?:dw][?:tl]??/?[e:tw]?[?:dl]/????/.??[?:5:dw]"
VALUED = ["ruzzle", "boggle-with-friends", "wordament"]


@pytest.mark.parametrize("template", [SHAPE, DONUT, CROSS, "[th]?[i|s]/[rea-]?[-ing]", "???/", "te/ma"])
def test_all_but_the_blanks_stays_put(template):
    assert all(fills(board, template) for board in roll(100, template=template, seed=1))
    assert all(fills(found.board, template) for found in optimize(template=template, seed=1, effort=2000))


def test_a_blank_template_changes_nothing():
    assert roll(50, template="????/????/????/????", seed=3) == roll(50, seed=3)
    assert roll(50, template=[["?"] * 3] * 3, seed=3) == roll(50, size=(3, 3), seed=3)


def test_a_fixed_letter_uses_up_a_die_but_not_always_the_same():
    assert all(is_a_roll(board, DICE["new"], holes=4) for board in roll(300, template=SHAPE, seed=1))
    rolled = Counter(map(str, roll(6000, template="a?/", dice=["ab", "ac", "de"], seed=1)))
    assert set(rolled) == {"aa/", "ab/", "ac/", "ad/", "ae/"}
    assert set(map(str, roll(50, template="a?/", dice=["ab", "cd"], seed=1))) == {"ac/", "ad/"}


def test_a_fixed_letter_needs_no_die():
    assert set(map(str, roll(50, template="a?/", dice=["ab"], seed=1))) == {"aa/", "ab/"}
    assert fills(roll(template="jazz/????/????/????", seed=1)[0], "jazz/????/????/????")


def test_a_fixed_q_is_written_as_the_rules_read_it():
    def first(template, rules):
        return str(roll(template=template, dice=["a"], rules=rules, seed=1)[0])

    assert [first("q?/", "classic"), first("q?/", "word-hunt")] == ["[qu]a/", "[q]a/"]
    assert [first("[q:dl]?/", "boggle-with-friends"), first("[q:dl]?/", "ruzzle")] == ["[qu:dl]a/", "[q|q:dl]a/"]


@pytest.mark.parametrize("rules", ["classic", *VALUED])
def test_constraints_pick_from_the_templates_rolls(kernel, rules):
    template, solver = SHAPE if rules == "classic" else BONUSES, Solver(rules=rules)
    banned = Solver(["te", "oo"], rules=Rules(min_length=1))

    def passes(board):
        found = solver.solve(board)
        used = {cell for word in found.words for path in found.paths(word) for cell in path}
        bare = [[tile.partition(":")[0] for tile in row] for row in board.rows]
        is_full = len(used) == sum(map(bool, tiles_of(board)))
        return 30 <= found.count <= 200 and len(found.longest) >= 5 and is_full and not banned.solve(bare).count

    expected = list(filter(passes, roll(150, template=template, rules=rules, seed=2)))
    options = {"min_words": 30, "max_words": 200, "min_longest": 5, "every_cell": True, "ban": ["te", "oo"]}
    assert 0 < len(expected) < 150
    assert roll(len(expected), template=template, rules=rules, seed=2, workers=2, **options) == expected


@pytest.mark.parametrize(
    ("template", "word", "dice"),
    [(SHAPE, "zebra", "new"), (SHAPE, "winter", "frequency"), (DONUT, "puzzle", None), ("?[th]?/...", "the", None)],
)
def test_words_are_planted_around_and_through_the_fixed_tiles(template, word, dice):
    for board in roll(20, template=template, contains=word, dice=dice, seed=1):
        assert (fills(board, template), word in SOLVER.solve(board)) == (True, True)
        assert dice != "new" or is_a_roll(board, DICE["new"], holes=4)


def test_a_word_that_the_template_has_no_room_for():
    with pytest.raises(EffortError, match=r"more \? cells in template"):
        roll(template="??x/.xx", contains="tea", seed=1)


@pytest.mark.parametrize("template", [None, BONUSES])
@pytest.mark.parametrize("rules", VALUED)
def test_the_tools_under_letter_values(rules, template):
    words = ["abaft", *list(SOLVER.lexicon)[::9]]
    options, twin = (
        {"rules": rules, "template": template, "words": words, "seed": 1},
        reference.Solver(words, rules=rules),
    )
    scores = [twin.solve(board).score for board in roll(40, **options)]
    assert survey(40, **options).histogram == Counter(scores)
    for board in roll(3, min_score=max(scores), contains="abaft", **options):
        assert twin.solve(board).score >= max(scores)
        assert "abaft" in twin.solve(board).words
    best = optimize(effort=3000, top=3, **options)
    assert [found.score for found in best] == [twin.solve(found.board).score for found in best]
    assert best[0].score > 2 * max(scores)
    assert all(fills(found.board, template or "?" * 16) for found in best)


def test_letters_with_no_value_are_never_drawn():
    options = {"words": ["été", "tee"], "rules": "ruzzle", "size": (1, 3), "seed": 1}
    assert set("".join(map(str, roll(30, **options)))) == set("te/")
    assert optimize(**options)[0].longest == "tee"
    with pytest.raises(InputError, match="no letter"):
        roll(**options | {"words": ["кот"]})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"template": "??/?"}, "template: row 2"),
        ({"template": "??/??", "size": (3, 3)}, "template: .*3x3"),
        ({"template": "[?:dw]?/??"}, "template: .*value"),
        ({"template": "[-?]?/??"}, "first or last"),
        ({"template": DONUT, "dice": "new"}, "16 dice cannot fill 20 cells"),
    ],
)
@pytest.mark.parametrize("tool", [roll, optimize, survey])
def test_bad_templates(tool, options, message):
    with pytest.raises(InputError, match=message):
        tool(**options)


@pytest.mark.parametrize("template", ["??/??", "???/???", "z?/??", "?.?/???/?.?", "[?:dw]?/?[?:dw]", "????/"])
def test_unique_gives_each_board_once_and_knows_how_many_there_are(template):
    pieces = template.split("?")
    every = {
        turned(Board("".join(map(str.__add__, pieces, (*letters, "")))))
        for letters in product("ab", repeat=len(pieces) - 1)
    }
    options = {"template": template, "words": ["ab"], "dice": "frequency", "rules": "ruzzle", "unique": True, "seed": 1}
    assert set(map(turned, roll(len(every), **options))) == every
    with pytest.raises(InputError, match=f"at most {len(every)} differ"):
        roll(len(every) + 1, **options)


def test_unique_only_drops_the_repeats():
    firsts = {}
    for board in roll(3000, size=(2, 2), min_words=2, seed=1):
        firsts.setdefault(turned(board), board)
    assert len(firsts) < 3000
    assert roll(len(firsts), size=(2, 2), min_words=2, seed=1, unique=True) == list(firsts.values())
    planted = roll(12, template="???/?..", contains="tea", seed=1, unique=True)
    assert len(set(map(turned, planted))) == 12


def test_unique_runs_out_of_what_dice_can_show():
    with pytest.raises(EffortError, match="unique refused") as caught:
        roll(5, dice=["ab", "cd"], size=(1, 2), unique=True, seed=1, effort=1000)
    assert len(caught.value.boards) == 4


@pytest.mark.parametrize(
    ("options", "constraint", "message"),
    [
        ({"min_words": 9, "max_words": 8}, "max_words", "min_words=9 is above max_words=8"),
        ({"min_score": 9, "max_score": 8}, "max_score", "min_score=9 is above max_score=8"),
        ({"min_words": 3, "words": ["tea", "eat"]}, "min_words", "2 words"),
        ({"max_words": 0, "every_cell": True}, "max_words", "every_cell needs a word"),
        ({"min_longest": 4, "words": ["tea"]}, "min_longest", "no word of the list"),
        ({"min_longest": 18}, "min_longest", "no board"),
        ({"contains": "winter", "ban": ["INT"]}, "ban", "'int'$"),
        ({"contains": ["tea", "winter"], "ban": ["ret"]}, "ban", "'winter' holds the banned word 'ret', backwards"),
        ({"contains": "winter", "max_words": 1}, "max_words", "in contains='winter'"),
        ({"template": "[t:dw]e/?a", "rules": "ruzzle", "ban": ["eat"]}, "ban", "template holds the banned word 'eat'"),
        ({"template": "te/?a", "max_score": 1}, "max_score", "fixed tiles"),
    ],
)
def test_the_impossible_is_refused_at_once(options, constraint, message):
    with pytest.raises(InputError, match=message) as caught:
        roll(seed=1, effort=2**62, **options)
    assert caught.value.constraint == constraint


@pytest.mark.parametrize("banned", ["uit", "tiuq"])
def test_a_banned_word_cannot_split_a_tile(banned):
    assert "quit" in SOLVER.solve(roll(contains="quit", ban=[banned], seed=1)[0])


def test_puzzles_as_json_lines(command, tmp_path):
    common = list(SOLVER.lexicon)[::2]
    (tmp_path / "common.txt").write_text("\n".join(common))
    (tmp_path / "all.txt").write_text("\n".join(SOLVER.lexicon))
    words = (
        "roll",
        "-n",
        5,
        "--seed",
        1,
        "--template",
        DONUT,
        "--unique",
        "--words",
        "common.txt",
        "--format",
        "jsonl",
    )
    solutions = list(map(Solver(common).solve, roll(5, seed=1, template=DONUT, words=common)))
    assert list(map(json.loads, command(*words).out.splitlines())) == [found.to_dict() for found in solutions]
    assert list(map(json.loads, command(*words, "--extra-words", "all.txt").out.splitlines())) == [
        {**found.to_dict(), "extra_words": sorted(set(SOLVER.solve(found.board).words) - set(found.words))}
        for found in solutions
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("roll --extra-words all.txt", "--extra-words needs --format jsonl"),
        ("roll --min-words 9 --max-words 8", "--min-words 9 is above --max-words 8"),
        ("survey --template ??/?", "--template: row 2"),
        ("optimize --letters abc", "3 letters make no square; give --size"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_flags(command, words, message):
    result = command(*words.split())
    assert (result.returncode, result.err.count("\n"), message in result.err) == (2, 1, True), result.err


@pytest.mark.parametrize("options", ["--min-longest 18", "--min-words 9 --max-words 8"])
def test_the_status_of_a_refusal(command, options):
    result = command("roll", "--seed", 1, "--effort", 2**62, *options.split())
    assert (result.returncode, result.out, result.err.count("\n")) == (2, "", 1)
