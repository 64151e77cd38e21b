"""Each object has a repr, pickles and draws itself."""

import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import gridpick
from gridpick import Board, Problem, Puzzle

LINK = "https://puzz.link/p?starbattle/4/4/1/9481sg"
KINGS = Problem(np.array([[1, 1, 0], [1, 1, 1]], bool), piece="king")
OBJECTS = {
    "<Board 1x3, labels <b> &>": lambda: Board([["<b>", "&", "#"]], open=["<b>", "&"]),
    "<Board 2x3": lambda: KINGS.board,
    "Problem(<2x3 ndarray>, piece='king')": lambda: KINGS,
    "Problem(<1x2 Board>, any=True)": lambda: Problem(Board(["11"]), any=True),
    "<Optimum 2, proven>": KINGS.max,
    "<Optimum 0, proven>": KINGS.min,
    "<Optimum 2.5, proven>": lambda: Problem(weights=[[2.5, -1]], connected=True).max(),
    "<Optimum ": lambda: Problem(size=30, dominate="queen").min(time_limit=0.1),
    "<Count 8>": lambda: KINGS.count(details=True),
    "Heatmap([[2, 1, 0]": KINGS.heatmap,
    "<Choice of ": lambda: next(KINGS.list()),
    "[<Choice of ": lambda: KINGS.sample(3),
    "<Check invalid: ": lambda: KINGS.check([(0, 0), (0, 1)]),
    "<Puzzle star-battle 4x4>": lambda: Puzzle(LINK),
    "[<Puzzle queens 5x5>, ": lambda: gridpick.make("queens", 5, n=2),
    "<Finding unique>": lambda: Puzzle(LINK).solve(),
}


@pytest.mark.parametrize("start", OBJECTS)
def test_repr_pickle_and_picture(start):
    original = OBJECTS[start]()
    copy = pickle.loads(pickle.dumps(original))
    assert repr(original).startswith(start)
    assert (repr(copy), str(copy), copy._repr_svg_()) == (repr(original), str(original), original._repr_svg_())
    assert ElementTree.fromstring(copy._repr_svg_()).tag.endswith("svg")


def test_a_pickle_outlives_its_file(tmp_path):
    (tmp_path / "board").write_text("110\n111\n")
    pickled = pickle.dumps(Problem(tmp_path / "board", piece="king").max())
    (tmp_path / "board").unlink()
    assert pickle.loads(pickled).mask.tolist() == KINGS.max().mask.tolist()
