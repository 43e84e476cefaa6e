"""Which kernels a compiler gets, and what a clone holds. Clang stands in for each platform's compiler."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fastboggle import Lexicon

ROOT = Path(__file__).parents[2]
KERNELS = ("avx2", "avx512", "neon", "portable")
UNIVERSAL = "--target=x86_64-apple-macos11 -arch arm64 -arch x86_64"


@pytest.fixture
def build(library, monkeypatch):
    """The names that setup.py defines."""
    library("Cython")
    if not shutil.which("clang") or not (ROOT / "src").exists():
        pytest.skip("needs Clang and the source")
    monkeypatch.chdir(ROOT)
    monkeypatch.delenv("ARCHFLAGS", raising=False)
    return runpy.run_path("setup.py")


def kernels(target):
    return " ".join(name for name in KERNELS if target.builds(f"kernels.{name}"))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--target=x86_64-linux-gnu", "avx2 avx512 portable"),
        ("--target=x86_64-linux-gnu -m32", "portable"),
        ("--target=x86_64-unknown-freebsd", "avx2 avx512 portable"),
        ("--target=x86_64-w64-mingw32", "avx2 avx512 portable"),
        ("--target=aarch64-linux-gnu", "neon portable"),
        ("--target=aarch64-linux-gnu -march=armv8-a+nosimd", "portable"),
        ("--target=aarch64_be-linux-gnu", "portable"),
        ("--target=aarch64-w64-mingw32", "neon portable"),
        ("--target=aarch64-pc-windows-msvc", "portable"),
        ("--target=armv8a-linux-gnueabihf -mfpu=neon", "portable"),
        ("--target=riscv64-linux-gnu", "portable"),
        ("--target=x86_64-apple-macos11 -arch arm64", "neon portable"),
        (UNIVERSAL, "avx2 avx512 neon portable"),
    ],
)
def test_the_compiler_decides_the_kernels(build, monkeypatch, options, expected):
    monkeypatch.setenv("_PYTHON_HOST_PLATFORM", "win-arm64")
    assert kernels(build["Target"](["clang", *options.split()])) == expected


def test_msvc_gets_the_portable_kernel_and_no_flags(build):
    target = build["Target"](None)
    assert (kernels(target), target.flags_for("kernels.portable")) == ("portable", [])


def test_a_flag_is_tried_before_it_is_used(build):
    assert build["accepts"](["clang"], "-O2")
    assert not build["accepts"](["clang"], "-Wa,-mno-such-option")


def test_archflags_decide_on_macos(build, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("ARCHFLAGS", "-arch arm64")
    assert kernels(build["Target"](["clang", *UNIVERSAL.split()])) == "neon portable"


def test_only_its_own_half_gets_a_kernel_and_its_flags(build, tmp_path):
    flags = build["Target"](["clang", *UNIVERSAL.split()]).flags_for("kernels.avx2")
    (tmp_path / "avx2.c").write_text("#ifdef __AVX2__\nwith_flags\n#else\nwithout_flags\n#endif\n")
    source = build["for_its_own_half"](tmp_path / "avx2.c")
    for half, expected in (("x86_64", ["with_flags"]), ("arm64", [])):
        command = ["clang", UNIVERSAL.split()[0], "-arch", half, *flags, "-I", build["CORE"], "-E", "-P", source]
        assert subprocess.check_output(command, text=True).split() == expected


def test_a_checkout_for_windows_has_the_same_bytes(tmp_path):
    if not shutil.which("git") or not (ROOT / ".git").exists():
        pytest.skip("needs Git and a clone")
    copies = {}
    for setting in ("true", "false"):
        folder = tmp_path / setting
        options = ["-c", f"core.autocrlf={setting}", "checkout-index", "--all", f"--prefix={folder.as_posix()}/"]
        subprocess.run(["git", *options], cwd=ROOT, check=True)
        copies[setting] = {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    assert Path("src/fastboggle/_data/english.txt") in copies["true"]
    assert [path for path, content in copies["true"].items() if content != copies["false"][path]] == []


def test_the_built_in_list_survives_other_line_ends(tmp_path, monkeypatch):
    expected = list(Lexicon.english())
    (tmp_path / "english.txt").write_bytes("".join(f"{word}\r\n" for word in expected).encode())
    monkeypatch.setattr("fastboggle._api.lexicon._ENGLISH", tmp_path / "english.txt")
    monkeypatch.setattr(Lexicon, "_english", None)
    assert list(Lexicon.english()) == expected
