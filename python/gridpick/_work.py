"""Waits for native work. Between spells of waiting, Python handles signals and reports progress."""

from dataclasses import replace
from typing import Any, TypeVar

from _gridpick import native

from ._errors import translated
from ._progress import Progress, Report, Watcher, reporting
from ._values import optional_number

T = TypeVar("T")

_SPELL_MILLISECONDS = 50


def _progress(job: "native.Job[Any]") -> Progress:
    fraction, best, bound, steps = job.progress()
    return Progress(min(max(fraction, 0.0), 1.0), optional_number(best), optional_number(bound), steps)


def next_choices(job: "native.Job[Any]", report: Report | None) -> list[bytes] | None:
    """None once the work has ended. Whatever interrupts the wait stops the work."""
    try:
        while (choices := job.take(_SPELL_MILLISECONDS)) == []:
            if report:
                report(_progress(job))
    except BaseException:
        job.stop()
        raise
    return choices


def answer(job: "native.Job[T]", report: Report | None) -> T:
    """Of work that has ended."""
    result = translated(job.result)
    if report:
        report(replace(_progress(job), fraction=1.0))
    return result


def finished(job: "native.Job[T]", watcher: Watcher | None = None) -> T:
    with reporting(watcher) as report:
        next_choices(job, report)
        return answer(job, report)
