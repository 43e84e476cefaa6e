from typing import final

__pyx_capi__: dict[str, object]

@final
class Alphabet:
    def __new__(cls, spellings: dict[str, bytes], joiners: str) -> Alphabet: ...
