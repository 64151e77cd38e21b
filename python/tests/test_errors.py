import re

import numpy as np
import pytest

import gridpick
from _gridpick import native
from gridpick import Problem
from gridpick._work import finished


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"size": 3, "piece": "bishp"}, "piece: unknown piece 'bishp'; did you mean 'bishop'?"),
        ({"size": 3, "any": False}, "give piece=, connected=,"),
        ({}, "ask for an open board with size=8"),
        ({"board": "1?"}, "board: line 1, column 2"),
        ({"board": "1?"}, "open='?', holes='?' or walls='?'"),
        ({"board": "board.txt"}, "pathlib.Path('board.txt')"),
        ({"board": 8}, "board takes an array of 2 dimensions"),
        ({"board": []}, "board takes an array of 2 dimensions"),
        ({"board": np.ones((2, 2, 2))}, "one layer is needed here, and there are 2"),
        ({"board": np.ones((2, 2, 2, 2))}, "not <2x2x2x2 ndarray>"),
        ({"board": [[1, 1], [1]]}, "not equally long"),
        ({"board": [[1j]]}, "not complex128"),
        ({"board": "11", "size": 2}, "a board, and a size too"),
        ({"size": 2, "walls": "x"}, "size= cannot be used with walls="),
        ({"board": gridpick.Board("11"), "walls": "x"}, "walls= says how to read a board"),
        ({"size": -1}, "size takes a whole number"),
        ({"size": 2.0}, "size takes a whole number"),
        ({"size": 10**30}, "size must be less than"),
        ({"size": 10**5}, "size: "),
        ({"size": 2, "cells": True}, "cells takes a whole number"),
        ({"size": 2, "cells": (3, 1)}, "cells: the range is written backwards"),
        ({"size": 2, "cells": "most"}, "'n' or 'all' or 'max' or 'min'"),
        ({"size": 2, "connected": "yes"}, "'edges' or 'corners'"),
        ({"size": 2, "torus": "no"}, "True or False"),
        ({"size": 2, "require": (2, 0)}, "(2, 0)"),
        ({"size": 2, "require": (-1, 0)}, "require takes a cell"),
        ({"size": 2, "forbid": np.ones((1, 2), bool)}, "the mask has shape (1, 2), and the board (2, 2)"),
        ({"size": 2, "forbid": np.eye(3, dtype=int)}, "a mask of type bool"),
        ({"size": 2, "forbid": np.eye(2, dtype=int)}, "could be a mask or cells"),
        ({"size": 2, "forbid": np.ones((3, 3), bool)}, "the mask has shape"),
        ({"size": 3, "require": np.where(np.eye(3, k=1))}, "np.where"),
        ({"size": 2, "each_row": {0: 2, 1: 2}}, "one for each line"),
        ({"size": 2, "piece": "leaper:0,0"}, "a leap of 0,0"),
        ({"size": 1, "sum": [([[1]], 1), ([[1, 2]], 1)]}, "sum[1]: "),
        ({"board": [[1], [1]], "skip_lines": 1}, "slice an array"),
        ({"size": 2, "at_least": "S=4"}, "a dict"),
        ({"size": 2, "each_row": [1, 1, 1]}, "rows"),
        ({"size": 2, "among": [(0, 0), (0, 1), (1, 1)]}, "among takes a cell"),
        ({"size": 2, "sum": (np.ones((2, 2)), np.nan)}, "sum: 'nan' is no number"),
        ({"size": 2, "weights": np.ones((3, 3))}, "weights: "),
        ({"size": 2, "weights": [[1, 1], [1, np.inf]]}, "(1, 1)"),
        ({"size": 2, "optimal": "max"}, "weights="),
        ({"board": "\ud800"}, "surrogates"),
    ],
)
def test_bad_input_is_a_value_error_in_terms_of_keywords(keywords, message):
    with pytest.raises(ValueError, match=re.escape(message)) as raised:
        Problem(**{"any": True, **keywords})
    assert "--" not in str(raised.value)


@pytest.mark.parametrize(
    "options",
    [
        *({"time_limit": limit} for limit in (-1, np.nan, "1")),
        *({"part": part} for part in ((0, 2), (3, 2), "1/2")),
        *({"method": method} for method in ("all", "swep", 1)),
        {"threads": 0},
        {"memory_limit": "lots"},
        {"modulo": 1},
        {"progress": 3},
    ],
)
def test_bad_options(options):
    with pytest.raises(ValueError):
        Problem(size=2, any=True).count(**options)


def test_each_stop_has_its_kind():
    regions = Problem(size=18, connected=True)
    with pytest.raises(TimeoutError):
        regions.count(time_limit=0.05)
    with pytest.raises(MemoryError):
        regions.count(memory_limit="1K", method="sweep")
    with pytest.raises(gridpick.HopelessError):
        Problem(size=60, piece="queen", cells=60).count()
    with pytest.raises(gridpick.UnsupportedError):
        regions.count(method="matching")
    with pytest.raises(TypeError, match="rules go to Problem"):
        regions.count(cells=3)


def test_a_stopped_optimum_is_marked():
    best = Problem(size=30, dominate="queen").min(time_limit=0.2)
    assert not best.proven
    assert isinstance(best.stopped, TimeoutError)
    assert "unproven" in repr(best)


def test_notes_are_warnings_from_the_callers_line():
    with pytest.warns(gridpick.Note, match="see case_sensitive=True") as notes:
        Problem(["sS"], any=True, at_least={"s": 1})
    assert notes[0].filename == __file__
    Problem(["sS"], any=True, quiet=True)


def test_cells_count_from_0_and_the_users_text_stays_as_it_is():
    faults = (
        Problem(size=(2, 100), piece="rook", each_row=1, among=([(1, 1), (1, 2)], 1)).check([(0, 2), (0, 99)]).faults
    )
    assert [fault.message for fault in faults] == [
        "the pieces at (0, 2) and (0, 99) attack each other",
        "row 0 has 2 chosen, and needs exactly 1",
        "row 1 has 0 chosen, and needs exactly 1",
        "the set (1, 1) (1, 2) has 0 chosen, and needs exactly 1",
    ]
    with pytest.raises(
        ValueError, match=re.escape("'leaper:1,2 --x row 4' needs two whole numbers of at most 1,000,000")
    ):
        Problem(size=2, piece="leaper:1,2 --x row 4")
    with pytest.raises(ValueError, match=re.escape("give size=(2, 1) for one column")):
        Problem(weights="12\n34", any=True)


def test_a_panic_spares_the_interpreter():
    with pytest.raises(RuntimeError, match="bug in gridpick.*on purpose"):
        finished(native.fail_on_purpose())
    assert Problem(size=2, any=True).count() == 16


def test_a_solution_that_is_not_utf_8_names_the_encoding(tmp_path):
    problem, drawing = Problem(["가나"], any=True, quiet=True), "@나".encode("euc-kr")
    (path := tmp_path / "solution.txt").write_bytes(drawing)
    for solution in (drawing, path):
        with pytest.raises(ValueError, match="encoding='euc-kr'"):
            problem.check(solution)
        assert problem.check(solution, encoding="euc-kr")


@pytest.mark.parametrize("keyword", ["board", "weights", "require"])
def test_a_view_past_the_limits_is_refused_before_it_is_copied(keyword):
    view = np.broadcast_to(np.array(1.5 if keyword == "weights" else True), (900_000, 900_000))
    with pytest.raises(ValueError, match="past the limit"):
        Problem(any=True, **{keyword: view})
