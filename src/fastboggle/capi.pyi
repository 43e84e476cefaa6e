from typing import Any

__pyx_capi__: dict[str, object]

def ctypes_function(name: str) -> Any: ...
