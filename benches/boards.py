"""Prints a reproducible board: boards.py ROWS COLS MIX SEED [spaced]

MIX gives each symbol's share in 10,000, as in '.:8000,#:2000'. The cells, row by row, take the outputs of
SplitMix64 modulo 10,000. 'spaced' adds a size line, and a space between cells.
"""

import sys

import numpy as np


def main() -> None:
    rows, cols, seed = (int(sys.argv[at]) for at in (1, 2, 4))
    shares = [(share[0], int(share[2:])) for share in sys.argv[3].split(",")]
    symbols = np.repeat([ord(symbol) for symbol, _ in shares], [count for _, count in shares]).astype(np.uint8)
    spaced = sys.argv[5:] == ["spaced"]
    line = np.full(2 * cols if spaced else cols + 1, ord(" "), np.uint8)
    line[-1] = ord("\n")
    if spaced:
        sys.stdout.buffer.write(f"{rows} {cols}\n".encode())
    for row in range(rows):
        word = np.arange(row * cols + 1, (row + 1) * cols + 1, dtype=np.uint64) * 0x9E3779B97F4A7C15 + seed
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
            word = (word ^ word >> shift) * factor
        line[: -1 : 2 if spaced else 1] = symbols[word % 10_000]
        sys.stdout.buffer.write(line.tobytes())


if __name__ == "__main__":
    main()
