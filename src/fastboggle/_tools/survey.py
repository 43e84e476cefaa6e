"""Statistics over very many rolled boards."""

from concurrent.futures import Executor

from fastboggle._api.board import BoardLike
from fastboggle._api.lexicon import Words
from fastboggle._api.rules import Rules
from fastboggle._api.solver import Solver
from fastboggle._arguments import SizeLike, check_size, whole_number
from fastboggle._batch.workers import worker_count
from fastboggle._errors import InputError
from fastboggle._tools.dice import DiceLike, choose_seed, with_encoding
from fastboggle._tools.filler import Filler, choose_filler
from fastboggle._tools.surveying.cluster import tally_on
from fastboggle._tools.surveying.dask_cluster import dask_client
from fastboggle._tools.surveying.plan import OnProgress, SurveyPlan
from fastboggle._tools.surveying.statistics import Survey


def make_plan(solver: Solver, filler: Filler, seed: int, top: int, common_words: int) -> SurveyPlan:
    top, common_words = whole_number("top", top, 0), whole_number("common_words", common_words, 0)
    return SurveyPlan(solver, filler, seed, top, common_words)


def run_survey(
    plan: SurveyPlan,
    n: int,
    workers: int,
    executor: Executor | None,
    scheduler: str | None,
    progress: OnProgress = lambda boards: None,
) -> Survey:
    n, workers = whole_number("n", n, 1), worker_count(workers)
    if executor is None and scheduler is None:
        return plan.report(plan.tally(range(n), workers, progress))
    if scheduler is None:
        return plan.report(tally_on(executor, plan, n, progress))
    if executor is not None:
        raise InputError("give an executor or a scheduler, not both")
    with dask_client(scheduler) as client:
        return plan.report(tally_on(client, plan, n, progress))


def survey(
    n: int = 100_000,
    *,
    dice: DiceLike = None,
    encoding: str | None = None,
    size: SizeLike | None = None,
    seed: int | None = None,
    words: Words = None,
    rules: Rules | str = "classic",
    top: int = 10,
    common_words: int = 0,
    workers: int = 1,
    executor: Executor | None = None,
    scheduler: str | None = None,
    template: BoardLike | None = None,
) -> Survey:
    """Roll and solve many boards in constant memory, and gather statistics.

    The boards are those that `roll` gives for the same `dice`, `encoding`, `size`, `seed`, `words`, `rules` and
    `template`.

    Args:
        n: How many boards to solve.
        top: How many of the best boards to keep.
        common_words: How many of the commonest words to report.
        workers: The number of threads, or -1 for every core.
        executor: A `concurrent.futures.Executor` or a Dask client, to run on in place of the threads.
        scheduler: The address of a Dask cluster, to run on in place of the threads.

    Returns:
        The statistics. They are the same wherever the work ran.

    Raises:
        InputError: The dice or the template cannot be used, or the scheduler cannot be reached.
        ImportError: Dask is not installed, or the cluster lacks this version of fastboggle.
        ConnectionError: The Dask cluster failed during the survey.

    >>> survey(1000, seed=1, top=3).best[0].board in roll(1000, seed=1)
    True
    """
    solver = Solver(words, rules=rules)
    filler = choose_filler(with_encoding(dice, encoding), check_size(size), template, solver)
    plan = make_plan(solver, filler, choose_seed(seed), top, common_words)
    return run_survey(plan, n, workers, executor, scheduler)
