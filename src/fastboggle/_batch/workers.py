"""Share work among threads.

OpenMP hangs after a fork, and Apple's compiler lacks it. ThreadPoolExecutor would make the import a tenth slower.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread

from fastboggle._arguments import whole_number
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, option

_MOST_THREADS = 1024


def worker_count(workers: int) -> int:
    count = whole_number("workers", workers, -(2**63))
    if count == -1:
        return min(_usable_cores(), _MOST_THREADS)
    if count < 1:
        raise InputError(f"{option('workers')} must be at least 1, or -1 for every core, not {count}")
    return min(count, _MOST_THREADS)


def _usable_cores() -> int:
    if hasattr(os, "process_cpu_count"):  # from Python 3.13; it also heeds PYTHON_CPU_COUNT and -X cpu_count
        return os.process_cpu_count() or 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_tasks(task: Callable[[int], bool], count: int, workers: int, deadline: Deadline) -> None:
    """Call task(0), task(1) and so on, until one returns False. Tasks start in order, and all that start finish.

    The calling thread works too, so it sees Ctrl-C. Any exception cancels the deadline, which must end the tasks soon.
    """
    if (threads := min(workers, count)) <= 1:
        all(map(task, range(count)))
        return
    numbers, lock, stop = iter(range(count)), Lock(), Event()
    failures: list[BaseException] = []
    helpers: dict[Thread, Event] = {}

    def work() -> None:
        while not stop.is_set():
            with lock:
                number = next(numbers, None)
            if number is None or not task(number):
                stop.set()

    def lead() -> None:
        with suppress(RuntimeError):  # no more threads can be had, and those that have started will do
            for _ in range(threads - 1):
                thread = Thread(target=run, args=[work, finished := Event()], name="fastboggle")
                thread.start()
                helpers[thread] = finished
        work()
        # Not join, which Ctrl-C can confuse; and in steps, since Ctrl-C cannot end a wait on Windows.
        while not all(finished.wait(0.1) for finished in helpers.values()):
            pass

    def run(role: Callable[[], None], done: Event) -> None:
        try:
            role()
        except BaseException as error:
            failures.append(error)
            stop.set()
            deadline.cancel()
        done.set()

    run(lead, Event())
    for thread in helpers:
        thread.join()
    if failures:
        raise failures[0]
