"""Times the Python package against the command: large masks, Ctrl-C, and the memory of a long list.

Run it where a release wheel is installed: python benches/python_package.py PATH_TO_THE_BINARY
"""

import itertools
import os
import resource
import signal
import subprocess
import sys
import tempfile
import threading
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from gridpick import Problem

SIDE = 5000
QUESTIONS: dict[str, dict[str, Any]] = {"--piece bishop": {"piece": "bishop"}, "--connected": {"connected": True}}


def least_time(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=1, repeat=5))


def most(board: Any, keywords: dict[str, Any]) -> object:
    return Problem(board, **keywords).max().value


def masks(binary: str) -> None:
    mask = np.random.default_rng().random((SIDE, SIDE)) < 0.7
    forms = {
        "bool": mask,
        "by columns": np.asfortranarray(mask),
        "uint8": mask.astype(np.uint8),
        "int64": mask.astype(np.int64),
        "float64": mask.astype(np.float64),
        "masked": np.ma.array(np.ones_like(mask), mask=~mask),
    }
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "board.txt"
        file.write_bytes(np.column_stack([mask + ord("0"), np.full(SIDE, ord("\n"))]).astype(np.uint8).tobytes())
        for flags, keywords in QUESTIONS.items():
            run = partial(subprocess.check_output, [binary, "max", *flags.split(), file])
            assert int(run()) == most(mask, keywords)
            command = least_time(run)
            ratios = [f"{name} {least_time(partial(most, it, keywords)) / command:.2f}" for name, it in forms.items()]
            print(f"max {flags}: the command {command:.3f} s; Python over that: {', '.join(ratios)}")


def interrupts() -> None:
    random = np.random.default_rng()
    questions: dict[str, Callable[[], object]] = {
        "count of regions": Problem(size=19, connected=True).count,
        "count of queens": Problem(size=20, piece="queen", cells=20).count,
        "fewest queens": Problem(size=30, dominate="queen").min,
        "most kings": Problem(random.random((3000, 3000)) < 0.7, piece="king").max,
        "best region": Problem(weights=random.integers(-9, 7, (600, 600)), connected=True, cells=900).max,
        "heatmap": Problem(size=16, connected=True).heatmap,
        "reading weights": partial(Problem, weights=random.random((SIDE, SIDE)), any=True, quiet=True),
    }
    for name, ask in questions.items():
        threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
        started = time.perf_counter()
        try:
            ask()
            sys.exit(f"{name} ended before the signal")
        except KeyboardInterrupt:
            print(f"Ctrl-C in {name}: {time.perf_counter() - started - 1:.3f} s")


def long_list() -> None:
    choices = Problem(size=14, connected=True).list()
    for wanted in (3_000_000, 10_000_000):
        started = time.perf_counter()
        given = sum(1 for _ in itertools.islice(choices, wanted))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{given:,} choices in {time.perf_counter() - started:.2f} s; peak memory {peak:.0f} MiB")


if __name__ == "__main__":
    long_list()
    masks(sys.argv[1])
    interrupts()
