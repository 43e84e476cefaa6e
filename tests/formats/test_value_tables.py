import json

import pytest

from fastboggle import InputError
from fastboggle._errors import located
from fastboggle._formats.value_tables import read_values

VALUES = {"a": 1, "ñ": 8, "qu": 10}


@pytest.mark.parametrize(
    "text",
    [
        "a:1,ñ:8,qu:10",
        "a=1 ñ=8; qu = 10,",
        "a 1\nñ 8\n\nqu 10\n",
        "1 a\n8 ñ\n10 qu\n",
        "# from the tiles\na: 1  # common\nñ: 8\nqu: 10 // rare\n?: 0\n",
        "Spanish values, 2nd set of 2024\n\nletra;puntos\na;1\nñ;8\nqu;10\n;\n",
        'letter,value\n"a","1.0"\n"ñ","8.0"\n"qu","1E+01"\n',
        "Tile values\nCount\tLetter\tPoints\n9\ta\t1\n1\tñ\t8\n1\tqu\t10\n2\tblank\t0\n",
        ",letter,value\n0,a,1\n1,ñ,8\n2,qu,10\n",
        'letter,note,value\na,a vowel,1\nñ,,8\nqu,"rare, 2 letters",10\n',
        "a,ñ,qu\n1,8,10\n",
        json.dumps(VALUES),
        json.dumps({"name": "mine", "values": VALUES}, indent=2),
        json.dumps({"letter_values": VALUES, "points": {"5": 5}}),
        json.dumps(list(VALUES.items())),
        json.dumps([{"letter": tile, "count": 2, "value": value} for tile, value in VALUES.items()]),
        repr(VALUES),
        json.dumps(VALUES | {" ": 0, "": 0}),
        "letter,count,value\na,9,1\nñ,1,8\nqu,1,10\n,2,0\n",
    ],
)
def test_forms(text):
    assert read_values(text) == VALUES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: found no letter"),
        ("abc\nde\nfgh", "line 1: found no letter"),
        ("{}", "line 1: found no letter"),
        ("a 1\nb\nc 3", "line 2: 'b' is not letters with one value each"),
        ("a\nb 2\nc 3", "line 1: 'a' is not letters"),
        ("a,9,1\nb,2,3", "line 1: 'a 9 1' is not letters .* head the columns letter and value"),
        ("a,1,5\n", "is not letters"),
        ("1 4 4 2", "is not letters"),
        ("a 1\nb 1.5", "line 2: 'b' has the value '1.5'"),
        ("a:x", "'a' has the value 'x'"),
        ("a:-1", "'a' has the value '-1'"),
        ("a:" + "9" * 5000, "'a' has the value '999"),
        ("a 1\nb 2\na 3", "line 3: 'a' has two values, 1 and 3"),
        ("letter,count,value\na,9,1\nb,2\n", "line 3: 'b' has the value ''"),
    ],
)
def test_faults(text, message):
    with pytest.raises(InputError) as caught:
        read_values(text)
    with pytest.raises(InputError, match=message):
        raise located(caught.value, "values", 1)
