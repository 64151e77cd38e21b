"""Checks the planner against every forced method, over sizes, densities and rules: python3 benches/planner.py

A choice is poor if it takes over 0.1 s, and over three times as long as another method.
"""

import itertools
import sys

import harness

METHODS = "matching flood local shapes queens halves lines fused sweep diagram cores branch search grow".split()
MIXES = [
    "S:5000,Y:5000",
    "S:4000,Y:4000,0:2000",
    "S:3500,Y:3500,0:3000",
    "S:2500,Y:2500,0:5000",
    "S:4000,Y:4500,#:1500",
]
QUESTIONS = {
    "count --connected": ["12 12", "14 14", "17 17", "12 60"],
    "count --connected --cells 11 --at-least S=6": ["8 8", "6 3000", "9 300", "600 600"],
    "count --connected --cells 15": ["11 11", "14 14", "10 80", "30 30", "60 60"],
    "count --connected --cells 20 --at-least S=11": ["10 10", "12 12", "8 60", "20 20"],
    "count --connected=corners --cells 12": ["9 9", "12 12", "30 30"],
    "count --connected --torus --cells 13": ["7 7", "9 9", "14 14"],
    "count --piece king": ["24 24", "28 28", "34 34", "22 80"],
    "count --piece king --by-size": ["19 19", "23 23", "30 30"],
    "count --piece king --cells 5": ["16 16", "24 24", "32 32"],
    "count --piece knight": ["13 13", "15 15", "11 40", "20 20"],
    "count --piece knight --cells 5": ["14 14", "18 18", "22 22"],
    "count --piece bishop": ["18 18", "22 22", "25 25"],
    "count --piece rook --cells 4": ["20 20", "24 24", "30 30"],
    "count --piece queen": ["9 9", "10 10", "12 12"],
    "count --piece queen --cells n": ["10 10", "12 12", "16 16", "19 19"],
    "count --piece queen --cells 5": ["14 14", "18 18"],
    "count --piece king --each-row 2 --each-col 2": ["10 10", "11 11", "13 13"],
    "heatmap --connected --cells 12": ["9 9", "20 20", "7 200"],
    "max --piece king": ["24 24", "40 40", "60 60"],
    "max --piece queen": ["16 16", "20 20", "23 23"],
    "max --piece king+knight": ["14 14", "18 18", "26 26"],
    "max --piece king --at-most S=12": ["14 14", "20 20", "30 30"],
    "max --connected --at-most S=6": ["8 8", "10 10", "12 12"],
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
