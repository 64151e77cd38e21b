"""The workloads, their answers, and the peers that apply to each."""

from dataclasses import dataclass

from harness import Measure


@dataclass
class Workload:
    name: str
    # A recipe for boards.py.
    board: str
    question: str
    # The output, or its start and end around '...'. None where only the lines are counted.
    answer: str | None
    # Tools of peers.py, with the model that they are given; or flags that force one of our own methods.
    peers: tuple[str, ...] = ()
    model: str = ""
    lines: int = 1
    # The count that a list, sample or heatmap is compared with.
    baseline: str = ""

    def is_right(self, run: Measure) -> bool:
        start, dots, end = (self.answer or "...").partition("...")
        matches = run.start.startswith(start) and run.start.endswith(end) if dots else run.start == start
        return matches and run.lines == self.lines


def open_board(side: int) -> str:
    return f"{side} {side} 1:10000 1"


def matching(name: str, board: str, piece: str, answer: int) -> Workload:
    return Workload(name, board, f"max --piece {piece}", str(answer), ("SciPy", "SciPy-flow", "igraph"), piece)


def regions(name: str, board: str, size: int, least: int, answer: int, peers: tuple[str, ...]) -> Workload:
    question = f"count --connected --cells {size} --at-least S={least}" if size else "count --connected"
    return Workload(name, board, question, str(answer), peers, f"regions {size} {least}")


def placements(name: str, board: str, piece: str, answer: str) -> Workload:
    return Workload(name, board, f"count --piece {piece}", answer, ("Graphillion", "Ganak"), piece)


def queens(name: str, board: str, answer: int) -> Workload:
    return Workload(name, board, "count --piece queen --cells 16", str(answer), ("--method backtrack",))


def most(name: str, board: str, piece: str, answers: dict[int, int]) -> list[Workload]:
    """One workload a seed. HiGHS runs on the first alone."""
    return [
        Workload(
            f"{name}/{seed}" if at else name,
            f"{board} {seed}",
            f"max --piece {piece}",
            str(answer),
            ("CP-SAT",) if at else ("CP-SAT", "HiGHS"),
            piece,
        )
        for at, (seed, answer) in enumerate(answers.items())
    ]


def guards(name: str, board: str, piece: str, answer: int) -> Workload:
    return Workload(name, board, f"min --dominate {piece}", str(answer), ("CP-SAT", "clingo"), f"guards {piece}")


def heaviest(name: str, weights: str, piece: str, answer: int, peers: tuple[str, ...], size: int = 0) -> Workload:
    question = f"max --piece {piece} {f'--cells {size} ' * bool(size)}--weights"
    return Workload(name, f"weights {weights}", question, str(answer), peers, f"weights {piece} {size}")


def best_region(name: str, weights: str, answer: int, question: str = "max") -> Workload:
    return Workload(name, f"weights {weights}", f"{question} --connected --weights", str(answer))


def showing(name: str, board: str, verb: str, rule: str, lines: int) -> Workload:
    return Workload(name, board, f"{verb} {rule}", None, lines=lines, baseline=f"count {rule}")


CLASS = "2000 2000 S:4000,Y:6000 7"
SAMPLE = "sample -n 1000 --seed 1 --format json"
SITES = "--require 1,1 --require 15,15 --require 1,15 --require 12,3"
TEXTBOOK = ("--method subsets", "--method grow")

