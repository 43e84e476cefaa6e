import pickle

import pytest

from fastboggle import InputError, Rules


@pytest.mark.parametrize(
    ("name", "qu", "points"),
    [
        ("classic", True, [0, 0, 1, 1, 2, 3, 5, 11, 11, 11, 11]),
        ("big", True, [0, 0, 0, 1, 2, 3, 5, 11, 11, 11, 11]),
        ("super-big", True, [0, 0, 0, 1, 2, 3, 5, 11, 18, 20, 510]),
        ("word-hunt", False, [0, 0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000, 101_000]),
        ("contest", False, [0, 0, 1, 1, 2, 3, 5, 11, 11, 11, 11]),
    ],
)
def test_presets(name, qu, points):
    rules = Rules.preset(name)
    assert ([rules.points_for(length) for length in [*range(1, 11), 255]], rules.qu) == (points, qu)


DIFFERENT = [
    Rules(),
    Rules(points={2: 5}, qu=False),
    Rules.preset("word-hunt", min_length=4),
    Rules.preset("word-hunt", letter_values={"a": 1}),
    *map(Rules.preset, ["ruzzle", "boggle-with-friends", "wordament"]),
    Rules.preset("ruzzle", min_length=3),
    Rules.preset("ruzzle", letter_values={}),
    Rules.preset("ruzzle", length_multipliers={4: 2}),
    Rules(letter_values={"a": 1}),
    Rules(letter_values={"a": 2}),
    Rules(letter_values={"a": 1}, length_multipliers={5: 1.5}),
    Rules(letter_values={"a": 1}, length_multipliers={6: 1.5}),
]


@pytest.mark.parametrize("rules", DIFFERENT)
def test_the_repr_and_the_pickle_rebuild_the_rules(rules):
    for copy in (eval(repr(rules)), pickle.loads(pickle.dumps(rules))):
        assert ([other for other in DIFFERENT if other == copy], hash(copy)) == ([rules], hash(rules))
        assert DIFFERENT.count(copy) == 1
    assert len(repr(rules)) < 200


def test_rules_that_score_alike_are_equal():
    one = Rules(letter_values={"QU": 9, "a": 1}, length_multipliers={5: 2, 6: 2.0})
    assert one == Rules(letter_values={"a": 1, "qu": 9}, length_multipliers={1: 1, 5: 2})
    assert Rules(letter_values={}) == Rules()


def test_the_callers_tables_are_copied():
    points, values = {3: 1}, {"a": 1}
    rules = Rules(points=points, letter_values=values)
    points[3] = values["a"] = 9
    assert (rules.points, rules.letter_values) == ({3: 1}, {"a": 1})
    with pytest.raises(TypeError):
        rules.letter_values["a"] = 2


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"min_length": 0}, InputError),
        ({"min_length": 2.5}, TypeError),
        ({"points": {3: -1}}, InputError),
        ({"points": {3: 2**63}}, InputError),
        ({"points": [1, 2]}, TypeError),
        ({"qu": "no"}, TypeError),
    ],
)
def test_bad_rules(options, error):
    with pytest.raises(error):
        Rules(**options)


@pytest.mark.parametrize(
    ("values", "multipliers", "error", "message"),
    [
        ([1, 4], None, TypeError, "must map tiles to points"),
        ({1: "a"}, None, TypeError, "must map tiles to points"),
        ({"a": 1.5}, None, TypeError, "the value of 'a' must be a whole number"),
        ({"a": -1}, None, InputError, "the value of 'a' must be at least 0"),
        ({"a": 100_001}, None, InputError, "at most 100,000"),
        ({"a1": 1}, None, InputError, "has 'a1', which is not a letter"),
        ({"": 1}, None, InputError, "which is not a letter"),
        ({"a": 1, "A": 2}, None, InputError, "gives 'a' two values, 1 and 2"),
        (None, {5: 2}, InputError, "length_multipliers multiplies letter values; give letter_values"),
        ({"a": 1}, [2], TypeError, "must map lengths to numbers"),
        ({"a": 1}, {5: "2"}, TypeError, "must be a number"),
        ({"a": 1}, {5.5: 2}, TypeError, "must be a whole number"),
        ({"a": 1}, {5: -1}, InputError, "from 0 to 1,000"),
        ({"a": 1}, {5: 1001}, InputError, "from 0 to 1,000"),
        ({"a": 1}, {5: float("nan")}, InputError, "from 0 to 1,000"),
    ],
)
def test_bad_letter_values(values, multipliers, error, message):
    with pytest.raises(error, match=message):
        Rules(letter_values=values, length_multipliers=multipliers)
