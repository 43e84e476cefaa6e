"""Each test has a real cluster of its own, on loopback."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from checks import run_python

from fastboggle import Solver, __version__, survey
from fastboggle._tools.filler import choose_filler
from fastboggle._tools.survey import make_plan, run_survey
from fastboggle._tools.surveying.dask_cluster import dask_client

pytestmark = [pytest.mark.slow, pytest.mark.unsanitized, pytest.mark.skipif(os.name != "posix", reason="needs signals")]
OPTIONS = {"seed": 4, "top": 5, "common_words": 20}
MISSING, OLD = "raise ModuleNotFoundError(\"No module named 'fastboggle'\")", "__version__ = '0.9'"


@pytest.fixture
def client(library):
    distributed = library("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        yield client


def test_a_cluster_that_loses_a_worker(client):
    holders, killed = [], []

    def kill_one(_):
        holders.extend(key for key in client.who_has() if str(key).startswith("fastboggle-plan"))
        if not killed:
            killed.append(min(client.run(os.getpid).values()))
            os.kill(killed[0], signal.SIGKILL)

    plan = make_plan(Solver(), choose_filler(None, None, None, Solver()), **OPTIONS)
    result = run_survey(plan, 1_000_000, 1, client.get_executor(), None, kill_one)
    assert killed[0] not in client.run(os.getpid).values()
    assert len(set(holders)) == 1
    assert result == survey(1_000_000, workers=-1, **OPTIONS)


def test_a_cluster_by_its_address_or_its_client(client, command):
    options = ("-n", 5000, "--seed", 4, "--format", "json")
    remote = json.loads(command("survey", *options, "--scheduler", client.scheduler.address).out)
    assert remote == json.loads(command("survey", *options).out)
    assert survey(5000, executor=client, **OPTIONS) == survey(5000, **OPTIONS)


class Cluster:
    """A scheduler and workers as separate processes, each of which may have some other text in place of fastboggle."""

    def __init__(self, folder, distributed):
        self.folder, self.distributed, self.processes, self.client = folder, distributed, [], None

    def start(self, *words, package=None):
        folder = self.folder / str(len(self.processes))
        folder.mkdir()
        if package:
            (folder / "fastboggle.py").write_text(package)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.processes.append(subprocess.Popen([sys.executable, "-m", *words], cwd=folder, **quiet))
        return self.processes[-1]

    def start_scheduler(self, package=None):
        file = str(self.folder / "scheduler.json")
        options = ("--host", "127.0.0.1", "--port", "0", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        scheduler = self.start("distributed.cli.dask_scheduler", *options, "--scheduler-file", file, package=package)
        self.client = self.distributed.Client(scheduler_file=file, set_as_default=False, timeout=60)
        self.address = self.client.scheduler.address
        return scheduler

    def start_worker(self, package=None):
        options = ("--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard")
        before = len(self.client.nthreads())
        self.start(
            "distributed.cli.dask_worker", self.address, *options, "--dashboard-address", "127.0.0.1:0", package=package
        )
        self.client.wait_for_workers(before + 1, timeout=60)

    def start_long_survey(self):
        """It returns once the scheduler has the survey's tasks."""
        words = ("-m", "fastboggle", "survey", "-n", str(10**12), "--seed", "1", "--scheduler", self.address)
        process = subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.processes.append(process)
        while self.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)) < 200:
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.1)
        return process

    def assert_usable(self, workers):
        assert len(self.client.run(os.getpid)) == workers
        assert self.client.submit(abs, -1).result(timeout=60) == 1


@pytest.fixture
def cluster(library, tmp_path):
    yield (cluster := Cluster(tmp_path, library("distributed")))
    if cluster.client:
        cluster.client.close()
    for process in cluster.processes:
        with process:
            process.kill()


def assert_one_line(status, output, errors, *parts):
    assert (status, output, errors.count("\n")) == (2, "", 1), errors
    assert all(part in errors for part in parts), errors


@pytest.mark.parametrize(("package", "fault"), [(MISSING, "cannot import fastboggle"), (OLD, "has fastboggle 0.9")])
@pytest.mark.parametrize("role", ["scheduler", "worker"])
def test_a_machine_without_this_fastboggle(cluster, command, role, package, fault):
    cluster.start_scheduler(package if role == "scheduler" else None)
    cluster.start_worker(package if role == "worker" else None)
    result = command("survey", "--seed", 1, "--scheduler", cluster.address)
    assert_one_line(result.returncode, result.out, result.err, f"the Dask {role}", fault, __version__)
    with pytest.raises(ImportError, match=fault):
        survey(executor=cluster.client)
    cluster.assert_usable(workers=1)


def test_a_worker_without_fastboggle_that_joins_later(cluster):
    cluster.start_scheduler()
    process = cluster.start_long_survey()
    cluster.start_worker(MISSING)
    output, errors = process.communicate(timeout=60)
    assert_one_line(process.returncode, output, errors, "a Dask worker cannot import fastboggle")
    cluster.assert_usable(workers=1)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM] if os.name == "posix" else [])
def test_a_lost_scheduler(cluster, number):
    scheduler = cluster.start_scheduler()
    cluster.start_worker()
    process = cluster.start_long_survey()
    cluster.client.close()
    scheduler.send_signal(number)
    output, errors = process.communicate(timeout=60)
    assert_one_line(process.returncode, output, errors, f"lost the Dask scheduler at {cluster.address}")


def test_a_client_that_fails_to_close_hides_no_error(library, monkeypatch):
    class Client:
        def __init__(self, address, **options):
            self.status = "connecting"

        def close(self):
            raise RuntimeError("dictionary changed size during iteration")

    monkeypatch.setattr(library("distributed"), "Client", Client)
    with pytest.raises(ConnectionError), dask_client("tcp://127.0.0.1:1") as client:
        raise ConnectionError
    assert client.status == "closed"


def test_ctrl_c_in_the_command_leaves_the_cluster_usable(cluster):
    cluster.start_scheduler()
    cluster.start_worker()
    process = cluster.start_long_survey()
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=60), process.returncode) == (("", ""), 130)
    assert survey(5000, executor=cluster.client, **OPTIONS) == survey(5000, **OPTIONS)


def test_ctrl_c_leaves_a_cluster_of_threads_usable(library):
    library("distributed")
    program = """
        import os, signal, threading, time
        from distributed import Client, LocalCluster
        from fastboggle import survey
        from fastboggle._tools.surveying import cluster

        def interrupt():
            while not cluster._plans:  # until a task has begun
                time.sleep(0.01)
            time.sleep(0.2)
            os.kill(os.getpid(), signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        options = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
        with LocalCluster(n_workers=2, threads_per_worker=1, **options) as local, Client(local) as client:
            threading.Thread(target=interrupt).start()
            try:
                survey(10**12, executor=client)
            except KeyboardInterrupt:
                print(survey(5000, seed=1, executor=client) == survey(5000, seed=1), len(client.run(os.getpid)))
    """
    assert run_python(program).split() == ["True", "2"]
