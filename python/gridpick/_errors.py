"""Exceptions and warnings."""

import inspect
import warnings
from collections.abc import Callable, Iterable
from typing import TypeVar

from _gridpick import native

T = TypeVar("T")


class Note(UserWarning):
    """What gridpick assumed, or what may be a slip. `quiet=True` or a warning filter silences it."""


class HopelessError(TimeoutError):
    """No engine could finish, by its forecast and a short trial."""


class UnsupportedError(ValueError):
    """The method that was forced cannot answer this question."""


_KINDS: dict[str, type[Exception]] = {
    "TimeLimit": TimeoutError,
    "Hopeless": HopelessError,
    "MemoryLimit": MemoryError,
    "Unsupported": UnsupportedError,
}


def exception(stop: native.Stop) -> Exception:
    return _KINDS.get(stop.kind, ValueError)(stop.message)


def translated(call: Callable[[], T]) -> T:
    """Makes a native call, whose failure is raised as Python's own kind."""
    try:
        return call()
    except native.Failure as failure:
        error = exception(failure.args[0])
    raise error


def warn(notes: Iterable[str]) -> None:
    """Gives each note as a warning from the user's own line."""
    for note in notes:
        frame, level = inspect.currentframe(), 1
        while frame and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warnings.warn(note, Note, stacklevel=level)
