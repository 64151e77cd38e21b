"""Turns a grid, in whatever form the user holds it, into a file that the library reads."""

import io
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._values import refusal

Grid: TypeAlias = ArrayLike | str | bytes | os.PathLike[str]

_FILE_NAME = re.compile(r"[^\n]*\w\.(txt|csv|tsv|asc|npy|json|dat|in)", re.IGNORECASE)
_WANTED = "an array of 2 dimensions, a list of rows, a string that holds the rows, or a pathlib.Path"


@dataclass
class File:
    content: bytes
    # What the form says of it. The user's own keywords are added to these.
    spelling: dict[str, Any] = field(default_factory=dict)
    # A string has no encoding to name.
    is_decoded: bool = False


def file_of(keyword: str, grid: Any, *, is_board: bool = False) -> File:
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
    array, gaps = _array_and_gaps(keyword, grid)
    if gaps.any():
        return File(_saved(_with_gaps(array, gaps)), {"holes": ["NaN"]})
    if is_board and _is_mask(array):
        return File(_packed(array), {"mask": array.shape})
    return File(_saved(array))


def _array_and_gaps(keyword: str, grid: Any) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """The elements, in a type that the library reads, and where one is missing."""
    try:
        array, gaps = np.asarray(grid), np.asarray(np.ma.getmask(grid) if np.ma.isMA(grid) else False)
    except ValueError:
        raise ValueError(f"{keyword}: the rows are not equally long") from None
    if array.ndim != 2 or array.size == 0:
        raise refusal(keyword, _WANTED, grid)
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


def _with_gaps(array: NDArray[Any], gaps: NDArray[np.bool_]) -> NDArray[Any]:
    if array.dtype.kind == "f":
        return np.where(gaps, array.dtype.type(np.nan), array)
    if array.dtype.kind in "biu" and max(-int(array.min()), int(array.max())) <= 2**53:
        return np.where(gaps, np.nan, array.astype(np.float64))
    return np.where(gaps, "NaN", array.astype(str))


def _is_mask(array: NDArray[Any]) -> bool:
    if array.dtype.kind in "iu":
        return int(np.bitwise_or.reduce(array, axis=None)) in (0, 1)
    return array.dtype == bool or (array.dtype.kind == "f" and bool(((array == 0) | (array == 1)).all()))


def _packed(mask: NDArray[Any]) -> bytes:
    return np.packbits(mask.astype(bool, copy=False), axis=1, bitorder="little").tobytes()


def _saved(array: NDArray[Any]) -> bytes:
    file = io.BytesIO()
    np.save(file, array, allow_pickle=False)
    return file.getvalue()
