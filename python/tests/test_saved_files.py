"""Grids as GDAL, pandas and NumPy save them are read as they were meant, or refused by name."""

import csv
import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest
import rasterio
from rasterio.transform import Affine

from gridpick import Problem

PLACE = Affine(30, 0, 500_000, 0, -30, 4_100_000)
MARKS = [-9999, -32768, -1e3, -999.9, 1e20, -3.4028234663852886e38, np.nan, -np.inf, np.inf]


def grid_of(draw):
    """Numbers of at most 7 digits, which a 32-bit float holds, and the places where there is none."""
    shape = draw.integers(3, 7, size=2)
    reach, scale = draw.choice([3, 50, 5000]), draw.choice([1, 1, 10, 1000])
    numbers = draw.integers(draw.choice([0, -reach]), reach, size=shape) / scale
    gaps = draw.random(shape) < draw.choice([0, 0.15])
    # A last row or column with no number cannot be told from stray separators.
    gaps[-1, -1] = False
    return numbers, gaps, scale == 1


def with_gdal(draw, path, numbers, gaps, is_whole):
    dtype = draw.choice(["int16", "int32"] if is_whole and draw.random() < 0.5 else ["float32", "float64"])
    mark = draw.choice(MARKS[:2] if "int" in dtype else MARKS)
    options = [{}, {}, {"DECIMAL_PRECISION": 3}, {"SIGNIFICANT_DIGITS": 7}][draw.integers(4)]
    rows, cols = numbers.shape
    profile = {"width": cols, "height": rows, "count": 1, "dtype": dtype, "nodata": mark, "transform": PLACE}
    with rasterio.open(path, "w", driver="AAIGrid", **profile, **options) as raster:
        raster.write(np.where(gaps, mark, numbers).astype(dtype), 1)
    return {}


def with_pandas(draw, path, numbers, gaps, is_whole):
    frame = pd.DataFrame(np.where(gaps, np.nan, numbers))
    if is_whole and draw.random() < 0.7:
        frame = frame.astype("Int64")
    if draw.random() < 0.3:
        frame.columns = ["west", "mid", "east", "far", "coast", "sea"][: frame.shape[1]]
    if draw.random() < 0.2:
        frame.index = ["hill", "dale", "moor", "fen", "wood", "heath"][: frame.shape[0]]
    elif draw.random() < 0.15:
        frame.index = 4_100_015.0 - 30 * frame.index
        frame.columns = 500_015.0 + 30 * np.arange(frame.shape[1])
    top, side = (bool(it) for it in draw.random(2) < 0.6)
    top |= frame.index.dtype.kind == "f"
    side |= frame.index.dtype.kind == "f"
    separator, mark = [(",", "."), (",", "."), (";", ","), (";", "."), ("\t", "."), ("\t", ",")][draw.integers(6)]
    frame.to_csv(
        path,
        header=top,
        index=side,
        sep=separator,
        decimal=mark,
        na_rep=draw.choice(["", "NA", "NaN"]),
        quoting=int(draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC])),
        encoding=str(draw.choice(["utf-8", "utf-8-sig", "utf-16"])),
        lineterminator=draw.choice(["\n", "\r\n"]),
    )
    return {"headings": ["none", "top", "side", "both"][top + 2 * side], "decimal": "point" if mark == "." else "comma"}


def with_numpy(draw, path, numbers, gaps, is_whole):
    mark = draw.choice([np.nan, np.nan, -3.4028234663852886e38])
    array = np.where(gaps, mark, numbers).astype(draw.choice(["float32", "float64"]))
    if draw.random() < 0.3:
        with path.open("wb") as file:
            np.save(file, np.asfortranarray(array) if draw.random() < 0.5 else array)
    else:
        style = draw.choice(["%.18e", "%g", "%.3f", "%10.4f", "%s"])
        header = draw.choice(["", "", "prices in euros"])
        np.savetxt(path, array, fmt=style, delimiter=draw.choice([" ", ",", "\t"]), header=header)
    return {"headings": "none", "decimal": "point", "no_data": float(mark)}


def numbers_in(path, **reading):
    cells = Problem(weights=path, any=True, cells=1, quiet=True, **reading)
    numbers = np.full(cells.shape, np.nan)
    for choice in cells.list():
        numbers[choice[0]] = choice.weight
    return numbers


@pytest.mark.parametrize("save", [with_gdal, with_pandas, with_numpy])
def test_a_saved_grid_is_read_rightly_or_refused_by_name(save, tmp_path):
    outcomes = Counter()
    for seed in range(300):
        draw, path = np.random.default_rng(seed), tmp_path / f"{seed}.asc"
        numbers, gaps, is_whole = grid_of(draw)
        truths, reading = save(draw, path, numbers, gaps, is_whole), {}
        while True:
            try:
                read = numbers_in(path, **reading)
                break
            except ValueError as error:
                named = [key for key in re.findall(r"(\w+)=", str(error)) if key in truths and key not in reading]
                assert named, (seed, error)
                reading[named[0]] = truths[named[0]]
        np.testing.assert_array_equal(read, np.where(gaps, np.nan, numbers), err_msg=f"seed {seed}")
        outcomes[bool(reading)] += 1
    assert outcomes[False] > 2 * outcomes[True]


def test_gdal_reads_what_is_written(tmp_path):
    source, saved = tmp_path / "source.asc", tmp_path / "saved.asc"
    numbers = np.ones((6, 6), "float32")
    numbers[0, :2] = -1, 1e20
    profile = {"width": 6, "height": 6, "count": 1, "dtype": "float32", "nodata": 1e20, "transform": PLACE}
    with rasterio.open(source, "w", driver="AAIGrid", **profile) as raster:
        raster.write(numbers, 1)

    def read_back(text):
        saved.write_text(text)
        with rasterio.open(saved) as raster:
            assert raster.transform == PLACE
            return raster.read(1, masked=True).tolist()

    problem = Problem(weights=source, any=True, quiet=True)
    assert read_back(problem.max().choice.raster()) == [[0, None, 1, 1, 1, 1]] + [[1] * 6] * 5
    for cells in (3, (None, 30)):
        heat = Problem(weights=source, any=True, cells=cells, quiet=True).heatmap()
        count = int(heat[0, 0])
        assert read_back(heat.raster()) == [[count, None] + [count] * 4] + [[count] * 6] * 5
    assert count > 2**31


def test_floats_of_32_bits_gain_no_digits(tmp_path):
    tenths, path = np.full((2, 5), 0.1, "float32"), tmp_path / "tenths.asc"
    with rasterio.open(path, "w", driver="AAIGrid", width=5, height=2, count=1, dtype="float32", transform=PLACE) as it:
        it.write(tenths, 1)
    mixed = pd.DataFrame(tenths).assign(more=np.float64(0.1)).drop(columns=4)
    for prices in (path, mixed, mixed.astype({0: "Float32"}), [tenths[0], [0.1] * 5]):
        assert Problem(size=(2, 5), any=True, sum=(prices, (None, 1))).max().value == 10
