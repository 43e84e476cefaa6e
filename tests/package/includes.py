"""Which names each included .pxi file defines, and which it takes from the others of its module."""

import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2] / "src" / "fastboggle"  # the source, since a wheel has no .pxi files
_NOT_CODE = re.compile(r'(?s:""".*?""")|b?"(?:[^"\\\n]|\\.)*"|b?\'(?:[^\'\\\n]|\\.)*\'|#.*')
_DEFINITIONS = [
    r"(?m)^(?:cdef )?(?:class|struct|enum) (\w+)",
    r"(?m)^c?def [^=(:\n]*?(\w+)\(",
    r"(?m)^(?:cdef|ctypedef) (?!extern|class|struct|enum)[^(:\n=]*? (\w+)(?= =|$)",
    r"(?m)^cdef [^(:\n]*, (\w+) =",
]


def included_by(path):
    """All that a file includes, at any depth."""
    names = re.findall(r'(?m)^include "(.*)"', path.read_text(encoding="utf-8"))
    direct = [(path.parent / name).resolve() for name in names]
    return [file for one in direct for file in (one, *included_by(one))]


def code_of(path):
    return _NOT_CODE.sub("", path.read_text(encoding="utf-8"))


def defined_in(path):
    code = code_of(path)
    names = {name for pattern in _DEFINITIONS for name in re.findall(pattern, code)}
    for block in re.findall(r"(?m)^cdef (?:enum|extern).*:\s*\n((?: .*\n|\n)*)", code):
        names.update(_members(block))
    return names


def _members(block):
    lines = [line.strip().removeprefix("enum: ") for line in block.splitlines() if line.strip()]
    found = [re.search(r"(\w+)(?: =|\(|:?$)", line) for line in lines if "," not in line.partition("(")[0]]
    lists = [name for line in lines if re.fullmatch(r"[A-Z_, ]+", line) for name in line.split(", ")]
    return {*(match[1] for match in found if match), *lists} - {"pass"}


def used_in(path):
    """Lower-case names count only where they are called, since a variable may share a function's name."""
    code = code_of(path)
    return set(re.findall(r"(?<![\w.])([A-Z]\w*|[a-z_]\w*(?=\()|vec\b|wide\b|choice\b(?= \w))", code))


def taken_from_siblings():
    """For each included file, from each other file of its module to the names that it takes from that."""
    taken = {}
    for module in PACKAGE.rglob("*.pyx"):
        defined = {path: defined_in(path) for path in included_by(module)}
        for path, own in defined.items():
            used = used_in(path) - own
            taken[path] = {other: used & names for other, names in defined.items() if used & names}
    return taken
