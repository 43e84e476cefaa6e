"""Choose a kernel and a search. The environment can force either, so that tests reach each one."""

import os

from fastboggle._core.driver.native import SEARCHES, runnable_kernels
from fastboggle._errors import InputError, quote


def usable_kernels() -> tuple[str, ...]:
    """The names of the kernels that were built and that this CPU can run, fastest first."""
    return tuple(filter(_is_built, runnable_kernels()))


def chosen_kernel() -> str:
    """The name that FASTBOGGLE_KERNEL gives, or else that of the fastest usable kernel. No other kernel is loaded."""
    name = os.environ.get("FASTBOGGLE_KERNEL", "").strip().lower()
    if not name:
        return next(filter(_is_built, runnable_kernels()), "portable")
    if name not in runnable_kernels() or not _is_built(name):
        usable = ", ".join(usable_kernels())
        raise InputError(f"FASTBOGGLE_KERNEL is {quote(name)}, but this build on this CPU can run only: {usable}")
    return name


def _is_built(name: str) -> bool:
    try:
        load_kernel(name)
    except ModuleNotFoundError:
        return False
    return True


def load_kernel(name: str) -> object:
    """The kernel's capsule. `name` must be runnable, because even a module's initialiser may use its instructions."""
    return __import__(f"fastboggle._core.lanes.kernels.{name}", fromlist=["kernel"]).kernel


def forced_search() -> str | None:
    """The search that FASTBOGGLE_SEARCH names. It is tried first, and those that usually come before it are skipped."""
    name = os.environ.get("FASTBOGGLE_SEARCH", "").strip().lower()
    if name and name not in SEARCHES:
        raise InputError(f"FASTBOGGLE_SEARCH is {quote(name)}, but the searches are: {', '.join(SEARCHES)}")
    return name or None
