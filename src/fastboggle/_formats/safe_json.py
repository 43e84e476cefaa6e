"""JSON whose depth is checked before the parser recurses into it."""

import json
import re

from fastboggle import _limits
from fastboggle._errors import on_line

_STRING_OR_BRACKET = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|([][{}])')


def load_json(text: str) -> object:
    if text.count("[") + text.count("{") > _limits.JSON_DEPTH:
        depth = 0
        for token in _STRING_OR_BRACKET.finditer(text):
            if token[1]:
                depth += 1 if token[1] in "[{" else -1
                if depth > _limits.JSON_DEPTH:
                    offset = text.count("\n", 0, token.start())
                    raise on_line(f"the JSON is nested past the limit of {_limits.JSON_DEPTH} levels", offset)
    try:
        return json.loads(text, parse_int=float)  # int() takes quadratic time, and no number is used
    except json.JSONDecodeError as error:
        raise on_line(f"not valid JSON ({error.msg.lower()}, column {error.colno})", error.lineno - 1) from None
