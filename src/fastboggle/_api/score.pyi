from collections.abc import Sequence
from typing import Any

from fastboggle._api.base_solver import BaseSolver
from fastboggle._arguments import SizeLike

def score(
    self: BaseSolver, board: Any, *, size: SizeLike | None = None, alphabet: str | Sequence[str] | None = None
) -> int: ...
