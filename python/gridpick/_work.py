"""Waits for native work. Between spells of waiting, Python handles signals and reports progress."""

import time
from dataclasses import replace
from typing import Generic, TypeVar

from _gridpick import native

from ._errors import translated
from ._progress import Progress, Report, Watcher, reporting
from ._values import optional_number

T = TypeVar("T")

_SPELL_MILLISECONDS = 50


class Watch(Generic[T]):
    def __init__(self, job: "native.Job[T]", report: Report | None) -> None:
        self._job, self._report, self._reported = job, report, time.monotonic()

    def next_choices(self) -> list[bytes] | None:
        """None once the work has ended. Whatever interrupts the wait stops the work."""
        try:
            while (choices := self._job.take(_SPELL_MILLISECONDS)) is not None:
                if self._report and time.monotonic() - self._reported >= _SPELL_MILLISECONDS / 1000:
                    self._reported = time.monotonic()
                    self._report(self._progress())
                if choices:
                    break
        except BaseException:
            self._job.stop()
            raise
        return choices

    def answer(self) -> T:
        """Of work that has ended."""
        result = translated(self._job.result)
        self.report_the_end()
        return result

    def report_the_end(self) -> None:
        if self._report:
            self._report(replace(self._progress(), fraction=1.0))

    def _progress(self) -> Progress:
        fraction, best, bound, steps = self._job.progress()
        return Progress(min(max(fraction, 0.0), 1.0), optional_number(best), optional_number(bound), steps)


def finished(job: "native.Job[T]", watcher: Watcher | None = None) -> T:
    with reporting(watcher) as report:
        watch = Watch(job, report)
        watch.next_choices()
        return watch.answer()
