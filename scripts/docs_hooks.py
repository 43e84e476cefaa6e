"""What `make docs` adds to MkDocs and to Griffe, which reads the docstrings for mkdocstrings."""

import inspect
import re
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import griffe
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).resolve().parents[1]
LINK_OUT_OF_DOCS = re.compile(r"\]\(\.\./([^)#]+)\)")
README_LINK_OUT_OF_DOCS = re.compile(r"\]\((?!docs/|#|\w+:)")
DOCTEST = re.compile(r"^>>> .*(\n.+)*", re.MULTILINE)


def on_files(files: Files, config: Any) -> None:
    """Make the README the home page."""
    readme = README_LINK_OUT_OF_DOCS.sub("](../", (ROOT / "README.md").read_text(encoding="utf-8"))
    files.append(File.generated(config, "index.md", content=readme.replace("](docs/", "](")))


def on_page_markdown(markdown: str, config: Any, files: Files, **_: Any) -> str:
    """Copy into the site, as plain text, each file outside docs/ that a page links to."""
    for path in LINK_OUT_OF_DOCS.findall(markdown):
        if f"files/{path}.txt" not in files.src_uris:
            files.append(File.generated(config, f"files/{path}.txt", abs_src_path=str(ROOT / path)))
    return LINK_OUT_OF_DOCS.sub(r"](files/\1.txt)", markdown)


class Docstrings(griffe.Extension):
    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        # Griffe cannot read Cython. The stubs give these functions' signatures, and the built modules their docstrings.
        score = pkg["_api.score.score"]
        method = griffe.Function("score", parameters=score.parameters, returns=score.returns)
        method.lineno = pkg["_api.solver.Solver.score"].lineno
        pkg["_api.solver.Solver"].set_member("score", method)
        for function in (method, pkg["capi.ctypes_function"]):
            text = inspect.getdoc(resolve_name(function.path)) or ""
            function.docstring = griffe.Docstring(text, parent=function, parser="google")
            function.labels.clear()
        # Users never call these constructors.
        for name in ("Batch", "EffortError", "Solution"):
            pkg[name].final_target.del_member("__init__")
        fence_examples(pkg)


def fence_examples(thing: griffe.Object) -> None:
    """Markdown would take the >>> of a doctest for a quotation."""
    if thing.docstring:
        thing.docstring.value = DOCTEST.sub(r"```pycon\n\g<0>\n```", thing.docstring.value)
    for member in thing.members.values():
        if isinstance(member, griffe.Object):
            fence_examples(member)
