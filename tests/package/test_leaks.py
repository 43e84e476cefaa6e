"""No call keeps memory, whether it ends well or not. The C library counts what is in use, Python's objects too."""

import ctypes
import os
import sys
import sysconfig

import pytest
from checks import run_python

PROGRAM = """
    import contextlib, ctypes, gc, io, pickle, sys, warnings
    from fastboggle import *

    class Usage(ctypes.Structure):
        _fields_ = [("sizes", ctypes.c_size_t * 10)]

    libc = ctypes.CDLL(None)
    libc.mallinfo2.restype = Usage

    def bytes_in_use_after(rounds):
        for _ in range(rounds):
            with contextlib.suppress(InputError, TypeError, TimeoutError):
                call()
        gc.collect()
        sys._clear_type_cache()  # which holds on to thousands of names
        sizes = libc.mallinfo2().sizes
        return sizes[4] + sizes[7]  # mapped, and on the heap

    warnings.simplefilter("ignore")
    words = ["tea", "team", "mate", "été", "quit"]
    plain, valued, large = Solver(words), Solver(words[:3], rules="ruzzle"), "/".join(["teamq" * 7] * 35)
    for source in sys.argv[1:]:
        call = eval(f"lambda: {source}")
        before = bytes_in_use_after(100)
        first, second = bytes_in_use_after(100), bytes_in_use_after(100)
        print(min(first - before, second - first) // 100)  # the less, since a table may grow once
"""
CALLS = [
    "Solver(Lexicon(words, language='fr'), rules='wordament').score('te/ma')",
    "pickle.loads(pickle.dumps(Lexicon(words) - Lexicon(['tea'])))",
    "Lexicon.load(io.BytesIO(b'word,n\\ntea,1\\n'))",
    "Lexicon(['a' * 256])",
    "plain.solve('T E/M A').to_dict()",
    "plain.solve(large).ranked()",
    "plain.solve([['t', 'e'], ['m', 5]])",
    "plain.score('te/m')",
    "plain.check('te/ma', path=[(0, 0), (0, 1), (1, 1)])",
    "valued.solve('[t:dw]?/[m|a][-a]').follow([(0, 0)])",
    "valued.best_moves('[t:4w]e/[m|a]a', swaps=2)",
    "Solver(['tea']).best_moves('te/ma', swaps=1)",
    "valued.solve(large).cell_counts",
    "list(plain.solve('te/ea').paths('tea'))",
    "plain.solve_many(['te/ma', 'te/m', None] * 9, words=True, cells=True, errors='null', workers=2).words(0)",
    "plain.solve_many(['te/ma'] * 9, timeout=0)",
    'list(plain.solve_iter(read_boards(io.BytesIO(b\'te\\nma\\n\\n{"board": ["te", "ma"]}\\n\'))))',
    "list(read_boards(io.BytesIO(b'id,board\\n1,te/ma\\n2,te/m\\n')))",
    "roll(3, seed=1, words=plain.lexicon, contains='tea', dice='frequency')",
    "optimize(size=(2, 2), words=plain.lexicon, seed=1, effort=20)",
    "survey(20, seed=1, words=plain.lexicon, dice='frequency', common_words=1)",
]

pytestmark = [
    pytest.mark.unsanitized,
    pytest.mark.skipif(sys.platform != "linux" or not hasattr(ctypes.CDLL(None), "mallinfo2"), reason="needs glibc"),
    pytest.mark.skipif(bool(sysconfig.get_config_var("Py_GIL_DISABLED")), reason="this Python cannot use malloc"),
]


def bytes_kept_by_each(calls, **environment):
    environment |= {"PYTHONMALLOC": "malloc", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}  # so no cache counts
    output = run_python(PROGRAM, *calls, env={**os.environ, **environment})
    return dict(zip(calls, map(int, output.split()), strict=True))


def test_the_least_leak_is_seen():
    assert bytes_kept_by_each(["libc.malloc(1)"])["libc.malloc(1)"] >= 16


@pytest.mark.parametrize("search", ["", "sieve", "word-by-word"])
def test_no_call_keeps_memory(search):
    calls = [call for call in CALLS if not search or call.startswith(("plain.solve", "Solver"))]
    assert {
        call: size for call, size in bytes_kept_by_each(calls, FASTBOGGLE_SEARCH=search).items() if size >= 16
    } == {}
