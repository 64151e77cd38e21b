"""The answer to `check`."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from _gridpick import native

from . import _values as values
from ._cells import Cell, CellReader, Cells
from ._drawing import Drawn
from ._optimum import Line, Optimum

Solution: TypeAlias = Cells | Optimum | str | bytes | os.PathLike[str]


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
    """

    def __init__(self, raw: native.Check) -> None:
        self.faults = [Fault(*fault) for fault in raw.faults]
        self.valid = not self.faults
        self.weight = values.optional_number(raw.totals[0])
        self.sums = [values.number(total) for total in raw.totals[1]]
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


def offered(solution: Solution, shape: tuple[int, int]) -> bytes | tuple[list[Cell], list[Line] | None]:
    """As the native `check` takes it."""
    if isinstance(solution, os.PathLike):
        return Path(solution).read_bytes()
    if isinstance(solution, bytes):
        return solution
    if isinstance(solution, str):
        return solution.encode()
    if isinstance(solution, Optimum):
        return solution.cells, solution.cover
    reader = CellReader()
    cells = reader.read("solution", solution)
    reader.expect(shape)
    return cells, None
