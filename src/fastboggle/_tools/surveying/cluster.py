"""Run a survey's ranges of board numbers on an executor."""

import os
import pickle
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from typing import Any

from fastboggle._core.driver.native import Deadline
from fastboggle._tools.surveying.dask_cluster import check_cluster, client_behind, guarded_task, plain_failures
from fastboggle._tools.surveying.plan import OnProgress, SurveyPlan
from fastboggle._tools.surveying.statistics import Tally

_IN_FLIGHT = 256  # tasks, so that memory is constant however many boards there are
_MOST_BATCHES_A_TASK = 8  # a fraction of a second, which is all that a lost worker wastes or Ctrl-C waits for
_MOST_PLANS = 4
_plans: dict[str, tuple[SurveyPlan, Deadline]] = {}  # that this process has been sent, oldest first
_ended: deque[str] = deque(maxlen=64)  # the keys of the latest surveys that this process has stopped waiting for


def tally_range(key: str, packed_plan: bytes | None, numbers: range) -> Tally | None:
    """The task. None means that this worker must be sent the plan."""
    known = _plans.get(key)
    if known is None:
        if packed_plan is None:
            return None
        known = _plans.setdefault(key, (pickle.loads(packed_plan), Deadline()))
        if key in _ended:  # while the plan was on its way, so nothing would cancel this task
            _plans.pop(key, None)
            return None
        for old_key in list(_plans)[:-_MOST_PLANS]:
            _plans.pop(old_key, None)
    plan, deadline = known
    try:
        return plan.tally(numbers, deadline=deadline)
    except KeyboardInterrupt:
        if not deadline.is_cancelled:
            raise
        return None  # nobody waits for it now, and Dask would shut down a worker whose task raised this


def tally_on(executor: Any, plan: SurveyPlan, n: int, progress: OnProgress) -> Tally:
    """`executor` is a concurrent.futures.Executor or a Dask client."""
    if not hasattr(executor, "submit"):
        raise TypeError(
            f"executor must be a concurrent.futures.Executor or a Dask client, not {type(executor).__name__}"
        )
    step = min(_MOST_BATCHES_A_TASK * plan.filler.batch_size, -(-n // 64))
    ranges = (range(first, min(first + step, n)) for first in range(0, n, step))
    key, packed = os.urandom(16).hex(), pickle.dumps(plan)
    if (client := client_behind(executor)) is None:
        return _gather(executor, tally_range, key, None, packed, plan, ranges, progress)
    with plain_failures(client):
        check_cluster(client)
        # Dask copies a task's result to each worker once, and unlike scattered data it outlives the loss of a worker.
        shared = client.submit(bytes, packed, key=f"fastboggle-plan-{key}")
        executor = client.get_executor(pure=False) if executor is client else executor
        return _gather(executor, guarded_task(), key, shared, packed, plan, ranges, progress)


def _gather(
    executor: Executor,
    task: Callable[[str, Any, range], Tally | None],
    key: str,
    shared: Any,
    packed: bytes,
    plan: SurveyPlan,
    ranges: Iterator[range],
    progress: OnProgress,
) -> Tally:
    """Tasks go out with `shared`, which off Dask is None: a worker that lacks the plan hands its task back.

    Such workers empty the queue at once and fall idle, so a task sent with the plan just then goes to one of them.
    """
    total = plan.empty_tally()
    running: dict[Future[Tally | None], range] = {}
    missed: deque[range] = deque()
    delivery: Future[Tally | None] | None = None
    must_deliver = False
    try:
        while True:
            if delivery not in running and must_deliver:
                numbers, must_deliver = missed.popleft(), False
                delivery = executor.submit(task, key, packed, numbers)
                running[delivery] = numbers
            while delivery not in running and len(running) < _IN_FLIGHT:
                if not (numbers := missed.popleft() if missed else next(ranges, range(0))):
                    break
                running[executor.submit(task, key, shared, numbers)] = numbers
            if not running:
                return total
            for future in wait(running, timeout=0.2, return_when=FIRST_COMPLETED).done:
                numbers, tally = running.pop(future), future.result()
                if tally is None:
                    missed.append(numbers)
                    must_deliver = must_deliver or delivery not in running
                else:
                    total.add(tally)
                    progress(len(numbers))
                if future is delivery:
                    must_deliver = False  # the misses so far may be from the worker that has just been served
    finally:
        _ended.append(key)
        if known := _plans.pop(key, None):  # then the executor's workers are threads of this process
            known[1].cancel()
        for future in running:
            future.cancel()
