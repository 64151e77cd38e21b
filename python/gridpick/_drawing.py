"""Pictures, and other bytes that are made only when they are wanted."""

import zlib
from abc import ABC, abstractmethod
from typing import Any

from _gridpick import native

from ._work import finished


def text_of(deferred: native.Deferred) -> str:
    return finished(deferred.start()).decode()


class Lazy:
    """Bytes that the library makes on demand. A pickle holds the bytes."""

    def __init__(self, source: native.Deferred | bytes) -> None:
        self._source = source

    def content(self) -> bytes:
        return self._source if isinstance(self._source, bytes) else finished(self._source.start())

    def __getstate__(self) -> dict[str, Any]:
        return {"deflated": zlib.compress(self.content(), 1)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._source = zlib.decompress(state["deflated"])


class Drawn(ABC):
    """What draws itself in a notebook."""

    __slots__ = ()

    @abstractmethod
    def svg(self) -> str:
        """Its picture, as SVG."""

    def _repr_svg_(self) -> str:
        return self.svg()
