"""The answers to `count`, `max`, `min` and `check`."""

import io
import json
import math
import os
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from _gridpick import native

from . import _values as values
from ._choices import Choice
from ._drawing import Drawn, Lazy, Raster
from ._errors import exception
from ._heatmap import Heatmap, heatmap_of
from ._layers import Layer, layer_of
from ._spec import Posed
from ._values import Cell, CellReader, Cells, integer, number, optional_number
from ._work import stats_of


def shown(count: int) -> str:
    """Python refuses to print a very long integer."""
    return str(count) if count < 10**200 else f"about 10**{math.log10(count):.1f}"


class Count(Drawn):
    """A count, and what else was learnt.

    Attributes:
        total: The number of choices, or of those in the `part`, or its residue.
        by_size: With `by_size=True`, the number for each size that has any.
        size: With `cells="max"` or `"min"`, the size of the choices.
        split: With `part`, a fingerprint that is equal in the parts that add up.
        fingerprint: With `modulo`, one that is equal in the residues of one count.
        bound_bits: With `modulo`, the count is below 2 to this power. Moduli with no common factor settle it once
            their product is that.
        stats: How it was found.
    """

    def __init__(self, raw: native.Count) -> None:
        self.total = integer(raw.total)
        self.by_size = {size: integer(count) for size, count in raw.by_size}
        self.size, self.split, self.fingerprint, self.bound_bits = raw.size, raw.split, raw.fingerprint, raw.bound_bits
        self.stats = stats_of(raw.stats)
        self._svg, self._json = Lazy(raw.svg), Lazy(raw.json)

    def json(self) -> str:
        """As the command writes it. `gridpick.join` reads that of a part or a residue from a file."""
        return self._json.content().decode()

    def svg(self) -> str:
        """The board under its count, as SVG."""
        return self._svg.content().decode()

    def __int__(self) -> int:
        return self.total

    def __repr__(self) -> str:
        return f"<Count {shown(self.total)}>"


class Line(NamedTuple):
    """Cells of which at most one can be chosen: `length` of them, from `start`, each a `step` from the last."""

    start: Cell
    step: tuple[int, int]
    length: int


class Optimum(Drawn, Raster):
    """The best choice that was found, and whether it is proven best.

    Attributes:
        value: Its objective: its number of cells, tiles or districts, unless the problem has another. None if no
            choice was found.
        exact: The same as a `Decimal`, which a float may round.
        proven: Whether no choice is better. If `value` is None too, there is no choice.
        bound: No choice is better than this.
        gap: How far the bound is from the value, as a share of that: 0.01 is 1%.
        stopped: What ended the search before its proof or its gap, as the exception that a count would have raised.
        others: With `alternatives`, the other choices that are within the gap, each as an `Optimum`.
        heatmap: If there are `others`, how many of all these choices hold each cell.
        cover: With `certificate=True`, as many lines as pieces that hold every open cell, where there are such.
        stats: How it was found.
    """

    def __init__(self, posed: Posed, raw: native.Optimum) -> None:
        self.value = optional_number(raw.value)
        self.exact = None if raw.value is None else Decimal(raw.value)
        self.proven, self.gap = raw.proven, raw.gap
        self.bound = number(raw.bound)
        self.stopped = None if raw.stopped is None else exception(raw.stopped)
        cover = raw.cover
        self.cover = None if cover is None else [Line(*line) for line in cover]
        self.stats = stats_of(raw.stats)
        self._posed, self._bounds, self._packed, self._svg = posed, raw.bounds, Lazy(raw.choice), Lazy(raw.svg)
        self._details = Lazy(raw.details)
        self.others = [Optimum(posed, other) for other in raw.others]
        heatmap = raw.heatmap
        self.heatmap: Heatmap | None = None if heatmap is None else heatmap_of(heatmap, posed.loaded.shape)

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
    def groups(self) -> list[list[Cell]]:
        """The cells of each of its tiles or districts."""
        return self.choice.groups

    @property
    def labels(self) -> NDArray[np.int32]:
        """An array of the board's shape with the number of each cell's group, from 1, and 0 where it is in none."""
        return self.choice.labels

    @property
    def sums(self) -> list[int | float]:
        """Its total of each of the problem's sums."""
        return self.choice.sums

    @cached_property
    def _report(self) -> list[Any]:
        report: list[Any] = json.loads(self._details.content())
        return report

    @property
    def perimeter(self) -> int | None:
        """The sides of its cells that face no other of them."""
        perimeter: int | None = self._report[0]
        return perimeter

    @property
    def layers(self) -> list[Layer]:
        """What it holds of each layer of the sums, and then of the shortfalls."""
        return [layer_of(report) for report in self._report[1]]

    def _raster(self, is_geotiff: bool) -> Lazy:
        if self.value is None:
            raise ValueError("no choice was found, so there is no raster")
        return self.choice._raster(is_geotiff)

    def svg(self) -> str:
        """Its picture, as SVG."""
        return self._svg.content().decode()

    def __repr__(self) -> str:
        if not self.proven:
            return f"<Optimum {self._bounds}, unproven>"
        return "<Optimum: there is no choice>" if self.value is None else f"<Optimum {self._bounds}, proven>"


