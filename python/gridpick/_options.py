"""The keywords that say how any question is run."""

import math
import numbers
from datetime import timedelta
from typing import TypedDict

from _gridpick import native

from . import _values as values
from ._errors import translated
from ._work import Watcher

# Ten thousand years, so that a deadline always fits in a clock.
_LONGEST_SECONDS = 3e11


class Options(TypedDict, total=False):
    """The keywords of every question.

    Attributes:
        method: An engine to force, from `methods()`.
        threads: The number of threads; by default, all cores. No answer depends on it.
        time_limit: Seconds. `max` and `min` then give what they have, marked unproven; others raise `TimeoutError`.
        memory_limit: The most bytes for tables, or a size such as "2G". Past it, a question raises `MemoryError`.
        progress: A function that gets a `Progress` twenty times a second and at the end; or `tqdm`, or one of its bars.
    """

    method: str | None
    threads: int | None
    time_limit: float | timedelta | None
    memory_limit: int | str | None
    progress: Watcher | None


def methods() -> list[str]:
    """The names of the engines.

    >>> "backtrack" in methods()
    True
    """
    return native.methods()


def duration(limit: object) -> timedelta | None:
    seconds = limit.total_seconds() if isinstance(limit, timedelta) else limit
    if seconds is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real) or not 0 <= float(seconds) <= math.inf:
        raise values.refusal("time_limit", "a number of seconds", limit)
    return timedelta(seconds=min(float(seconds), _LONGEST_SECONDS))


def _bytes(limit: object) -> int | None:
    if not isinstance(limit, str):
        return values.optional_whole("memory_limit", limit)
    try:
        return native.parse_bytes(limit)
    except ValueError:
        raise values.refusal("memory_limit", "bytes, or a size such as '500M' or '2G'", limit) from None


def native_options(options: Options) -> native.Options:
    if unknown := options.keys() - Options.__annotations__.keys():
        known = ", ".join(Options.__annotations__)
        raise TypeError(f"unexpected keyword {min(unknown)!r}; rules go to Problem(), and questions take {known}")
    method = None if options.get("method") is None else values.name("method", options["method"])
    if method == "all":
        raise ValueError("method names one engine; Problem.race() runs them all")
    threads = values.optional_whole("threads", options.get("threads"))
    limits = duration(options.get("time_limit")), _bytes(options.get("memory_limit"))
    return translated(lambda: native.Options(method, threads, *limits))


def options_within(options: Options, gap: object, alternatives: object) -> native.Options:
    """For `max` and `min`."""
    share, choices = values.optional_share("gap", gap), values.optional_whole("alternatives", alternatives)
    limits = native_options(options)
    return translated(lambda: limits.within(share, choices))
