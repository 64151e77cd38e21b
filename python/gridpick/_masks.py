"""Packs an array of 0s and 1s into the bits that the library reads: rows of bytes, lowest bit first."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# So many elements stay in the cache between being converted and being checked.
_BLOCK = 1 << 15


def packed(array: NDArray[Any]) -> NDArray[np.uint8] | None:
    """None if an element is neither 0 nor 1."""
    is_by_columns = abs(array.strides[0]) < abs(array.strides[1])
    lines = _booleans(array.T if is_by_columns else array)
    if lines is None:
        return None
    return _packed_downwards(lines).T if is_by_columns else np.packbits(lines, axis=1, bitorder="little")


def _booleans(array: NDArray[Any]) -> NDArray[np.bool_] | None:
    if array.dtype.kind not in "iuf":
        return array if array.dtype == bool else None
    ones, step = np.empty(array.shape, bool), max(_BLOCK // array.shape[1], 1)
    for start in range(0, len(array), step):
        block = array[start : start + step]
        found = np.equal(block, 1, out=ones[start : start + step])
        if np.count_nonzero(found) + np.count_nonzero(block == 0) != block.size:
            return None
    return ones


def _packed_downwards(lines: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """`np.packbits` along the slow axis takes many times as long."""
    bits = np.zeros((-(-len(lines) // 8), lines.shape[1]), np.uint8)
    for bit in range(8):
        eighth = lines[bit::8].view(np.uint8)
        bits[: len(eighth)] |= eighth * np.uint8(1 << bit)
    return bits
