"""A count in several jobs: on the executors of the standard library, and on a real Dask cluster."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster

import gridpick
from gridpick import Problem

QUEENS = Problem(size=12, piece="queen", cells=12)
REGIONS = Problem(size=12, connected=True)


class Recording(ThreadPoolExecutor):
    """It notes the part and the modulus of each job."""

    def __init__(self):
        super().__init__(2)
        self.jobs = []

    def submit(self, function, *arguments):
        self.jobs.append(arguments[-2:])
        return super().submit(function, *arguments)


@pytest.fixture(scope="module")
def client():
    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "scheduler_port": 0}
    with LocalCluster(dashboard_address="127.0.0.1:0", **settings) as cluster, Client(cluster) as client:
        yield client


def test_a_search_is_split_into_parts_and_a_sweep_into_residues():
    with Recording() as executor:
        assert QUEENS.count(executor=executor, parts=5) == 14200
        assert executor.jobs == [((part, 5), None) for part in range(1, 6)]
        executor.jobs.clear()
        assert REGIONS.count(executor=executor) == REGIONS.count()
        assert [part for part, _ in executor.jobs] == [None] * 4
        assert len({modulus for _, modulus in executor.jobs}) == 4


@pytest.mark.parametrize(
    ("keywords", "options"),
    [
        ({"size": 6, "piece": "queen"}, {"by_size": True}),
        ({"size": 10, "connected": True}, {"by_size": True}),
        ({"size": 10, "connected": True}, {"modulo": 1009}),
        ({"size": 11, "piece": "queen", "cells": 11}, {"modulo": 1009}),
        ({"size": 8, "piece": "queen", "cells": 8, "up_to_symmetry": True}, {}),
        ({"size": 9, "connected": True, "up_to_symmetry": True}, {}),
        ({"size": 500, "piece": "king", "cells": 3}, {}),
        ({"size": 3, "piece": "king", "cells": 9}, {}),
        ({"size": 8, "tile": "dominoes", "cells": "all"}, {}),
    ],
)
def test_any_count_is_the_same_on_an_executor(keywords, options):
    problem = Problem(**keywords, quiet=True)
    with ThreadPoolExecutor(2) as executor:
        assert problem.count(executor=executor, parts=3, **options) == problem.count(**options)


def test_errors_and_limits_reach_the_caller():
    with ThreadPoolExecutor(1) as executor:
        with pytest.raises(TimeoutError):
            Problem(size=22, piece="queen", cells=22).count(executor=executor, time_limit=0.5)
        with pytest.raises(ValueError, match="no part= or details="):
            QUEENS.count(executor=executor, details=True)
        with pytest.raises(ValueError, match="parts"):
            QUEENS.count(executor=executor, parts=0)
    with pytest.raises((TypeError, ValueError), match="executor"):
        QUEENS.count(executor=2)


def test_join_reads_what_a_count_and_the_releases_saved(tmp_path, root):
    for part in (1, 2, 3):
        (tmp_path / f"{part}.json").write_text(QUEENS.count(part=(part, 3), details=True).json())
    assert gridpick.join(tmp_path.iterdir()) == 14200
    with pytest.raises(ValueError, match="lacks 1 of its 3 parts: 2"):
        gridpick.join([tmp_path / "1.json", tmp_path / "3.json"])
    assert gridpick.join((root / "tests/release/1ae5d5b/parts").iterdir()) == 724
    assert gridpick.join((root / "tests/release/f3db994/residues").iterdir()) == REGIONS.count()


def test_a_count_over_dask_equals_the_local_one(client):
    reports = []
    assert QUEENS.count(executor=client.get_executor(), parts=8, threads=1, progress=reports.append) == 14200
    assert [report.fraction for report in reports] == sorted(report.fraction for report in reports)
    assert reports[-1].fraction == 1
    assert REGIONS.count(executor=client.get_executor(), threads=1) == REGIONS.count()
    with pytest.raises(MemoryError):
        Problem(size=12, connected=True).count(executor=client.get_executor(), method="fused", memory_limit="1M")


def test_a_worker_may_be_killed_midway(client):
    workers, killed_at = client.run(os.getpid), []

    def kill_one(now):
        if now.fraction > 0 and not killed_at:
            killed_at.append(now.fraction)
            os.kill(min(workers.values()), signal.SIGKILL)

    queens = Problem(size=15, piece="queen", cells=15)
    assert queens.count(executor=client.get_executor(), parts=200, threads=1, progress=kill_one) == 2279184
    assert killed_at[0] < 1
    assert min(workers.values()) not in client.run(os.getpid).values()
