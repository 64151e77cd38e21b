"""Checks the planner against every forced method, over sizes, densities and rules: python3 benches/planner.py

A choice is poor if it takes over 0.1 s, and over three times as long as another method.
"""

import itertools
import sys

import harness

METHODS = "matching flood shapes queens lines ranked sweep diagram branch search grow".split()
MIXES = ["S:5000,Y:5000", "S:4000,Y:4000,0:2000", "S:2500,Y:2500,0:5000", "S:4000,Y:4500,#:1500"]
QUESTIONS = {
    "count --connected": ["8 8", "12 12", "14 14", "9 60"],
    "count --connected --cells 9 --at-least S=5": ["8 8", "30 30", "5 300", "300 300"],
    "count --connected --cells 14": ["8 8", "11 11", "14 14", "7 80", "30 30"],
    "count --connected --cells 20 --at-least S=11": ["7 7", "10 10", "6 30"],
    "count --connected=corners --cells 10": ["7 7", "12 12", "30 30"],
    "count --connected --torus --cells 12": ["5 5", "7 7", "13 13"],
    "count --piece king": ["16 16", "24 24", "18 80"],
    "count --piece king --by-size": ["14 14", "19 19"],
    "count --piece king --cells 4": ["16 16", "24 24", "40 40"],
    "count --piece knight": ["10 10", "13 13", "9 40"],
    "count --piece knight --cells 5": ["10 10", "14 14"],
    "count --piece bishop": ["12 12", "18 18", "22 22"],
    "count --piece rook --cells 4": ["14 14", "20 20", "26 26"],
    "count --piece queen": ["7 7", "9 9", "10 10"],
    "count --piece queen --cells n": ["9 9", "11 11", "14 14"],
    "count --piece queen --cells 4": ["12 12", "22 22"],
    "count --piece king --each-row 2 --each-col 2": ["9 9", "10 10"],
    "heatmap --connected --cells 10": ["8 8", "20 20", "6 60"],
    "max --piece king": ["16 16", "24 24", "40 40"],
    "max --piece queen": ["10 10", "16 16", "20 20"],
    "max --piece king+knight": ["10 10", "14 14", "18 18"],
    "max --piece king --at-most S=12": ["10 10", "14 14", "20 20"],
    "max --connected --at-most S=6": ["6 6", "8 8", "10 10"],
}
CAP = 3.0


def main() -> None:
    harness.prepare()
    cases = [
        (question, size, mix) for question, sizes in QUESTIONS.items() for size, mix in itertools.product(sizes, MIXES)
    ]
    cases = [case for case in cases if all(word in case[0] for word in sys.argv[1:])]
    timed, poor = 0, 0
    for question, size, mix in cases:
        command = [harness.GRIDPICK, *question.split(), harness.board(f"{size} {mix} 1"), "--threads", "1", "--quiet"]
        planned = harness.measure([*command, "--stats"], CAP)
        if planned.cpu < 0.1 and not planned.stopped:
            continue
        timed += 1
        allowed = (CAP if planned.stopped else planned.cpu) / 3
        chosen = "none" if planned.stopped else planned.notes.split()[1]
        for method in METHODS:
            forced = harness.measure([*command, "--method", method], allowed)
            if not forced.stopped:
                poor += 1
                print(
                    f"{question}, {size} {mix}: {chosen} {planned.cpu:.2f} s, {method} {forced.cpu:.2f} s", flush=True
                )
                break
    print(f"{len(cases)} cases, {timed} over 0.1 s, {poor} poor choices")
    sys.exit(poor > 0)


if __name__ == "__main__":
    main()
