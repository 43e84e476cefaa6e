"""The errors of a `roll` whose constraints are not met."""

from fastboggle._api.board import Board
from fastboggle._errors import InputError


class EffortError(RuntimeError):
    """`roll` gave up before it had found enough boards.

    Attributes:
        constraint: The name of the option that refused the most boards.
        boards: The boards that were found until then.

    >>> try:
    ...     roll(min_words=5000, effort=100, seed=1)
    ... except EffortError as error:
    ...     print(error.constraint, error.boards)
    min_words []
    """

    __module__ = "fastboggle"

    def __init__(self, message: str, constraint: str = "") -> None:
        super().__init__(message)
        self.constraint = constraint
        self.boards: list[Board] = []


class ImpossibleError(InputError):
    """No board can meet the constraints. `constraint` is the option at fault."""

    def __init__(self, message: str, constraint: str = "") -> None:
        super().__init__(message)
        self.constraint = constraint
