"""Every engine on the same question."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from ._answers import Count, Optimum, shown
from ._errors import HopelessError, UnsupportedError
from ._options import Options, methods
from ._work import Progress


@dataclass(frozen=True)
class Lap:
    """One engine's attempt. If it was `stopped`, by the "time limit" or the "memory limit", it has no `answer`."""

    method: str
    answer: int | float | None
    stopped: str | None
    steps: int
    seconds: float


class Race(list[Lap]):
    """A list of laps that shows as a table."""

    def __repr__(self) -> str:
        lines = [f"{'method':<13} {'answer':>14} {'steps':>15} {'seconds':>9}"]
        for lap in self:
            answer = shown(lap.answer) if isinstance(lap.answer, int) else lap.stopped or str(lap.answer)
            lines.append(f"{lap.method:<13} {answer:>14} {lap.steps:>15,} {lap.seconds:>9.4f}")
        return "\n".join(lines)


def _value(answer: Count | Optimum) -> int | float | None:
    if isinstance(answer, Count):
        return answer.total
    if answer.stopped:
        raise answer.stopped
    return answer.value


def race(ask: Callable[[Options], Count | Optimum], options: Options) -> Race:
    laps, reports = Race(), list[Progress]()
    for method in methods():
        started, value, stopped = time.perf_counter(), None, None
        reports.clear()
        try:
            answer = ask({**options, "method": method, "progress": reports.append})
            value, steps = _value(answer), answer.stats.steps
        except (UnsupportedError, HopelessError):
            continue
        except (TimeoutError, MemoryError) as error:
            stopped = "time limit" if isinstance(error, TimeoutError) else "memory limit"
            steps = reports[-1].steps if reports else 0
        laps.append(Lap(method, value, stopped, steps, time.perf_counter() - started))
    if len({lap.answer for lap in laps if not lap.stopped}) > 1:
        raise RuntimeError(f"the methods disagree, which is a bug in gridpick; please report it\n{laps}")
    return laps
