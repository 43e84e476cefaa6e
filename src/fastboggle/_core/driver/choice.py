"""Choose a kernel and a search. The environment can force either, so that tests reach each one."""

import os
from contextlib import suppress
from importlib import import_module

from fastboggle._core.driver.native import SEARCHES, runnable_kernels
from fastboggle._errors import InputError, quote

# The capsule of each kernel that was built and that this CPU can run, fastest first. No other may be imported, because
# even a module's initialiser may use its instructions.
KERNELS: dict[str, object] = {}
for _name in runnable_kernels():
    with suppress(ModuleNotFoundError):
        KERNELS[_name] = import_module(f"fastboggle._core.lanes.kernels.{_name}").kernel


def chosen_kernel() -> str:
    """The name that FASTBOGGLE_KERNEL gives, or else that of the fastest kernel."""
    name = os.environ.get("FASTBOGGLE_KERNEL", "").strip().lower() or next(iter(KERNELS), "portable")
    if name not in KERNELS:
        usable = ", ".join(KERNELS)
        raise InputError(f"FASTBOGGLE_KERNEL is {quote(name)}, but this build on this CPU can run only: {usable}")
    return name


def forced_search() -> str | None:
    """The search that FASTBOGGLE_SEARCH names. It is tried first, and those that usually come before it are skipped."""
    name = os.environ.get("FASTBOGGLE_SEARCH", "").strip().lower()
    if name and name not in SEARCHES:
        raise InputError(f"FASTBOGGLE_SEARCH is {quote(name)}, but the searches are: {', '.join(SEARCHES)}")
    return name or None
