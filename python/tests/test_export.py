"""HiGHS finds our optimum in the exported model, which tests the encoding against an independent solver."""

from collections import Counter

import highspy
import numpy as np
import pytest

from gridpick import Problem

PIECES = ["king", "knight", "queen", "bishop", "rook", "wazir", "closer:2"]
PATTERNS = ["@@/@@", "@@@", "ooo", "@o/o@", "x@x"]


def keywords_of(draw):
    shape = tuple(int(side) for side in draw.integers(2, 6, size=2))

    def pick(values):
        return values[draw.integers(len(values))]

    def cell():
        return tuple(int(at) for at in draw.integers(shape))

    board, required = draw.choice(list("AB.0#"), size=shape, p=[0.3, 0.3, 0.25, 0.1, 0.05]), cell()
    board[required] = "A"
    rules = {
        "piece": pick(PIECES),
        "connected": pick(["edges", "corners"]),
        "dominate": pick(PIECES),
        "totally_dominate": pick(PIECES),
        "rest_connected": pick(["edges", "corners"]),
        "avoid": pick(PATTERNS),
    }
    constraints = {
        pick(["torus", "cylinder"]): True,
        "cells": (int(draw.integers(4)), int(draw.integers(4, 12))),
        pick(["at_least", "at_most", "exactly"]): {"A": int(draw.integers(1, 3))},
        "each_label": (0, 3),
        "each_row": pick([(0, 2), (1, None)]),
        "each_col": pick([(0, 2), (1, None)]),
        "among": ([cell(), cell(), cell()], (1, 2)),
        "require": [required],
        "forbid": [cell()],
        "sum": (draw.integers(-20, 60, size=shape) / 10, (0.5, 9.9)),
        "perimeter": (int(draw.integers(8)), int(draw.integers(8, 20))),
    }
    keywords = {key: value for key, value in rules.items() if draw.random() < 0.27}
    keywords |= {key: value for key, value in constraints.items() if draw.random() < 0.2}
    if draw.random() < 0.5:
        keywords["weights"] = draw.integers(-500, 900, size=shape) / 100
    return {"board": board, "any": True, "quiet": True, **keywords}


def objective_of(draw, keywords):
    shape, layers = keywords["board"].shape, draw.integers(1, 4)
    objective = {"perimeter_cost": draw.integers(30) / 10} if draw.random() < 0.5 else {}
    if "weights" not in keywords and draw.random() < 0.7:
        return objective | {"shortfall": (draw.integers(0, 50, size=(layers, *shape)) / 10, f"{draw.integers(120)}%")}
    return objective | ({"cover": PIECES[draw.integers(len(PIECES))]} if draw.random() < 0.6 else {})


def counted_rules_of(draw, keywords):
    def pick(values):
        return values[draw.integers(len(values))]

    def counts():
        return pick([1, 2, (None, 2), (1, 3), (2, None), {0, 2}, {1, 3}, {(0, 1), (4, None)}])

    shape, wraps = keywords["board"].shape, "torus" in keywords or "cylinder" in keywords
    cells = [tuple(cell) for cell in np.argwhere(draw.random(shape) < 0.7)]
    rules = {
        "neighbours": {pick(PIECES): counts()},
        "rest_neighbours": {pick(PIECES): counts()},
        "symmetric": pick(["half-turn", "mirror", "flip"]),
        "among": (cells[::2], cells[1::2], counts()),
        "cells": {2, 4, (7, 9)},
        "perimeter": {4, 8, (14, 18)},
        pick(["regions", "rest_regions"]): 1,
    }
    for keyword, lines in zip(() if wraps else ("row_runs", "col_runs"), shape, strict=False):
        rules[keyword] = [pick([None, None, [1], [2], [1, 1]]) for _ in range(lines)]
    kept = {key: keywords[key] for key in keywords.keys() & {"board", "any", "quiet", "weights", "torus", "cylinder"}}
    return kept | {key: value for key, value in rules.items() if draw.random() < 0.25}


def tiles_of(draw, keywords):
    shapes = draw.choice(["dominoes", "trominoes", "2x2", "@.@", "squares"], size=2, replace=False)
    copies = [None, None, 1, (None, 2), {0, 2}]
    tile = {str(shape): copies[draw.integers(len(copies))] for shape in shapes}
    return keywords | {"tile": tile, "turns": str(draw.choice(["all", "rotate", "none"]))}


def solved_by_highs(text, path):
    path.write_text(text)
    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("mip_rel_gap", 0)
    assert highs.readModel(str(path)) == highspy.HighsStatus.kOk
    highs.run()
    if highs.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
        return None, None
    assert highs.getModelStatus() == highspy.HighsModelStatus.kOptimal
    values = zip(highs.getLp().col_names_, highs.getSolution().col_value, strict=True)
    chosen = [name.split("_")[1:] for name, value in values if name.startswith("x_") and value > 0.5]
    return highs.getObjectiveValue(), [(int(row) - 1, int(col) - 1) for row, col in chosen]


def test_highs_finds_our_optimum(tmp_path):
    feasible = Counter()
    for seed in range(900):
        keywords = keywords_of(draw := np.random.default_rng(seed))
        keywords |= objective_of(draw, keywords) if 300 <= seed < 600 else {}
        keywords = counted_rules_of(draw, keywords) if seed >= 600 else keywords
        problem = Problem(**keywords)
        question = "min" if seed % 2 or "shortfall" in keywords else "max"
        ours = getattr(problem, question)().value
        theirs, cells = solved_by_highs(problem.export(question), tmp_path / "model.lp")
        assert theirs == (None if ours is None else pytest.approx(ours, abs=1e-4)), seed
        if ours is not None:
            assert problem.check(cells), seed
            feasible.update(keywords.keys())
    assert len(feasible) == 34
    assert min(feasible.values()) >= 5


def test_highs_finds_our_best_tiling(tmp_path):
    feasible = 0
    for seed in range(200):
        draw = np.random.default_rng(seed)
        problem = Problem(**tiles_of(draw, keywords_of(draw)))
        question = "min" if seed % 2 else "max"
        ours = getattr(problem, question)().value
        theirs, _ = solved_by_highs(problem.export(question), tmp_path / "model.lp")
        assert theirs == (None if ours is None else pytest.approx(ours, abs=1e-4)), seed
        feasible += ours is not None
    assert feasible > 30


def test_the_command_exports_the_same(command):
    exported = command("min", "--dominate", "king", "--connected", "--size", 3, "--export", "lp").stdout
    assert exported == Problem(size=3, dominate="king", connected=True).export("min")


def test_another_optimum_has_no_linear_form():
    with pytest.raises(ValueError, match="no linear form"):
        Problem(size=3, piece="king", cells="max").export("min")


def test_several_regions_are_refused_by_name():
    with pytest.raises(ValueError, match="rest_region_cells= has no linear form"):
        Problem(size=4, rest_region_cells=(3, 5)).export("max")
