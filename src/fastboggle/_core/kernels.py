"""Choose and load a lane kernel."""

import os

from fastboggle._core.cpu import runnable_kernels
from fastboggle._errors import InputError, quote


def chosen_kernel() -> str:
    """The name that FASTBOGGLE_KERNEL gives, or else that of the fastest kernel that this CPU can run."""
    runnable = runnable_kernels()
    name = os.environ.get("FASTBOGGLE_KERNEL", "").strip().lower() or runnable[0]
    if name not in runnable:
        raise InputError(f"FASTBOGGLE_KERNEL is {quote(name)}, but this CPU can run only: {', '.join(runnable)}")
    return name


def load_kernel(name: str) -> object:
    """The kernel's capsule. `name` must be runnable, because even a module's initialiser may use its instructions."""
    return __import__(f"fastboggle._core.lanes_{name}", fromlist=["kernel"]).kernel
