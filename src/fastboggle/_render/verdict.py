"""One judged guess, in each format of `check`."""

from fastboggle._api.verdict import Verdict
from fastboggle._render.text import json_line, path_text, printable


def as_text(verdict: Verdict) -> str:
    line = f"{printable(verdict.word)} {verdict.reason or 'ok'} {verdict.points}"
    return f"{line} {path_text(verdict.path)}\n" if verdict.path else f"{line}\n"


def as_json(verdict: Verdict) -> str:
    return json_line(verdict.to_dict())


FORMATS = {"text": as_text, "jsonl": as_json}
