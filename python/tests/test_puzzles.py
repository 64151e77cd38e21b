import pickle

import numpy as np
import pytest

import gridpick
from gridpick import Problem, Puzzle


@pytest.mark.parametrize(("genre", "name"), [("queens", "queens"), ("minesweeper", "mines"), ("akari", "akari-slip")])
def test_a_puzzle_agrees_with_the_command(command, root, genre, name):
    file = root / f"examples/puzzles/{name}.txt"
    puzzle = pickle.loads(pickle.dumps(Puzzle(file, genre)))
    finding = puzzle.solve()
    assert finding.verdict == command("puzzle", genre, file).stdout.split()[0]
    assert all(Problem(puzzle).check(solution) for solution in finding.solutions)
    assert min(Problem(file, puzzle=genre, quiet=True).count(), 2) == len(finding.solutions)


def test_made_levels_are_unique_and_follow_their_seed():
    puzzles = gridpick.make("star-battle", 9, stars=2, difficulty="hard", n=2)
    assert puzzles == gridpick.make("star-battle", 9, stars=2, difficulty="hard", n=2, seed=puzzles.seed)
    assert gridpick.read_puzzles("\n".join(puzzle.link() for puzzle in puzzles), "star-battle")[1].solve().unique
    assert [Problem(puzzle).count() for puzzle in puzzles] == [1, 1]
    assert gridpick.make("queens", 4)[0].solve().unique


def test_rooms_may_be_an_array():
    finding = Puzzle(np.repeat(np.arange(5), 5).reshape(5, 5), "queens").solve()
    assert finding.verdict == "many"
    assert set(finding.differences) == set(finding.solutions[0]) ^ set(finding.solutions[1])


def test_a_conflict_names_cells_from_0():
    finding = Puzzle(["2 2", "4 -", "- -"], "akari").solve()
    assert (finding.verdict, finding.culprits) == ("none", [("the clue at (0, 0)", [(0, 0)])])


def test_bad_puzzles():
    with pytest.raises(ValueError, match="unknown genre 'akary'"):
        Puzzle("..", "akary")
    with pytest.raises(ValueError, match="an array can only give the rooms"):
        Puzzle([[1, 2], [2, 1]], "hitori")
    with pytest.raises(ValueError, match="read_puzzles"):
        Puzzle("https://puzz.link/p?starbattle/4/4/1/9481sg\n" * 2)
    with pytest.raises(ValueError):
        gridpick.make("queens", 3)
