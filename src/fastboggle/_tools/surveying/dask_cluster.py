"""Use a Dask cluster without harming it, and say in one line when it fails.

A worker that cannot unpickle a task shuts down. So nothing that is sent to one may need fastboggle to be unpickled.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any

from fastboggle._errors import InputError

_VERSION = "fastboggle:__version__"
_PATIENCE = 10  # seconds, for a scheduler to answer


def client_behind(executor: Any) -> Any:
    """The Dask client that `executor` is, or that it submits to, or else None."""
    client = executor if hasattr(executor, "get_executor") else getattr(executor, "_client", None)
    return client if hasattr(client, "get_executor") else None


def _fault_finder() -> Callable[[], str]:
    """An inner function, which Dask sends as code and not by name."""
    wanted = resolve_name(_VERSION)

    def find_fault() -> str:
        """Why this process cannot do the work, or ""."""
        try:
            found = resolve_name(_VERSION)
        except Exception as error:
            return f"cannot import fastboggle ({error}); install version {wanted} there"
        return "" if found == wanted else f"has fastboggle {found}, but this is {wanted}; install the same on both"

    return find_fault


def check_cluster(client: Any) -> None:
    if fault := client.run_on_scheduler(_fault_finder()):
        raise ImportError(f"the Dask scheduler {fault}")
    answers = client.run(_fault_finder(), on_error="ignore")  # a worker may leave meanwhile, and that does no harm
    if faults := {worker: fault for worker, fault in answers.items() if fault}:
        others = f" (and so for {len(faults) - 1} more)" if len(faults) > 1 else ""
        raise ImportError(f"the Dask worker at {min(faults)} {faults[min(faults)]}{others}")


def guarded_task() -> Callable[..., Any]:
    """The survey's task, with the same check first, for a worker that joins later."""
    find_fault = _fault_finder()

    def fastboggle_survey(*arguments: object) -> Any:
        if fault := find_fault():
            raise ImportError(f"a Dask worker {fault}")
        return resolve_name("fastboggle._tools.surveying.cluster:tally_range")(*arguments)

    return fastboggle_survey


@contextmanager
def plain_failures(client: Any) -> Iterator[None]:
    """A lost scheduler shows as any of several errors, by what the client was doing just then."""
    address = getattr(client.scheduler, "address", "")
    try:
        yield
    except resolve_name("distributed:KilledWorker"):
        raise ConnectionError(f"the workers of the Dask cluster at {address} keep dying; see their logs") from None
    except Exception as error:
        is_cut_off = isinstance(error, (CancelledError, resolve_name("distributed.comm:CommClosedError")))
        if client.status == "running" and not is_cut_off:
            raise
        raise ConnectionError(f"lost the Dask scheduler at {address}, or its tasks; the survey has no result") from None


@contextmanager
def dask_client(address: str) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError as error:
        raise ImportError("a scheduler needs Dask, which the extra fastboggle[dask] installs") from error
    try:
        client = Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address!r} ({error}); check the address") from None
    try:
        yield client
    finally:
        try:
            client.close()
        except Exception:  # as it may if the scheduler has just been lost, which must not hide that error
            client.status = "closed"  # or Dask would try again at exit, wait, and print a traceback
