"""Which way imports point, and who may read private attributes. Python is read as syntax trees."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parents[2] / "src" / "fastboggle"  # the source, since a wheel has no .pxi files
# From the top down. A layer may import only itself and those after it.
LAYERS = ["__main__", "_cli", "_render", "", "_old_names", "capi", "reference", "_tools", "_api", "_batch", "_formats"]
LAYERS += ["_core", "_arguments", "_errors", "_limits", "_start_up"]
OPTIONAL = {"numpy", "matplotlib", "tqdm", "distributed"}
LIBRARY_NAMES = {"_getframe", "_asdict", "_replace", "_fields", "_client", "_exit"}  # not ours


def module_of(path):
    """A .pxi file is part of the module that includes it, and is named for itself here."""
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


def layer_of(module):
    return "".join(module.split(".")[1:2])


def tree_of(path):
    """Of Cython, only the import statements, rewritten as Python."""
    text = path.read_text(encoding="utf-8")
    if path.suffix not in (".py", ".pyi"):
        statements = re.findall(r"^ *((?:from \S+ )?c?import (?:\([^)]*\)|.*))", text, re.MULTILINE)
        text = "\n".join(statements).replace("cimport ", "import ")
    return ast.parse(text)


def imports_of(tree, package):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" if f"{base}.{alias.name}" in MODULES else base for alias in node.names)


FILES = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".pyi", ".pyx", ".pxd", ".pxi")]
MODULES = set(map(module_of, FILES))


@pytest.fixture(scope="module")
def graph():
    edges = {}
    for path in FILES:
        package = module_of(path.parent / "__init__.py")
        edges.setdefault(module_of(path), set()).update(MODULES.intersection(imports_of(tree_of(path), package)))
    return edges


def test_relative_and_hidden_imports_are_seen():
    tree = ast.parse("def late():\n    if TYPE_CHECKING:\n        from .._api import solver")
    assert list(imports_of(tree, "fastboggle._core")) == ["fastboggle._api.solver"]


def test_imports_point_downwards(graph):
    assert "fastboggle._api.base_solver" in graph["fastboggle._api.solver"]
    upwards = [
        (module, other)
        for module, others in graph.items()
        for other in others
        if LAYERS.index(layer_of(other)) < LAYERS.index(layer_of(module))
    ]
    assert upwards == []


def test_no_imports_form_a_circle(graph):
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def private_names(layer):
    """Those that the layer reads from objects, and those that it defines."""
    read, defined = set(), set()
    for path in FILES:
        if layer_of(module_of(path)) != layer:
            continue
        if path.suffix not in (".py", ".pyi"):
            read.update(re.findall(r"(?<!fastboggle)\.(_[a-z]\w*)", path.read_text(encoding="utf-8")))
        for node in ast.walk(tree_of(path)):
            if isinstance(node, ast.Attribute):
                (defined if isinstance(node.ctx, ast.Store) else read).add(node.attr)
            elif isinstance(node, ast.FunctionDef):
                defined.add(node.name)
            elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                defined.add(node.target.id)
    return {name for name in read if re.match("_[^_]", name)}, defined


@pytest.mark.parametrize("layer", LAYERS)
def test_private_attributes_stay_in_their_layer(layer):
    read, defined = private_names(layer)
    assert read - defined - LIBRARY_NAMES == set()


def test_only_optional_libraries_are_imported_inside_functions():
    late = set()
    for path in FILES:
        functions = [node for node in ast.walk(tree_of(path)) if isinstance(node, ast.FunctionDef)]
        late.update(name.partition(".")[0] for function in functions for name in imports_of(function, "fastboggle"))
    assert late == OPTIONAL


def test_no_folder_is_crowded():
    counts = Counter(path.parent for path in [*FILES, *PACKAGE.rglob("*.h")])
    assert {folder.name: count for folder, count in counts.items() if count > 22} == {}
