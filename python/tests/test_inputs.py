"""Boards and weights in every form."""

import inspect
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from _gridpick import native
from gridpick import Board, Problem

MASK = np.random.default_rng(1).random((5, 70)) < 0.7
TYPES = ["?", "i1", "u1", ">i2", "i8", ">u8", "f2", "f4", ">f8", "g", "O"]
LAYOUTS = {
    "rows": np.ascontiguousarray,
    "columns": np.asfortranarray,
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "strided": lambda array: np.repeat(array, 3, axis=1)[:, ::3],
    "frame": lambda array: pd.DataFrame(array.tolist()),
    "lists": np.ndarray.tolist,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("kind", TYPES)
def test_any_type_and_layout(kind, layout):
    assert (Board(LAYOUTS[layout](MASK.astype(kind))).open == MASK).all()
    if kind != "?":
        numbers = np.arange(12).reshape(3, 4) * 7 % 11
        laid_out = LAYOUTS[layout](numbers.astype(kind))
        assert (Board(laid_out).labelled(7) == (numbers == 7)).all()
        assert Problem(weights=laid_out, any=True, cells=1).max().cells == [(0, 3)]


def test_text_in_any_form(tmp_path):
    (tmp_path / "board").write_bytes("2\n가#\n0나\n".encode("euc-kr"))
    forms = ["가#\n0나", ["가#", "0나"], ("가#\n", "0나\n"), [["가", "#"], [0, "나"]], "가#\n0나".encode()]
    forms += [np.array([["가", "#"], ["0", "나"]]), pd.DataFrame([["가", "#"], [None, "나"]]), tmp_path / "board"]
    for form in forms:
        board = Board(form, encoding=None if isinstance(form, bytes) else "euc-kr")
        assert board.labels == ["가", "나"]
        assert (board.open.tolist(), board.walls.tolist()) == ([[1, 0], [0, 1]], [[0, 1], [0, 0]])


def test_a_list_of_rows_has_no_size_line():
    assert Board(["1", "1"]).shape == (2, 1)


def test_a_mask_may_be_spelt_otherwise():
    assert (Board(MASK, walls=False).walls == ~MASK).all()
    assert (Board(MASK, holes=1, open=0).open == ~MASK).all()


@pytest.mark.parametrize(
    "weights",
    [
        np.ma.array([[4, 99, 3]], mask=[[0, 1, 0]]),
        np.ma.masked_greater(np.array([[4, 99, 3]], np.float32), 50),
        np.ma.array([[4, 2**62, 3]], mask=[[0, 1, 0]]),
        np.array([[4, np.nan, 3]]),
        [[4, None, 3]],
        [[4, pd.NA, 3]],
        [["4", np.nan, "3"]],
        list(np.ma.array([[4, 99, 3]], mask=[[0, 1, 0]])),
        [[Decimal(4), None, Decimal(3)]],
        pd.DataFrame([[4, pd.NA, 3]], dtype="Int64"),
        pd.DataFrame({"a": [4], "b": [np.nan], "c": [3.0]}),
    ],
)
def test_what_is_missing_is_a_hole(weights):
    assert Problem(weights=weights, connected=True).max().value == 4
    assert Board(weights).open.tolist() == [[True, False, True]]
    assert Problem(["101"], weights=weights, any=True).max().value == 7


@pytest.mark.parametrize("layout", ["rows", "columns", "strided"])
def test_a_masked_mask(layout):
    gaps = np.roll(MASK, 1)
    board = np.ma.array(LAYOUTS[layout](MASK), mask=np.asfortranarray(gaps))
    assert (Board(board).open == MASK & ~gaps).all()
    assert (Board(board, open=0).open == ~gaps).all()


def test_a_masked_cell_can_be_a_wall():
    assert Board(np.ma.array([[1, 1]], mask=[[0, 1]]), walls=np.nan).walls.tolist() == [[False, True]]


def test_a_value_for_no_data_is_matched_in_any_precision():
    weights = np.array([[1, np.finfo("f4").min]], "f4")
    assert Problem(weights=weights, holes=float(weights[0, 1]), any=True).min().value == 0


def test_a_board_serves_many_problems():
    board = Board(["1X1"], walls="X")
    assert Problem(board, piece="rook").max().value == 2
    assert Problem(Problem(board, piece="rook").board, connected=True).count() == 2
    assert Problem(board, piece="rook").check("@X@")


def test_a_mask_names_cells():
    row = np.array([[True, True], [False, False]])
    assert Problem(size=2, any=True, require=row).count() == 4
    assert Problem(size=2, any=True, forbid=row, among=(~row, 1)).count() == 2


def test_the_input_is_copied():
    mask = np.ones((2, 2), bool)
    problem = Problem(mask, any=True)
    mask[0] = False
    assert problem.count() == 16


def test_a_raster_keeps_its_place(root):
    habitat = root / "examples/rasters/habitat.asc"
    best = Problem(weights=habitat, connected=True, cells=3).max()
    assert best.choice.raster().split()[:10] == habitat.read_text().split()[:10]


def test_a_whole_mark_is_matched_in_an_array_of_short_floats(command, tmp_path):
    np.save(tmp_path / "weights.npy", weights := np.array([[1, 123456792]], "f4"))
    assert Problem(weights=weights, no_data=float(weights[0, 1]), any=True).max().value == 1
    assert command("max", "--any", "--weights", tmp_path / "weights.npy", "--no-data", 123456792).stdout == "1\n"


def test_the_keywords_are_the_fields_of_the_specification():
    assert inspect.signature(Problem).parameters.keys() == {*native.fields(), "quiet"}
