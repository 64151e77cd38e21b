"""A wrong solution of the bishops problem that passes the sample: gridpick judge bishops greedy.py"""

import sys

side, *cells = map(int, sys.stdin.read().split())
rising: set[int] = set()
falling: set[int] = set()
for at, cell in enumerate(cells):
    row, col = divmod(at, side)
    if cell == 1 and row + col not in rising and row - col not in falling:
        rising.add(row + col)
        falling.add(row - col)
print(len(rising))