Solution: TypeAlias = Cells | Iterable[Cells] | Optimum | str | bytes | os.PathLike[str]


@dataclass(frozen=True)
class Fault:
    """One way in which a choice is wrong: the `rule` that it breaks, the `cells` that do so, and a `message`."""

    rule: str
    cells: list[Cell]
    message: str


class Check(Drawn):
    """What the checker found. It is true if the choice is valid.

    Attributes:
        valid: Whether there is no fault.
        faults: Each `Fault`.
        weight: The choice's weight, if the problem has weights.
        sums: Its total of each of the problem's sums.
        layers: What it holds of each layer, against its target.
    """

    def __init__(self, raw: native.Check) -> None:
        self.faults = [Fault(*fault) for fault in raw.faults]
        self.valid = not self.faults
        self.weight = values.optional_number(raw.totals[0])
        self.sums = [values.number(total) for total in raw.totals[1]]
        self.layers = [layer_of(report) for report in json.loads(raw.layers)]
        self._verdict, self._svg = raw.verdict, raw.svg

    def svg(self) -> str:
        """The choice with its faults marked, as SVG."""
        return self._svg.decode()

    def __bool__(self) -> bool:
        return self.valid

    def __repr__(self) -> str:
        first = f": {self.faults[0].message}" if self.faults else ""
        more = f", and {len(self.faults) - 1} more" if self.faults[1:] else ""
        return f"<Check {self._verdict}{first}{more}>"


def offered(
    solution: Solution, shape: tuple[int, int], *, has_groups: bool
) -> bytes | tuple[list[Cell], list[Line] | None] | list[list[Cell]]:
    """As the native `check` takes it."""
    if isinstance(solution, os.PathLike):
        return Path(solution).read_bytes()
    if isinstance(solution, bytes):
        return solution
    if isinstance(solution, str):
        return solution.encode()
    if has_groups:
        return _offered_groups(solution, shape)
    if isinstance(solution, Optimum):
        return solution.cells, solution.cover
    reader = CellReader()
    cells = reader.read("solution", solution)
    reader.expect(shape)
    return cells, None


def _offered_groups(solution: Any, shape: tuple[int, int]) -> bytes | list[list[Cell]]:
    if isinstance(solution, Optimum | Choice):
        return solution.groups
    if getattr(solution, "ndim", None) == 2:
        saved = io.BytesIO()
        np.save(saved, np.ma.filled(np.asanyarray(solution), 0))
        return saved.getvalue()
    if not isinstance(solution, Iterable):
        raise values.refusal("solution", "a list of the cells of each group, or an array of their numbers", solution)
    reader = CellReader()
    groups = [reader.read("solution", group) for group in solution]
    reader.expect(shape)
    return groups
