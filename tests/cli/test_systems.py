"""The commands beside other processes: replaced files, non-blocking streams, early Ctrl-C and the Windows console."""

import gzip
import os
import signal
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest
from checks import run_python

from fastboggle import Lexicon, Solver

COMMAND = [sys.executable, "-m", "fastboggle"]
PIPES = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, to see that a process is waiting")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def test_a_lexicon_may_be_copied_over_while_batch_runs(tmp_path):
    Lexicon(["tea", "team"]).save(path := tmp_path / "words.lex", trie=True)
    with subprocess.Popen([*COMMAND, "batch", "--layout", "lines", "--words", path], **PIPES) as child:
        child.stdin.write(b"te/ma\n")
        child.stdin.flush()
        first = child.stdout.readline()
        path.write_bytes(bytes(path.stat().st_size))
        assert (first, *child.communicate(b"te/ma\n", 120)) == (b"2 team 2\n", b"2 team 2\n", b"")


@linux_only
@pytest.mark.parametrize("options", [[], ["--mmap"]])
def test_a_lexicon_is_mapped_only_if_asked(tmp_path, options):
    Lexicon(["tea", "team"]).save(path := tmp_path / "words.lex", trie=True)
    with subprocess.Popen([*COMMAND, "batch", "--layout", "lines", "--words", path, *options], **PIPES) as child:
        child.stdin.write(b"te/ma\n")
        child.stdin.flush()
        assert child.stdout.readline() == b"2 team 2\n"
        assert ("words.lex" in Path(f"/proc/{child.pid}/maps").read_text()) == bool(options)


def test_mmap_says_which_files_it_needs(command, tmp_path):
    Lexicon(["tea"]).save(tmp_path / "words.lex")
    result = command("solve", "te/ma", "--words", "words.lex", "--mmap")
    assert (result.returncode, "--mmap needs" in result.err, "compile --trie" in result.err) == (2, True, True)


@pytest.mark.parametrize("options", [[], ["--mmap"]])
def test_compile_may_replace_its_input(command, tmp_path, options):
    Lexicon(["tea"]).save(tmp_path / "all.lex", trie=True)
    assert command("compile", "all.lex", "--trie", "-o", "all.lex", *options).returncode == 0
    assert command("compile", "all.lex", "-", "-o", "all.lex", *options, input="team\n").returncode == 0
    assert (list(Lexicon.load(tmp_path / "all.lex")), os.listdir(tmp_path)) == (["tea", "team"], ["all.lex"])


def test_a_mapped_lexicon_may_be_saved_over(tmp_path):
    Lexicon(["tea"]).save(path := tmp_path / "all.lex", trie=True)
    mapped = Lexicon.load(path, mmap=True)
    (mapped | Lexicon(["team"])).save(path, trie=True)
    assert (Solver(mapped).solve("te/ma").words, list(Lexicon.load(path))) == (("tea",), ["tea", "team"])


def until_it_waits(child):
    """Return once the child has ended, or has stopped using the processor, or has had a minute to do so."""
    before, limit = None, time.monotonic() + 60
    while child.poll() is None and time.monotonic() < limit:
        fields = Path(f"/proc/{child.pid}/stat").read_text().rpartition(")")[2].split()
        if (now := (fields[0], fields[11:13])) == before and fields[0] == "S":
            return
        before = now
        time.sleep(0.05)


@linux_only
@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("batch", b"te/ma\npers/latg/sine/ters\nxx/xx\n"),
        ("batch", gzip.compress(b"te/ma\npers/latg/sine/ters\n", mtime=0)),
        ("solve", b"pers\nlatg\nsine\nters\n"),
        ("compile - -o -", b"mate\nmeat\ntame\nteam\n"),
        ("contest", b"2\nCAT\nTACO\n\n1\nCAXX\nOTXX\nXXXX\nXXXX\n"),
    ],
    ids=["batch", "gzip", "solve", "compile", "contest"],
)
def test_a_pause_in_non_blocking_input_is_not_its_end(command, words, text):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    with subprocess.Popen([*COMMAND, *words.split()], **{**PIPES, "stdin": reader}) as child:
        for part in (text[:10], text[10:]):
            until_it_waits(child)
            os.write(writer, part)
        os.close(writer)
        os.close(reader)
        assert (*child.communicate(timeout=120), child.returncode) == (
            command(*words.split(), input=text).stdout,
            b"",
            0,
        )


