"""JSON and Python literals, with the parsers' faults as errors that know their line."""

import json
import re
from ast import literal_eval

from fastboggle._errors import InputError, located, on_line


def load_json(text: str, name: str = "") -> object:
    """With the name of the file, an error gives that and the line."""
    try:
        return json.loads(text, parse_int=float)  # int() takes quadratic time, and no number is used
    except (json.JSONDecodeError, RecursionError) as error:
        raise (located(json_fault(error), name, 1) if name else json_fault(error)) from None


def json_fault(error: ValueError | RecursionError) -> InputError:
    if isinstance(error, RecursionError):
        return InputError("the JSON is nested past the limit of Python's parser")
    if not isinstance(error, json.JSONDecodeError):
        return InputError("a whole number passes the limit of Python's parser; write it as a string")
    return on_line(f"not valid JSON ({error.msg.lower()}, column {error.colno})", error.lineno - 1)


def load_literal(text: str, name: str = "") -> object:
    """JSON, or else a Python list or tuple."""
    try:
        return load_json(text, name)
    except InputError as not_json:
        # Python would join 'ab' 'cd' into one string, and would warn of an unknown escape.
        if text.lstrip().startswith("{") or re.search(r"""[^\s,(\[]['"]\s*['"][^\s,)\]]|\\""", text):
            raise
        try:
            return literal_eval(text.strip())
        except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            raise not_json from None
