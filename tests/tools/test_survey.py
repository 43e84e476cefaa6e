import json
import multiprocessing
import os
import signal
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from fastboggle import Solver, roll, survey
from fastboggle._tools.filler import choose_filler
from fastboggle._tools.survey import carry_out, make_plan

OPTIONS = {"seed": 4, "top": 5, "common_words": 20}


@pytest.mark.parametrize("rules", ["classic", "word-hunt"])
def test_it_counts_the_boards_that_roll_gives(kernel, rules):
    result = survey(3000, rules=rules, workers=3, size=(3, 3), **OPTIONS)
    solver = Solver(rules=rules)
    solutions = list(map(solver.solve, roll(3000, seed=4, size=(3, 3), rules=rules)))
    assert result.histogram == Counter(found.score for found in solutions)
    assert result.count_histogram == Counter(found.count for found in solutions)
    assert result.mean_score == sum(found.score for found in solutions) / 3000
    assert result.no_word_share == sum(not found.count for found in solutions) / 3000 > 0
    assert [one.board for one in result.best] == [
        one.board for one in sorted(solutions, key=lambda one: -one.score)[:5]
    ]
    words = Counter(word for found in solutions for word in found.words)
    assert list(result.common_words.items()) == sorted(words.items(), key=lambda item: (-item[1], item[0]))[:20]


def test_threads():
    with ThreadPoolExecutor(3) as executor:
        assert survey(20_001, executor=executor, **OPTIONS) == survey(20_001, **OPTIONS)


def test_processes_are_sent_the_lexicon_about_once():
    class Counting(ProcessPoolExecutor):
        deliveries = 0

        def submit(self, task, key, packed, numbers):
            self.deliveries += packed is not None
            return super().submit(task, key, packed, numbers)

    with Counting(2, mp_context=multiprocessing.get_context("spawn")) as executor:
        assert survey(200_000, executor=executor, **OPTIONS) == survey(200_000, **OPTIONS)
        assert 1 <= executor.deliveries < 16  # of 64 tasks; which worker takes one is the pool's choice


@pytest.fixture
def client(library):
    distributed = library("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        yield client


@pytest.mark.slow
@pytest.mark.unsanitized
def test_a_cluster_that_loses_a_worker(client):
    holders, killed = [], []

    def kill_one(_):
        holders.extend(key for key in client.who_has() if str(key).startswith("fastboggle-plan"))
        if not killed:
            killed.append(min(client.run(os.getpid).values()))
            os.kill(killed[0], signal.SIGKILL)

    plan = make_plan(Solver(), choose_filler(None, None, None, Solver()), **OPTIONS)
    result = carry_out(plan, 1_000_000, 1, client.get_executor(), None, kill_one)
    assert killed[0] not in client.run(os.getpid).values()
    assert len(set(holders)) == 1
    assert result == survey(1_000_000, workers=-1, **OPTIONS)


@pytest.mark.slow
@pytest.mark.unsanitized
def test_a_cluster_by_its_address_or_its_client(client, command):
    options = ("-n", 5000, "--seed", 4, "--format", "json")
    remote = json.loads(command("survey", *options, "--scheduler", client.scheduler.address).out)
    assert remote == json.loads(command("survey", *options).out)
    assert survey(5000, executor=client, **OPTIONS) == survey(5000, **OPTIONS)
