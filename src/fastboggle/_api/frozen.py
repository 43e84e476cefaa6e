"""The base of the immutable classes that check their arguments and keep native state, as no dataclass can."""


class Frozen:
    __slots__ = ()

    def _set(self, **fields: object) -> None:
        for name, value in fields.items():
            if hasattr(self, name):  # __init__ has been called again, though results may rely on the first call
                self.__setattr__(name, value)
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed; make a new one")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)
