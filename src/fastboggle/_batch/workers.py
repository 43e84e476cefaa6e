"""Share work among threads. Python threads, because OpenMP hangs after a fork and Apple's compiler lacks it."""

from __future__ import annotations

import os

from fastboggle._arguments import whole_number
from fastboggle._errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_THREADS = 1024


def worker_count(workers: int) -> int:
    count = whole_number("workers", workers, -(2**63))
    if count == -1:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if count < 1:
        raise InputError(f"workers must be at least 1, or -1 for every core, not {count}")
    return min(count, _MOST_THREADS)


def run_tasks(task: Callable[[int], bool], count: int, workers: int, cancel: Callable[[], None]) -> None:
    """Call task(0), task(1) and so on, until one returns False. Tasks start in order, and all that start finish.

    The calling thread works too, so it sees Ctrl-C. On any exception, `cancel` must make the running tasks end soon.
    """
    if min(workers, count) <= 1:
        all(map(task, range(count)))
        return
    import threading

    lock, numbers = threading.Lock(), iter(range(count))
    failures: list[BaseException] = []
    going = True

    def work() -> None:
        nonlocal going
        while going:
            with lock:
                number = next(numbers, None)
            if number is None or not task(number):
                going = False

    def fail(error: BaseException) -> None:
        nonlocal going
        going = False
        failures.append(error)
        cancel()

    def help_out(done: threading.Event) -> None:
        try:
            work()
        except BaseException as error:
            fail(error)
        finally:
            done.set()

    helpers = {}
    try:
        for _ in range(min(workers, count) - 1):
            done = threading.Event()
            helper = threading.Thread(target=help_out, args=(done,), name="fastboggle", daemon=True)
            try:
                helper.start()
            except RuntimeError:  # the system has no more threads, and those that have started will do
                break
            helpers[helper] = done
        work()
        for done in helpers.values():
            while not done.wait(0.1):  # not join, which Ctrl-C leaves believing that the thread has ended
                pass
    except BaseException as error:
        fail(error)
    for helper in helpers:
        helper.join()
    if failures:
        raise failures[0]
