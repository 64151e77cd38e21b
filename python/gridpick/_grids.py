"""Turns a grid, in whatever form the user holds it, into a file that the library reads."""

import io
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._masks import packed
from ._values import check_shape, refusal

Grid: TypeAlias = ArrayLike | Sequence[Sequence[object]] | str | bytes | os.PathLike[str]
Gaps: TypeAlias = NDArray[np.bool_]

_FILE_NAME = re.compile(r"[^\n]*\w\.(txt|csv|tsv|asc|npy|json|dat|in)", re.IGNORECASE)
_WANTED = "an array of 2 dimensions, a list of rows, a string that holds the rows, or a pathlib.Path"


@dataclass
class File:
    content: bytes
    # What the form says of it. The user's own keywords are added to these.
    spelling: dict[str, Any] = field(default_factory=dict)
    # A string has no encoding to name.
    is_decoded: bool = False
    # The type of an array's elements.
    element: np.dtype[Any] | None = None

    def as_element(self, symbol: object) -> object:
        """A float32 prints with fewer digits than the same number does as a Python float."""
        is_short = self.element is not None and self.element.kind == "f" and self.element.itemsize == 4
        if is_short and isinstance(symbol, float) and abs(symbol) <= float(np.finfo(np.float32).max):
            return np.float32(symbol)
        return symbol


def file_of(keyword: str, grid: Any, *, is_board: bool, has_symbols: bool) -> File:
    """Unless symbols are named, a masked cell of a board is as good as a 0."""
    if isinstance(grid, os.PathLike):
        return File(Path(grid).read_bytes())
    if isinstance(grid, bytes | bytearray):
        return File(bytes(grid))
    if isinstance(grid, str):
        if _FILE_NAME.fullmatch(grid):
            raise ValueError(f"{keyword}: a string holds the rows themselves; for a file, give pathlib.Path({grid!r})")
        return File(grid.encode(), is_decoded=True)
    if isinstance(grid, list | tuple) and grid and all(isinstance(row, str) for row in grid):
        text = "\n".join(row.rstrip("\r\n") for row in grid)
        return File(text.encode(), {"skip_lines": 0}, is_decoded=True)
    array = _array(keyword, grid)
    gaps = np.asarray(np.ma.getmask(array))
    array = np.asarray(array)
    if is_board and (bits := packed(array)) is not None and not (gaps.any() and has_symbols):
        if (masked := packed(gaps) if gaps.shape else None) is not None:
            bits &= ~masked
        return File(np.ascontiguousarray(bits).tobytes(), {"mask": array.shape}, element=array.dtype)
    array, gaps = _readable(keyword, array, gaps)
    if array.dtype == np.float64:
        array = _without_gained_digits(array, grid)
    if gaps.any():
        return File(_saved(_with_gaps(array, gaps)), {"holes": ["NaN"]}, element=array.dtype)
    return File(_saved(array), element=array.dtype)


def _array(keyword: str, grid: Any) -> NDArray[Any]:
    try:
        has_masks = np.ma.isMA(grid) or (isinstance(grid, list | tuple) and any(map(np.ma.isMA, grid)))
        array: NDArray[Any] = np.ma.asanyarray(grid) if has_masks else np.asarray(grid)
    except ValueError:
        raise ValueError(f"{keyword}: the rows are not equally long") from None
    if array.ndim != 2 or array.size == 0:
        raise refusal(keyword, _WANTED, grid)
    check_shape(keyword, array.shape)
    if array.dtype.kind == "U" and isinstance(grid, list | tuple) and not has_masks:
        # Among strings, NumPy would turn a NaN into one.
        return np.array(grid, dtype=object)
    return array


def _readable(keyword: str, array: NDArray[Any], gaps: Gaps) -> tuple[NDArray[Any], Gaps]:
    """The elements in a type that the library reads, and all the places where one is missing."""
    if array.dtype.kind in "OT":
        objects = array.astype(object)
        gaps = gaps | np.frompyfunc(_is_missing, 1, 1)(objects).astype(bool)
        # The rest settle the type.
        objects[gaps] = next(iter(objects[~gaps]), 0)
        array = np.array(objects.tolist())
        array = array.astype(str) if array.dtype == object else array
    if array.dtype.kind not in "biufSU":
        raise ValueError(f"{keyword} takes booleans, real numbers or strings, not {array.dtype}")
    if array.dtype.kind == "f":
        if array.itemsize not in (4, 8):
            # By way of the text, so that 0.1 stays 0.1.
            array = array.astype(str).astype(np.float64)
        gaps = gaps | np.isnan(array)
    return array, gaps


def _without_gained_digits(array: NDArray[np.float64], grid: Any) -> NDArray[np.float64]:
    """NumPy widens the short floats among others, and 0.1 then prints as 0.10000000149011612."""
    if hasattr(grid, "columns") and hasattr(grid, "dtypes"):
        names = np.array([str(dtype).lower() for dtype in grid.dtypes])
    elif isinstance(grid, list | tuple) or getattr(grid, "dtype", None) == np.dtype(object):
        types = [[type(element) for element in row] for row in grid]
        if not any({np.float16, np.float32}.intersection(row) for row in types):
            return array
        names = np.array([[kind.__name__ for kind in row] for row in types])
    else:
        return array
    for short, spellings in ((np.float16, ["float16"]), (np.float32, ["float32", "float[pyarrow]"])):
        widened = np.broadcast_to(np.isin(names, spellings), array.shape)
        if widened.any():
            array = array.copy()
            array[widened] = array[widened].astype(short).astype(str).astype(np.float64)
    return array


def _is_missing(element: object) -> bool:
    """None, and what is not plainly equal to itself: a NaN, or pandas' NA."""
    is_itself = element == element
    return element is None or not (isinstance(is_itself, bool | np.bool_) and is_itself)


def _with_gaps(array: NDArray[Any], gaps: Gaps) -> NDArray[Any]:
    if array.dtype.kind == "f":
        return np.where(gaps, array.dtype.type(np.nan), array)
    if array.dtype.kind in "biu" and max(-int(array.min()), int(array.max())) <= 2**53:
        return np.where(gaps, np.nan, array.astype(np.float64))
    return np.where(gaps, "NaN", array.astype(str))


def _saved(array: NDArray[Any]) -> bytes:
    file = io.BytesIO()
    np.save(file, array, allow_pickle=False)
    return file.getvalue()
