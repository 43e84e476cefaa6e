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


@pytest.mark.parametrize("rules", [Rules(), Rules(points={2: 5}, qu=False), Rules.preset("word-hunt", min_length=4)])
def test_the_repr_rebuilds_the_rules(rules):
    assert eval(repr(rules)) == rules


def test_the_callers_table_is_copied():
    points = {3: 1}
    rules = Rules(points=points)
    points[3] = 9
    assert rules.points == {3: 1}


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
