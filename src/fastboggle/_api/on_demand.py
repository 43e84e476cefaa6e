"""A sequence that costs nothing until it is read."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, SupportsIndex, TypeVar, overload

_Item = TypeVar("_Item")


class OnDemand(Sequence[_Item]):
    """A sequence whose items are made when they are asked for."""

    def __init__(self, length: int, make: Callable[[int], _Item]) -> None:
        self._indexes, self._make = range(length), make

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, index: SupportsIndex) -> _Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[_Item]: ...
    def __getitem__(self, index: Any) -> Any:
        chosen = self._indexes[index]
        return list(map(self._make, chosen)) if isinstance(chosen, range) else self._make(chosen)

    def __iter__(self) -> Iterator[_Item]:
        return map(self._make, self._indexes)

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, (list, tuple, OnDemand)) else NotImplemented

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return repr(list(self)) if len(self) <= 10 else f"{repr(self[:5])[:-1]}, ... {len(self):,} in all]"
