"""Times the questions of tests/data/cliffs, on which a wrong choice of engine is ruinous: python3 benches/cliffs.py

A count is set beside the sweep, forced. Each figure is the least CPU time of three runs on one thread.
"""

import harness

CLIFFS = harness.ROOT / "tests" / "data" / "cliffs"


def seconds(command: list[str]) -> float:
    return min(harness.measure([harness.GRIDPICK, *command, "--threads", "1"], 10).cpu for _ in range(3))


def main() -> None:
    for line in (CLIFFS / "questions.tsv").read_text().splitlines():
        if line.startswith("#"):
            continue
        question, problem, board, _ = line.split("\t")
        command = [*question.split(), *problem.split(), *([] if board == "-" else [str(CLIFFS / board)])]
        beside = f"sweep {seconds([*command, '--method', 'sweep']):.2f} s" if question == "count" else ""
        print(f"{seconds(command):5.2f} s  {beside:14}{question} {problem} {board.strip('-')}", flush=True)


if __name__ == "__main__":
    harness.prepare()
    main()
