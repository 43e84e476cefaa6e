"""The public surface, as a text file, so that no change to it is an accident. Run this file to record it again."""

import inspect
import re
from pathlib import Path

import fastboggle
from fastboggle import capi, reference
from fastboggle._cli.parser import COMMANDS, parser_for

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


def arguments_of(path, function):
    """A line for each. A position is part of the promise, unless the argument is keyword-only."""
    parameters = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    for position, one in enumerate(parameters, 1):
        place = "keyword" if one.kind == one.KEYWORD_ONLY else f"argument {position}"
        yield f"{path} {place}: {one.replace(annotation=one.empty)}"


def flags_of(command):
    for action in parser_for(command)._actions:
        for flag in action.option_strings or [action.dest]:
            kind = type(action).__name__.strip("_").removesuffix("Action")
            for nargs in ("+", "*") if action.nargs == "*" else (action.nargs,):  # * takes all that + does
                yield f"fastboggle {command} {flag}: {kind}, nargs={nargs}, default={action.default!r}"
            yield from (f"fastboggle {command} {flag} {choice}" for choice in action.choices or ())


def surface():
    for module in (fastboggle, reference):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            is_error = isinstance(thing, type) and issubclass(thing, Exception)
            yield f"{path}: {thing.__base__.__name__}" if is_error else path
            if callable(thing) and not is_error and name not in MADE_BY_THE_LIBRARY:
                yield from arguments_of(path, thing)
            bases = [base for base in getattr(thing, "__mro__", ()) if base.__module__.startswith("fastboggle")]
            members = {name for base in bases for name in (*vars(base), *inspect.get_annotations(base))}
            for member in sorted(one for one in members if one[0] != "_" or one in PROTOCOLS):
                is_method = inspect.isroutine(value := getattr(thing, member, None))
                yield f"{path}.{member}{'()' * is_method}"
                yield from arguments_of(f"{path}.{member}", value) if is_method else ()
    for name in COMMANDS:
        yield from flags_of(name)
    yield from arguments_of("fastboggle.capi.ctypes_function", capi.ctypes_function)
    declarations = re.sub(r"#.*", "", Path(fastboggle.__file__).with_name("capi.pxd").read_text())
    for declaration in re.split(r"\n(?=c)", declarations)[1:]:
        yield f"capi: {' '.join(declaration.split())}"


def test_the_surface_is_the_recorded_one():
    assert list(surface()) == RECORD.read_text().splitlines()


def test_nothing_else_looks_public():
    assert {name for name in dir(fastboggle) if name[0] != "_"} - {"reference", "capi"} == set(fastboggle.__all__)


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in surface()))
