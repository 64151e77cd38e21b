"""Progress, for a callback or a tqdm bar."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeAlias, runtime_checkable

from ._values import refusal


@dataclass(frozen=True)
class Progress:
    """How far a question has come.

    Attributes:
        fraction: The share of the work that is done, or 0 if that is not known. It is 1 in the last report.
        best: In `max` and `min`, the best value found so far.
        bound: In `max` and `min`, the value that no choice can beat.
        steps: The engine's steps so far.
    """

    fraction: float
    best: int | float | None
    bound: int | float | None
    steps: int


@runtime_checkable
class Bar(Protocol):
    """What is used of tqdm."""

    def update(self, n: Any = ...) -> object: ...
    def set_postfix_str(self, s: str = ..., refresh: bool = ...) -> None: ...


Report: TypeAlias = Callable[[Progress], object]
Watcher: TypeAlias = Report | Bar | type[Bar]


def _show(bar: Any, now: Progress) -> None:
    bar.total = bar.total or 100
    if now.bound is not None:
        bar.set_postfix_str(f"best {now.best}, bound {now.bound}", refresh=False)
    bar.n = int(now.fraction * bar.total)
    bar.refresh()


@contextmanager
def reporting(watcher: Any) -> Iterator[Report | None]:
    if isinstance(watcher, type) and issubclass(watcher, Bar):
        kind: Any = watcher
        with closing(kind(total=100, bar_format="{l_bar}{bar}| {elapsed}<{remaining}{postfix}")) as bar:
            yield partial(_show, bar)
    elif isinstance(watcher, Bar):
        yield partial(_show, watcher)
    elif watcher is None or callable(watcher):
        yield watcher
    else:
        raise refusal("progress", "a function, or tqdm", watcher)
