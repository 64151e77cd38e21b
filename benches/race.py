"""Runs every workload beside its peers, checks the answers, and rewrites the results in docs/performance.md.

python3 benches/race.py                   everything, in about twenty minutes
python3 benches/race.py --alone regions   gridpick alone, on the workloads whose names hold 'regions'
"""

import argparse
import json
import sys
from dataclasses import asdict

import harness
import report
from harness import Measure
from workloads import TABLES, Workload

ROUNDS = 5
# A contender gets no more rounds once it has used this many seconds.
PATIENCE = 4.0


def race(workload: Workload, alone: bool, cap: float) -> dict[str, Measure]:
    """The best run of each contender. They take turns, so that a busy spell hurts them alike."""
    board = harness.board(workload.board)
    own = [harness.GRIDPICK, *workload.question.split(), board, "--threads", "1", "--quiet"]
    commands = {"gridpick": own}
    for peer in [] if alone else workload.peers:
        if peer.startswith("--"):
            commands[f"gridpick {peer}"] = own + peer.split()
        else:
            commands[peer] = [sys.executable, harness.script("peers.py"), peer, board, *workload.model.split()]
    if workload.baseline:
        commands["its count"] = [harness.GRIDPICK, *workload.baseline.split(), board, "--threads", "1", "--quiet"]
    runs: dict[str, list[Measure]] = {name: [] for name in commands}
    for _ in range(ROUNDS):
        for name, command in commands.items():
            if sum(run.wall for run in runs[name]) < PATIENCE and not any(run.stopped for run in runs[name]):
                runs[name].append(harness.measure(command, cap))
                check(workload, name, runs[name][-1])
    return {name: min(own_runs, key=lambda run: run.cpu) for name, own_runs in runs.items()}


def check(workload: Workload, name: str, run: Measure) -> None:
    if run.stopped or name == "its count":
        return
    if not workload.is_right(run):
        raise SystemExit(f"{workload.name}: {name} gave {run.lines} lines that start {run.start!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", help="run only the workloads whose names hold one of these")
    parser.add_argument("--alone", action="store_true", help="run no peers, and leave the docs as they are")
    parser.add_argument("--cap", type=float, default=30, help="the seconds that one run may take")
    args = parser.parse_args()
    harness.prepare()
    store = harness.WORK / "results.json"
    results: report.Results = json.loads(store.read_text()) if store.exists() else {}
    for section, workloads in TABLES.items():
        for workload in workloads:
            if not args.names or any(name in workload.name for name in args.names):
                runs = race(workload, args.alone, args.cap)
                results[workload.name] = {name: asdict(run) for name, run in runs.items()}
                print(report.row(workload.name, results[workload.name]), flush=True)
                if not args.alone:
                    store.write_text(json.dumps(results))
        # A partial run renews its own rows, once every workload of their table has been run.
        if not args.alone and all(workload.name in results for workload in workloads):
            report.publish(section, results)


if __name__ == "__main__":
    main()
