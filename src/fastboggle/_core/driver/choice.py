"""Choose a kernel and a search. The environment can force either, so that tests reach each one."""

import os

from fastboggle._core.driver.native import SEARCHES, runnable_kernels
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
    return __import__(f"fastboggle._core.lanes.kernels.{name}", fromlist=["kernel"]).kernel


def forced_search() -> str | None:
    """The search that FASTBOGGLE_SEARCH names. It is tried first, and those that usually come before it are skipped."""
    name = os.environ.get("FASTBOGGLE_SEARCH", "").strip().lower()
    if name and name not in SEARCHES:
        raise InputError(f"FASTBOGGLE_SEARCH is {quote(name)}, but the searches are: {', '.join(SEARCHES)}")
    return name or None
