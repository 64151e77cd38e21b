"""Tiles and districts."""

import pickle

import numpy as np
import pytest
import rasterio

from gridpick import Problem


@pytest.mark.parametrize(
    ("tile", "count"),
    [
        ("dominoes", 3),
        (("dominoes", 3), 3),
        (["2x2", ("1x2", (None, 1))], 2),
        ({"2x2": 1, "1x1": None}, 2),
        ({"trominoes": {0, 2}}, 3),
    ],
)
def test_each_form_of_tile(tile, count):
    assert Problem(size=(2, 3), tile=tile, cells="all").count() == count


@pytest.mark.parametrize("tile", [3, ("dominoes",), [["dominoes", "x"]], {"dominoes": -1}, "domino"])
def test_a_bad_tile_is_named(tile):
    with pytest.raises((TypeError, ValueError), match="tile"):
        Problem(size=3, tile=tile)


def test_choices_differ_by_their_tiles():
    tilings = list(Problem(size=2, tile="dominoes", cells="all").list())
    assert len(set(tilings)) == 2
    assert tilings[0].cells == tilings[1].cells
    assert sorted(tiling.labels.tolist() for tiling in tilings) == [[[1, 1], [2, 2]], [[1, 2], [1, 2]]]
    assert pickle.loads(pickle.dumps(tilings[0])) == tilings[0]
    assert sorted(map(str, tilings)) == ["AA\nBB", "AB\nAB"]


def test_an_optimum_has_groups_and_labels():
    best = Problem(weights=[[5, 4, -9], [1, np.nan, 2]], tile="dominoes").max()
    assert (best.value, best.groups) == (9, [[(0, 0), (0, 1)]])
    assert best.labels.tolist() == [[1, 1, 0], [0, 0, 0]]
    assert best.mask.sum() == 2
    assert "<svg" in best.svg()


def test_a_plain_choice_has_no_groups():
    best = Problem(size=2, piece="king").max()
    assert best.groups == []
    assert best.labels.sum() == 1


def test_check_takes_every_form():
    problem = Problem(size=(3, 4), districts=3, district_cells=4)
    plan = problem.sample(seed=1)[0]
    for solution in (plan, plan.groups, plan.labels, str(plan), plan.raster(), plan.raster("tif"), problem.max()):
        assert problem.check(solution)
    assert [fault.rule for fault in problem.check(np.ones((3, 4), int)).faults] == ["districts", "district-cells"]


def test_districts_take_sums_and_a_majority():
    votes, people = [[1, 1, 2], [1, 2, 2]], np.array([[3, 1, 1], [1, 1, 1]])
    problem = Problem(votes, districts=2, district_sum=(people, ("37.5%", "62.5%")), majority=1, quiet=True)
    assert problem.count(by_size=True) == {1: 6}
    assert Problem(size=4, district_cells=4, perimeter_cost=1).min().perimeter == 32


def test_a_heatmap_counts_the_tilings_that_cover_a_cell():
    assert Problem(size=(1, 3), tile="dominoes").heatmap().tolist() == [[1, 2, 1]]
    with pytest.raises(ValueError, match="no meaning"):
        Problem(size=2, districts=2).heatmap()


def test_gdal_reads_the_numbers_of_many_groups():
    best = Problem(size=30, tile="dominoes").max()
    with pytest.warns(rasterio.errors.NotGeoreferencedWarning), rasterio.MemoryFile(best.raster("tif")).open() as saved:
        assert np.array_equal(saved.read(1), best.labels)
    assert best.labels.max() == 450
