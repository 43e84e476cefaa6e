import pytest

from fastboggle import Board, InputError


@pytest.mark.parametrize(
    "text", ["['te', 'ma']", "(('t', 'e'), ('m', 'a'),)", ' [\n"te",\n"ma",\n]', '["\\u0074e","ma"]']
)
def test_lists_in_python_or_json(text):
    assert Board(text) == Board("te/ma")


@pytest.mark.parametrize(
    "text", ["['te' 'ma']", "[['t' 'e']\n ['m' 'a']]", "['te', ma]", "['t\\e']", "(" * 500, "(1j,)"]
)
def test_what_is_no_list_of_rows_is_refused(text):
    with pytest.raises(InputError):
        Board(text)
