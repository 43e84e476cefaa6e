from typing import final, type_check_only

from typing_extensions import Buffer

@final
class Array(Buffer):
    def __new__(cls, format: bytes, count: int) -> Array: ...
    def __len__(self) -> int: ...
    @type_check_only  # before Python 3.12, the buffer protocol has no method
    def __buffer__(self, flags: int, /) -> memoryview: ...
