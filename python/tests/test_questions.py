import copy
import itertools
from decimal import Decimal

import numpy as np
import pytest

import gridpick
from gridpick import Problem


def kings(mask):
    """Every placement, by trying every subset."""
    cells = [tuple(cell) for cell in np.argwhere(mask).tolist()]
    subsets = (list(subset) for size in range(len(cells) + 1) for subset in itertools.combinations(cells, size))
    return [
        subset
        for subset in subsets
        if all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 1 for a, b in itertools.combinations(subset, 2))
    ]


@pytest.mark.parametrize("seed", range(10))
def test_every_question_agrees_with_brute_force(seed):
    random = np.random.default_rng(seed)
    mask = random.random((3, 4) if seed % 2 else (4, 3)) < 0.8
    weights = random.integers(-5, 9, mask.shape)
    problem, choices = Problem(mask, piece="king"), kings(mask)
    assert problem.count() == len(choices)
    assert sorted(choice.cells for choice in problem.list()) == sorted(choices)
    assert all(choice.cells in choices for choice in problem.sample(5))
    assert problem.heatmap().tolist() == [
        [sum((row, col) in choice for choice in choices) for col in range(mask.shape[1])] for row in range(len(mask))
    ]
    most = problem.max()
    assert most.proven and most.cells in choices and most.value == most.bound == max(map(len, choices))
    weighed, totals = Problem(mask, piece="king", weights=weights), [sum(weights[c] for c in cs) for cs in choices]
    for best, total in [(weighed.max(), max(totals)), (weighed.min(), min(totals))]:
        assert best.value == weights[best.mask].sum() == best.choice.weight == total


def test_a_count_is_an_integer_of_any_size():
    count = Problem(size=(300, 300), any=True).count(details=True)
    assert count.total == 2**90000
    assert repr(count) == "<Count about 10**27092.7>"


def test_parts_and_residues():
    queens = Problem(size=9, piece="queen", cells=9, quiet=True)
    parts = [queens.count(part=(index, 3), details=True) for index in (1, 2, 3)]
    assert sum(map(int, parts)) == 352
    assert len({part.split for part in parts}) == 1
    assert queens.count(modulo=100) == 52


@pytest.mark.parametrize(("cols", "kind"), [(5, np.int64), (57, np.int64), (58, object), (64, object), (200, object)])
def test_a_heatmap_never_wraps(cols, kind):
    heat = Problem(size=(1, cols), any=True, forbid=[]).heatmap()
    assert heat.dtype == kind
    assert heat.tolist() == [[2 ** (cols - 1)] * cols]
    assert heat.sum() == cols * 2 ** (cols - 1)
    assert (heat.shares == 0.5).all()


def test_what_is_computed_from_a_heatmap_is_plain():
    heat = Problem(size=3, piece="king").heatmap()
    assert {type(it) for it in (heat + 1, heat[0], heat > 2, heat.sum(axis=0))} == {np.ndarray}
    assert heat.T._repr_svg_() is None
    assert copy.deepcopy(heat).total == heat.total
    assert not heat.flags.writeable


def test_weights_are_exact():
    best = Problem(weights=np.array([[0.1, 0.2, -5]], np.float32), connected=True).max()
    assert (best.value, best.exact) == (0.3, Decimal("0.3"))


def test_sums_are_reported():
    cost = [[1, 5], [2, 2]]
    best = Problem(weights=[[1, 9], [1, 1]], any=True, sum=[(cost, (None, 4)), (cost, (3, np.inf))]).max()
    assert (best.value, best.sums[0]) in [(2, 3), (2, 4)]


def test_no_choice():
    problem = Problem(size=3, piece="queen", cells=3)
    best = problem.max()
    assert (best.value, best.proven, best.cells, best.mask.any()) == (None, True, [], False)
    assert (problem.count(), list(problem.list()), problem.sample(2)) == (0, [], [])


def test_a_cover_is_checked():
    bishops = Problem(size=6, piece="bishop")
    best = bishops.max(certificate=True)
    assert len(best.cover) == 10
    assert "the cover proves that 10 is the most" in repr(bishops.check(best))


def test_a_solution_is_checked_in_any_form(tmp_path):
    rooks = Problem(size=(2, 3), piece="rook")
    (tmp_path / "solution").write_text("1 1\n2 3\n", encoding="utf-16")
    mask = np.array([[1, 0, 0], [0, 0, 1]], bool)
    for solution in ([(0, 0), (1, 2)], {(0, 0), (1, 2)}, mask, "@..\n..@", tmp_path / "solution", rooks.max().choice):
        assert rooks.check(solution)
    check = rooks.check([(0, 0), (0, 2), (5, 5)])
    assert not check
    assert {fault.rule: fault.cells for fault in check.faults} == {"attack": [(0, 0), (0, 2)], "not-open": [(5, 5)]}
    assert "(5, 5)" in check.faults[0].message


def test_a_race_has_the_engines_that_apply():
    laps = Problem(size=4, connected=True, cells=5).race("count")
    assert {"subsets", "grow", "sweep"} <= {lap.method for lap in laps} < set(gridpick.methods())
    assert len({lap.answer for lap in laps}) == 1
    assert repr(laps).startswith("method")
