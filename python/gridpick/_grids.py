"""Turns a grid, in whatever form the user holds it, into a file that the library reads."""

import io
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._masks import packed
from ._values import refusal

Grid: TypeAlias = ArrayLike | str | bytes | os.PathLike[str]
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
    gaps = np.asarray(np.ma.getmask(grid) if np.ma.isMA(grid) else False)
    if is_board and (bits := packed(array)) is not None and not (gaps.any() and has_symbols):
        if (masked := packed(gaps) if gaps.shape else None) is not None:
            bits &= ~masked
        return File(bits.tobytes(), {"mask": array.shape})
    array, gaps = _readable(keyword, grid, array, gaps)
    return File(_saved(_with_gaps(array, gaps)), {"holes": ["NaN"]}) if gaps.any() else File(_saved(array))


def _array(keyword: str, grid: Any) -> NDArray[Any]:
    try:
        array = np.asarray(grid)
    except ValueError:
        raise ValueError(f"{keyword}: the rows are not equally long") from None
    if array.ndim != 2 or array.size == 0:
        raise refusal(keyword, _WANTED, grid)
    return array


def _readable(keyword: str, grid: Any, array: NDArray[Any], gaps: Gaps) -> tuple[NDArray[Any], Gaps]:
    """The elements in a type that the library reads, and all the places where one is missing."""
    if array.dtype.kind in "OT":
        objects = array.astype(object)
        if hasattr(grid, "isna"):
            objects[np.asarray(grid.isna())] = None
        gaps = gaps | np.equal(objects, np.array(None)) | (objects != objects)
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
