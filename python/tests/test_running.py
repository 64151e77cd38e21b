"""Laziness, threads, interrupts, progress and other processes."""

import _thread
import io
import itertools
import multiprocessing
import operator
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import joblib
import pytest
from tqdm import tqdm

from gridpick import Problem

# Neither is ever finished.
ENDLESS = partial(Problem(size=30, dominate="queen").min, time_limit=600)
REGIONS = Problem(size=14, connected=True)


def test_a_list_is_lazy():
    with REGIONS.list() as choices:
        assert len(set(itertools.islice(choices, 5000))) == 5000
    assert next(choices, None) is None
    assert len(list(REGIONS.list(limit=3))) == 3


def test_waiting_lists_hold_up_nothing():
    waiting = [Problem(size=12, piece="queen", cells=12).list() for _ in range(8)]
    assert len({next(choices) for choices in waiting}) == 1
    assert Problem(size=10, piece="queen", cells=10).count() == 724


def test_a_running_list_does_not_keep_python_alive():
    script = "import gridpick; choices = gridpick.Problem(size=14, connected=True).list(); print(len(next(choices)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the threads from /proc")
def test_a_dropped_list_ends_its_work():
    tasks = Path("/proc/self/task")
    before = set(tasks.iterdir())
    choices = REGIONS.list(threads=1)
    next(choices)
    assert (workers := set(tasks.iterdir()) - before)
    del choices
    for _ in range(6000):
        if not (workers := {worker for worker in workers if worker.exists()}):
            break
        time.sleep(0.01)
    assert not workers


def test_a_stopped_list_does_not_look_whole():
    choices = REGIONS.list(time_limit=0.1)
    for _ in range(2):
        with pytest.raises(TimeoutError):
            sum(1 for _ in choices)


def test_a_flowing_list_reports_progress():
    reports = []
    assert any(reports for _ in Problem(size=8, any=True).list(progress=reports.append))
    assert len(list(REGIONS.list(limit=2, progress=reports.append))) == 2
    assert reports[-1].fraction == 1


def test_other_threads_run_and_can_interrupt():
    is_solving = threading.Event()
    other = threading.Thread(target=lambda: is_solving.wait() and _thread.interrupt_main())
    other.start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS(progress=lambda _: is_solving.set())
    other.join()


def test_threads_share_a_problem():
    queens = Problem(size=9, piece="queen", cells=9)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda modulus: queens.count(modulo=modulus), [3, 5, 7, 1000])) == [1, 2, 2, 352]


def test_a_callback_sees_the_bounds_and_may_stop_the_work():
    def watch(now):
        if now.best and now.bound:
            raise LookupError(now)

    with pytest.raises(LookupError) as raised:
        ENDLESS(progress=watch)
    now = raised.value.args[0]
    assert 0 < now.bound < now.best


def test_progress_ends_at_the_whole(capsys):
    queens, reports, bar = Problem(size=8, piece="queen", cells=8), [], tqdm(file=io.StringIO())
    assert [queens.count(progress=watcher) for watcher in (reports.append, bar, tqdm)] == [92] * 3
    assert reports[-1].fraction == 1
    assert bar.n == bar.total == 100
    assert "100%" in capsys.readouterr().err


@pytest.mark.filterwarnings("ignore:.*use of fork")
@pytest.mark.parametrize("start", [it for it in multiprocessing.get_all_start_methods() if it != "forkserver"])
def test_processes_share_a_count(start):
    queens = Problem(size=12, piece="queen", cells=12, quiet=True)
    # The parent has threads, and work under way, when it starts them.
    waiting = REGIONS.list()
    assert queens.count(threads=2) == 14200
    with multiprocessing.get_context(start).Pool(2) as pool:
        parts = pool.map(operator.methodcaller("count", threads=2), [queens] * 2)
        assert parts == [14200] * 2
        calls = [pool.apply_async(queens.count, kwds={"part": (index, 4)}) for index in (1, 2, 3, 4)]
        assert sum(call.get() for call in calls) == 14200
    assert next(waiting)


def test_joblib_spreads_moduli():
    regions, moduli = Problem(size=8, connected=True), [2**61 - 1, 1009]
    residues = joblib.Parallel(2)(joblib.delayed(regions.count)(modulo=modulus) for modulus in moduli)
    assert residues == [51016818604894742 % modulus for modulus in moduli]


def test_threads_that_share_a_list_get_each_choice_once():
    listing = Problem(size=(4, 4), any=True).list()
    with ThreadPoolExecutor(4) as pool:
        shares = list(pool.map(list, [listing] * 4))
    choices = [tuple(choice) for share in shares for choice in share]
    assert len(choices) == len(set(choices)) == 2**16
