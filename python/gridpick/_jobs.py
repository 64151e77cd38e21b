"""A count in several jobs, which may run on other machines."""

import os
import time
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from _gridpick import native

from . import _values as values
from ._answers import Count
from ._errors import warn
from ._options import Options, duration, native_options
from ._spec import Posed
from ._values import integer
from ._work import Progress, Report, Watcher, finished, reporting

T = TypeVar("T")
Part: TypeAlias = tuple[int, int]
Joined: TypeAlias = int | dict[int, int]

PARTS = 64
_MOST_PARTS = 1_000_000
_SPELL_SECONDS = 0.2


def join(files: Iterable[str | os.PathLike[str]], *, quiet: bool = False) -> Joined:
    """Adds the parts of a count, or joins its residues, from the files that the command or `Count.json` wrote.

    Returns:
        The count, or a dict of the number for each size if the files have those.

    Raises:
        ValueError: A file is missing from the set, repeated or of another count.
    """
    paths = [files] if isinstance(files, str | os.PathLike) else files
    joined, notes = _joined([(str(path), Path(path).read_bytes()) for path in paths])
    warn(() if values.switch("quiet", quiet) else notes)
    return joined


def _joined(files: list[tuple[str, bytes]]) -> tuple[Joined, list[str]]:
    total, by_size, notes = finished(native.join(files))
    return integer(total) if by_size is None else {size: integer(count) for size, count in by_size}, notes


def _share(posed: Posed, options: Options, by_size: bool, part: Part | None, modulo: int | None) -> bytes:
    """A part or a residue, as JSON."""
    return finished(finished(native.count(posed.loaded, native_options(options), by_size, part, modulo)).json.start())


def _whole(posed: Posed, options: Options, by_size: bool, modulo: int | None) -> Joined:
    count = Count(finished(native.count(posed.loaded, native_options(options), by_size, None, modulo)))
    return count.by_size if by_size else count.total


def count_on(
    executor: Executor, posed: Posed, options: Options, by_size: bool, parts: int, modulo: int | None
) -> Joined:
    if not callable(getattr(executor, "submit", None)):
        raise values.refusal("executor", "a concurrent.futures.Executor, such as client.get_executor()", executor)
    if not 1 <= parts <= _MOST_PARTS:
        raise values.refusal("parts", f"a number from 1 to {_MOST_PARTS:,}", parts)
    limit = duration(options.get("time_limit"))
    deadline = None if limit is None else time.monotonic() + limit.total_seconds()
    moduli = finished(native.jobs(posed.loaded, native_options(options), by_size, modulo))
    sent: Options = {**options, "progress": None}
    if moduli == []:
        return _run(executor, _whole, [(posed, sent, by_size, modulo)], deadline, options.get("progress"))[0]
    shares = [(None, it) for it in moduli] if moduli else [((at + 1, parts), modulo) for at in range(parts)]
    jobs = [(posed, sent, by_size, *share) for share in shares]
    saved = _run(executor, _share, jobs, deadline, options.get("progress"))
    return _joined([(f"job {at + 1}", json) for at, json in enumerate(saved)])[0]


def _run(
    executor: Executor, work: Callable[..., T], jobs: list[Any], deadline: float | None, watcher: Watcher | None
) -> list[T]:
    futures: list[Future[T]] = []
    try:
        futures.extend(executor.submit(work, *job) for job in jobs)
        with reporting(watcher) as report:
            _wait_for(futures, deadline, report)
    finally:
        for future in futures:
            future.cancel()
    return [future.result() for future in futures]


def _wait_for(futures: list[Future[T]], deadline: float | None, report: Report | None) -> None:
    """The first job that fails ends the wait, with its error."""
    pending = set(futures)
    while pending:
        ended, pending = wait(pending, _SPELL_SECONDS, FIRST_COMPLETED)
        for future in ended:
            future.result()
        if report:
            report(Progress(1 - len(pending) / len(futures), None, None, len(futures) - len(pending)))
        if pending and deadline is not None and time.monotonic() > deadline:
            raise TimeoutError(f"stopped at the time limit, with {len(pending)} of {len(futures)} jobs left")