@posix_only
def test_one_ctrl_d_ends_a_non_blocking_terminal(command):
    keyboard, terminal = os.openpty()
    os.set_blocking(terminal, False)
    os.write(keyboard, b"te\nma\n\x04")
    result = subprocess.run([*COMMAND, "solve"], stdin=terminal, capture_output=True, timeout=120)
    os.close(keyboard)
    os.close(terminal)
    assert result.stdout == command("solve", "te/ma").stdout


@linux_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("stream", "words"),
    [
        ("stdout", "roll -n 20000 --seed 1"),
        ("stdout", "--help"),
        ("stdout", "solve te/ma --svg /dev/stdout"),
        ("stderr", "batch bad.txt --keep-going"),
        ("stderr", "solve abc/de"),
    ],
)
def test_full_non_blocking_output_loses_nothing(command, tmp_path, stream, words, unbuffered):
    (tmp_path / "bad.txt").write_text("te/ma\n" + "abc/de\n" * 5)
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    filled = os.write(writer, bytes(1 << 22))
    options = {"stdout": subprocess.DEVNULL, stream: writer, "env": {**os.environ, "PYTHONUNBUFFERED": unbuffered}}
    with subprocess.Popen([*COMMAND, *words.split()], cwd=tmp_path, **options) as child, open(reader, "rb") as pipe:
        os.close(writer)
        until_it_waits(child)
        written = pipe.read()[filled:]
    expected = command(*words.split())
    assert (child.returncode, written) == (expected.returncode, getattr(expected, stream))


def interrupted_at_import(module, words, folder, **options):
    """Run a program that gets Ctrl-C just as it imports `module`."""
    hook = f"lambda event, details: event == 'import' and details[0] == {module!r} and os.kill(os.getpid(), 2)"
    (folder / "sitecustomize.py").write_text(f"import os, sys\nsys.addaudithook({hook})\n")
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "PYTHONPATH": path}
    return subprocess.run(words, env=environment, cwd=folder, capture_output=True, text=True, timeout=120, **options)


@posix_only
@pytest.mark.parametrize("module", ["fastboggle._errors", "gzip", "difflib", "fastboggle._cli.options.words"])
@pytest.mark.parametrize("start", ["module", "script"])
def test_ctrl_c_while_a_command_starts_is_quiet(tmp_path, start, module):
    script = Path(sysconfig.get_path("scripts"), "fastboggle")
    if start == "script" and not script.exists():
        pytest.skip("the package is not installed")
    result = interrupted_at_import(module, [*(COMMAND if start == "module" else [script]), "solve", "te/ma"], tmp_path)
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")


@posix_only
def test_a_command_that_was_told_to_ignore_ctrl_c_does(tmp_path):
    result = interrupted_at_import("gzip", ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *COMMAND, "info"], tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("words", [["app/__init__.py"], ["-m", "app"], ["bin/fastboggle"]])
def test_importing_the_library_leaves_ctrl_c_alone(tmp_path, words):
    for name in ("app/__init__.py", "bin/fastboggle"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("import fastboggle, signal\nprint(signal.getsignal(signal.SIGINT))\n")
    (tmp_path / "app/__main__.py").touch()
    result = subprocess.run([sys.executable, *words, "fastboggle"], cwd=tmp_path, capture_output=True, text=True)
    assert result.stdout == f"{signal.default_int_handler}\n"


@pytest.mark.parametrize("console", ["new", "old", "none"])
def test_windows_gets_colour_only_with_escapes_turned_on(console):
    """The console is a stand-in. An old one refuses the mode, and a device such as NUL has no mode."""
    program = """
        import ctypes, os, sys, types
        from fastboggle._cli.main import main
        words, console = ["solve", "te/ma", "--show", "tea"], sys.argv[1]
        main(words)  # for its imports, which must see the real platform

        def get_mode(handle, mode):
            mode._obj.value = 2
            return console != "none"

        def set_mode(handle, mode):
            return console == "new" and mode == 7

        ctypes.WinDLL = lambda name: types.SimpleNamespace(GetConsoleMode=get_mode, SetConsoleMode=set_mode)
        sys.modules["msvcrt"] = types.SimpleNamespace(get_osfhandle=int)
        os.environ.update(NO_COLOR="", TERM="")
        sys.platform, sys.stdout.isatty = "win32", lambda: True
        sys.exit(main(words))
    """
    assert ("\x1b[" in run_python(program, console)) == (console == "new")
