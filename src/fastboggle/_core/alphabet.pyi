from typing import final

@final
class Alphabet:
    def __new__(cls, spellings: dict[str, bytes], joiners: str) -> Alphabet: ...
