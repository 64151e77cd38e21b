"""Cells as users give them: one, several, or a mask."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ._values import brief, check_shape, several

Cell: TypeAlias = tuple[int, int]
Cells: TypeAlias = Iterable[Cell] | ArrayLike

_WANTED = "a cell (row, column) from 0, a list of cells, or a mask of type bool"


@dataclass
class CellReader:
    """It keeps the shapes of arrays, to hold them against the board's once that is known."""

    masks: list[tuple[str, tuple[int, ...]]] = field(default_factory=list)
    # Arrays of integers that could be masks as well as lists of cells.
    doubtful: list[tuple[str, tuple[int, ...]]] = field(default_factory=list)

    def read(self, keyword: str, value: Any) -> list[Cell]:
        if isinstance(value, tuple) and any(isinstance(part, np.ndarray) and part.ndim for part in value):
            raise ValueError(f"{keyword} takes {_WANTED}; in place of np.where(mask), give the mask")
        is_array = hasattr(value, "__array__")
        if isinstance(value, np.ndarray) and value.dtype == bool and value.ndim == 2 and value.size:
            check_shape(keyword, value.shape)
        try:
            array = np.ma.filled(np.asanyarray(value if is_array else several(value)), 0)
        except ValueError:
            array = np.array(None)
        if array.dtype == bool and array.ndim == 2:
            self.masks.append((keyword, array.shape))
            array, is_array = np.argwhere(array), False
        if array.size == 0:
            return []
        is_pairs = array.dtype.kind in "iu" and array.ndim in (1, 2) and array.shape[-1] == 2
        if not is_pairs or array.min() < 0 or array.max() >= 2**32:
            raise ValueError(f"{keyword} takes {_WANTED}, not {brief(value)}{f' of {array.dtype}' * is_array}")
        if is_array and array.max() <= 1:
            self.doubtful.append((keyword, array.shape))
        rows, cols = array.reshape(-1, 2).T.tolist()
        return list(zip(rows, cols, strict=True))

    def expect(self, board: tuple[int, int]) -> None:
        for keyword, shape in self.masks:
            if shape != board:
                raise ValueError(f"{keyword}: the mask has shape {shape}, and the board {board}")
        for keyword, shape in self.doubtful:
            if shape == board:
                raise ValueError(f"{keyword}: this could be a mask or cells; say which with astype(bool) or tolist()")
