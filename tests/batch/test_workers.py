"""Threads, forks, Ctrl-C and the lack of memory."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from checks import endless_game, run_python

from fastboggle import Solver, roll, survey

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and fork")


@pytest.mark.parametrize("workers", [2, 8, 64])
def test_any_number_of_workers_gives_the_same_results(workers):
    solver, boards = Solver(), roll(5000, seed=1)
    assert solver.solve_many(boards, workers=workers).scores.tolist() == list(map(solver.score, boards))
    assert survey(5000, seed=1, workers=workers) == survey(5000, seed=1)


def test_one_solver_in_eight_threads(kernel):
    boards = [*map(str, roll(200, seed=1)), *map(str, roll(5, seed=1, size=(9, 9)))]
    expected, solver = [Solver().solve(board).words for board in boards], Solver()

    def work(_):
        batch, solutions = solver.solve_many(boards, words=True, workers=2), list(map(solver.solve, boards))
        assert all(
            solver.check(found.board, found.longest).path == found.path(found.longest) for found in solutions[-9:]
        )
        return [batch.words(index) for index in range(len(batch))], [found.words for found in solutions]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, range(24))) == [(expected, expected)] * 24


@posix_only
@pytest.mark.unsanitized  # the sanitizer's allocator can be left locked by a fork, which hangs the child
def test_a_child_forked_while_threads_are_solving():
    output = run_python("""
        import os, threading
        from fastboggle import Solver
        solver, boards = Solver(), ["pers/latg/sine/ters"] * 2000
        expected = solver.solve_many(boards).scores.tolist()
        busy = threading.Thread(target=lambda: [solver.solve_many(boards, workers=2) for _ in range(20)])
        busy.start()
        for _ in range(5):
            if not (child := os.fork()):
                os._exit(solver.solve_many(boards, workers=2).scores.tolist() != expected)
            print(os.waitpid(child, 0)[1])
    """)
    assert output.split() == ["0"] * 5


@posix_only
@pytest.mark.unsanitized
def test_a_first_fork_among_threads_raises_nothing_in_other_modules_hooks():
    output = run_python("""
        import os, sys, threading
        from fastboggle import Solver
        sys.unraisablehook = lambda failure: print(failure.exc_value, flush=True)
        threading.Thread(target=threading.Event().wait, daemon=True).start()
        if not (child := os.fork()):
            os._exit(Solver(["tea"]).solve_many(["te/ma"] * 9, workers=2).scores[8])
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    """)
    assert output == "1\n"


@posix_only
@pytest.mark.parametrize(
    "call",
    [
        "solver.solve(board)",
        "solver.score(board)",
        "solver.check(board, words[0])",
        "solver.solve_many([board] * 3)",
        "solver.solve_many([board] * 9, workers=4)",
        "solver.solve_many(['aa/aa'] * 3 + [board], workers=2)",
        "solver.solve_many(itertools.repeat(board))",
        "survey(10**15, workers=3)",
        "with ThreadPoolExecutor(2) as pool: survey(10**9, size=(999, 999), executor=pool)",
        "optimize(effort=10**15, workers=3)",
        "roll(min_words=10**4, effort=10**15, workers=2)",
    ],
)
def test_ctrl_c_ends_a_call_that_would_never_end(call):
    output = run_python(f"""
        import itertools, signal, threading
        from concurrent.futures import ThreadPoolExecutor
        from fastboggle import *
        words, board = {endless_game()!r}
        solver = Solver([*words, "aaa"], rules=Rules(diagonals=False))
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.3)
        try:
            {call}
        except KeyboardInterrupt:
            for thread in threading.enumerate()[1:]:  # one that was just being started may outlive the call by a moment
                thread.is_alive() and thread.join(60)
            print(threading.active_count(), solver.solve("a" * 81).words, solver.solve_many(["aa/aa"]).counts[0])
    """)
    assert output == "1 ('aaa',) 1\n"


@pytest.mark.parametrize("call", ["optimize(effort=10**15, workers=3)", "survey(10**15, size=9, workers=3)"])
def test_ctrl_c_that_leaves_a_lock_held_ends_the_call(call):
    """Python 3.14 can raise it after `with` has taken a lock, and before it would let the lock go again."""
    output = run_python(f"""
        import sys, threading, time
        from fastboggle import optimize, survey

        def interrupt(frame, event, argument):
            if event == "c_return" and (frame.f_code.co_name, argument.__name__) == ("__enter__", "acquire"):
                time.sleep(1)  # for the other threads to come to the lock
                raise KeyboardInterrupt

        sys.setprofile(interrupt)  # on this thread alone
        try:
            {call}
        except KeyboardInterrupt:
            print(threading.active_count())
    """)
    assert output == "1\n"


def test_ctrl_c_while_a_thread_starts_is_not_lost(monkeypatch):
    def start(thread):
        try:
            raise KeyboardInterrupt
        finally:
            threading.Lock().release()  # as Condition does when its wait is interrupted

    monkeypatch.setattr(threading.Thread, "start", start)
    with pytest.raises(KeyboardInterrupt):
        Solver(["tea"]).solve_many(["te/ma"] * 9, workers=2)


def test_python_exits_though_ctrl_c_left_a_thread_stuck_in_its_start():
    output = run_python("""
        import sys, threading, time
        from fastboggle import Solver
        is_held, set_event = threading.Lock(), threading.Event.set
        is_held.acquire()
        threading.Event.set = lambda event: is_held.acquire() and set_event(event)  # so the new thread comes second

        def interrupt(frame, event, argument):
            if event == "return" and frame.f_code is threading.Condition.__enter__.__code__:
                is_held.release()
                raise KeyboardInterrupt  # with the lock held that the new thread needs to say that it has started

        solver = Solver(["tea"])
        sys.setprofile(interrupt)
        try:
            solver.solve_many(["te/ma"] * 9, workers=2)
        except KeyboardInterrupt:
            time.sleep(0.5)  # for the thread to come to that lock
            print("ended")
    """)
    assert output == "ended\n"


def test_the_caller_does_the_work_if_no_thread_starts(monkeypatch):
    def start(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", start)
    solver = Solver(["tea"])
    assert solver.solve_many(["te/ma"] * 9, workers=2).scores.tolist() == [1] * 9
    try:
        raise LookupError
    except LookupError:  # an error that the caller is handling is no interruption
        assert solver.solve_many(["te/ma"] * 9, workers=2).scores.tolist() == [1] * 9


@pytest.mark.unsanitized
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")
@pytest.mark.parametrize("call", ["solver.solve(board)", "solver.solve_many(boards, words=True)", "Lexicon(words)"])
def test_running_out_of_memory(call):
    output = run_python(f"""
        import resource
        from fastboggle import Lexicon, Solver
        solver, board, boards = Solver(), "a" * 4096**2, ["pers/latg/sine/ters"] * 100_000
        words = [word + "abcdefghij" * 5 for word in solver.lexicon]
        solver.solve_many([]), Lexicon(["a"])
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 30_000_000, -1))
        try:
            {call}
        except MemoryError:
            print(solver.solve("te/ax").count)
    """)
    assert int(output) == Solver().solve("te/ax").count


def threads_used(files, cores, call, folder):
    """How many threads `call` works on, on a machine with these cores and these files under /proc and /sys."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{text}\n")
    (folder / "boards.txt").write_text("te/ma\n" * 200)
    program = f"""
        import builtins, os, runpy, sys, threading
        real_open, real_start, started = open, threading.Thread.start, []
        moved = lambda path: "." + path if str(path).startswith(("/proc/self/cgroup", "/sys/fs/cgroup")) else path
        builtins.open = lambda path, *rest, **options: real_open(moved(path), *rest, **options)
        threading.Thread.start = lambda thread: started.append(real_start(thread))
        if hasattr(os, "process_cpu_count"):
            os.process_cpu_count = lambda: {cores}
        else:
            os.sched_getaffinity = lambda _: range({cores})
        from fastboggle import Solver
        try:
            {call}
        finally:
            print(1 + len(started))
    """
    return int(run_python(program, cwd=folder).split()[-1])


