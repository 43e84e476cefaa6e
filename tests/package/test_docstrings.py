"""Everything public has a docstring that names its parameters, and an entry in the API reference."""

import inspect
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

import fastboggle
from fastboggle import reference

NAMES = [f"{module.__name__}.{name}" for module in (fastboggle, reference) for name in module.__all__]
NAMES.append("fastboggle.capi.ctypes_function")
MADE_BY_THE_LIBRARY = (fastboggle.Batch, fastboggle.EffortError, fastboggle.Solution)


def documented():
    """Each public class, function, method and property, by name."""
    for name in NAMES:
        if callable(thing := resolve_name(name)):
            yield name, thing
        for member in vars(thing) if isinstance(thing, type) else ():
            value = getattr(thing, member, None)
            if not member.startswith("_") and (callable(value) or isinstance(value, property)):
                yield f"{name}.{member}", value


def parameters_of(thing):
    if isinstance(thing, property) or thing in (*MADE_BY_THE_LIBRARY, fastboggle.InputError, fastboggle.InputWarning):
        return []
    return [name for name in inspect.signature(thing).parameters if name != "self"]


DOCUMENTED = dict(documented())


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_docstring_names_each_parameter(name):
    thing = DOCUMENTED[name]
    assert thing.__doc__
    prose = thing.__doc__.partition(">>>")[0]
    assert [one for one in parameters_of(thing) if not re.search(rf"`{one}`|^ +{one}: ", prose, re.MULTILINE)] == []


def test_the_reference_has_every_public_name():
    page = (Path(__file__).resolve().parents[2] / "docs" / "reference.md").read_text(encoding="utf-8")
    assert set(NAMES) <= set(re.findall(r"^::: (\S+)", page, re.MULTILINE))
