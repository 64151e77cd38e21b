"""Measures tiles and districts against their targets, into docs/performance.md: python3 benches/groups.py"""

import subprocess
import sys
from dataclasses import dataclass, field

import harness
from harness import GRIDPICK, Measure

CAP = 120


@dataclass
class Row:
    question: str
    # The start of the answer.
    answer: str
    # The most seconds, or with a yardstick the least ratio.
    target: float
    board: str = ""
    yardstick: str = ""
    its_command: list[str] = field(default_factory=list)


def best_of_three(command: list[str]) -> Measure:
    with open("/dev/null", "rb") as nothing:
        runs = [harness.measure(command, CAP, nothing)]
        runs += [harness.measure(command, CAP, nothing) for _ in range(2) if runs[0].cpu < 15]
    return min(runs, key=lambda run: run.cpu)


def ours(question: str, board: str) -> list[str]:
    return [GRIDPICK, *question.split(), *([harness.board(board)] if board else []), "--threads", "1", "--quiet"]


def dancing_links() -> str:
    program = harness.WORK / "dancing_links"
    source = harness.script("programs/dancing_links.rs")
    subprocess.run(["rustc", "--edition", "2024", "-C", "opt-level=3", "-o", program, source], check=True)
    return str(program)


def most_dominoes(board: str) -> Row:
    return Row("max --tile dominoes", "", 1, board, "The knights", ours("max --piece knight", board))


def rows() -> list[Row]:
    links = [dancing_links(), "6", "10"]
    return [
        Row("count --tile pentominoes=1 --cells all --size 6x10", "9356", 5, "", "Dancing links", links),
        Row("count --tile dominoes --cells all --size 20", "12699840112562358342", 1),
        Row("count --tile dominoes --cells all --size 10x1000 --modulo 1000000007", "789797918", 0.05),
        most_dominoes("1000 1000 1:6000,0:4000 4"),
        most_dominoes("1000 1000 1:9500,0:500 4"),
        Row("count --districts 7 --district-cells 7 --size 7", "158753814", 1),
        Row("count --districts 8 --district-cells 8 --size 8", "187497290034", 30),
        Row("sample -n 1000 --seed 1 --districts 7 --district-cells 7 --size 7", "A", 5),
    ]


def line(row: Row) -> str:
    run = best_of_three(ours(row.question, row.board))
    if run.stopped or not run.start.startswith(row.answer):
        sys.exit(f"{row.question} gave {run.start}: {run.notes}")
    name = f"`{row.question}`"
    if row.board:
        name += f" on 1000x1000 with {int(row.board.split()[2].split(':')[-1]) // 100}% holes"
    beside, target, is_met = "", f"{row.target:g} s", run.cpu <= row.target
    if row.yardstick:
        other = best_of_three(row.its_command)
        beside = f"{row.yardstick}: {other.cpu:.2f} s, so {other.cpu / run.cpu:.1f}x"
        target, is_met = f"{row.target:g}x", other.cpu >= row.target * run.cpu
    return f"| {name} | {run.cpu:.2f} s | {run.megabytes:.0f} MB | {beside} | {target}{'' if is_met else ', missed'} |"


def main() -> None:
    harness.prepare()
    lines = ["| Question | Time | Memory | Yardstick | Target |", "|---|--:|--:|---|---|", *map(line, rows())]
    print(*lines, sep="\n")
    harness.rewrite("groups", lines)


if __name__ == "__main__":
    main()
