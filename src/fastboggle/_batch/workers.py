"""Share work among threads.

OpenMP hangs after a fork, and Apple's compiler lacks it. ThreadPoolExecutor would make the import a tenth slower.
"""

import contextlib
import itertools
import os
import sys
from collections.abc import Callable
from functools import cache
from threading import Lock, Thread

from fastboggle._arguments import whole_number
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, option

_MOST_THREADS = 1024
_WAIT = 0.1  # seconds. Waits go in steps, since Ctrl-C cannot end one on Windows


def worker_count(workers: int) -> int:
    count = whole_number("workers", workers, -(2**63))
    if count == -1:
        return min(_usable_cores(), _cpu_quota())
    if count < 1:
        raise InputError(f"{option('workers')} must be at least 1, or -1 for every core, not {count}")
    return min(count, _MOST_THREADS)


def _usable_cores() -> int:
    if hasattr(os, "process_cpu_count"):  # from Python 3.13; it also heeds PYTHON_CPU_COUNT and -X cpu_count
        return os.process_cpu_count() or 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _cpu_quota() -> int:
    """The fewest whole cores that Linux allows this process's cgroup, or any cgroup above it."""
    cores = _MOST_THREADS
    for line in _text_of("/proc/self/cgroup").splitlines():
        controllers, _, path = line.partition(":")[2].partition(":")
        if not controllers or "cpu" in controllers.split(","):  # version 2 names none
            names = ["cpu.cfs_quota_us", "cpu.cfs_period_us"] if controllers else ["cpu.max"]
            mount = "/sys/fs/cgroup/cpu" if controllers else "/sys/fs/cgroup"
            for folder in itertools.accumulate(f"{part}/" for part in path.split("/")):
                with contextlib.suppress(ValueError):  # no such file, or a quota of "max"
                    quota, period = map(int, " ".join(_text_of(mount + folder + name) for name in names).split())
                    if quota > 0 and period > 0:
                        cores = min(cores, max(1, quota // period))
    return cores


def _text_of(path: str) -> str:
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return os.fsdecode(file.read())
    return ""


class TaskLock:
    """Ctrl-C just after a lock is taken can leave it held. So a task waits only until the deadline is cancelled."""

    def __init__(self, deadline: Deadline) -> None:
        self._lock, self._deadline = Lock(), deadline

    def __enter__(self) -> None:
        while not self._lock.acquire(timeout=_WAIT):
            self._deadline.check()

    def __exit__(self, *error: object) -> None:
        self._lock.release()


def _try_to_start(thread: Thread) -> bool:
    """False if no more threads can be had. Ctrl-C can hide behind the same type of error, and must not be lost."""
    already_raised = sys.exc_info()[1]
    try:
        thread.start()
    except RuntimeError as error:
        if error.__context__ and error.__context__ is not already_raised:
            raise error.__context__ from None
        return False
    return True


def run_tasks(task: Callable[[int], bool], count: int, workers: int, deadline: Deadline) -> None:
    """Call task(0), task(1) and so on, until one returns False. Tasks start in order, and all that start finish.

    The calling thread works too, so it sees Ctrl-C. Any exception cancels the deadline, which must end the tasks soon.
    """
    if (threads := min(workers, count)) <= 1:
        all(map(task, range(count)))
        return
    numbers, is_stopped = itertools.count(), False  # which gives each number once, even with no GIL
    failures: list[BaseException] = []
    helpers: dict[Thread, Lock] = {}  # each frees its lock as it ends. Setting an Event could block, after Ctrl-C

    def work() -> None:
        nonlocal is_stopped
        while not is_stopped:
            if (number := next(numbers)) >= count or not task(number):
                is_stopped = True

    def lead() -> None:
        for _ in range(threads - 1):
            (running := Lock()).acquire()
            # A daemon, since Ctrl-C inside `start` can leave the thread stuck, and Python must still be able to exit.
            thread = Thread(target=run, args=[work, running.release], name="fastboggle", daemon=True)
            if not _try_to_start(thread):
                break  # those that have started will do
            helpers[thread] = running
        work()
        for running in helpers.values():
            while not running.acquire(timeout=_WAIT):  # not join, which Ctrl-C can confuse
                pass

    def run(role: Callable[[], None], finish: Callable[[], None] = lambda: None) -> None:
        nonlocal is_stopped
        try:
            role()
        except BaseException as error:
            failures.append(error)
            is_stopped = True
            deadline.cancel()
        finish()

    run(lead)
    for thread in helpers:
        thread.join()
    if failures:
        raise failures[0]
