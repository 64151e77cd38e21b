"""The answer to `max` and `min`."""

from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from _gridpick import native

from ._cells import Cell
from ._choices import Choice
from ._drawing import Drawn, Lazy
from ._errors import exception
from ._posed import Posed
from ._stats import stats_of
from ._values import number, optional_number


class Line(NamedTuple):
    """Cells of which at most one can be chosen: `length` of them, from `start`, each a `step` from the last."""

    start: Cell
    step: tuple[int, int]
    length: int


class Optimum(Drawn):
    """The best choice that was found, and whether it is proven best.

    Attributes:
        value: Its size, or its weight if the problem has weights. None if no choice was found.
        exact: The same as a `Decimal`, which a float may round.
        proven: Whether no choice is better. If `value` is None too, there is no choice.
        bound: No choice is better than this.
        stopped: Why it is not proven, as the exception that a count would have raised.
        cover: With `certificate=True`, as many lines as pieces that hold every open cell, where there are such.
        stats: How it was found.
    """

    def __init__(self, posed: Posed, raw: native.Optimum) -> None:
        self.value = optional_number(raw.value)
        self.exact = None if raw.value is None else Decimal(raw.value)
        self.proven = raw.stopped is None
        self.bound = number(raw.bound)
        self.stopped = None if raw.stopped is None else exception(raw.stopped)
        cover = raw.cover
        self.cover = None if cover is None else [Line(*line) for line in cover]
        self.stats = stats_of(raw.stats)
        self._posed, self._bounds, self._packed, self._svg = posed, raw.bounds, Lazy(raw.choice), Lazy(raw.svg)

    @cached_property
    def choice(self) -> Choice:
        """The choice, which is empty if `value` is None."""
        return Choice(self._posed, self._packed.content())

    @property
    def cells(self) -> list[Cell]:
        """Its cells, each (row, column)."""
        return self.choice.cells

    @property
    def mask(self) -> NDArray[np.bool_]:
        """An array of the board's shape that is True at its cells."""
        return self.choice.mask

    @property
    def sums(self) -> list[int | float]:
        """Its total of each of the problem's sums."""
        return self.choice.sums

    def svg(self) -> str:
        """Its picture, as SVG."""
        return self._svg.content().decode()

    def __repr__(self) -> str:
        if not self.proven:
            return f"<Optimum {self._bounds}, unproven>"
        return "<Optimum: there is no choice>" if self.value is None else f"<Optimum {self._bounds}, proven>"
