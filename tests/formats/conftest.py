import gzip
import io
import subprocess
import sys
import sysconfig
import unicodedata

import pytest

SAVINGS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-unmarked": lambda text: text.encode("utf-16-be"),
    "trailing-spaces": lambda text: text.replace("\n", "  \n").encode(),
    "non-breaking-spaces": lambda text: text.replace("\n", " \n").replace(" ", "\xa0").encode(),
    "blank-lines": lambda text: ("\n \n" + text.replace("\n\n", "\n\n\n") + "\n\n").encode(),
    "no-final-newline": lambda text: text.rstrip("\n").encode(),
    "upper-case": lambda text: text.replace("ß", "ẞ").upper().encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip-of-utf-16": lambda text: gzip.compress(text.encode("utf-16")),
}


class Trickle(io.BytesIO):
    """Like a pipe with a slow writer."""

    def __init__(self, data, step):
        super().__init__(data)
        self.step = step

    def read1(self, size=-1):
        return self.read(self.step)


@pytest.fixture
def trickle():
    return Trickle


@pytest.fixture(params=SAVINGS)
def saved(request):
    """saved(text) gives open files with the text saved in one way, whose bytes come at once and a few at a time."""
    return lambda text: [Trickle(SAVINGS[request.param](text), step) for step in (1 << 20, 1, 3)]


@pytest.fixture
def measured(tmp_path):
    """measured(code) runs code in a child, and gives what it prints or the InputError's message, and its peak MB."""
    if sys.platform != "linux":
        pytest.skip("peak memory is read from /proc")
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        pytest.skip("free-threaded Python copies a buffer to grow it, which doubles the peak")

    def run(code):
        program = f"""
from fastboggle import *
from fastboggle._formats.contest import read_contest

class Endless:
    def __init__(self, start, repeated):
        self.start, self.repeated = start, repeated * (65536 // len(repeated))

    def read(self, size):
        start, self.start = self.start, b""
        return start + self.repeated

try:
    print({code})
except InputError as error:
    print(error)
print(next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1])
"""
        output = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True, timeout=300)
        message, peak = output.splitlines()
        return message, int(peak) / 1024

    return run
