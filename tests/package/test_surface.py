"""The public surface, as a text file. What a release has put there must keep working, so lines may only be added.

After adding to it, run this file as a script to write surface.txt again.
"""

import inspect
import re
from pathlib import Path

import fastboggle
from fastboggle import reference
from fastboggle._cli.main import COMMANDS, load_command

RECORD = Path(__file__).with_name("surface.txt")
PROTOCOLS = [
    "__len__",
    "__iter__",
    "__contains__",
    "__getitem__",
    "__or__",
    "__sub__",
    "__bool__",
    "__arrow_c_stream__",
]
MADE_BY_THE_LIBRARY = {"Batch", "EffortError", "ScoredBoard", "Solution", "Survey", "Verdict"}


def call_of(function):
    signature = inspect.signature(function)
    parameters = [one.replace(annotation=one.empty) for one in signature.parameters.values() if one.name != "self"]
    return str(signature.replace(parameters=parameters, return_annotation=signature.empty))


def surface():
    for module in (fastboggle, reference):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            is_error = isinstance(thing, type) and issubclass(thing, Exception)
            if is_error or name in MADE_BY_THE_LIBRARY:
                yield f"{path}: {thing.__base__.__name__}" if is_error else path
            else:
                yield path + call_of(thing)
            members = {*vars(thing), *getattr(thing, "__annotations__", ())} if isinstance(thing, type) else ()
            for member in sorted(one for one in members if one[0] != "_" or one in PROTOCOLS):
                value = getattr(thing, member, None)
                yield f"{path}.{member}{call_of(value) if inspect.isroutine(value) else ''}"
    for name in COMMANDS:
        for option in load_command(name).OPTIONS:
            shown = {
                key: option.settings[key] for key in ("nargs", "action", "choices", "default") if key in option.settings
            }
            yield f"fastboggle {name} {option.flag} {shown}".removesuffix(" {}")
    declarations = re.sub(r"#.*", "", Path(fastboggle.__file__).with_name("capi.pxd").read_text())
    for declaration in re.split(r"\n(?=c)", declarations)[1:]:
        yield f"capi: {' '.join(declaration.split())}"


def test_the_surface_is_the_recorded_one():
    assert list(surface()) == RECORD.read_text().splitlines()


def test_nothing_else_looks_public():
    assert {name for name in dir(fastboggle) if name[0] != "_"} - {"reference", "capi"} == set(fastboggle.__all__)


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in surface()))