def version_2(path, **quotas):
    files = {f"sys/fs/cgroup/{name.replace('root', '').replace('_', '/')}/cpu.max": quotas[name] for name in quotas}
    return {"proc/self/cgroup": f"0::{path}", **files}


def version_1(path, folder, quota):
    return {
        "proc/self/cgroup": f"5:cpuset:/other\n4:cpu,cpuacct:{path}\n0::/",
        f"sys/fs/cgroup/cpu/{folder}/cpu.cfs_quota_us": quota,
        f"sys/fs/cgroup/cpu/{folder}/cpu.cfs_period_us": 50000,
    }


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, 6),
        (version_2("/", root="max 100000"), 6),
        (version_2("/", root="200000 100000"), 2),
        (version_2("/", root="350000 100000"), 3),
        (version_2("/", root="10000 100000"), 1),
        (version_2("/", root="6400000 100000"), 6),
        (version_2("/", root="nonsense"), 6),
        (version_2("/pod/job", pod="300000 100000", pod_job="max 100000"), 3),
        (version_2("/pod/job", pod="300000 100000", pod_job="200000 100000"), 2),
        (version_1("/job", "job", 150000), 3),
        (version_1("/job", "job", -1), 6),
        (version_1("/job", "other", 50000), 6),
        (version_1("/docker/1f", "", 100000), 2),  # a container sees its own cgroup at the top
    ],
)
def test_every_core_means_no_more_than_the_cpu_quota(tmp_path, files, expected):
    assert threads_used(files, 6, "Solver(['tea']).solve_many(['te/ma'] * 200, workers=-1)", tmp_path) == expected


def test_a_number_of_workers_outranks_the_cpu_quota(tmp_path):
    call = "Solver(['tea']).solve_many(['te/ma'] * 200, workers=4)"
    assert threads_used(version_2("/", root="100000 100000"), 6, call, tmp_path) == 4


@pytest.mark.parametrize(("quota", "is_alone"), [("100000", True), ("max", False)])
def test_a_command_obeys_the_cpu_quota(tmp_path, quota, is_alone):
    call = "sys.argv[1:] = ['batch', 'boards.txt']; runpy.run_module('fastboggle', run_name='__main__')"
    assert (threads_used(version_2("/", root=f"{quota} 100000"), 6, call, tmp_path) == 1) == is_alone