UNWEIGHTED = [
    matching("bishops-dense", "10000 10000 1:5000,0:5000 1 spaced", "bishop", 19990),
    matching("bishops-sparse", "10000 10000 1:5,0:9995 2 spaced", "bishop", 14032),
    matching("bishops-walls", "2000 2000 .:8000,#:2000 3", "bishop", 594744),
    matching("knights-holes", "1000 1000 1:6000,0:4000 4", "knight", 302913),
    regions("regions-7", CLASS, 7, 4, 881737739, TEXTBOOK),
    regions("regions-12", "100 100 S:4000,Y:6000 8", 12, 7, 689176115, TEXTBOOK),
    regions("regions-half", "10 10 S:4500,Y:5500 9", 50, 26, 20222344859172937425645, ("Graphillion",)),
    regions(
        "regions-all", open_board(14), 0, 0, 56100027926573374915979356524922973678181087967430357, ("Graphillion",)
    ),
    placements("kings-all", open_board(28), "king", "4180768090...6561667772"),
    placements("knights-all", open_board(14), "knight", "45480806737377995771543610802659"),
    placements("bishops-all", "24 24 1:7000,0:3000 10", "bishop", "117012319103745881846112728516323"),
    queens("queens-16", open_board(16), 14772512),
    queens("queens-holes", "16 16 1:8500,0:1500 11", 978121),
    *most("kings-max", "60 60 1:8000,0:2000", "king", {5: 845, 1: 849, 2: 849, 3: 847, 4: 850}),
    *most("kings-max-dense", "60 60 1:9500,0:500", "king", {5: 896, 1: 899, 2: 899, 3: 896, 4: 898}),
    *most("queens-max", "20 20 .:8500,#:1500", "queen", {6: 48, 1: 51, 2: 43, 3: 49, 4: 46}),
    *most("queens-max-24", "24 24 .:8500,#:1500", "queen", {6: 62, 1: 63, 2: 64, 3: 70, 4: 65}),
    guards("guards-wazirs", open_board(12), "wazir", 35),
    guards("guards-kings", "30 30 .:8000,0:2000 1", "king", 110),
    guards("guards-queens", open_board(10), "queen", 5),
    guards("guards-queens-walls", "20 20 .:8000,#:2000 1", "queen", 23),
    Workload(
        "guards-connected",
        open_board(8),
        "min --connected --dominate wazir",
        "26",
        ("clingo",),
        "guards wazir connected",
    ),
    showing("list-queens-14", open_board(14), "list --format json", "--piece queen --cells 14", 365596),
    showing("sample-regions-12x12", open_board(12), SAMPLE, "--connected", 1000),
    showing("heatmap-regions-12x12", open_board(12), "heatmap", "--connected", 12),
    showing("sample-kings-20x20", open_board(20), SAMPLE, "--piece king", 1000),
    showing("heatmap-kings-20x20", open_board(20), "heatmap", "--piece king", 20),
    showing("heatmap-regions-7", CLASS, "heatmap", "--connected --cells 7 --at-least S=4", 2000),
]
WEIGHTED = [
    heaviest("weights-kings", "100 100 1 100 1", "king", 159525, ("CP-SAT",)),
    heaviest("weights-queens", "20 20 1 100 1", "queen", 1704, ("CP-SAT",)),
    heaviest("weights-spaced", "40 40 1 100 1 2", "closer:4", 44508, ("CP-SAT",), size=30),
    heaviest("weights-bishops", "200 200 1 100 1", "bishop", 35841, ("SciPy",)),
    heaviest("weights-bishops-2000", "2000 2000 1 100 1", "bishop", 387664, ("SciPy",)),
    heaviest("weights-knights", "100 100 1 100 1", "knight", 253471, ("CP-SAT", "SciPy-flow")),
    heaviest("weights-knights-1000", "1000 1000 1 100 1", "knight", 25271153, ("SciPy-flow",)),
    best_region("weights-region-30", "30 30 -100 60 1", 9101),
    best_region("weights-region-60", "60 60 -100 60 1", 34307),
    best_region("weights-landscape", "200 200 -100 90 1 2", 2407795),
    best_region("weights-strip", "1000 9 -100 80 1", 140242),
    best_region("weights-region-of-12", "20 20 1 100 1", 1038, "max --cells 12"),
    best_region("weights-corridor", "15 15 1 100 1", 1553, f"min {SITES}"),
]
# The tables of docs/performance.md, by their markers.
TABLES = {"race": UNWEIGHTED, "weights": WEIGHTED}
